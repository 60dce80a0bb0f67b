"""The coach, and the card on which she gives her reason."""

from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, repeatable
from game.ui.table_view import layout
from game.ui.toolkit.panels import draw_plate, draw_slate

_PORTRAIT = 66
_TAIL = (
    f'<path d="M1 0L12 13L23 0" fill="{theme.SHEET[1]}" stroke="{theme.BRASS}" stroke-width="2"/>'
)


def draw_coach(canvas: Canvas, foot: tuple[float, float], width: float) -> None:
    """Over her name."""
    x, y = foot
    canvas.shadow(FRect(0, 0, 0.7 * width, 0.7 * width).move_to(center=(x, y - width / 2)), 14)
    canvas.blit(canvas.sprite("rivals/ada", width), (x, y - width / 2 - 8))
    name = FRect(0, 0, 98, 22).move_to(midbottom=foot)
    draw_plate(canvas, name)
    with canvas.heard_as():
        canvas.text("Coach Ada", name.center, theme.FELT_SMALL, theme.LETTERING, "centre")


@repeatable
def draw_advice(canvas: Canvas, move: str, reason: str, towards: float) -> None:
    """The card points down at the move's button, whose middle is at `towards`."""
    room = layout.advice(canvas.page)
    width = room.w - _PORTRAIT - 30
    kind = theme.BODY if len(canvas.wrap(reason, theme.BODY, width)) <= 2 else theme.SMALL
    tall = max(2, len(canvas.wrap(reason, kind, width))) * kind.size * 1.3 + 44
    box = FRect(0, 0, room.w, tall).move_to(bottomright=room.bottomright)
    face = FRect(0, 0, _PORTRAIT, _PORTRAIT).move_to(midleft=(room.left + 9, box.centery))
    tail = min(max(towards, box.left + 22), box.right - 22)

    def draw() -> None:
        draw_slate(canvas, box, 12)
        if abs(tail - towards) < 30:  # or else it would point at another button
            canvas.svg(_TAIL, FRect(tail - 12, box.bottom - 3, 24, 15))
        canvas.blit(canvas.sprite("rivals/ada", _PORTRAIT), face.center)
        left, y = face.right + 10, box.top + 21
        canvas.text(move, (left, y), theme.TITLE._replace(size=22), theme.HALO)
        canvas.text("Coach Ada", (box.right - 14, y), theme.FELT_SMALL, theme.MUTED, "right")
        canvas.paragraph(reason, FRect(left, y + 13, width, 0), kind)

    with canvas.heard_as(f"Coach: {move}. {reason}"):
        canvas.layer((move, reason, towards), box.inflate(22, 28), draw)

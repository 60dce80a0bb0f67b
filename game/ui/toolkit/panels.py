"""The frames and lines that every screen shares."""

from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.graphics.lettering import draw_metal

_CORNER = (
    f'<g fill="none" stroke="{theme.BRASS}"><path d="M1 30V9H9V1H30" stroke-width="1.2"/>'
    f'<path d="M5 22V5H22" opacity="0.6"/></g><path d="M13 10L16 13L13 16L10 13Z" fill="{theme.BRASS}"/>'
)


def draw_sheet(canvas: Canvas, box: FRect, title: str) -> None:
    """A dialog's panel, over the blurred screen."""
    canvas.blur()
    draw_frame(canvas, box)
    draw_metal(canvas, title, (box.centerx, box.top + 40), 27, room=box.w - 80)
    draw_rule(canvas, (box.centerx, box.top + 64), 90)


def draw_frame(canvas: Canvas, box: FRect) -> None:
    canvas.shadow(box, 24)
    canvas.panel(box.inflate(8, 8), theme.BEZEL, "#2a1a06", 13)
    canvas.panel(box, theme.SHEET, "#000000", 9)
    canvas.glow(
        box.inflate(-0.5 * box.w, -0.6 * box.h).move(0, -0.12 * box.h),
        "#3f7a66",
        min(70, box.h / 6),
        0.3,
    )
    crest = FRect(0, 0, 36, 36).move_to(center=(box.centerx, box.top - 4))
    canvas.panel(crest.inflate(6, 6), theme.BEZEL, "#2a1a06", 21)
    canvas.panel(crest, theme.SHEET, radius=18)
    canvas.blit(canvas.sprite("spade", 22), crest.center)
    inside = box.inflate(-14, -14)
    canvas.outline(inside.inflate(-2, -2), "#e2bd6b30", 0.8, 2)
    for left, across in ((inside.left, 1), (inside.right - 30, -1)):
        for top, down in ((inside.top, 1), (inside.bottom - 30, -1)):
            turned = (
                f'<g transform="translate(15 15) scale({across} {down}) translate(-15 -15)">'
                f"{_CORNER}</g>"
            )
            canvas.svg(turned, FRect(left, top, 30, 30))


def draw_rule(canvas: Canvas, centre: Point, half: float) -> None:
    """A brass line with a lozenge in the middle."""
    lines = f'<path d="M0 5H{half - 10}M{half + 10} 5H{2 * half}" stroke="{theme.DARK_BRASS}"/>'
    lozenge = f'<path d="M{half} 1l4 4l-4 4l-4-4Z" fill="{theme.BRASS}"/>'
    canvas.svg(lines + lozenge, FRect(0, 0, 2 * half, 10).move_to(center=centre))


def draw_card_panel(canvas: Canvas, box: FRect, heading: str = "") -> FRect:
    """A section of a full screen. Gives the room inside it."""
    canvas.panel(box, theme.PANEL, theme.DARK_BRASS, 10)
    inside = box.inflate(-2 * theme.MARGIN, -2 * theme.GAP)
    if heading:
        canvas.text(
            heading, (inside.left, box.top + 21), theme.HEADING, theme.LETTERING, room=inside.w
        )
        inside = FRect(inside.left, box.top + 40, inside.w, box.h - 48)
    return inside


def draw_progress(canvas: Canvas, box: FRect, share: float, colour: str = theme.BRASS) -> None:
    canvas.panel(box, "#ffffff28", radius=box.h / 2)
    if share > 0:
        canvas.panel(
            FRect(box.topleft, (max(box.h, box.w * share), box.h)), colour, radius=box.h / 2
        )


def draw_message(canvas: Canvas, line: FRect, text: str, colour: str = theme.IVORY) -> None:
    """A text that is too long for its line grows upwards."""
    fits = canvas.width_of(text, theme.BODY) * theme.SMALLEST / theme.BODY.size < line.w - 30
    lines = [text] if fits else canvas.wrap(text, theme.BODY, line.w - 30)[:3]
    width = min(max(canvas.width_of(part, theme.BODY) for part in lines) + 30, line.w)
    box = FRect(0, 0, width, line.h + 19 * (len(lines) - 1)).move_to(midbottom=line.midbottom)

    def draw() -> None:
        canvas.panel(box, "#0d0a08", theme.DARK_BRASS, line.h / 2)
        for place, part in enumerate(lines):
            canvas.text(
                part,
                (box.centerx, box.top + line.h / 2 + 19 * place),
                theme.BODY,
                colour,
                "centre",
                line.w - 20,
            )

    canvas.layer((text, colour), box.inflate(2, 2), draw)


def draw_callout(canvas: Canvas, line: FRect, lead: str, text: str, towards: float) -> None:
    """Advice that starts with its gist, and points down at the x of its button."""
    badge = canvas.width_of(lead, theme.BOLD) + 24
    width = min(canvas.width_of(text, theme.BODY) + badge + 24, line.w)
    box = FRect(0, line.top - 3, width, line.h).move_to(centerx=(line.centerx + towards) / 2)
    box.right = max(box.right, towards + 30)
    box.clamp_ip(line.inflate(0, 20))

    def draw() -> None:
        canvas.panel(box, theme.PAPER, theme.BRASS, box.h / 2)
        canvas.svg(
            f'<path d="M0 0H14L7 8Z" fill="{theme.PAPER[1]}"/>',
            FRect(towards - 7, box.bottom - 1.5, 14, 8),
        )
        gist = FRect(box.left + 2, box.top + 2, badge, box.h - 4)
        canvas.panel(gist, theme.BUTTON, radius=gist.h / 2)
        canvas.text(lead, gist.center, theme.BOLD, theme.HALO, "centre")
        canvas.text(
            text,
            (gist.right + 8, box.centery),
            theme.BODY,
            theme.PAPER_INK,
            room=box.w - badge - 18,
        )

    canvas.layer((lead, text, towards), box.inflate(2, 18), draw)

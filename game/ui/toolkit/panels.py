"""The frames and lines that every screen shares."""

from pygame import FRect

from game.ui.graphics import images, theme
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
    draw_metal(canvas, title, (box.centerx, box.top + 40), 30, room=box.w - 80)
    draw_rule(canvas, (box.centerx, box.top + 64), 90)


def draw_frame(canvas: Canvas, box: FRect) -> None:
    canvas.shadow(box, 24)
    canvas.panel(box.inflate(8, 8), theme.BEZEL, "#2a1a06", 13)
    canvas.panel(box, theme.SHEET, "#000000", 9)
    canvas.svg(_sheen(box.w, box.h), box)
    crest = FRect(0, 0, 36, 36).move_to(center=(box.centerx, box.top - 4))
    canvas.panel(crest.inflate(6, 6), theme.BEZEL, "#2a1a06", 21)
    canvas.panel(crest, theme.SHEET, radius=18)
    canvas.blit(canvas.sprite("spade", 22), crest.center)
    inside = box.inflate(-14, -14)
    canvas.outline(inside.inflate(-2, -2), "#e2bd6b30", 0.8, 2)
    _draw_corners(canvas, inside, 30)


def _sheen(width: float, height: float) -> str:
    stops = images.stops("#4f9a803d", "#4f9a8000")
    place = f'cx="{width / 2}" cy="0" r="{0.7 * max(width, height)}"'
    return (
        f'<radialGradient id="sheen" gradientUnits="userSpaceOnUse" {place}>{stops}</radialGradient>'
        f'<rect width="{width}" height="{height}" rx="9" fill="url(#sheen)"/>'
    )


def _draw_corners(canvas: Canvas, inside: FRect, size: float) -> None:
    for left, across in ((inside.left, 1), (inside.right - size, -1)):
        for top, down in ((inside.top, 1), (inside.bottom - size, -1)):
            turn = (
                f"scale({size / 30:.2f}) translate(15 15) scale({across} {down}) translate(-15 -15)"
            )
            canvas.svg(f'<g transform="{turn}">{_CORNER}</g>', FRect(left, top, size, size))


def draw_rule(canvas: Canvas, centre: Point, half: float) -> None:
    """A brass line with a lozenge in the middle."""
    lines = f'<path d="M0 5H{half - 10}M{half + 10} 5H{2 * half}" stroke="{theme.DARK_BRASS}"/>'
    lozenge = f'<path d="M{half} 1l4 4l-4 4l-4-4Z" fill="{theme.BRASS}"/>'
    canvas.svg(lines + lozenge, FRect(0, 0, 2 * half, 10).move_to(center=centre))


def draw_card_panel(canvas: Canvas, box: FRect, heading: str = "") -> FRect:
    """A section of a full screen. Gives the room inside it."""
    canvas.panel(box, theme.BEZEL, radius=9)
    canvas.panel(box.inflate(-4, -4), theme.SHEET, "#000000", 7)
    _draw_corners(canvas, box.inflate(-8, -8), 13)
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

    with canvas.heard_as(text):
        canvas.layer((text, colour), box.inflate(2, 2), draw)


def draw_callout(
    canvas: Canvas, room: FRect, lead: str, text: str, towards: float, speaker: str
) -> None:
    """Advice that starts with its gist. It rests on the foot of its room, and points down at an x.

    The `speaker` is a sprite, which stands on it.
    """
    badge = canvas.width_of(lead, theme.HEADING) + 26
    width = room.w - badge - 20
    kind = theme.BODY if len(canvas.wrap(text, theme.BODY, width)) <= 2 else theme.SMALL
    height = max(2, len(canvas.wrap(text, kind, width))) * kind.size * 1.3 + 14
    box = FRect(room.left, room.bottom - height, room.w, height)
    towards = min(max(towards, box.left + 20), box.right - 20)

    def draw() -> None:
        canvas.shadow(box, 8)
        canvas.svg(
            f'<path d="M0 0H20L10 11Z" fill="{theme.BRASS}"/>',
            FRect(towards - 10, box.bottom, 20, 11),
        )
        canvas.panel(box.inflate(4, 4), theme.BEZEL, radius=12)
        canvas.panel(box, theme.SHEET, radius=10)
        gist = FRect(box.left + 3, box.top + 3, badge - 4, box.h - 6)
        canvas.fill(FRect(gist.right, box.top + 9, 1, box.h - 18), theme.DARK_BRASS)
        canvas.text(lead, gist.center, theme.HEADING, theme.HALO, "centre")
        lines = len(canvas.wrap(text, kind, width))
        words = FRect(gist.right + 10, box.centery - lines * kind.size * 0.65, width, 0)
        canvas.paragraph(text, words, kind)

    canvas.blit(canvas.sprite(speaker, 78), (box.right - 46, box.top - 42))
    with canvas.heard_as(f"Coach: {lead}. {text}"):
        canvas.layer((lead, text, towards), box.inflate(22, 28), draw)

"""This module draws the frames and lines that every screen shares."""

import pygame
from pygame import FRect, Surface

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.graphics.lettering import draw_metal

_ENAMEL = ("#1c1712", "#090705")
_OUTER_FRAME_LINE = "#e2bd6b90"
_INNER_FRAME_LINE = "#e2bd6b40"
_GREEN_LEATHER = ("#182b26", "#09120f")
_PAPER_EDGE = "#6b5226"
_PROGRESS_TRACK = "#ffffff28"
_SHEEN = ("#4f9a803d", "#4f9a8000")
_CORNER = images.gradient("cast", ("#fbe9b0", "#b98c36", "#e6c674", "#7a5a1e")) + (
    '<path d="M0 30V8Q0 0 8 0H30L26 5H19L17 9H13V13H9V17L5 19V26Z" fill="url(#cast)"/><g fill="none">'
    '<path d="M30 0L26 5H19L17 9H13V13H9V17L5 19V26L0 30" stroke="#4a3410" stroke-width="0.8"/>'
    '<path d="M1.5 25V8Q1.5 1.5 8 1.5H25" stroke="#fff6d0" stroke-width="0.7"/></g>'
    '<circle cx="7" cy="7" r="2.2" fill="#5a4014"/><circle cx="6.7" cy="6.7" r="1.4" fill="#fbe9b0"/>'
)
_FAN = images.gradient("gilt", theme.GOLD[:3]) + "".join(
    f'<g transform="translate(65 36) scale(1.7 1) rotate({15 * rib})">'
    '<path d="M0 0L-4 -29L0 -35L4 -29Z" fill="#96691f" stroke="#4a3410" stroke-width="0.3"/>'
    f'<path d="M0 0L{3.8 if rib < 0 else -3.8} -29L0 -35Z" fill="url(#gilt)"/></g>'
    for rib in sorted(range(-5, 6), key=abs, reverse=True)
)


def draw_dialog(canvas: Canvas, box: FRect, title: str) -> None:
    """Blur the screen, and draw a dialog's panel and title over it."""
    canvas.blur()
    _draw_frame(canvas, box)
    draw_metal(canvas, title, (box.centerx, box.top + 40), 36, room=box.w - 80)
    draw_rule(canvas, (box.centerx, box.top + 64), 90)


def _draw_frame(canvas: Canvas, box: FRect) -> None:
    """Draw a leather panel with a brass border and a crest."""
    canvas.shadow(box, 24)
    canvas.panel(box.inflate(8, 8), theme.BEZEL, theme.ENGRAVING, 13)
    draw_leather(canvas, box, 9)
    canvas.svg(_sheen(box.w, box.h), box)
    for inset, ink in ((14, _OUTER_FRAME_LINE), (20, _INNER_FRAME_LINE)):
        canvas.outline(box.inflate(-inset, -inset), ink, 0.8, 4)
    _draw_corners(canvas, box.inflate(8, 8), 42)
    crest = FRect(0, 0, 40, 40).move_to(center=(box.centerx, box.top - 4))
    canvas.svg(_FAN, FRect(0, 0, 130, 36).move_to(midbottom=(box.centerx, box.top - 2)))
    draw_plate(canvas, crest, 20)
    canvas.blit(canvas.sprite("spade", 22), crest.center)


def draw_leather(
    canvas: Canvas, box: FRect, radius: float, dye: tuple[str, str] = _GREEN_LEATHER
) -> None:
    place = canvas.pixels(box)

    def make() -> Surface:
        leather = images.vertical_blend(place.size, *dye)
        grain = pygame.transform.smoothscale_by(
            images.noise((40, 40), 13, 7), canvas.page.scale + 0.2
        )
        images.tiled(grain, place.size, leather, pygame.BLEND_RGB_ADD)
        shape = images.rounded(place.size, canvas.px(radius), theme.WHITE)
        leather.blit(shape, special_flags=pygame.BLEND_RGBA_MULT)
        return leather

    canvas.put(canvas.cached(("leather", place.size, radius, dye), make), place.topleft)
    canvas.outline(box, theme.BLACK, 1, radius)


def draw_plate(canvas: Canvas, box: FRect, radius: float = 5) -> None:
    """Draw a plate of black enamel in a brass rim, to hold a figure or a name."""
    inset = max(6, 0.6 * radius)  # a shadow is square, and must not show at a round plate's corners
    canvas.shadow(box.inflate(-inset, -inset), 6)
    canvas.panel(box, theme.BEZEL, theme.RIM_EDGE, radius)
    canvas.panel(box.inflate(-5, -5), _ENAMEL, radius=radius - 2)


def draw_board(canvas: Canvas, box: FRect) -> None:
    """Draw a small leather panel, to hold figures or a few words over the felt."""
    canvas.shadow(box, 8)
    canvas.panel(box, theme.BEZEL, theme.RIM_EDGE, 6)
    draw_leather(canvas, box.inflate(-5, -5), 4)
    _draw_corners(canvas, box, 16)


def draw_paper(canvas: Canvas, box: FRect) -> None:
    """Draw a paper card, to hold an explanation in dark ink."""
    canvas.shadow(box, 8)
    canvas.panel(box.inflate(3, 3), theme.BEZEL, theme.ENGRAVING, 6)
    canvas.panel(box.inflate(-2, -2), theme.PAPER, _PAPER_EDGE, 4)


def draw_balloon(canvas: Canvas, box: FRect, tail: FRect, shape: str, shadow: float) -> None:
    """Draw a speech balloon. `shape` is the SVG path of its tail, left open where it joins."""
    canvas.shadow(box, shadow)
    canvas.panel(box.inflate(4, 4), theme.BEZEL, theme.ENGRAVING, 11)
    canvas.panel(box, theme.PAPER, radius=9)
    edge = f'stroke="{theme.BEZEL[1]}" stroke-width="1.4" stroke-linejoin="round"'
    canvas.svg(f'<path d="{shape}" fill="{theme.PAPER[0]}" {edge}/>', tail)


def _sheen(width: float, height: float) -> str:
    stops = images.stops(*_SHEEN)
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
    """Draw a brass line with a diamond in the middle."""
    lines = f'<path d="M0 5H{half - 10}M{half + 10} 5H{2 * half}" stroke="{theme.DARK_BRASS}"/>'
    lozenge = f'<path d="M{half} 1l4 4l-4 4l-4-4Z" fill="{theme.BRASS}"/>'
    canvas.svg(lines + lozenge, FRect(0, 0, 2 * half, 10).move_to(center=centre))


def draw_section(canvas: Canvas, box: FRect, heading: str = "") -> FRect:
    """Draw the panel for one section of a full screen, and return the room inside it."""
    canvas.panel(box, theme.BEZEL, radius=9)
    draw_leather(canvas, box.inflate(-4, -4), 7)
    _draw_corners(canvas, box, 20)
    inside = box.inflate(-2 * theme.MARGIN, -2 * theme.GAP)
    if heading:
        canvas.text(
            heading, (inside.left, box.top + 21), theme.HEADING, theme.LETTERING, room=inside.w
        )
        inside = FRect(inside.left, box.top + 40, inside.w, box.h - 48)
    return inside


def draw_progress(canvas: Canvas, box: FRect, share: float, colour: str = theme.BRASS) -> None:
    canvas.panel(box, _PROGRESS_TRACK, radius=box.h / 2)
    if share > 0:
        canvas.panel(
            FRect(box.topleft, (max(box.h, box.w * share), box.h)), colour, radius=box.h / 2
        )


def draw_message(canvas: Canvas, line: FRect, text: str, colour: str = theme.IVORY) -> None:
    """Draw a message on enamel, or on paper if it is in `PAPER_INK`. A long one grows upwards."""
    fits = canvas.width_of(text, theme.BODY) * theme.SMALLEST / theme.BODY.size < line.w - 30
    lines = [text] if fits else canvas.wrap(text, theme.BODY, line.w - 30)[:3]
    width = min(max(canvas.width_of(part, theme.BODY) for part in lines) + 30, line.w)
    box = FRect(0, 0, width, line.h + 19 * (len(lines) - 1)).move_to(midbottom=line.midbottom)

    def draw() -> None:
        canvas.panel(box.inflate(2, 2), theme.BEZEL, theme.RIM_EDGE, 6)
        ground = theme.PAPER if colour == theme.PAPER_INK else _ENAMEL
        canvas.panel(box.inflate(-2, -2), ground, radius=4)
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
        canvas.layer((text, colour), box.inflate(4, 4), draw)

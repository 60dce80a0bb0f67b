"""The cloth under its lamp, and what is printed on it."""

from math import cos, degrees, sin

import pygame
from pygame import FRect, Surface

from game.engine.rules import Rules
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Page, Point, repeatable
from game.ui.graphics.fonts import font
from game.ui.graphics.lettering import sign_type
from game.ui.graphics.theme import Felt, Type
from game.ui.table_view import layout
from game.ui.wording import rules_text

_ARC_RADIUS = 900
_ARC_ROOM = 460
_BETWEEN = "  ·  "
_LAMP = 0.2
_GRAIN_TILE = (32, 32)
_LEVELS, _SHADE, _GRAIN = 255, 16, 28  # levels of light: in all, to a shade, and in the grain
BRIGHTEST, DARKEST = "#" + f"{_LEVELS - _GRAIN:02x}" * 3, "#000000"


def light_map(page: Page, body: str) -> Surface:
    """SVG in points, drawn so small that enlarging it blurs it."""
    size = (max(2, round(page.width / 8)), max(2, round(page.height / 8)))
    shrunk = f'<g transform="scale({size[0] / page.width} {size[1] / page.height})">{body}</g>'
    return images.rasterise(images.drawing(shrunk, *size), size)


def pool(
    page: Page, centre: tuple[float, float], wide: float, tall: float, inner: str, outer: str
) -> str:
    stops = images.stops(inner, outer, first=14)
    shape = f'cx="0" cy="0" r="1" gradientTransform="translate({centre[0]} {centre[1]}) scale({wide} {tall})"'
    return (
        f'<radialGradient id="pool" gradientUnits="userSpaceOnUse" {shape}>{stops}</radialGradient>'
        f'<rect width="{page.width}" height="{page.height}" fill="url(#pool)"/>'
    )


def _shade(felt: Felt, light: float) -> pygame.Color:
    """Right under the lamp, the cloth takes a little of its warmth."""
    warmth = max(0, light - 0.6) * _LAMP
    return pygame.Color(felt.dark).lerp(felt.lit, min(1, 1.25 * light)).lerp("#ffe9a0", warmth)


def cloth(size: tuple[int, int], felt: Felt, light: Surface, scale: float) -> Surface:
    """The light is cut into a few shades, which the grain blends."""
    thread = max(2, round(scale * 0.8))
    across, down = (-(-side // thread) for side in size)
    lit = pygame.transform.smoothscale(light, (across, down))
    images.tiled(images.noise(_GRAIN_TILE, _GRAIN, 21), lit.size, lit, pygame.BLEND_RGB_ADD)
    shades = pygame.image.frombytes(lit.get_buffer().raw[1::4], (across, down), "P")
    ramp = [_shade(felt, level / _LEVELS) for level in range(0, 256, _SHADE)]
    shades.set_palette([ramp[level // _SHADE] for level in range(256)])
    image = Surface(size, 0, 32)
    image.blit(pygame.transform.scale_by(shades, thread))
    return image


@repeatable
def draw_lettering(canvas: Canvas, rules: Rules) -> None:
    (x, y), headline = layout.banner(canvas.page), rules_text.headline(rules).upper()
    lines = _in_lines(canvas, rules_text.small_print(rules))
    lowest, size = (y - 10, 22) if len(lines) == 1 else (y - 15, 18)
    draw_along_an_arc(canvas, headline, sign_type(headline, size), (x, lowest), spacing=3)
    for number, line in enumerate(lines):
        at = (x, y + 11 if len(lines) == 1 else y + 1 + 14 * number)
        draw_along_an_arc(canvas, line, theme.FELT_SMALL, at, spacing=0.3)


def _in_lines(canvas: Canvas, clauses: list[str]) -> list[str]:
    """One, or else two that are as even as can be."""

    def width(lines: list[str]) -> float:
        return max(canvas.width_of(line, theme.FELT_SMALL) for line in lines)

    if width(whole := [_BETWEEN.join(clauses)]) <= _ARC_ROOM - 30:
        return whole
    parted = ((clauses[:cut], clauses[cut:]) for cut in range(1, len(clauses)))
    return min((list(map(_BETWEEN.join, two)) for two in parted), key=width, default=whole)


def draw_arc(canvas: Canvas) -> None:
    """A brass line under the lettering, which fades at both ends."""
    (middle, y), half = layout.banner(canvas.page), 330
    rise = _ARC_RADIUS - (_ARC_RADIUS**2 - half**2) ** 0.5
    place = canvas.pixels(FRect(middle - half, y + 24.5 - rise, half, rise + 3))
    stops = (f"{theme.BRASS}00", f"{theme.BRASS}99", f"{theme.BRASS}99")
    line = f"M0 1A{_ARC_RADIUS} {_ARC_RADIUS} 0 0 0 {half + 1} {rise + 1}"
    body = (
        f'{images.gradient("fade", stops, across=True)}<path transform="scale({canvas.page.scale})" '
        f'd="{line}" fill="none" stroke="url(#fade)" stroke-width="1.1"/>'
    )
    left = images.rasterise(images.drawing(body, *place.size), place.size)
    canvas.put(left, place.topleft)
    canvas.put(pygame.transform.flip(left, True, False), place.topright)


def draw_cloth(
    canvas: Canvas, box: FRect, colour: str, radius: float, edge: str = theme.BRASS
) -> None:
    size = canvas.pixels(box).size

    def make() -> Surface:
        page = Page(box.w, box.h, canvas.page.scale)
        lamp = pool(page, (box.w / 2, box.h / 2), 0.8 * box.w, 0.9 * box.h, BRIGHTEST, DARKEST)
        image = images.blank(size)
        image.blit(cloth(size, theme.felt(colour), light_map(page, lamp), page.scale))
        shape = images.rounded(size, canvas.px(radius), "#ffffff")
        image.blit(shape, special_flags=pygame.BLEND_RGBA_MULT)
        return image

    canvas.put(canvas.kept(("cloth", size, colour), make), canvas.pixels(box).topleft)
    canvas.outline(box, edge, 1.2, radius)


def draw_felt_panel(canvas: Canvas, box: FRect, colour: str) -> FRect:
    """A piece of the table in a wooden frame, for pictures. Gives the cloth's box."""
    inside = box.inflate(-18, -18)
    canvas.shadow(box)
    for depth, leather in enumerate(("#160c07", "#3a2316", "#64402a", "#7d5238", "#4a2c1a")):
        canvas.panel(box.inflate(-3.4 * depth, -3.4 * depth), leather, radius=22 - 1.5 * depth)
    draw_cloth(canvas, inside, colour, 15)
    return inside


def draw_along_an_arc(
    canvas: Canvas,
    text: str,
    kind: Type,
    lowest: Point,
    spacing: float,
    room: float = _ARC_ROOM,
    radius: float = _ARC_RADIUS,
) -> None:
    def make() -> Surface:
        # It is drawn large and shrunk, so that letters can sit between pixels.
        zoom = canvas.page.scale * max(1, round(2.8 / canvas.page.scale))
        face = font(kind.face, round(kind.size * zoom))
        glyphs = {letter: face.render(letter, True, theme.LETTERING) for letter in set(text)}
        widths = [glyphs[letter].width / zoom + spacing for letter in text]
        fit = min(1, room / sum(widths))
        half = sum(widths) * fit / 2
        box = FRect(0, 0, 2 * half + 8, radius * (1 - cos(half / radius)) + 2 * kind.size)
        image = images.blank((round(box.w * zoom), round(box.h * zoom)))
        image.fill((*pygame.Color(theme.LETTERING)[:3], 0))
        along = -half
        for letter, width in zip(text, widths, strict=True):
            angle = (along + width * fit / 2) / radius
            along += width * fit
            if letter != " ":
                glyph = pygame.transform.rotozoom(glyphs[letter], degrees(angle), fit)
                x = image.width / 2 + zoom * radius * sin(angle)
                y = image.height - zoom * (kind.size + radius * (1 - cos(angle)))
                image.blit(glyph, glyph.get_rect(center=(round(x), round(y))))
        return pygame.transform.smoothscale(image, canvas.pixels(box).size)

    image = canvas.dear.kept((text, kind, spacing, room, radius), make)
    foot = canvas.px(lowest[0]), canvas.px(lowest[1] + kind.size)
    canvas.put(image, image.get_rect(midbottom=foot).topleft)

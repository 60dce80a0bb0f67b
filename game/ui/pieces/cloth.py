"""This module draws the table's cloth, as lit by its lamp."""

import pygame
from pygame import FRect, Surface

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.theme import Felt

_LAMP_WARMTH = 0.2
_LAMPLIGHT = "#ffe9a0"
_FRAME_WOODS = ("#160c07", "#3a2316", "#64402a", "#7d5238", "#4a2c1a")
_GRAIN_TILE = (32, 32)
# These are levels of light.
_LEVELS = 255
_LEVELS_PER_SHADE = 16
_GRAIN_LEVELS = 28
BRIGHTEST = "#" + f"{_LEVELS - _GRAIN_LEVELS:02x}" * 3
DARKEST = theme.BLACK


def light_map(page: Page, body: str) -> Surface:
    """Render SVG that is given in points, so small that enlarging the picture blurs it."""
    size = (max(2, round(page.width / 8)), max(2, round(page.height / 8)))
    shrunk = f'<g transform="scale({size[0] / page.width} {size[1] / page.height})">{body}</g>'
    return images.rasterise(images.drawing(shrunk, *size), size)


def pool(
    page: Page, centre: tuple[float, float], wide: float, tall: float, inner: str, outer: str
) -> str:
    """Return SVG for an oval pool of light, which fades from `inner` to `outer`."""
    stops = images.stops(inner, outer, first=14)
    shape = f'cx="0" cy="0" r="1" gradientTransform="translate({centre[0]} {centre[1]}) scale({wide} {tall})"'
    return (
        f'<radialGradient id="pool" gradientUnits="userSpaceOnUse" {shape}>{stops}</radialGradient>'
        f'<rect width="{page.width}" height="{page.height}" fill="url(#pool)"/>'
    )


def _shade(felt: Felt, light: float) -> pygame.Color:
    """Return the felt's colour in this much light. Right under the lamp it is a little warmer."""
    warmth = max(0, light - 0.6) * _LAMP_WARMTH
    return pygame.Color(felt.dark).lerp(felt.lit, min(1, 1.25 * light)).lerp(_LAMPLIGHT, warmth)


def cloth(size: tuple[int, int], felt: Felt, light: Surface, scale: float) -> Surface:
    """Return a picture of lit cloth. The light is cut into a few shades, which the grain blends."""
    thread = max(2, round(scale * 0.8))
    across, down = (-(-side // thread) for side in size)
    lit = pygame.transform.smoothscale(light, (across, down))
    images.tiled(images.noise(_GRAIN_TILE, _GRAIN_LEVELS, 21), lit.size, lit, pygame.BLEND_RGB_ADD)
    shades = pygame.image.frombytes(lit.get_buffer().raw[1::4], (across, down), "P")
    ramp = [_shade(felt, level / _LEVELS) for level in range(0, 256, _LEVELS_PER_SHADE)]
    shades.set_palette([ramp[level // _LEVELS_PER_SHADE] for level in range(256)])
    image = Surface(size, 0, 32)
    image.blit(pygame.transform.scale_by(shades, thread))
    return image


def draw_cloth(
    canvas: Canvas, box: FRect, colour: str, radius: float, edge: str = theme.BRASS
) -> None:
    size = canvas.pixels(box).size

    def make() -> Surface:
        page = Page(box.w, box.h, canvas.page.scale)
        lamp = pool(page, (box.w / 2, box.h / 2), 0.8 * box.w, 0.9 * box.h, BRIGHTEST, DARKEST)
        image = images.blank(size)
        image.blit(cloth(size, theme.felt(colour), light_map(page, lamp), page.scale))
        shape = images.rounded(size, canvas.px(radius), theme.WHITE)
        image.blit(shape, special_flags=pygame.BLEND_RGBA_MULT)
        return image

    canvas.put(canvas.cached(("cloth", size, colour, radius), make), canvas.pixels(box).topleft)
    canvas.outline(box, edge, 1.2, radius)


def draw_felt_panel(canvas: Canvas, box: FRect, colour: str) -> FRect:
    """Draw a piece of cloth in a wooden frame, for illustrations, and return the cloth's box."""
    inside = box.inflate(-18, -18)
    canvas.shadow(box)
    for depth, wood in enumerate(_FRAME_WOODS):
        canvas.panel(box.inflate(-3.4 * depth, -3.4 * depth), wood, radius=22 - 1.5 * depth)
    draw_cloth(canvas, inside, colour, 15)
    return inside

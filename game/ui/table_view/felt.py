"""The cloth, its lettering and the rail: all that stays still."""

from math import cos, degrees, sin
from random import Random

import pygame
from pygame import FRect, Surface

from game.engine.rules import Rules
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.fonts import font
from game.ui.graphics.theme import Felt, Type
from game.ui.table_view import layout
from game.ui.wording import rules_text

_ARC_RADIUS = 1150
_ARC_ROOM = 700
_GRAIN_TILE = 32
_LEVELS, _SHADE, _GRAIN = 255, 16, 28  # levels of light: in all, to a shade, and in the grain


def cloth(size: tuple[int, int], felt: Felt, scale: float) -> Surface:
    """A pool of light that falls away to the edges, in a few shades that the grain blends."""
    lit = _LEVELS - _GRAIN
    stops = f'<stop offset="8%" stop-color="rgb({lit},{lit},{lit})"/><stop offset="100%" stop-color="black"/>'
    pool = (
        f'<radialGradient id="light" gradientUnits="userSpaceOnUse" cx="48" cy="43" r="72">{stops}'
        '</radialGradient><rect width="96" height="96" fill="url(#light)"/>'
    )
    thread = max(2, round(scale * 0.8))
    across, down = (-(-side // thread) for side in size)
    light = pygame.transform.smoothscale(
        images.rasterise(images.drawing(pool, 96, 96), (96, 96)), (across, down)
    )

    tile, noise = images.blank((_GRAIN_TILE, _GRAIN_TILE)), Random(21)
    for y in range(_GRAIN_TILE):
        for x in range(_GRAIN_TILE):
            tile.set_at((x, y), [int(_GRAIN * noise.random())] * 3)
    strip = images.blank((across, _GRAIN_TILE))
    strip.fblits((tile, (x, 0)) for x in range(0, across, _GRAIN_TILE))
    light.fblits(((strip, (0, y)) for y in range(0, down, _GRAIN_TILE)), pygame.BLEND_RGB_ADD)

    shades = pygame.image.frombytes(light.get_buffer().raw[1::4], (across, down), "P")
    dark = pygame.Color(felt.dark)
    shades.set_palette(
        [dark.lerp(felt.lit, level // _SHADE * _SHADE / _LEVELS) for level in range(256)]
    )
    image = Surface(size, 0, 32)
    image.blit(pygame.transform.scale_by(shades, thread))
    return image


def draw_room(canvas: Canvas) -> None:
    canvas.backdrop("room", lambda: cloth(canvas.size, theme.ROOM, canvas.page.scale))


def draw_felt(canvas: Canvas, felt: str, rules: Rules) -> None:
    def make() -> Surface:
        scene = Canvas(cloth(canvas.size, theme.FELTS[felt], canvas.page.scale))
        _letter(scene, rules)
        _rail(scene)
        scene.panel(
            FRect(0, 0, scene.page.width + 1, theme.BAR_HEIGHT),
            ("#050807c0", "#05080790"),
            radius=0,
        )
        scene.panel(FRect(0, theme.BAR_HEIGHT, scene.page.width + 1, 1), "#e2bd6b38", radius=0)
        return scene.surface

    canvas.backdrop((felt, rules), make)


def _letter(canvas: Canvas, rules: Rules) -> None:
    middle, top = canvas.page.width / 2, layout.felt_top(canvas.page)
    box = FRect(middle - 390, top + 140, 780, 132)
    fade = "".join(
        f'<stop offset="{at}%" stop-color="{theme.BRASS}" stop-opacity="{opacity}"/>'
        for at, opacity in ((0, 0), (25, 0.55), (75, 0.55), (100, 0))
    )
    body = ""
    for lowest, half in ((77, 300), (127, 388)):
        y = lowest - _ARC_RADIUS + (_ARC_RADIUS**2 - half**2) ** 0.5
        arc = f"M{390 - half} {y}A{_ARC_RADIUS} {_ARC_RADIUS} 0 0 0 {390 + half} {y}"
        span = f'gradientUnits="userSpaceOnUse" x1="{390 - half}" y1="0" x2="{390 + half}" y2="0"'
        body += f'<linearGradient id="fade{half}" {span}>{fade}</linearGradient>'
        body += f'<path d="{arc}" fill="none" stroke="url(#fade{half})" stroke-width="1.1"/>'
    canvas.svg(body, box)
    canvas.blit(canvas.sprite("emblem", 132), (middle, top + 347), opacity=0.3)

    # Drawn large and shrunk, so that letters can sit between pixels.
    zoom = canvas.page.scale * max(1, round(3.4 / canvas.page.scale))
    letters = images.blank((round(box.w * zoom), round(box.h * zoom)))
    letters.fill((*pygame.Color(theme.LETTERING)[:3], 0))
    _along_arc(letters, zoom, rules_text.headline(rules).upper(), theme.HEADING, 93, spacing=2.6)
    _along_arc(
        letters,
        zoom,
        "  ·  ".join(rules_text.felt_rules(rules)),
        theme.FELT_SMALL,
        113,
        spacing=0.3,
    )
    place = canvas.pixels(box)
    canvas.surface.blit(pygame.transform.smoothscale(letters, place.size), place)


def _along_arc(
    image: Surface, zoom: float, text: str, kind: Type, lowest: float, spacing: float
) -> None:
    measuring = font(kind.face, 100)
    widths = [measuring.size(letter)[0] * kind.size / 100 + spacing for letter in text]
    fit = min(1, _ARC_ROOM / sum(widths))
    face = font(kind.face, round(kind.size * fit * zoom))
    along = -sum(widths) * fit / 2
    for letter, width in zip(text, widths, strict=True):
        angle = (along + width * fit / 2) / _ARC_RADIUS
        along += width * fit
        if letter != " ":
            glyph = pygame.transform.rotozoom(
                face.render(letter, True, theme.LETTERING), degrees(angle), 1
            )
            x = image.width / 2 + zoom * _ARC_RADIUS * sin(angle)
            y = zoom * (lowest - _ARC_RADIUS * (1 - cos(angle)))
            image.blit(glyph, glyph.get_rect(center=(round(x), round(y))))


def _rail(canvas: Canvas) -> None:
    width, sag = canvas.page.width, 20
    box = FRect(0, layout.rail_top(canvas.page) - sag - 16, width + 1, 143)

    def band(top: float, bottom: float, colour: str) -> str:
        upper = f"M-2 {16 + top}Q{width / 2} {16 + top + 2 * sag} {width + 2} {16 + top}"
        lower = f"V{16 + bottom}Q{width / 2} {16 + bottom + 2 * sag} -2 {16 + bottom}Z"
        return f'<path d="{upper}{lower}" {images.paint("fill", colour)}/>'

    body = "".join(band(-depth, 1, "#00000012") for depth in (13, 9, 6, 3))
    body += band(28, 130, theme.LEATHER[1]) + band(0, 30, theme.LEATHER[0])
    # Thin bands of light, piled up, round the padding.
    body += "".join(band(11 - 1.1 * n, 11 + 2.2 * n, "#c98a5e0c") for n in range(1, 9))
    body += (
        band(-1.5, 1.5, theme.DARK_BRASS) + band(-1.5, -0.2, theme.BRASS) + band(30, 31, "#000000")
    )
    for drop in (4.5, 25.5):
        seam = f"M0 {16 + drop}Q{width / 2} {16 + drop + 2 * sag} {width} {16 + drop}"
        body += f'<path d="{seam}" fill="none" stroke="#7a5a3c" stroke-width="0.6" stroke-dasharray="4 3"/>'
    canvas.svg(body, box)

"""This module draws the lamps round the felt, the searchlights and the darkened room."""

from functools import lru_cache
from itertools import chain, pairwise
from math import dist

import pygame
from pygame import FRect, Surface

from game.ui.graphics import images
from game.ui.graphics.canvas import Canvas, Page, Point, repeatable
from game.ui.graphics.easing import along_arc
from game.ui.pieces.cloth import light_map, pool
from game.ui.pieces.lamp import draw_lamp
from game.ui.table import layout
from game.ui.table.controls.console import draw_console
from game.ui.table.controls.top_bar import draw_bar_frame

_APART = 29
_OUTSIDE_THE_FELT = 8
_FIRST = 262  # along the edge; any nearer, and the wood is too narrow for them
_IN_A_CHASE, _CHASES = 3, 4  # lamps from one dim one to the next, and how many pass
_RED = ("#ffb8a8", "#ff4030f8", "#f01818a0", "#d0101040", "#d0101000")
_SOCKET = images.gradient("glass", ("#ffe9b8", "#c08a3c", "#7a4c1a")) + (
    '<circle cx="6" cy="6" r="4" fill="#1c0e04" opacity="0.75"/>'
    '<circle cx="6" cy="6" r="2.8" fill="url(#glass)"/>'
)


@lru_cache(maxsize=2)
def _pairs(page: Page) -> list[tuple[Point, Point]]:
    """Return the lamps in left and right pairs, evenly spaced from the player's seat outwards."""
    edge = layout.outline(page, _OUTSIDE_THE_FELT, 144)[72:]
    pairs: list[tuple[Point, Point]] = []
    walked = 0.0
    for start, end in pairwise(edge):
        step = dist(start, end)
        while (ahead := _FIRST + _APART * len(pairs) - walked) <= step:
            x, y = along_arc(start, end, ahead / step, 0)
            pairs.append(((page.width - x, y), (x, y)))
        walked += step
    return pairs[:-1]


def draw_sockets(canvas: Canvas) -> None:
    for centre in chain.from_iterable(_pairs(canvas.page)):
        canvas.svg(_SOCKET, FRect(0, 0, 12, 12).move_to(center=centre))


def draw_footlights(canvas: Canvas, progress: float, reach: float, chasing: bool) -> None:
    """Draw the lamps lighting up for a win. `reach` is the share of them that light."""
    count = round(reach * len(_pairs(canvas.page)))
    step = int(_IN_A_CHASE * _CHASES * progress)
    for place in range(count):
        turn = place / count
        if 0.2 * turn < progress < 0.75 + 0.25 * turn:
            _draw_pair(canvas, place, chasing and (step - place) % _IN_A_CHASE == 0)


@repeatable
def draw_red_footlights(canvas: Canvas) -> None:
    """Draw every lamp in red, for a bust."""
    for centre in chain.from_iterable(_pairs(canvas.page)):
        draw_lamp(canvas, centre, inks=_RED)


@repeatable
def _draw_pair(canvas: Canvas, place: int, is_dim: bool) -> None:
    for centre in _pairs(canvas.page)[place]:
        draw_lamp(canvas, centre, 0.4 if is_dim else 1)


_DUSK = "#3c3648"  # multiplies all that is out of the light
_HALF_LIGHT = "#d8d0cc"
_BEAMS = (460, 408)  # the size of their picture
_LAMPS_APART = 174  # from the middle, in table.jpg
_SHAFT = ("#fff0d0b0", "#ffe0a868", "#ffb86040", "#ff9c4038")
_SPOT = ("#ffe6a8e8", "#ffb848b0", "#f08c2848", "#e0701c00")


def with_the_lights_down(canvas: Canvas, table: Surface) -> Surface:
    """Return the backdrop darkened, except for the middle of the felt and the controls."""
    page = canvas.page
    lamp = light_map(page, pool(page, layout.at(page, 0, 300), 330, 300, _HALF_LIGHT, _DUSK))
    dark = Surface(table.size, 0, table)
    pygame.transform.smoothscale(lamp.convert(table), table.size, dark)
    dark.blit(table, special_flags=pygame.BLEND_RGB_MULT)
    controls = Canvas(dark)
    draw_console(controls)
    draw_bar_frame(controls)
    return dark


def draw_searchlights(canvas: Canvas) -> None:
    """Draw two beams from the wall's lamps, which cross on the player's hand."""

    def make() -> Surface:
        wide, tall = _BEAMS
        shafts = "".join(
            f'<path transform="scale({side} 1)" fill="url(#shaft)" opacity="0.14" d="M{_LAMPS_APART - n / 2} '
            f'{-tall + 110}h{n}L{9 * n} {2 * n}L{-9 * n} {-n}Z"/>'
            for side in (-1, 1)
            for n in range(1, 16)
        )
        body = (
            images.gradient("shaft", _SHAFT)
            + '<radialGradient id="spot" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1">'
            f"{images.stops(*_SPOT, first=40)}</radialGradient>"
            f'<g transform="scale(0.25) translate({wide / 2} {tall - 110})">{shafts}'
            '<circle r="1" transform="translate(-16) scale(200 104)" fill="url(#spot)"/></g>'
        )
        # Drawn small and enlarged, they are as soft as light.
        small = images.rasterise(images.drawing(body, wide / 4, tall / 4), (wide // 4, tall // 4))
        return pygame.transform.smoothscale(small, canvas.pixels(FRect((0, 0), _BEAMS)).size)

    x, y = layout.middle(canvas.page)
    canvas.blit(canvas.lasting_cache.cached("searchlights", make), (x, y + 132 - _BEAMS[1] / 2))
    for side in (-1, 1):
        draw_lamp(canvas, (x + side * _LAMPS_APART, y + 132 - _BEAMS[1]))

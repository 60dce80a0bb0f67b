"""The house lights go down for a blackjack or a great win."""

import pygame
from pygame import FRect, Surface

from game.ui.graphics import images
from game.ui.graphics.canvas import Canvas
from game.ui.table_view import layout
from game.ui.table_view.felt import light_map, pool
from game.ui.table_view.footlights import draw_lamp
from game.ui.table_view.shutters import draw_console
from game.ui.table_view.top_bar import draw_pelmet

_DUSK = "#3c3648"  # multiplies all that is out of the light
_BEAMS = (460, 408)  # the size of their picture
_LAMPS_APART = 174  # from the middle, in table.jpg
_SHAFT = ("#fff0d0b0", "#ffe0a868", "#ffb86040", "#ff9c4038")
_SPOT = ("#ffe6a8e8", "#ffb848b0", "#f08c2848", "#e0701c00")


def with_the_lights_down(canvas: Canvas, table: Surface) -> Surface:
    """The cards keep their light, and so do the controls."""
    page = canvas.page
    lamp = light_map(page, pool(page, layout.at(page, 0, 300), 330, 300, "#d8d0cc", _DUSK))
    dark = Surface(table.size, 0, table)
    pygame.transform.smoothscale(lamp.convert(table), table.size, dark)
    dark.blit(table, special_flags=pygame.BLEND_RGB_MULT)
    controls = Canvas(dark)
    draw_console(controls)
    draw_pelmet(controls)
    return dark


def draw_searchlights(canvas: Canvas) -> None:
    """Beams from the two lamps on the wall cross on the player's hand."""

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
    canvas.blit(canvas.dear.kept("searchlights", make), (x, y + 132 - _BEAMS[1] / 2))
    for side in (-1, 1):
        draw_lamp(canvas, (x + side * _LAMPS_APART, y + 132 - _BEAMS[1]))

"""This module paints the table in its room, once for each size of window."""

import pygame
from pygame import FRect, Surface

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Page, Point
from game.ui.pieces import cloth
from game.ui.table import layout
from game.ui.table.controls.console import draw_console
from game.ui.table.controls.top_bar import draw_bar_frame
from game.ui.table.scenery.felt_print import draw_arc
from game.ui.table.scenery.lights import draw_sockets, with_the_lights_down
from game.ui.table.scenery.rooms import WIDTH_OF_A_WALL, filled_with, hang_curtains

_CUT_OUT = (255, 0, 255)
_TRIM_LIGHT, _TRIM_DARK = "#f0d48c", "#5f4820"
_BEHIND_THE_LAMP = "#d2bfa8"
_RAILS_END, _RAILS_RADIUS = (443, 152), 15  # in the table's picture, it hides a little of the bar


def draw_backdrop(
    canvas: Canvas,
    colour: str,
    arc: bool = True,
    bar: bool = True,
    darkness: float = 0,
    rival: str = "",
) -> None:
    """Draw all of the table that never moves, with a `darkness` from 0 to 1.

    The `arc` is for a table on which hands are dealt, and a `rival` has a room of their own.
    """

    def make() -> Surface:
        page = canvas.page
        room = _around_the_felt(canvas.size)  # first, as it takes most memory
        table = Canvas(
            cloth.cloth(canvas.size, theme.felt(colour), _light_on_the_felt(page), page.scale)
        )
        table.surface.blit(room)
        if rival:
            _draw_rivals_wall(table, rival)
        _trim(table, theme.felt(colour))
        if arc:
            draw_arc(table)
        draw_sockets(table)
        hang_curtains(table, 640, 498)
        draw_console(table)
        if bar:
            draw_bar_frame(table)
        return table.surface

    key = ("table", colour, arc, bar, rival)
    if darkness < 1:
        canvas.backdrop(key, make)
    if darkness:
        dark = canvas.lasting_cache.cached(
            key, lambda: with_the_lights_down(canvas, canvas.cached(key, make))
        )
        canvas.put(dark, (0, 0), darkness)


def _route(points: list[Point]) -> str:
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in points)


def _light_on_the_felt(page: Page) -> Surface:
    lamp = cloth.pool(
        page,
        layout.at(page, 0, 320),
        layout.HALF_WIDTH * 1.04,
        270,
        cloth.BRIGHTEST,
        cloth.DARKEST,
    )
    rails_shadow = (
        f'<polygon points="{_route(layout.outline(page, 4, 24))}" '
        'fill="none" stroke="black" stroke-width="26" opacity="0.6"/>'
    )
    return cloth.light_map(page, lamp + rails_shadow)


def _around_the_felt(size: tuple[int, int]) -> Surface:
    room = filled_with("table.jpg", size)
    page = room.page
    edge = _left_edge(page)
    edge += [(page.width - x, y) for x, y in reversed(edge)]
    pygame.draw.polygon(room.surface, _CUT_OUT, _in_pixels(page, edge))
    room.surface.set_colorkey(_CUT_OUT)
    return room.surface


def _in_pixels(page: Page, points: list[Point]) -> list[Point]:
    return [(x * page.scale, y * page.scale) for x, y in points]


def _left_edge(page: Page, outwards: float = 0) -> list[Point]:
    """Return the felt's edge from the middle of the dealer's side, round the left to the player's."""
    top = layout.at(page, 0, layout.BACK_EDGE)[1] - outwards
    (corner, _), *curve = layout.outline(page, outwards)[:37]
    return [(page.width / 2, top), (corner, top), *curve]


def _trim(table: Canvas, cloth: theme.Felt) -> None:
    """Draw the brass that hides the felt's edge, and two printed lines beside it."""
    page = table.page
    for inset, strength in ((15, 0.42), (19, 0.22)):
        ink = pygame.Color(cloth.dark).lerp(cloth.lit, 0.5).lerp(theme.BRASS, strength)
        curve = layout.outline(page, -inset, 144)
        for side in (curve[2:57], curve[88:-2]):
            pygame.draw.aalines(table.surface, ink, False, _in_pixels(page, side))
    pixel = 1 / page.scale
    strokes = max(2, round(2.2 * page.scale))
    for stroke in range(2 * strokes):
        colour = pygame.Color(_TRIM_LIGHT).lerp(_TRIM_DARK, stroke / (2 * strokes))
        line = _left_edge(page, (stroke / 2 - 1) * pixel)
        pygame.draw.aalines(table.surface, colour, False, _in_pixels(page, line))
        mirrored = [(page.width - x, y) for x, y in line]
        pygame.draw.aalines(table.surface, colour, False, _in_pixels(page, mirrored))


def _draw_rivals_wall(table: Canvas, rival: str) -> None:
    """Draw a rival's own wall in place of the bar, on both sides of the dealer."""
    wall = images.shaded(table.sprite(f"rooms/{rival}", WIDTH_OF_A_WALL), _BEHIND_THE_LAMP)
    for side in (-1, 1):
        bay = layout.bay(table.page, side)
        place = table.pixels(bay)
        x, y = layout.at(table.page, side * _RAILS_END[0], _RAILS_END[1])
        shown = wall.subsurface(place.move_to(midtop=(wall.width // 2, 0))).copy()
        in_front = (table.px(x) - place.x, table.px(y) - place.y)
        pygame.draw.circle(shown, (0, 0, 0, 0), in_front, table.px(_RAILS_RADIUS))
        table.put(shown, place.topleft)
        for edge in (bay.left, bay.right):
            table.panel(FRect(edge - 2, bay.top, 4, bay.h), theme.BEZEL, radius=0)

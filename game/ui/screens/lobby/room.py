"""This module draws the lobby's room, with its three tables and its desk."""

import pygame
from pygame import FRect, Surface

from game.ui.graphics.canvas import Canvas, Page, Point
from game.ui.pieces.lamp import draw_lamp
from game.ui.table.scenery.rooms import draw_desk, draw_photograph, hang_curtains

LOBBY = (1200, 500)  # its picture, in the points of the narrowest page
TABLES_APART = 256
# These three are measured in that picture.
_ARCHES_APART = 243
_ARCH_CENTRE_Y = 222.5
_ARCH_RADIUS = 86
_FIXED_Y = 290  # this line stays where it is, while a wider page enlarges the picture


def draw_lobby(canvas: Canvas, wordmark: Point, desk_top: float) -> None:
    """Draw the parts of the lobby that never move. They are painted on the backdrop's thread."""

    def make() -> Surface:
        frame = canvas.page.frame
        room = Canvas(Surface(canvas.size, 0, 32))
        zoom = _zoom(canvas.page)
        top = frame.top + _FIXED_Y * (1 - zoom)
        place = FRect(0, 0, LOBBY[0] * zoom, LOBBY[1] * zoom).move_to(midtop=(frame.centerx, top))
        draw_photograph(room, "lobby.jpg", place)
        room.blit(
            room.sprite("wordmark", 450 / zoom**0.33), (wordmark[0], wordmark[1] - 48 * (zoom - 1))
        )
        hang_curtains(room, 680, desk_top)
        draw_desk(room, FRect(-10, desk_top, canvas.page.width + 20, 150))
        return room.surface

    canvas.backdrop("lobby", make)


def light_the_arch(canvas: Canvas, table: int) -> None:
    """Light the lamps of the arch behind a table: -1 is the left one, 0 the middle, 1 the right."""
    frame = canvas.page.frame
    zoom = _zoom(canvas.page)
    x, y = (
        frame.centerx + table * _ARCHES_APART * zoom,
        frame.top + _FIXED_Y + (_ARCH_CENTRE_Y - _FIXED_Y) * zoom,
    )
    for degrees in range(6, 175, 14):
        lamp = pygame.Vector2(_ARCH_RADIUS * zoom, 0).rotate(-degrees)
        draw_lamp(canvas, (x + lamp.x, y + lamp.y))


def _zoom(page: Page) -> float:
    return page.frame.w / (3 * TABLES_APART)

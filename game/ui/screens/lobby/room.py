"""This module draws the lobby's room, with its three tables and its desk."""

import pygame
from pygame import FRect, Surface

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page, Point
from game.ui.table.scenery.lights import draw_lamp
from game.ui.table.scenery.rooms import draw_photograph, hang_curtains

LOBBY = (1200, 500)  # its picture, in the points of the narrowest page
TABLES_APART = 256
_ARCHES_APART, _HUB, _ARCH = 243, 222.5, 86  # in that picture: a middle's depth, and a radius
_FIXED = 290  # this line stays where it is, while a wider page enlarges the picture


def draw_lobby(canvas: Canvas, wordmark: Point, desk_top: float) -> None:
    """What never moves is painted here, on the backdrop's thread."""

    def make() -> Surface:
        frame, room = canvas.page.frame, Canvas(Surface(canvas.size, 0, 32))
        zoom = _zoom(canvas.page)
        top = frame.top + _FIXED * (1 - zoom)
        place = FRect(0, 0, LOBBY[0] * zoom, LOBBY[1] * zoom).move_to(midtop=(frame.centerx, top))
        draw_photograph(room, "lobby.jpg", place)
        room.blit(
            room.sprite("wordmark", 450 / zoom**0.33), (wordmark[0], wordmark[1] - 48 * (zoom - 1))
        )
        hang_curtains(room, 680, desk_top)
        _draw_desk(room, FRect(-10, desk_top, canvas.page.width + 20, 150))
        return room.surface

    canvas.backdrop("lobby", make)


def light_the_arch(canvas: Canvas, table: int) -> None:
    """With lamps, behind a table: -1, 0 or 1, from the left."""
    frame, zoom = canvas.page.frame, _zoom(canvas.page)
    x, y = frame.centerx + table * _ARCHES_APART * zoom, frame.top + _FIXED + (_HUB - _FIXED) * zoom
    for degrees in range(6, 175, 14):
        lamp = pygame.Vector2(_ARCH * zoom, 0).rotate(-degrees)
        draw_lamp(canvas, (x + lamp.x, y + lamp.y))


def _zoom(page: Page) -> float:
    return page.frame.w / (3 * TABLES_APART)


def _draw_desk(canvas: Canvas, desk: FRect) -> None:
    canvas.shadow(FRect(desk.topleft, (desk.w, 20)), 18)
    canvas.panel(desk, ("#1b302a", "#101d19", "#0a1411", "#050908", "#020403"), radius=0)
    canvas.panel(FRect(desk.topleft, (desk.w, 3)), theme.BEZEL, radius=0)

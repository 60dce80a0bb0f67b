"""The lit room, with its three tables."""

import pygame
from pygame import FRect, Surface

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Page, Point
from game.ui.table_view import layout
from game.ui.table_view.footlights import draw_lamp
from game.ui.table_view.wall import papered

PICTURE = (1440, 600)  # of the table, the lounge and the cashier, in points
LOBBY = (1200, 500)  # its picture, in the points of the narrowest page
TABLES_APART = 256
WIDTH_OF_A_WALL = 280  # of a rival's room
_ARCHES_APART, _HUB, _ARCH = 243, 222.5, 86  # in that picture: a middle's depth, and a radius
_NARROWEST_CURTAIN = 178
_STAGE = 436  # down to the desk in front of the lounge
_BEHIND_THE_LAMP = "#d2bfa8"
_RAILS_END, _RAILS_RADIUS = (443, 152), 15  # in the table's picture, it hides a little of the bar
_STRIP = 128  # rows of pixels
_FIXED = 290  # this line stays where it is, while a wider page enlarges the picture


def draw_photograph(canvas: Canvas, name: str, box: FRect) -> None:
    """Only the part that shows is scaled, and first in strips, which takes half the memory."""
    place, photo, surface = canvas.pixels(box), images.picture(name), canvas.surface
    seen, finer = place.clip(surface.get_rect()), photo.width / place.w
    part = FRect([side * finer for side in seen.move(-place.x, -place.y)])
    photo = photo.subsurface(part.clip(photo.get_rect()))
    narrowed = Surface((seen.w, photo.height), 0, surface)
    for top in range(0, photo.height, _STRIP):
        rows = min(_STRIP, photo.height - top)
        strip = photo.subsurface(0, top, photo.width, rows).convert(surface)
        pygame.transform.smoothscale(
            strip, (seen.w, rows), narrowed.subsurface(0, top, seen.w, rows)
        )
    pygame.transform.smoothscale(narrowed, seen.size, surface.subsurface(seen))


def filled_with(name: str, size: tuple[int, int]) -> Canvas:
    """A tall window shows the wall above and below the picture, beyond a brass moulding."""
    room = Canvas(Surface(size, 0, 32))
    box, is_tall = room.page.centred(*PICTURE), room.page.height > PICTURE[1] + 1
    if is_tall:
        room.put(papered(room), (0, 0))
    draw_photograph(room, name, box)
    for edge in (box.top - 3, box.bottom) if is_tall else ():
        room.panel(FRect(0, edge, room.page.width, 3), theme.BEZEL, radius=0)
    return room


def hang_curtains(room: Canvas, clear: float, foot: float) -> None:
    """From the window's sides to within `clear` of its middle, if that leaves them room."""
    page = room.page
    box = FRect(0, page.frame.top, page.width / 2 - clear, foot)
    if box.w >= _NARROWEST_CURTAIN:
        place = room.pixels(box)
        left = pygame.transform.smoothscale(images.picture("curtain.png"), place.size)
        room.put(left, place.topleft)
        room.put(pygame.transform.flip(left, True, False), (room.size[0] - place.w, place.top))


def decorate_for(table: Canvas, rival: str) -> None:
    """A rival's own wall takes the place of the bar, on both sides of the dealer."""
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


def draw_lounge(canvas: Canvas) -> None:
    """Out of focus, behind a ceremony."""

    def make() -> Surface:
        room = filled_with("lounge.jpg", canvas.size)
        hang_curtains(room, 354, _STAGE)
        _draw_desk(room, FRect(-10, room.page.frame.top + _STAGE, room.page.width + 20, 168))
        return room.surface

    canvas.backdrop("lounge", make)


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

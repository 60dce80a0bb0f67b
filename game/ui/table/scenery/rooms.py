"""This module draws the rooms from their pictures: the casino and the lounge."""

import pygame
from pygame import FRect, Surface

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas
from game.ui.pieces.wallpaper import wall_image

PICTURE = (1440, 600)  # of the table, the lounge and the cashier, in points
WIDTH_OF_A_WALL = 280  # of a rival's room
_NARROWEST_CURTAIN = 178
_STAGE = 436  # down to the desk in front of the lounge
_DESK = ("#1b302a", "#101d19", "#0a1411", "#050908", "#020403")
_STRIP = 128  # rows of pixels


def draw_photograph(canvas: Canvas, name: str, box: FRect) -> None:
    """Scale the visible part of a picture into a box, in strips first, which halves the memory."""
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
    """Return a canvas that a room's picture fills. A tall one has wallpaper above and below."""
    room = Canvas(Surface(size, 0, 32))
    box, is_tall = room.page.centred(*PICTURE), room.page.height > PICTURE[1] + 1
    if is_tall:
        room.put(wall_image(room), (0, 0))
    draw_photograph(room, name, box)
    for edge in (box.top - 3, box.bottom) if is_tall else ():
        room.panel(FRect(0, edge, room.page.width, 3), theme.BEZEL, radius=0)
    return room


def hang_curtains(room: Canvas, clear: float, foot: float) -> None:
    """Draw curtains from the window's sides to within `clear` of its middle, if they have room."""
    page = room.page
    box = FRect(0, page.frame.top, page.width / 2 - clear, foot)
    if box.w >= _NARROWEST_CURTAIN:
        place = room.pixels(box)
        left = pygame.transform.smoothscale(images.picture("curtain.png"), place.size)
        room.put(left, place.topleft)
        room.put(pygame.transform.flip(left, True, False), (room.size[0] - place.w, place.top))


def draw_lounge(canvas: Canvas) -> None:
    """Draw the lounge, out of focus, as the backdrop of a ceremony."""

    def make() -> Surface:
        room = filled_with("lounge.jpg", canvas.size)
        hang_curtains(room, 354, _STAGE)
        draw_desk(room, FRect(-10, room.page.frame.top + _STAGE, room.page.width + 20, 168))
        return room.surface

    canvas.backdrop("lounge", make)


def draw_desk(canvas: Canvas, desk: FRect) -> None:
    canvas.shadow(FRect(desk.topleft, (desk.w, 20)), 18)
    canvas.panel(desk, _DESK, radius=0)
    canvas.panel(FRect(desk.topleft, (desk.w, 3)), theme.BEZEL, radius=0)

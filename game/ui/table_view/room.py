"""The lit room: its three tables, and the wall behind the other pages."""

import pygame
from pygame import FRect, Surface

from game.ui.graphics import images
from game.ui.graphics.canvas import Canvas, Point
from game.ui.table_view import felt

PICTURE = (1440, 600)  # of the table and of the cashier, in points
LOBBY = (1200, 456)  # its picture, in the points of the narrowest page
TABLES_APART = 256
_FIXED = 262  # this line stays where it is, while a wider page enlarges the picture


def draw_photograph(canvas: Canvas, name: str, box: FRect) -> None:
    """Only the part that shows is scaled."""
    place, photo = canvas.pixels(box), images.picture(name)
    seen, finer = place.clip(canvas.surface.get_rect()), photo.width / place.w
    part = FRect([side * finer for side in seen.move(-place.x, -place.y)])
    part_seen = photo.subsurface(part.clip(photo.get_rect()))
    canvas.put(pygame.transform.smoothscale(part_seen, seen.size), seen.topleft)


def draw_wall(canvas: Canvas) -> None:
    """Papered with fans, under a lamp."""

    def make() -> Surface:
        page = canvas.page
        paper = images.rasterise(images.sprite_svg("props/wallpaper"), (canvas.px(72),) * 2)
        wall = images.tiled(paper, canvas.size)
        lamp = felt.pool(page, (page.width / 2, 200), 0.72 * page.width, 620, "#ffffff", "#383030")
        light = pygame.transform.smoothscale(felt.light_map(page, lamp), canvas.size)
        wall.blit(light, special_flags=pygame.BLEND_RGB_MULT)
        return wall

    canvas.backdrop("wall", make)


def draw_lobby(canvas: Canvas, wordmark: Point, lit: int | None) -> None:
    """`lit` counts from the left. The wordmark is painted here too, on the backdrop's thread."""

    def make() -> Surface:
        frame, room = canvas.page.frame, Canvas(Surface(canvas.size, 0, 32))
        zoom = frame.w / (3 * TABLES_APART)
        top = frame.top + _FIXED * (1 - zoom)
        place = FRect(0, 0, LOBBY[0] * zoom, LOBBY[1] * zoom).move_to(midtop=(frame.centerx, top))
        draw_photograph(room, "lobby.jpg", place)
        for table in {0, 1, 2} - {lit} if lit is not None else ():  # their lamps burn low
            middle = (frame.centerx + (table - 1) * TABLES_APART * zoom, top + 240 * zoom)
            room.glow(FRect(0, 0, 236 * zoom, 130 * zoom).move_to(center=middle), "#00000058", 40)
        room.blit(room.sprite("wordmark", 500), wordmark)
        return room.surface

    canvas.backdrop(("lobby", lit), make)

"""The lit room: its three tables, and a blur of it behind the pages."""

import pygame
from pygame import FRect, Surface

from game.ui.graphics import images
from game.ui.graphics.canvas import Canvas, Point
from game.ui.table_view.felt import light_map

LOBBY = (1200, 520)  # its picture, in the points of the narrowest page
TABLES_APART = 256
_FIXED = 262  # this line stays where it is, while a wider page enlarges the picture


def draw_room(canvas: Canvas, light: int = 255) -> None:
    def make() -> Surface:
        photo = images.picture("room.jpg").convert(canvas.surface)
        seen = pygame.Rect((0, 0), canvas.size).fit(photo.get_rect())
        part_seen = photo.subsurface(seen.x, seen.y, max(seen.w, 1), max(seen.h, 1))
        return pygame.transform.smoothscale(images.shaded(part_seen, (light,) * 3), canvas.size)

    canvas.backdrop(("room", light), make)


def draw_lobby(canvas: Canvas, wordmark: Point, lit: int | None) -> None:
    """`lit` counts from the left. The wordmark is painted here too, on the backdrop's thread."""

    def make() -> Surface:
        frame, room = canvas.page.frame, Canvas(Surface(canvas.size, 0, 32))
        zoom = frame.w / (3 * TABLES_APART)
        top = frame.top + _FIXED * (1 - zoom)
        place = canvas.pixels(
            FRect(0, 0, LOBBY[0] * zoom, LOBBY[1] * zoom).move_to(midtop=(frame.centerx, top))
        )
        seen, photo = place.clip(room.surface.get_rect()), images.picture("lobby.jpg")
        finer = photo.width / place.w
        part = FRect([side * finer for side in seen.move(-place.x, -place.y)])
        part_seen = photo.subsurface(part.clip(photo.get_rect())).convert(room.surface)
        room.put(pygame.transform.smoothscale(part_seen, seen.size), seen.topleft)
        _shade_all_but(room, lit, top + 236 * zoom, zoom)
        room.blit(room.sprite("wordmark", 500), wordmark)
        return room.surface

    canvas.backdrop(("lobby", lit), make)


def _shade_all_but(room: Canvas, lit: int | None, level: float, zoom: float) -> None:
    """The floor goes dark under the buttons, and the lamps burn low over the other tables."""
    page, apart = room.page, TABLES_APART * zoom
    stops = images.stops("#000000ff", "#00000000", first=35)
    body = images.gradient("floor", ("#ffffff", "#ffffff", "#d8d0c8", "#686058", "#484040"))
    body += f'<rect width="{page.width}" height="{page.height}" fill="url(#floor)"/>'
    place = 'gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1"'
    body += f'<radialGradient id="shade" {place}>{stops}</radialGradient>'
    body += "".join(
        f'<circle transform="translate({page.width / 2 + (table - 1) * apart} {level}) '
        f'scale({0.62 * apart} {0.5 * apart})" r="1" fill="url(#shade)" opacity="0.42"/>'
        for table in range(3)
        if lit not in (None, table)
    )
    size = room.surface.size
    light = pygame.transform.smoothscale(
        light_map(page, body), (size[0] // 2 + 1, size[1] // 2 + 1)
    )
    room.surface.blit(pygame.transform.scale_by(light, 2), special_flags=pygame.BLEND_RGB_MULT)

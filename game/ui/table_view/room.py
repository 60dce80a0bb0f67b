"""The lit room behind the lobby and the pages."""

from io import BytesIO

import pygame
from pygame import Surface

from game.ui.graphics import images
from game.ui.graphics.canvas import Canvas, Point


def draw_room(canvas: Canvas, light: int = 255, wordmark: Point | None = None) -> None:
    """The wordmark is painted with it, since a backdrop has a thread of its own."""

    def make() -> Surface:
        photo = pygame.image.load(BytesIO(images.sprite_bytes("room.jpg")))
        picture = Surface(photo.size, 0, 32)
        picture.blit(photo)
        seen = pygame.Rect((0, 0), canvas.size).fit(picture.get_rect())
        part_seen = picture.subsurface(seen.x, seen.y, max(seen.w, 1), max(seen.h, 1))
        lit = part_seen if light == 255 else images.shaded(part_seen, (light,) * 3)
        room = Canvas(pygame.transform.smoothscale(lit, canvas.size))
        if wordmark:
            room.blit(room.sprite("wordmark", 520), wordmark)
        return room.surface

    canvas.backdrop(("room", light, wordmark), make)

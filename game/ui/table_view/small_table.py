"""A table seen from across the room, with a good hand on it."""

from io import BytesIO

import pygame
from pygame import FRect, Surface

from game.ui.graphics import images
from game.ui.graphics.canvas import Canvas

SHAPE = 380 / 600  # its height, to its width


def draw_small_table(canvas: Canvas, box: FRect, colour: str, lit: bool = True) -> None:
    place = canvas.pixels(box)

    def make() -> Surface:
        # A PNG takes four times as long to read, and the launch waits for three of these.
        picture = pygame.image.load(BytesIO(images.sprite_bytes(f"tables/{colour}.bmp")))
        return pygame.transform.smoothscale(picture, place.size)

    image = canvas.kept(("small table", colour, place.size), make)
    if not lit:
        bright = image
        image = canvas.kept((bright, "unlit"), lambda: images.shaded(bright, "#b4aca4"))
    canvas.put(image, place.topleft)

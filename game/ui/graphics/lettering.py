"""Large words, cast in metal."""

import pygame
from pygame import FRect, Surface

from game.ui.graphics import fonts, images, theme
from game.ui.graphics.canvas import Canvas, Point, Written
from game.ui.graphics.theme import Colour

_EDGE = "#2a1a06"
_CAPITALS = (0.3, 0.76)  # where they lie in a line, as shares of its height


def _cast(text: str, pixels: int, metal: tuple[Colour, ...]) -> Surface:
    letters = fonts.render(text, theme.DISPLAY.face, pixels, "#ffffff")
    edge, depth = max(1, pixels // 34), max(1, pixels // 16)
    top, foot = (round(letters.height * share) for share in _CAPITALS)
    face = images.blank(letters.size)
    face.fill(metal[0])
    face.fill(metal[-1], (0, foot, letters.width, letters.height))
    face.fill((0, 0, 0, 0), (0, top, letters.width, foot - top))
    face.blit(images.vertical_blend((letters.width, foot - top), *metal), (0, top))
    face.blit(letters, special_flags=pygame.BLEND_RGBA_MULT)
    dark = images.shaded(letters, _EDGE)
    image = images.blank((letters.width + 2 * edge, letters.height + 2 * edge))
    image.fblits((dark, (x, y)) for x in (0, 2 * edge) for y in (0, edge + depth))
    image.blit(face, (edge, edge))
    return image


def draw_metal(
    canvas: Canvas,
    text: str,
    centre: Point,
    size: float,
    metal: tuple[Colour, ...] = theme.GOLD,
    grown: float = 1,
    opacity: float = 1,
    room: float = 600,
) -> FRect:
    """`grown` is for motion: it scales the finished picture."""
    text = canvas.shortened(
        fonts.drawable(text), theme.DISPLAY._replace(size=theme.SMALLEST + 1), room
    )
    width = canvas.width_of(text, theme.DISPLAY._replace(size=size))
    if width > room:
        size, width = size * room / width, room
    pixels = canvas.px(size)
    image = canvas.kept(("metal", text, pixels, metal), lambda: _cast(text, pixels, metal))
    if grown != 1:
        whole, coarse = image, canvas.page.scale > 2  # such pixels are too small to see
        scale = pygame.transform.scale_by if coarse else pygame.transform.smoothscale_by
        image = canvas.kept((whole, grown), lambda: scale(whole, max(grown, 0.05)))
    canvas.blit(image, (centre[0], centre[1] - 0.05 * size), opacity)
    box = FRect(0, 0, width, 0.75 * size).move_to(center=centre)
    canvas.written.append(Written(text, box, False, size, text))
    return box

"""This module draws large words that look as if they were cast in metal."""

import pygame
from pygame import FRect, Surface

from game.ui.graphics import fonts, images, theme
from game.ui.graphics.canvas import Canvas, Point, Written
from game.ui.graphics.theme import Colour, Type

_GLEAM = (theme.BLACK, "#8c8068", theme.BLACK)
_TRANSPARENT = (0, 0, 0, 0)
_LARGE = 50  # pixels; a smaller letter has no room for a side
_CAPITALS = (0.3, 0.76)  # where they lie in a line, as shares of its height


def sign_type(text: str, size: float) -> Type:
    """Return the marquee type, or the display type if the text has letters that the marquee lacks.

    A player's own name for a table may have such letters.
    """
    has_them = fonts.covers(theme.MARQUEE.face, fonts.drawable(text))
    return (theme.MARQUEE if has_them else theme.DISPLAY)._replace(size=size)


def metal_width(canvas: Canvas, text: str, size: float) -> float:
    return canvas.width_of(text, sign_type(text, size))


def _cast(text: str, pixels: int, metal: tuple[Colour, ...]) -> Surface:
    """Return raised metal letters, made of a dark edge, a shaded side, a highlight and a face."""
    letters = fonts.render(text, sign_type(text, pixels).face, pixels, theme.WHITE)
    edge, depth = max(1, pixels // 40), max(1, pixels // 20)
    top, foot = (round(letters.height * share) for share in _CAPITALS)
    face = images.blank(letters.size)
    face.fill(metal[0])
    face.fill(metal[-1], (0, foot, letters.width, letters.height))
    face.fill(_TRANSPARENT, (0, top, letters.width, foot - top))
    face.blit(images.vertical_blend((letters.width, foot - top), *metal), (0, top))
    face.blit(letters, special_flags=pygame.BLEND_RGBA_MULT)
    dark = images.shaded(letters, theme.ENGRAVING)
    image = images.blank((letters.width + 2 * edge, letters.height + 2 * edge))
    image.fblits((dark, (x, y)) for x in (0, 2 * edge) for y in (0, 2 * edge + depth))
    if pixels >= _LARGE:
        side = images.shaded(letters, pygame.Color(metal[2]).lerp(theme.ENGRAVING, 0.55).hex)
        image.fblits((side, (edge, edge + down)) for down in (depth, depth // 2))
        image.blit(letters, (edge - 1, edge - 1))
    image.blit(face, (edge, edge))
    return image


def _draw_gleam(canvas: Canvas, letters: Surface, centre: Point, across: float) -> None:
    """Draw a band of light on the letters. Only the lit part is drawn, so the rest is not repainted."""

    def make() -> Surface:
        light = images.gradient("light", _GLEAM, across=True)
        band = '<rect x="3" width="4" height="8" transform="skewX(-20)" fill="url(#light)"/>'
        return images.rasterise(images.drawing(light + band, 8, 8), (letters.height,) * 2)

    band = canvas.cached(("gleam", letters.height), make)
    whole = letters.get_rect()
    light = band.get_rect(right=round(across * (whole.w + band.width)))
    if lit := light.clip(whole):
        image = letters.subsurface(lit).copy()
        image.blit(band, (light.x - lit.x, 0), special_flags=pygame.BLEND_RGB_ADD)
        whole.center = canvas.px(centre[0]), canvas.px(centre[1])
        canvas.put(image, (whole.x + lit.x, whole.y))


def draw_metal(
    canvas: Canvas,
    text: str,
    centre: Point,
    size: float,
    metal: tuple[Colour, ...] = theme.GOLD,
    grown: float = 1,
    opacity: float = 1,
    room: float = 600,
    gleam: float = 0,
) -> FRect:
    """Draw a line of metal letters, and return its box.

    For animation, `grown` scales the finished picture, and a light crosses it as `gleam` goes to 1.
    """
    text = asked = fonts.drawable(text)
    width = metal_width(canvas, text, size)
    if width > room and metal_width(canvas, text, theme.SMALLEST + 1) > room:
        text = canvas.shortened(text, theme.DISPLAY._replace(size=theme.SMALLEST + 1), room)
        width = metal_width(canvas, text, size)
    if width > room:
        size, width = size * room / width, room
    pixels = canvas.px(size)
    image = canvas.cached(("metal", text, pixels, metal), lambda: _cast(text, pixels, metal))
    if grown != 1:
        whole = image
        coarse = canvas.page.scale > 2  # such pixels are too small to need smoothing
        scale = pygame.transform.scale_by if coarse else pygame.transform.smoothscale_by
        image = canvas.cached((whole, grown), lambda: scale(whole, max(grown, 0.05)))
    middle = centre[0], centre[1] - 0.02 * size
    canvas.blit(image, middle, opacity)
    if 0 < gleam < 1 and opacity >= 1:
        _draw_gleam(canvas, image, middle, gleam)
    box = FRect(0, 0, width, 0.75 * size).move_to(center=centre)
    canvas.written.append(Written(text, box, text != asked, size, asked))
    return box

"""This module loads, makes and caches surfaces."""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache, partial
from io import BytesIO
from pathlib import Path
from random import Random
from threading import Thread

import pygame
from cachetools import LRUCache
from pygame import Surface

import sprites
from game.ui.graphics.theme import Colour

SPRITES = Path(sprites.__file__).parent


class ImageCache(LRUCache[Hashable, Surface]):
    """This cache drops the least recently used surfaces once they pass a number of pixels."""

    def __init__(self, most_pixels: int) -> None:
        super().__init__(most_pixels, lambda image: min(image.width * image.height, most_pixels))

    def cached(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        try:
            return self[key]
        except KeyError:
            image = self[key] = make()
            return image


class Painter(Thread):
    """This thread makes a picture while its caller gets on with something else."""

    def __init__(self, make: Callable[[], Surface]) -> None:
        super().__init__()
        self._make = make
        self._made: Surface | None = None
        self.start()

    def run(self) -> None:
        self._made = self._make()

    def picture(self) -> Surface:
        self.join()
        return self._made or self._make()  # if it failed, it fails again here, to be reported


_being_read: dict[str, Painter] = {}
_in_memory: dict[str, bytes] = {}


@cache
def sprite_names() -> list[str]:
    return [
        path.relative_to(SPRITES).as_posix()
        for path in SPRITES.rglob("*.*")
        if ".py" not in path.suffix
    ]


def sprite_bytes(name: str) -> bytes:
    return _in_memory.get(name) or (SPRITES / name).read_bytes()


def keep_in_memory(name: str) -> None:
    _in_memory[name] = sprite_bytes(name)


@cache
def sprite_svg(name: str) -> str:
    return sprite_bytes(f"{name}.svg").decode()


def _read(name: str) -> Surface:
    """Load a picture, by path if possible, since each read from a Python object waits for other threads."""
    return pygame.image.load(BytesIO(_in_memory[name]) if name in _in_memory else SPRITES / name)


def read_ahead(name: str) -> None:
    _being_read[name] = Painter(partial(_read, name))


def picture(name: str) -> Surface:
    """Return a sprite's picture, waiting for it if it is being read ahead.

    Props are BMP, since a PNG takes four times as long to read and the launch waits for them.
    """
    reader = _being_read.pop(name, None)
    return reader.picture() if reader else _read(name)


def photograph(name: str, width: int) -> Surface:
    whole = picture(f"{name}.png").convert(blank((1, 1)))
    return pygame.transform.smoothscale_by(whole, (width + 0.5) / whole.width)


def blank(size: tuple[int, int]) -> Surface:
    return Surface((max(1, size[0]), max(1, size[1])), pygame.SRCALPHA)


def rasterise(svg: str, size: tuple[int, int]) -> Surface:
    image = pygame.image.load_sized_svg(BytesIO(svg.encode()), (max(2, size[0]), max(2, size[1])))
    return image.convert(blank((1, 1)))  # the byte order that blits fastest


def drawing(body: str, width: float, height: float) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>'


def paint(attribute: str, colour: Colour) -> str:
    """Return the SVG attributes for a fill or a stroke, since SVG takes the opacity separately."""
    return (
        f'{attribute}="{colour[:7]}" {attribute}-opacity="{int(colour[7:] or "ff", 16) / 255:.3f}"'
    )


def stops(*colours: Colour, first: int = 0) -> str:
    """Return the SVG stops of a gradient, evenly spread from `first` per cent."""
    return "".join(
        f'<stop offset="{first + (100 - first) * place // (len(colours) - 1)}%" '
        f"{paint('stop', colour).replace('stop=', 'stop-color=')}/>"
        for place, colour in enumerate(colours)
    )


def gradient(name: str, colours: tuple[Colour, ...], across: bool = False) -> str:
    """Return an SVG gradient to use as `url(#name)`. It runs downwards unless it runs `across`."""
    end = 'x2="100%" y2="0%"' if across else 'x2="0%" y2="100%"'
    return f'<linearGradient id="{name}" x1="0%" y1="0%" {end}>{stops(*colours)}</linearGradient>'


def trimmed(image: Surface) -> Surface:
    """Return a picture without its clear margin, which a frame would repaint. Its middle stays put."""
    whole, used = image.get_rect(), image.get_bounding_rect()
    margin = min(used.left, whole.w - used.right), min(used.top, whole.h - used.bottom)
    return image.subsurface(whole.inflate(-2 * margin[0], -2 * margin[1])).copy()


def stretched(patch: Surface, size: tuple[int, int]) -> Surface:
    """Grow a square by repeating its middle row and column, which leaves its corners sharp."""
    image = blank(size)
    corner = patch.width // 2
    spans = [
        (
            (0, corner, 0, corner),
            (corner, 1, corner, length - 2 * corner),
            (corner + 1, corner, length - corner, corner),
        )
        for length in size
    ]
    for x, width, to_x, to_width in spans[0]:
        for y, height, to_y, to_height in spans[1]:
            if min(to_width, to_height, width, height) > 0:
                piece = patch.subsurface((x, y, width, height))
                target = image.subsurface((to_x, to_y, to_width, to_height))
                pygame.transform.scale(piece, target.size, target)
    return image


def widened(image: Surface, width: int) -> Surface:
    """Grow a picture by repeating its middle column."""
    half = image.width // 2
    wide = blank((max(width, 2 * half), image.height))
    pygame.transform.scale(image.subsurface((half, 0, 1, image.height)), wide.size, wide)
    for left, to in ((0, 0), (image.width - half, wide.width - half)):
        end = image.subsurface((left, 0, half, image.height))
        pygame.transform.scale(end, end.size, wide.subsurface((to, 0), end.size))
    return wide


def rounded(size: tuple[int, int], radius: int, colour: Colour, line: int = 0) -> Surface:
    """Return a smooth rounded rectangle: filled, or an outline `line` pixels thick."""
    radius = max(0, min(radius, size[0] // 2, size[1] // 2))
    if not radius:
        image = blank(size)
        pygame.draw.rect(image, colour, image.get_rect(), line)
        return image
    return stretched(_corners(radius, colour, line), size)


@lru_cache(maxsize=64)
def _corners(radius: int, colour: Colour, line: int) -> Surface:
    side = 2 * radius + 1
    style = (
        f'fill="none" stroke-width="{line}" {paint("stroke", colour)}'
        if line
        else paint("fill", colour)
    )
    box = f'x="{line / 2}" y="{line / 2}" width="{side - line}" height="{side - line}"'
    return rasterise(
        drawing(f'<rect {box} rx="{radius - line / 2}" {style}/>', side, side), (side, side)
    )


def vertical_blend(size: tuple[int, int], *colours: Colour) -> Surface:
    stops = blank((1, len(colours)))
    for y, colour in enumerate(colours):
        stops.set_at((0, y), colour)
    height = max(size[1], 1)
    # Enlarging stops one pixel short of the last colour, which no eye can see.
    return pygame.transform.scale(
        pygame.transform.smoothscale(stops, (1, height)), (max(size[0], 1), height)
    )


def tiled(
    tile: Surface, size: tuple[int, int], onto: Surface | None = None, flags: int = 0
) -> Surface:
    strip = Surface((max(size[0], 1), tile.height), 0, tile)
    strip.fblits((tile, (x, 0)) for x in range(0, size[0], tile.width))
    image = onto or Surface(size, 0, 32)
    image.fblits(((strip, (0, y)) for y in range(0, size[1], tile.height)), flags)
    return image


def noise(size: tuple[int, int], levels: int, seed: int) -> Surface:
    """Return a picture of grey specks, from black up to `levels`."""
    specks = pygame.image.frombytes(Random(seed).randbytes(size[0] * size[1]), size, "P")
    specks.set_palette([[level * levels // 256] * 3 for level in range(256)])
    image = Surface(size, 0, 32)
    image.blit(specks)
    return image


def shaded(image: Surface, colour: Colour | tuple[int, int, int]) -> Surface:
    """Return a picture multiplied by a colour. A blit is several times faster at this than a fill."""
    result = Surface(image.size, image.get_flags(), image)
    result.fill(colour)
    result.blit(image, special_flags=pygame.BLEND_RGBA_MULT)
    return result


def shadow(size: tuple[int, int], blur: int, colour: Colour) -> Surface:
    """Return a soft shadow for a box of `size`, which it overhangs by `blur` on each side."""
    side = 2 * min(round(2.5 * blur), min(size) // 2 + blur) + 1
    patch = pygame.transform.smoothscale(_blurred_square(colour), (side, side))
    return stretched(patch, (size[0] + 2 * blur, size[1] + 2 * blur))


@cache
def _blurred_square(colour: Colour) -> Surface:
    square = blank((33, 33))
    ink = pygame.Color(colour)[:3]
    square.fill((*ink, 0))
    pygame.draw.rect(square, colour, (7, 7, 19, 19), border_radius=5)
    return pygame.transform.gaussian_blur(square, 3)

"""Paint sprites/room.jpg, the lit room behind the lobby. It is out of focus, so it suits any size."""

from io import BytesIO
from random import Random

import numpy as np
import pygame
from make_art import SPRITES
from numpy.typing import NDArray

WIDTH, HEIGHT, FLOOR = 1400, 600, 200
Light = NDArray[np.float64]


def _layer(body: str, blur: int) -> Light:
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}">'
    svg += f'<rect width="{WIDTH}" height="{HEIGHT}"/>{body}</svg>'
    image = pygame.image.load_sized_svg(BytesIO(svg.encode()), (WIDTH, HEIGHT))
    levels: Light = pygame.surfarray.array3d(pygame.transform.gaussian_blur(image, blur)) / 255
    return levels


def _pool(x: float, y: float, wide: float, tall: float) -> Light:
    across, down = np.meshgrid(np.arange(WIDTH), np.arange(HEIGHT), indexing="ij")
    pool: Light = np.exp(-(((across - x) / wide) ** 2) - ((down - y) / tall) ** 2)[..., None]
    return pool


def _wall() -> str:
    body = f'<rect width="{WIDTH}" height="{FLOOR}" fill="#1d3a36"/>'
    for n in range(-24, 25):  # a sunburst behind the name
        shade = "#27504a" if n % 2 else "#1a3531"
        body += (
            f'<path d="M0 0L-22-330H22Z" fill="{shade}" '
            f'transform="translate(700 {FLOOR + 130}) rotate({n * 7.5})"/>'
        )
    for radius, width in ((322, 5), (308, 2)):
        body += (
            f'<circle cx="700" cy="{FLOOR + 130}" r="{radius}" '
            f'fill="none" stroke="#b08c44" stroke-width="{width}"/>'
        )
    for side in (-1, 1):
        for fold in range(11):  # curtains
            shade = ("#7a1c2a", "#40101a", "#5e1622")[fold % 3]
            body += (
                f'<rect x="{700 + side * (420 + 15 * fold) - 8}" '
                f'width="16" height="{FLOOR}" fill="{shade}"/>'
            )
        for away in (375, 615):  # pilasters
            x = 700 + side * away
            body += (
                f'<rect x="{x - 36}" width="72" height="{FLOOR}" '
                'fill="#3a2415" stroke="#a07f3c" stroke-width="3"/>'
            )
            body += "".join(
                f'<rect x="{x + flute - 1}" width="2" height="{FLOOR}" fill="#7c6230"/>'
                for flute in (-18, 0, 18)
            )
    return body + (
        f'<rect y="{FLOOR - 44}" width="{WIDTH}" height="44" '
        'fill="#2c1a0f" stroke="#a07f3c" stroke-width="3"/>'
    )


def _floor() -> str:
    body = f'<rect y="{FLOOR}" width="{WIDTH}" height="{HEIGHT}" fill="#3a141b"/>'
    for row in range(14):
        size = 0.45 + 0.2 * row
        y = FLOOR + 4 + 8 * row + 1.75 * row**2
        for column in range(-30, 31):
            place = f"translate({700 + (column + row % 2 / 2) * 64 * size} {y}) scale({size} {size * 0.36})"
            body += (
                f'<g transform="{place}"><path d="M0-24L30 0L0 24L-30 0Z" '
                'fill="#2a0e14" stroke="#7c5f2c" stroke-width="1.2"/>'
            )
            body += '<path d="M0-7L9 0L0 7L-9 0Z" fill="#7c5f2c"/></g>'
    return body


def _lamps(random: Random) -> tuple[str, str]:
    """The sconces, and the blurred points of far chandeliers."""
    sconces = "".join(
        f'<path d="M{x - 20} 68H{x + 20}L{x + 6} 112H{x - 6}Z" fill="#ffe3a6"/>'
        for x in (85, 325, 1075, 1315)
    )
    points = ""
    for x in (205, 1195):
        for _ in range(46):
            across = random.gauss(0, 42)
            y = random.uniform(0, max(12, 105 - 1.1 * abs(across)))
            points += (
                f'<circle cx="{x + across}" cy="{y}" r="{random.uniform(3, 9)}" '
                f'fill="#ffd68a" opacity="{random.uniform(0.12, 0.6)}"/>'
            )
    return sconces, points


def room() -> Light:
    warm = np.array([1.0, 0.8, 0.5])
    light = 0.2 + 0.8 * _pool(700, 90, 420, 150) + 1.0 * _pool(700, 300, 560, 130)
    glow = 0.07 * _pool(700, 90, 330, 110)
    for x in (85, 325, 1075, 1315):
        light = light + 1.1 * _pool(x, 60, 80, 120)
        glow = glow + 0.3 * _pool(x, 72, 34, 50)
    sconces, points = _lamps(Random(21))
    lit: Light = _layer(_wall() + _floor(), 4) * light * (0.35 + 0.65 * warm)
    lit += glow * warm + 0.8 * _layer(sconces, 4) + 0.7 * _layer(points, 2)
    return np.clip(lit, 0, 1)


if __name__ == "__main__":
    picture = pygame.surfarray.make_surface((room() * 255).astype(np.uint8))
    pygame.image.save(pygame.transform.smoothscale_by(picture, 0.6), SPRITES / "room.jpg")

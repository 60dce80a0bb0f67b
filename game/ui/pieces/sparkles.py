"""This module draws the light and gold leaf that celebrate a win."""

from functools import cache
from math import cos, pi, sin
from random import Random

import pygame
from pygame import FRect, Surface

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.graphics.easing import ease_out, hump, part

_FLAKES = 64
_TUMBLES = 8  # pictures to a flake's turn
_LEAF = (("#fff3c0", "#e6b23e"), ("#f3c85a", "#a87418"), ("#fffbe8", "#d9c9a0"))
_OVER_THE_TABLE = (680, 360)
_BEAMS = 32
_FAN_RIB = "#a9782a"
_GLINT_CORE = ("#ffffffff", "#ffe08a90", "#ffc24a00")
_GLINT_RAYS = "#fff8dc"
_GLOW = ("#fff0c0ff", "#ffb848d8", "#f08c2880", "#e0701c2c", "#d0601400")
_BEAM = ("#fffbe8ff", "#ffe6a0b0", "#ffcc7060", "#ffb85020", "#ffb04000")


def _beams(width: float) -> str:
    """Return an SVG path of beams that widen out to a radius of 1. Every other one is narrower."""
    return "".join(
        f"M0 0L{cos(a - half):.3f} {sin(a - half):.3f}L{cos(a + half):.3f} {sin(a + half):.3f}Z"
        for n in range(_BEAMS)
        for a, half in [(2 * pi * n / _BEAMS, width * (0.45 if n % 2 else 1))]
    )


def sunburst(canvas: Canvas, size: tuple[int, int] = _OVER_THE_TABLE) -> Surface:
    """Return a picture of golden rays. They are nearly orange, since yellow over green looks lime."""

    def make() -> Surface:
        wide, tall = size[0] // 2, size[1] // 2
        place = 'gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1"'
        body = (
            f'<radialGradient id="glow" {place}>{images.stops(*_GLOW, first=8)}</radialGradient>'
            f'<radialGradient id="beam" {place}>{images.stops(*_BEAM, first=12)}</radialGradient>'
            f'<g transform="translate({wide / 2} {tall / 2}) scale({wide / 2} {tall / 2})">'
            f'<circle r="1" fill="url(#glow)"/><path d="{_beams(0.075)}" fill="url(#beam)"/></g>'
        )
        # Drawn small and enlarged, the beams are as soft as light.
        image = images.rasterise(images.drawing(body, wide, tall), (wide, tall))
        return pygame.transform.smoothscale(image, canvas.pixels(FRect((0, 0), size)).size)

    return canvas.lasting_cache.cached(("sunburst", size), make)


def small_sunburst(canvas: Canvas) -> Surface:
    """Return a sunburst of the size that goes behind a hand's total."""
    return sunburst(canvas, (170, 170))


def draw_fans(
    canvas: Canvas, centre: Point, half: float, spread: float = 1, opacity: float = 1
) -> None:
    """Draw a stepped brass fan spreading from each end of a plaque."""

    def make() -> Surface:
        ribs = ""
        for rib in (-3, 3, -2, 2, -1, 1, 0):
            long, wide = 94 - 12 * abs(rib), 6.5
            ribs += (
                f'<g transform="translate(2 60) rotate({10 * rib})">'
                f'<path d="M0 0L{long - 12} {-wide}L{long} 0L{long - 12} {wide}Z" fill="{_FAN_RIB}" '
                f'stroke="{theme.ENGRAVING}" stroke-width="1.2" stroke-linejoin="round"/>'
                f'<path d="M0 0L{long - 12} {0.8 - wide}L{long - 1} 0Z" fill="url(#gilt)"/></g>'
            )
        drawing = images.drawing(images.gradient("gilt", theme.GOLD[:3]) + ribs, 100, 120)
        return images.rasterise(drawing, (canvas.px(100), canvas.px(120)))

    if spread:
        right = canvas.lasting_cache.cached("fan", make)
        left = canvas.lasting_cache.cached(
            "left fan", lambda: pygame.transform.flip(right, True, False)
        )
        for side, image in ((-1, left), (1, right)):
            x = centre[0] + side * (half - 62 + 70 * spread)
            canvas.blit(image, (x, centre[1]), min(opacity, 2 * spread))


@cache
def _glint(side: float) -> str:
    """Return SVG for a point of light, with a soft core and four fine rays."""
    stops = images.stops(*_GLINT_CORE)
    return (
        f'<g transform="scale({side / 20})"><radialGradient id="glint" '
        f'gradientUnits="userSpaceOnUse" cx="10" cy="10" r="5.5">{stops}</radialGradient>'
        f'<circle cx="10" cy="10" r="5.5" fill="url(#glint)"/><path fill="{_GLINT_RAYS}" '
        'd="M10 0L10.5 9.5L20 10L10.5 10.5L10 20L9.5 10.5L0 10L9.5 9.5Z"/></g>'
    )


def sparkle(canvas: Canvas, centre: Point, progress: float, count: int, reach: float) -> None:
    for number in range(count):
        angle = 2 * pi * (number + 0.3) / count
        away = reach * (0.55 + 0.22 * (number * 7 % 3)) * (0.35 + 0.75 * ease_out(progress))
        side = 6 * round((2 + 2 * (number * 5 % 3)) * hump(part(progress, 0.05 * (number % 4), 1)))
        if side:
            at = (centre[0] + away * cos(angle), centre[1] + 0.5 * away * sin(angle))
            canvas.svg(_glint(side), FRect(0, 0, side, side).move_to(center=at))


def throw_gold_leaf(canvas: Canvas, centre: Point, progress: float) -> None:
    """Draw gold leaf that bursts from both ends of the words, and flutters down beside the cards."""
    for number, (out, up, late) in enumerate(_throws()):
        flown = part(progress, 0.04 + 0.1 * late, 0.75 + 0.25 * late)
        side = 1 if number % 2 else -1
        if 0 < flown < 1:
            burst = 1 - (1 - flown) ** 7
            x = centre[0] + side * (110 + 270 * out * burst) + 9 * sin(11 * flown + number)
            y = centre[1] - (230 * up - 40) * burst + 230 * flown**1.5
            turn = (int(30 * flown) + number) % _TUMBLES
            flake = FRect(0, 0, 20, 20).move_to(center=(x, y))
            canvas.svg(_flake(number % len(_LEAF), turn), flake, min(1, 5 * (1 - flown)))


@cache
def _throws() -> list[tuple[float, float, float]]:
    """Return how far, how high and how late each flake flies, from 0 to 1. Every win has the same."""
    spread = Random(5).random
    return [(spread(), spread(), spread()) for _ in range(_FLAKES)]


@cache
def _flake(leaf: int, turn: int) -> str:
    flat = max(0.22, abs(cos(pi * turn / _TUMBLES)))
    return (
        f'{images.gradient("leaf", _LEAF[leaf])}<path fill="url(#leaf)" transform="translate(10 10) '
        f'rotate({45 * turn + 25 * leaf}) scale({1 - 0.14 * leaf} {flat:.2f})" d="M-9 0L0 -6L9 0L0 6Z"/>'
    )

"""This module draws one lit bulb with its glow."""

from functools import cache

from pygame import FRect

from game.ui.graphics import images
from game.ui.graphics.canvas import Canvas, Point
from game.ui.graphics.theme import Colour

_HALO = 30
_GOLD = ("#fffdf0", "#ffe9a8f0", "#ffc24a70", "#ffb03020", "#ffb03000")  # a bulb, then its glow


@cache
def _lamp(bulb: Colour, *glow: Colour) -> str:
    return (
        '<radialGradient id="glow" gradientUnits="userSpaceOnUse" cx="15" cy="15" r="15">'
        f"{images.stops(*glow, first=18)}</radialGradient>"
        '<circle cx="15" cy="15" r="15" fill="url(#glow)"/>'
        f'<circle cx="15" cy="15" r="3.6" fill="{bulb}"/>'
    )


def draw_lamp(
    canvas: Canvas, centre: Point, opacity: float = 1, inks: tuple[Colour, ...] = _GOLD
) -> None:
    canvas.svg(_lamp(*inks), FRect(0, 0, _HALO, _HALO).move_to(center=centre), opacity)

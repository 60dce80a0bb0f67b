"""This module draws a hand's total on a coin, whose metal shows how the hand stands."""

from math import cos, radians, sin
from typing import Literal

from pygame import Surface

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point, repeatable

CoinMetal = Literal["waiting", "playing", "won", "tied", "lost"]
OF_SIGN: dict[int, CoinMetal] = {1: "won", 0: "tied", -1: "lost"}
WIDTH = 60
_LAUREL = "#f0cd6e"
_LAUREL_EDGE = "#4a3208"
_BRASS_RIM = ("#fff0b8", "#c79a3e", "#7a5a1e")
# The colours of a coin's rim, its face and its figure.
_METALS: dict[CoinMetal, tuple[tuple[str, ...], tuple[str, ...], str]] = {
    "waiting": (_BRASS_RIM, ("#0a1210", "#243a34"), theme.IVORY),
    "playing": (_BRASS_RIM, ("#fffbee", "#e6d8b2"), theme.INK),
    "won": (_BRASS_RIM, ("#fff0b0", "#dca63c"), theme.INK),
    "tied": (("#ffffff", "#b4b6b4", "#62666a"), ("#f4f4ee", "#b9bcba"), theme.INK),
    "lost": (("#f0b9a0", "#a4583c", "#54281a"), ("#38090f", "#7a1a24"), "#ffe2d8"),
}


def face_and_ink(standing: CoinMetal) -> tuple[tuple[str, ...], str]:
    return _METALS[standing][1:]


def _laurel_svg() -> str:
    leaves = "".join(
        f'<path transform="translate({29 * cos(radians(at)):.1f} {29 * sin(radians(at)):.1f}) '
        f'rotate({at + lean})" d="M0 0Q5 -4.5 12 0Q5 4.5 0 0Z"/>'
        for at in range(-34, 80, 19)
        for lean in (-52, -98)
    )
    return "".join(
        f'<g transform="scale({side} 1)" fill="{_LAUREL}" stroke="{_LAUREL_EDGE}" '
        f'stroke-width="0.6">{leaves}</g>'
        for side in (-1, 1)
    )


def _coin_svg(standing: CoinMetal, width: float, side: int) -> str:
    rim, face, _ = _METALS[standing]
    return (
        f"{images.gradient('rim', rim)}{images.gradient('face', face)}"
        f'<g transform="translate({side / 2} {side / 2}) scale({width / 53:.3f})">'
        f'<circle cy="3.5" r="29" opacity="0.16"/><circle cy="2.5" r="27.5" opacity="0.35"/>'
        f"{_laurel_svg() if standing == 'won' else ''}"
        f'<circle r="26.5" fill="url(#rim)" stroke="{theme.ENGRAVING}" stroke-width="0.7"/>'
        f'<circle r="24.2" fill="none" stroke="{theme.ENGRAVING}" stroke-width="1.6" opacity="0.45" '
        'stroke-dasharray="1 2.17"/>'
        f'<circle r="21.8" fill="url(#face)" stroke="{theme.ENGRAVING}" stroke-width="0.7"/></g>'
    )


def coin_image(canvas: Canvas, standing: CoinMetal, width: float = WIDTH) -> Surface:
    def make() -> Surface:
        side = max(96, 8 * round(width / 5))  # with room for the laurel
        drawing = images.drawing(_coin_svg(standing, width, side), side, side)
        return images.trimmed(images.rasterise(drawing, (canvas.px(side),) * 2))

    return canvas.lasting_cache.cached(("coin", standing, width), make)


@repeatable
def draw_total_coin(
    canvas: Canvas,
    centre: Point,
    points: str,
    standing: CoinMetal,
    width: float = WIDTH,
    word: str = "",
) -> None:
    """Draw a total on its coin. A `word`, such as "soft", goes above the figure."""
    x, y = centre
    ink = _METALS[standing][2]
    canvas.blit(coin_image(canvas, standing, width), centre)
    kind = theme.DISPLAY._replace(size=round(width * (0.38 if word else 0.44)))
    canvas.text(word, (x, y - 10), theme.SMALL_BOLD, ink, "centre")
    canvas.text(points, (x, y + 8 if word else y), kind, ink, "centre")

"""A hand's total, struck on a coin whose metal tells how the hand stands."""

from math import cos, radians, sin
from typing import Literal

from pygame import Surface

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point, repeatable

CoinMetal = Literal["waiting", "playing", "won", "tied", "lost"]
OF_SIGN: dict[int, CoinMetal] = {1: "won", 0: "tied", -1: "lost"}
WIDTH = 60
_BRASS_RIM = ("#fff0b8", "#c79a3e", "#7a5a1e")
# Its rim, its face and its figure.
_METALS: dict[CoinMetal, tuple[tuple[str, ...], tuple[str, ...], str]] = {
    "waiting": (_BRASS_RIM, ("#0a1210", "#243a34"), theme.IVORY),
    "playing": (_BRASS_RIM, ("#fffbee", "#e6d8b2"), theme.INK),
    "won": (_BRASS_RIM, ("#fff0b0", "#dca63c"), theme.INK),
    "tied": (("#ffffff", "#b4b6b4", "#62666a"), ("#f4f4ee", "#b9bcba"), theme.INK),
    "lost": (("#f0b9a0", "#a4583c", "#54281a"), ("#38090f", "#7a1a24"), "#ffe2d8"),
}


def face_and_ink(standing: CoinMetal) -> tuple[tuple[str, ...], str]:
    return _METALS[standing][1:]


def _laurel() -> str:
    leaves = "".join(
        f'<path transform="translate({29 * cos(radians(at)):.1f} {29 * sin(radians(at)):.1f}) '
        f'rotate({at + lean})" d="M0 0Q5 -4.5 12 0Q5 4.5 0 0Z"/>'
        for at in range(-34, 80, 19)
        for lean in (-52, -98)
    )
    return "".join(
        f'<g transform="scale({side} 1)" fill="#f0cd6e" stroke="#4a3208" stroke-width="0.6">{leaves}</g>'
        for side in (-1, 1)
    )


def _coin(standing: CoinMetal, width: float, side: int) -> str:
    rim, face, _ = _METALS[standing]
    return (
        f"{images.gradient('rim', rim)}{images.gradient('face', face)}"
        f'<g transform="translate({side / 2} {side / 2}) scale({width / 53:.3f})">'
        f'<circle cy="3.5" r="29" opacity="0.16"/><circle cy="2.5" r="27.5" opacity="0.35"/>'
        f"{_laurel() if standing == 'won' else ''}"
        '<circle r="26.5" fill="url(#rim)" stroke="#2a1a06" stroke-width="0.7"/>'
        '<circle r="24.2" fill="none" stroke="#2a1a06" stroke-width="1.6" opacity="0.45" '
        'stroke-dasharray="1 2.17"/>'
        '<circle r="21.8" fill="url(#face)" stroke="#2a1a06" stroke-width="0.7"/></g>'
    )


def coin_image(canvas: Canvas, standing: CoinMetal, width: float = WIDTH) -> Surface:
    def make() -> Surface:
        side = max(96, 8 * round(width / 5))  # with room for the laurel
        drawing = images.drawing(_coin(standing, width, side), side, side)
        return images.trimmed(images.rasterise(drawing, (canvas.px(side),) * 2))

    return canvas.lasting_cache.cached(("coin", standing, width), make)


@repeatable
def draw_total_coin(
    canvas: Canvas, centre: Point, figure: str, standing: CoinMetal, width: float = WIDTH
) -> None:
    """A word before the figure, such as "soft", goes above it."""
    word, _, points = figure.rpartition(" ")
    (x, y), ink = centre, _METALS[standing][2]
    canvas.blit(coin_image(canvas, standing, width), centre)
    kind = theme.DISPLAY._replace(size=round(width * (0.38 if word else 0.44)))
    canvas.text(word.lower(), (x, y - 10), theme.SMALL_BOLD, ink, "centre")
    canvas.text(points, (x, y + 8 * bool(word)), kind, ink, "centre")

"""The fan of black and gold feathers that opens behind a blackjack."""

from math import cos, radians, sin

from pygame import Surface

from game.ui.graphics import images
from game.ui.graphics.canvas import Canvas, Point
from game.ui.graphics.easing import ease_out, part

# Degrees from upright. Each lies over the one before.
FEATHERS = [side * turn for turn in range(100, 40, -10) for side in (-1, 1)]
_PAINTS = images.gradient("gilt", ("#fff3c0", "#d9a032", "#5a4014", "#1a1408")) + images.gradient(
    "lacquer", ("#34344a", "#050508")
)
_FEATHER = (
    '<path d="M0 -95C22 -82 22 -58 17 -28L5 95H-5L-17 -28C-22 -58 -22 -82 0 -95Z" fill="url(#lacquer)" '
    'stroke="url(#gilt)" stroke-width="2"/>'
    '<path d="M0 -84C13 -75 13 -61 0 -45C-13 -61 -13 -75 0 -84Z" fill="url(#gilt)"/>'
    '<path d="M0 -77C7 -71 7 -64 0 -56C-7 -64 -7 -71 0 -77Z" fill="#1f8f7a" stroke="#2a1a06"/>'
)


def feather(canvas: Canvas, turn: int) -> Surface:
    def make() -> Surface:
        wide, tall = (44 + 152 * abs(share(radians(turn))) for share in (sin, cos))
        body = f'<g transform="translate({wide / 2} {tall / 2}) rotate({turn})">{_FEATHER}</g>'
        drawing = images.drawing(_PAINTS + body, wide, tall)
        return images.rasterise(drawing, (canvas.px(wide), canvas.px(tall)))

    return canvas.dear.kept(("feather", turn), make)


def draw_peacock(canvas: Canvas, hub: Point, progress: float) -> None:
    """Its feathers slide out from under the cards, the highest first."""
    for turn in FEATHERS:
        if out := ease_out(part(progress - abs(turn) / 300, 0, 0.14)):
            reach = 60 + 85 * out
            at = (hub[0] + reach * sin(radians(turn)), hub[1] - reach * cos(radians(turn)))
            canvas.blit(feather(canvas, turn), at, 3 * out)

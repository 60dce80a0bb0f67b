"""This module draws the shoe, with its cards and its cut card in their true places."""

from pygame import FRect

from game.ui.graphics.canvas import Canvas, Point, repeatable
from game.ui.pieces.prop_sprites import PropSprite

TURN = 20  # its mouth is towards the middle of the table
NOSE, BROW, FIRST, TAIL = -76, -26, -10, 76  # along it; the cards start at FIRST
TOP = 42
HALF_CARD = 25
STEPS, STEP = 26, 2.5  # of cards, in a full shoe


def on_the_slope(down: float) -> tuple[float, float]:
    """Return the distance along the shoe and the height, a share of the way down its sloping front."""
    return BROW + (NOSE - BROW) * down, TOP + (4 - TOP) * down


@repeatable
def draw_shoe(canvas: Canvas, centre: Point, left: float, to_cut: float, grown: float) -> None:
    """Draw the shoe. The cards `left`, and those `to_cut`, are shares of a full shoe."""
    grown *= 0.93
    shoe = PropSprite(canvas, (centre[0], centre[1] + 4 * grown), TURN, grown)
    steps = max(round(left * STEPS), 1 if left > 0 else 0)
    cut = min(round(to_cut * STEPS), steps - 1) if to_cut else None

    def draw_cards() -> None:
        shoe.draw("shoe-wedge", (FIRST + steps * STEP, 0, 0))
        for step in reversed(range(steps)):
            shoe.draw("shoe-cards", (FIRST + step * STEP, 0, 0))
            if step == cut:
                shoe.draw("shoe-cut", (FIRST + step * STEP, 0, 0))

    shoe.draw("shoe-back")
    box = FRect(-32, -78, 126, 98)
    canvas.layer(
        ("shoe", steps, cut),
        FRect([side * grown for side in box]).move(shoe.centre),
        draw_cards,
    )
    shoe.draw("shoe-slope")
    if steps:
        (top, high), (foot, low) = on_the_slope(0.02), on_the_slope(1.06)
        middle = ((top + foot) / 2, 0, (high + low) / 2)
        shoe.draw_card_back(middle, (0, -2 * HALF_CARD, 0), (foot - top, 0, low - high))
    shoe.draw("shoe-front")

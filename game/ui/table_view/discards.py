"""The discards, rising in their holder."""

from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Point, repeatable
from game.ui.table_view.solids import Solid

TURN = 16  # a little to the middle of the table
WIDE, LONG = 25, 35  # half of a card
BED, FULL = 9, 72  # the heights of its floor, and of a whole shoe's cards
STEPS = 48
STEP = FULL / STEPS
POST = (-WIDE - 6, -LONG - 7)


@repeatable
def draw_holder(canvas: Canvas, middle: Point, gone: float, decks: int, grown: float) -> None:
    """`gone` is a share of a full shoe."""
    holder = Solid(canvas, (middle[0], middle[1] + 10 * grown), TURN, grown)
    steps = max(round(gone * STEPS), gone > 0)

    def draw_cards() -> None:
        for step in range(steps):
            holder.draw("holder-cards", (0, 0, BED + step * STEP))

    holder.draw("holder-back")
    if steps:
        box = FRect([side * grown for side in (-38, -84, 76, 118)])
        canvas.layer(("discards", steps), box.move(holder.centre), draw_cards)
        holder.draw_card_back((0, 0, BED + steps * STEP), (2 * WIDE, 0, 0), (0, -2 * LONG, 0))
    holder.draw("holder-front")
    marks = "".join(f"M0 {FULL * deck / decks + 1:.1f}h5" for deck in range(decks))
    holder.draw_flat(
        f'<rect width="5" height="{FULL + 2}" fill="{theme.BRASS}"/>'
        f'<path d="{marks}" stroke="#2a1a06" stroke-width="1.6"/>',
        (5, FULL + 2),
        (*POST, BED + FULL / 2),
        (5, 0, 0),
        (0, 0, -FULL - 2),
    )

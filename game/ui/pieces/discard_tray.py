"""This module draws the discard tray and the pile of cards in it."""

from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Point, repeatable
from game.ui.pieces.prop_sprites import PropSprite

TURN = -12  # along the slant of the table
WIDE, LONG = 25, 35  # half of a card
BED, FULL = 9, 72  # the heights of its floor, and of a whole shoe's cards
STEPS = 48
STEP = FULL / STEPS


@repeatable
def draw_discard_tray(canvas: Canvas, middle: Point, gone: float, decks: int, grown: float) -> None:
    """Draw the tray with its discards, where `gone` is their share of a full shoe."""
    holder = PropSprite(canvas, (middle[0], middle[1] + 10 * grown), TURN, grown)
    steps = max(round(gone * STEPS), 1 if gone > 0 else 0)

    def draw_cards() -> None:
        for step in range(steps):
            holder.draw("holder-cards", (0, 0, BED + step * STEP))

    holder.draw("holder-back")
    if steps:
        box = FRect([side * grown for side in (-38, -84, 76, 118)])
        canvas.layer(("discards", steps), box.move(holder.centre), draw_cards)
        holder.draw_card_back((0, 0, BED + steps * STEP), (2 * WIDE, 0, 0), (0, -2 * LONG, 0))
        _mark_the_decks(holder, deck_heights(gone, decks))
    holder.draw("holder-front")


def deck_heights(gone: float, decks: int) -> list[float]:
    """Return the height above the holder's floor of each whole deck in the pile."""
    return [FULL * deck / decks for deck in range(1, int(gone * decks + 1e-9) + 1)]


def _mark_the_decks(holder: PropSprite, heights: list[float]) -> None:
    """Draw a line on the pile's near side at each height."""
    marks = "".join(f"M0 {FULL + 1 - height:.1f}h16" for height in heights)  # SVG's y runs down
    holder.draw_flat(
        f'<path d="{marks}" stroke="{theme.WINE[0]}" stroke-width="1.6"/>',
        (16, FULL + 2),
        (10 - WIDE, -LONG, BED + FULL / 2),
        (16, 0, 0),
        (0, 0, -FULL - 2),
    )

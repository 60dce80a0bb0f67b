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
_TALLEST, _TALLEST_DECK = 168, 60  # seen from the side
_GLASS, _GLASS_EDGE = "#0b1a1890", "#cfe6e0"
_CARD_EDGE = "#b5a988"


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


def height_of_a_deck(decks: int) -> float:
    """Return the height of one deck in a pile that is seen from the side."""
    return min(_TALLEST_DECK, _TALLEST / decks)


@repeatable
def draw_discards_from_the_side(canvas: Canvas, middle: Point, cards: int, decks: int) -> None:
    """Draw the discards in a clear holder that a whole shoe would fill, with no marks to help."""
    deck = height_of_a_deck(decks)
    holder = FRect(0, 0, 56, deck * decks).move_to(midbottom=(middle[0] + 18, middle[1] + 14))
    canvas.shadow(FRect(holder.left, holder.bottom - 8, holder.w, 12), 6)
    canvas.panel(holder.inflate(6, 4), _GLASS, _GLASS_EDGE, 2)
    pile = FRect(0, 0, holder.w - 4, deck * cards / 52).move_to(midbottom=holder.midbottom)
    if cards:
        canvas.fill(pile, theme.PAPER[0])
        edges = "".join(f"M0 {pile.h - up}h{pile.w}" for up in range(2, int(pile.h), 2))
        canvas.svg(
            f'<path d="{edges}" stroke="{_CARD_EDGE}" stroke-width="0.5"/>', pile.inflate(0, 1)
        )
        canvas.fill(FRect(pile.left, pile.top - 1, pile.w, 2), theme.WINE[0])
    canvas.panel(FRect(holder.left - 7, holder.bottom, holder.w + 14, 7), theme.BEZEL, radius=2)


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

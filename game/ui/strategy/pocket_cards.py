"""This module draws the on-screen chart's paper cards, and an example hand on the felt."""

from pygame import FRect

from game.coach.decision import Decision
from game.engine.state import Action
from game.language import tr, trc
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.lettering import sign_type
from game.ui.pieces.cards import draw_row, faces
from game.ui.pieces.cloth import draw_felt_panel
from game.ui.strategy.blocks import Row, caption
from game.ui.strategy.grid import Grid
from game.ui.table.controls.move_buttons import draw_move_badge
from game.ui.toolkit.panels import draw_paper

MARGIN = 6  # of a card, round its squares
BAND = 28  # for its heading


def card_of(grid: Grid) -> FRect:
    left, top = grid.corner
    return FRect(left, top - BAND, grid.width + MARGIN, grid.bottom - top + BAND + MARGIN)


def draw_card(canvas: Canvas, grid: Grid) -> None:
    """Draw the paper behind a block, blank but for its heading."""
    card = card_of(grid)
    band = FRect(card.topleft, (card.w, BAND + 2)).inflate(-6, -4).move(0, 1)
    draw_paper(canvas, card)
    canvas.panel(band, theme.WINE, theme.BRASS, 4)
    with canvas.heard_as():
        heading = canvas.text(
            grid.block.heading,
            band.move(8, 0).midleft,
            sign_type(grid.block.heading, 19),
            theme.LETTERING,
        )
        if band.right - heading.right > 96:
            canvas.text(tr("Dealer shows"), band.move(-8, 0).midright, theme.SMALL, align="right")


def light_labels(canvas: Canvas, grid: Grid, row: Row, square: FRect) -> None:
    """Draw a highlight behind the labels of a square's row and column."""
    first = grid.square(-1, 0)
    beside = FRect(0, 0, canvas.width_of(row.label, theme.BOLD) + 8, 20)
    for box in (
        beside.move_to(midright=(first.left - 1, square.centery)),
        FRect(0, 0, square.w, 20).move_to(center=(square.centerx, first.centery)),
    ):
        canvas.panel(box, theme.PRIMARY, theme.DARK_BRASS, 5)


def draw_example(
    canvas: Canvas, box: FRect, felt: str, hand: Decision, play: tuple[Action, ...]
) -> None:
    """Draw a hand that a square stands for, the dealer's card, and the play in words."""
    cloth = draw_felt_panel(canvas, box, felt)
    tall = min(cloth.h - 52, 0.28 * cloth.w)
    y = cloth.centery - 13
    line = cloth.inflate(min(0, 236 - cloth.w), 0)
    with canvas.heard_as():
        draw_row(canvas, faces(hand.hand, 0), (line.left + 0.27 * line.w, y), tall, 0.44 * line.w)
        canvas.text(
            trc("between a hand and an upcard", "against"),
            (line.left + 0.58 * line.w, y),
            theme.FELT_SMALL,
            align="centre",
        )
        draw_row(canvas, faces([hand.upcard], 3), (line.left + 0.83 * line.w, y), tall, tall)
        at = (cloth.centerx + 16, y + tall / 2 + 20)
        name = caption(play, capital=True)
        words = canvas.text(name, at, sign_type(name, 21), theme.LETTERING, "centre", cloth.w - 48)
        draw_move_badge(canvas, play[0], (words.left - 20, words.centery), 26)

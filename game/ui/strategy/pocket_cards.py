"""The chart on screen: a printed card for each block, and one of its hands on the felt."""

from collections.abc import Callable, Mapping

from pygame import FRect

from game.coach.chart import Cell
from game.coach.counting.playbook import Index
from game.coach.decision import Decision
from game.engine.state import Action
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.lettering import sign_type
from game.ui.strategy.blocks import Row
from game.ui.strategy.grid import ON_A_CARD, Grid, Square, draw_grid
from game.ui.table_view.cards import draw_row, faces
from game.ui.table_view.felt import draw_felt_panel
from game.ui.table_view.move_buttons import draw_move_badge
from game.ui.toolkit.panels import draw_paper

MARGIN = 6  # of a card, round its squares
BAND = 28  # for its heading


def card_of(grid: Grid) -> FRect:
    left, top = grid.corner
    return FRect(left, top - BAND, grid.width + MARGIN, grid.bottom - top + BAND + MARGIN)


def draw_card(
    canvas: Canvas,
    grid: Grid,
    special: Callable[[Row, int], Square | None],
    indices: Mapping[Cell, Index],
) -> None:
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
            canvas.text("Dealer shows", band.move(-8, 0).midright, theme.SMALL, align="right")
    draw_grid(canvas, grid, ON_A_CARD, special, indices)


def draw_example(canvas: Canvas, box: FRect, felt: str, hand: Decision, move: Action) -> None:
    """A hand that the square stands for, the dealer's card, and the move."""
    cloth = draw_felt_panel(canvas, box, felt)
    tall, y = min(cloth.h - 52, 0.28 * cloth.w), cloth.centery - 13
    with canvas.heard_as():
        draw_row(
            canvas, faces(hand.hand, 0), (cloth.left + 0.27 * cloth.w, y), tall, 0.44 * cloth.w
        )
        canvas.text("against", (cloth.left + 0.61 * cloth.w, y), theme.FELT_SMALL, align="centre")
        draw_row(canvas, faces([hand.upcard], 3), (cloth.left + 0.85 * cloth.w, y), tall, tall)
        at = (cloth.centerx + 16, y + tall / 2 + 20)
        words = canvas.text(
            move.title(), at, sign_type(move.title(), 21), theme.LETTERING, "centre"
        )
        draw_move_badge(canvas, move, (words.left - 20, words.centery), 26)

"""This module draws a block of the chart as a grid of squares."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from math import inf
from typing import NamedTuple

import pygame
from pygame import FRect

from game.coach.chart import UPCARDS, Cell, Chart
from game.coach.counting.playbook import Index
from game.coach.decision import value_name
from game.engine.state import Action
from game.language import tr
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.graphics.theme import Colour, Type
from game.ui.pieces.colours import MOVE_ENAMELS
from game.ui.strategy.blocks import Block, Row, letters
from game.ui.wording import count_text, numbers
from game.ui.wording.play_text import MOVE_NAMES

Square = tuple[Colour, Colour]  # its fill, and its letters
_TWO_LINES = 25  # the least height of a square for two lines
_PRINTED_INDEX = theme.SMALL_BOLD._replace(size=11)


class Inks(NamedTuple):
    moves: Mapping[Action, Square]
    heading: Colour
    label: Colour
    kind: Type
    border: Colour = ""
    ring: Colour = ""  # round an index, if not as the heading


def _flat_colour(light: str, dark: str) -> str:
    return "#{:02x}{:02x}{:02x}".format(*pygame.Color(light).lerp(dark, 0.45))


FLAT_SQUARES = {
    Action(move): (_flat_colour(*enamel), theme.WHITE) for move, enamel in MOVE_ENAMELS.items()
}
ON_A_CARD = Inks(
    FLAT_SQUARES,
    theme.PAPER_INK,
    theme.PAPER_INK,
    theme.BOLD,
    ring="#ffc933",
)


def _header_rows(bare: bool) -> int:
    return 1 if bare else 2


class Grid(NamedTuple):
    """A grid is a block with a position. Its upcards take a row, as does its heading unless it is `bare`."""

    block: Block
    corner: Point
    width: float
    pitch: float
    labels: float  # the width of their column
    bare: bool = False  # it has no heading
    brief: bool = False  # it has one letter to a square

    @property
    def bottom(self) -> float:
        return self.square(len(self.block.rows), 0).top

    def square(self, row: int, column: int) -> FRect:
        width = (self.width - self.labels) / len(UPCARDS)
        (left, top) = self.corner
        top += self.pitch * (row + _header_rows(self.bare))
        return FRect(left + self.labels + width * column, top, width - 1, self.pitch - 1)

    def squares(self) -> Iterator[tuple[Row, int, FRect]]:
        """Yield each square's row, upcard and rectangle."""
        for place, row in enumerate(self.block.rows):
            for column, upcard in enumerate(UPCARDS):
                yield row, upcard, self.square(place, column)


def stacked(
    blocks: Sequence[Block], box: FRect, tallest: float, labels: float, bare: bool = False
) -> list[Grid]:
    """Lay out blocks one under another, with rows as tall as the box allows."""
    lines = sum(len(block.rows) + _header_rows(bare) for block in blocks) + 0.3 * (len(blocks) - 1)
    pitch = min(tallest, box.h / max(lines, 1))
    top = box.top
    grids = []
    for block in blocks:
        grids.append(Grid(block, (box.left, top), box.w, pitch, labels, bare, brief=bare))
        top = grids[-1].bottom + 0.3 * pitch
    return grids


def draw_grid(
    canvas: Canvas,
    grid: Grid,
    inks: Inks,
    special: Callable[[Row, int], Square | None] = lambda row, upcard: None,
    indices: Mapping[Cell, Index] = {},
) -> None:
    """Draw a block, with any index under its move. `special` can give a square other colours."""
    with canvas.heard_as(grid.block.in_words, on_request=True):
        _draw_upcards(canvas, grid, inks)
        _draw_squares(canvas, grid, inks, special, indices)


def _fitting_type(grid: Grid, kind: Type) -> Type:
    size = min(kind.size, grid.pitch - 2, inf if grid.brief else 0.64 * grid.square(0, 0).w)
    return kind._replace(size=max(theme.SMALLEST, size))


def draw_labels(canvas: Canvas, grid: Grid, inks: Inks) -> None:
    _draw_upcards(canvas, grid, inks)
    for place, row in enumerate(grid.block.rows):
        _draw_row_label(canvas, grid, inks, row, grid.square(place, 0))


def _draw_row_label(canvas: Canvas, grid: Grid, inks: Inks, row: Row, first: FRect) -> None:
    kind = _fitting_type(grid, inks.kind)
    canvas.text(row.label, first.move(-4, 0).midleft, kind, inks.label, "right")


def _draw_upcards(canvas: Canvas, grid: Grid, inks: Inks) -> None:
    first, above = grid.square(-1, 0), grid.square(-2, len(UPCARDS) - 1)
    kind = _fitting_type(grid, inks.kind)
    if not grid.bare:
        canvas.text(grid.block.heading, (first.left, above.centery), theme.BOLD, inks.heading)
        canvas.text(tr("Dealer shows"), above.midright, theme.SMALL, inks.label, "right")
    for column, upcard in enumerate(UPCARDS):
        ink = inks.heading if grid.bare else inks.label
        canvas.text(value_name(upcard), grid.square(-1, column).center, kind, ink, "centre")


def _draw_squares(
    canvas: Canvas,
    grid: Grid,
    inks: Inks,
    special: Callable[[Row, int], Square | None],
    indices: Mapping[Cell, Index],
) -> None:
    kind = _fitting_type(grid, inks.kind)
    for row, upcard, square in grid.squares():
        if upcard == UPCARDS[0]:  # a card's text is read in the order in which it is drawn
            _draw_row_label(canvas, grid, inks, row, square)
        play = row.play(upcard)
        fill, ink = special(row, upcard) or inks.moves[play[0]]
        canvas.panel(square, fill, inks.border, 3)
        text = letters(play[:1] if grid.brief else play)
        if index := indices.get(row.cell(upcard)):
            canvas.outline(square, inks.ring or inks.heading, 1.6, 3)
            _draw_with_its_index(canvas, square, text, index, ink, grid.bare)
        else:
            is_tight = len(text) > 1 and square.w < 30
            fitted = kind._replace(size=theme.SMALLEST) if is_tight else kind
            canvas.text(text, square.center, fitted, ink, "centre")


def _draw_with_its_index(
    canvas: Canvas, square: FRect, move: str, index: Index, ink: Colour, on_screen: bool
) -> None:
    """Draw a move over its index: "H≤−1" on paper, and on the screen's narrow squares "0" alone."""
    label = count_text.departure(index).replace(" ", "")
    kind = _PRINTED_INDEX
    if on_screen:
        label = numbers.count(index.threshold).lstrip("+")
        kind = theme.SMALL
        if square.h < _TWO_LINES:  # its colour still gives the move
            canvas.text(label, square.center, theme.SMALL_BOLD, ink, "centre")
            return
    apart = 6 if on_screen else min(6, square.h / 4 - 0.5)
    move_kind = theme.SMALL_BOLD._replace(size=kind.size)
    canvas.text(move, square.move(0, -apart).center, move_kind, ink, "centre")
    canvas.text(label, square.move(0, apart).center, kind, ink, "centre")


def draw_legend(canvas: Canvas, chart: Chart, left: Point, inks: Inks, room: float = inf) -> float:
    """Draw the key to the moves' colours, in one line if it has room, and return the x after it."""
    used = {move for cell in chart.moves for move in chart.play(cell)}
    (x, y) = left
    for move in (move for move in Action if move in used):
        if x + 24 + canvas.width_of(MOVE_NAMES[move], theme.SMALL_BOLD) > left[0] + room:
            x, y = left[0], y + 22
        square = FRect(x, y - 10, 20, 20)
        (fill, ink) = inks.moves[move]
        canvas.panel(square, fill, inks.border, 3)
        with canvas.heard_as():
            canvas.text(letters((move,)), square.center, theme.SMALL_BOLD, ink, "centre")
            x = canvas.text(MOVE_NAMES[move], (x + 24, y), theme.SMALL_BOLD, inks.label).right + 10
    return x

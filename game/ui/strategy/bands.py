"""A block of the chart as bands: squares of a row that are played alike join, under one word."""

from collections.abc import Callable
from itertools import groupby

from pygame import FRect

from game.coach.chart import UPCARDS
from game.engine.state import Action
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.pieces.colours import MOVE_ENAMELS
from game.ui.strategy.blocks import Row, letters
from game.ui.strategy.grid import ON_A_CARD, Grid, draw_labels

_WORD = 30  # the least width for one, so that narrow squares all have letters
_SIGNAL = 28
_TWO_LINES = 27  # the least height for two lines


def draw_bands(canvas: Canvas, grid: Grid, is_picked: Callable[[Row, int], bool]) -> None:
    """A square that `is_picked` stands by itself."""
    with canvas.heard_as(grid.block.in_words, on_request=True):
        draw_labels(canvas, grid, ON_A_CARD)
        for place, row in enumerate(grid.block.rows):
            looks = [(row.play(upcard), is_picked(row, upcard)) for upcard in UPCARDS]
            for (play, picked), columns in groupby(range(len(UPCARDS)), looks.__getitem__):
                squares = [grid.square(place, column) for column in columns]
                for band in [[each] for each in squares] if picked else [squares]:
                    _draw_band(canvas, band, play)


def draw_ring(canvas: Canvas, square: FRect) -> None:
    """It picks a square out, and leaves it the colour of its move."""
    canvas.outline(square.inflate(6, 4), theme.INK, 4.5, 7)
    canvas.outline(square.inflate(4, 2), theme.HALO, 2.5, 6)


def _draw_band(canvas: Canvas, squares: list[FRect], play: tuple[Action, ...]) -> None:
    """Faint lines show where its squares meet, but none runs through a word."""
    band, move = squares[0].union(squares[-1]).inflate(-1, -2), play[0]
    canvas.panel(band, MOVE_ENAMELS[move], "#00000060", 5)
    lines = [
        (move.title(), theme.SMALL_BOLD),
        *((f"else {each}", theme.SMALL) for each in play[1:]),
    ]
    if band.h < _TWO_LINES:
        lines = [(", ".join(words for words, _ in lines), theme.SMALL_BOLD)]
    if band.w < _WORD or any(canvas.width_of(*line) > band.w - 3 for line in lines):
        lines = [(letters(play), theme.SMALL_BOLD)]
    width = max(canvas.width_of(*line) for line in lines)
    signal = _SIGNAL if band.h >= _TWO_LINES and band.w > width + _SIGNAL + 16 else 0
    clear = (width + signal) / 2 + 3
    if signal:
        canvas.blit(canvas.sprite(f"signals/{move}", signal), band.move(-width / 2 - 2, 0).center)
    for square in squares[1:]:
        if abs(square.left - band.centerx) > clear:
            canvas.fill(FRect(square.left - 1, band.top, 1, band.h), "#00000038")
    for place, (words, kind) in enumerate(lines):
        down = 12.5 * (place - (len(lines) - 1) / 2)
        canvas.text(words, band.move(signal / 2, down).center, kind, "#ffffff", "centre")

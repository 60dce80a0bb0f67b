"""This module draws the chart in bands, which join the squares of a row that are played alike."""

from collections.abc import Callable
from itertools import groupby

from pygame import FRect

from game.coach.chart import UPCARDS
from game.engine.state import Action
from game.engine.verbs import verb
from game.language import tr
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.pieces.colours import MOVE_ENAMELS
from game.ui.strategy.blocks import Row, letters
from game.ui.strategy.grid import ON_A_CARD, Grid, draw_labels
from game.ui.wording.play_text import MOVE_NAMES

_WORD_WIDTH = 30  # the least width for a word, so that narrow squares all have letters
_BAND_EDGE = "#00000060"
_DIVIDER = "#00000038"
_SIGNAL_WIDTH = 28
_TWO_LINES = 27  # the least height for two lines


def draw_bands(canvas: Canvas, grid: Grid, is_picked: Callable[[Row, int], bool]) -> None:
    """Draw a block of the chart as bands. A square that `is_picked` stands by itself."""
    with canvas.heard_as(grid.block.in_words, on_request=True):
        draw_labels(canvas, grid, ON_A_CARD)
        for place, row in enumerate(grid.block.rows):
            looks = [(row.play(upcard), is_picked(row, upcard)) for upcard in UPCARDS]
            for (play, picked), columns in groupby(range(len(UPCARDS)), looks.__getitem__):
                squares = [grid.square(place, column) for column in columns]
                for band in [[each] for each in squares] if picked else [squares]:
                    _draw_band(canvas, band, play)


def draw_ring(canvas: Canvas, square: FRect) -> None:
    """Draw a ring that picks a square out, and leaves it the colour of its move."""
    canvas.outline(square.inflate(6, 4), theme.INK, 4.5, 7)
    canvas.outline(square.inflate(4, 2), theme.HALO, 2.5, 6)


def _draw_band(canvas: Canvas, squares: list[FRect], play: tuple[Action, ...]) -> None:
    """Draw one band. Faint lines show where its squares meet, but none runs through a word."""
    band = squares[0].union(squares[-1]).inflate(-1, -2)
    move = play[0]
    canvas.panel(band, MOVE_ENAMELS[move], _BAND_EDGE, 5)
    lines = [
        (MOVE_NAMES[move], theme.SMALL_BOLD),
        *((tr("else {move}", move=verb(each)), theme.SMALL) for each in play[1:]),
    ]
    if band.h < _TWO_LINES:
        lines = [(", ".join(words for words, _ in lines), theme.SMALL_BOLD)]
    if band.w < _WORD_WIDTH or any(canvas.width_of(*line) > band.w - 3 for line in lines):
        lines = [(letters(play), theme.SMALL_BOLD)]
    width = max(canvas.width_of(*line) for line in lines)
    signal = _SIGNAL_WIDTH if band.h >= _TWO_LINES and band.w > width + _SIGNAL_WIDTH + 16 else 0
    clear = (width + signal) / 2 + 3
    if signal:
        canvas.blit(canvas.sprite(f"signals/{move}", signal), band.move(-width / 2 - 2, 0).center)
    for square in squares[1:]:
        if abs(square.left - band.centerx) > clear:
            canvas.fill(FRect(square.left - 1, band.top, 1, band.h), _DIVIDER)
    for place, (words, kind) in enumerate(lines):
        down = 12.5 * (place - (len(lines) - 1) / 2)
        canvas.text(words, band.move(signal / 2, down).center, kind, theme.WHITE, "centre")

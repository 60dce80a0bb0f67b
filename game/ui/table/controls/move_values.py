"""This module shows what a move gains on average, as a figure in a small window."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect

from game.coach.decision import best_of
from game.engine.state import Action
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.wording import numbers

_DARK_WINDOW = "#000000a0"


class MoveValue(NamedTuple):
    """This is what a move gains on average, and whether that is the most of any move."""

    figure: str
    is_best: bool


def move_values_of(values: Mapping[Action, float], stake: int) -> dict[Action, MoveValue]:
    largest = stake * max(map(abs, values.values()))
    digits = 0 if largest >= 1000 else 1 if largest >= 10 else 2
    best = best_of(values)
    return {
        action: MoveValue(numbers.signed(value * stake, digits), action is best)
        for action, value in values.items()
    }


def draw_move_value(canvas: Canvas, window: FRect, words: str, is_best: bool, room: float) -> None:
    canvas.panel(window, theme.PRIMARY if is_best else _DARK_WINDOW, radius=6)
    ink = theme.INK if is_best else theme.LETTERING
    canvas.text(words, window.center, theme.SMALL_BOLD, ink, "centre", room)

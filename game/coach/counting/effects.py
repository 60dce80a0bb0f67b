"""This module defines the effects of removal, which every counting system uses.

They are what taking one card out of the shoe does to the edge, and to each move.
"""

from collections.abc import Callable
from typing import NamedTuple

from game.coach.chart import Cell
from game.engine.state import Action

Removals = tuple[float, ...]  # the change for one card gone, from an ace to a ten


class MoveEffects(NamedTuple):
    value: float  # off a fresh shoe
    removals: Removals


class Question(NamedTuple):
    """A question asks how much better one move is than its alternatives, in one chart cell."""

    cell: Cell
    move: Action
    chance: float  # that a round asks it
    seen: tuple[float, ...]  # how many cards of each value are then on the table, on average
    worths: dict[Action, MoveEffects]


class Effects(NamedTuple):
    on_the_gain: Removals
    questions: list[Question]


Progress = Callable[[float], None]

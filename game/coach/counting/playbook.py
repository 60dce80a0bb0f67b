"""This module combines the chart with the indices that a player has learnt."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from game.coach.chart import Cell, Chart, cell_of
from game.engine.cards import ACE
from game.engine.rules import Rules
from game.engine.state import Action

# A player asks about each in turn, and hits if the answer to all is no.
ORDER = (Action.SURRENDER, Action.SPLIT, Action.DOUBLE, Action.STAND)
INSURANCE = Cell("insurance", 0, ACE)


class Index(NamedTuple):
    cell: Cell
    threshold: int  # the lowest floored true count at which `at_or_above` is the better
    at_or_above: Action
    below: Action
    worth: float = 0  # in units a round, to a player who raises the bet with the count
    rises: bool = True  # whether it leaves the chart at high counts, or at low ones
    behind: Action | None = None  # the chart's move, if this index is for when that is barred
    gains: tuple[tuple[int, float], ...] = ()  # what leaving the chart is worth at each count

    @property
    def move(self) -> Action:
        """The one of the index's two moves that a player considers first."""
        both = (self.at_or_above, self.below)
        return next(move for move in (Action.INSURE, *ORDER) if move in both)

    @property
    def departure(self) -> Action:
        """The one of the index's two moves that the chart does not make."""
        return self.at_or_above if self.rises else self.below

    @property
    def name(self) -> str:
        """The name under which a player's choices for this index are stored, at every table."""
        side = "high" if self.at_or_above is self.move else "low"
        return " ".join(map(str, (*self.cell, self.move, side)))

    def moved_to(self, threshold: int) -> "Index":
        """Return the index with another threshold, and with what it is then worth."""
        low, high = sorted((threshold, self.threshold))
        between = sum(gain for count, gain in self.gains if low <= count < high)
        is_wider = (threshold < self.threshold) == self.rises
        worth = self.worth + (between if is_wider else -between)
        return self._replace(threshold=threshold, worth=worth)

    def play(self, true_count: int) -> Action:
        return self.at_or_above if true_count >= self.threshold else self.below


def cell_asked(
    rules: Rules, hand: tuple[int, ...], upcard: int, legal: Collection[Action], move: Action
) -> Cell:
    """Return the cell that decides a move. A pair not surrendered or split plays as its total."""
    return cell_of(rules, hand, upcard, legal if move in ORDER[:2] else ())


def chart_makes(chart: Chart, cell: Cell, move: Action, legal: Collection[Action]) -> bool:
    """Return whether the chart prefers the move to every legal one that is considered later."""
    later = (*ORDER[ORDER.index(move) :], Action.HIT)
    return chart.move(cell, [other for other in later if other in legal]) is move


class Playbook:
    def __init__(self, rules: Rules, chart: Chart, indices: Iterable[Index] = ()) -> None:
        self.rules = rules
        self.chart = chart
        self.indices = tuple(indices)
        self._answers = defaultdict[tuple[Cell, Action], list[Index]](list)
        for index in sorted(self.indices, key=lambda index: index.threshold):
            self._answers[index.cell, index.move].append(index)

    def indices_for(
        self, hand: tuple[int, ...], upcard: int, legal: Collection[Action]
    ) -> list[Index]:
        if Action.INSURE in legal:
            return self._answers.get((INSURANCE, Action.INSURE), [])
        asked = (
            (cell_asked(self.rules, hand, upcard, legal, move), move)
            for move in ORDER
            if move in legal
        )
        return [index for question in asked for index in self._answers.get(question, ())]

    def move(
        self, hand: tuple[int, ...], upcard: int, legal: Collection[Action], true_count: int
    ) -> Action:
        indices = self.indices_for(hand, upcard, legal)
        if Action.INSURE in legal:
            return indices[0].play(true_count) if indices else Action.DECLINE
        cell = cell_of(self.rules, hand, upcard, legal)
        for move in (move for move in ORDER if move in legal):
            if index := deciding([index for index in indices if index.move is move], true_count):
                if index.play(true_count) is move:
                    return move
            elif chart_makes(self.chart, cell, move, legal):
                return move
        return Action.HIT if Action.HIT in legal else Action.STAND


def deciding(indices: list[Index], true_count: int) -> Index | None:
    """Return the last index that the count has reached, or else the first.

    The indices must be for one move, and sorted from low to high.
    """
    reached = [index for index in indices if index.threshold <= true_count]
    return reached[-1] if reached else next(iter(indices), None)

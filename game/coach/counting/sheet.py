"""This module gathers one system's figures for one table, and the standards for a counter."""

from typing import NamedTuple

from game.coach.chart import Chart
from game.coach.counting.effects import Effects
from game.coach.counting.indices import find_indices
from game.coach.counting.playbook import Index, Playbook, deciding
from game.coach.counting.spread import likely_counts
from game.coach.counting.systems import DECK_SIZE, System, count_of
from game.coach.decision import Decision, Odds
from game.coach.verdict import cell_at
from game.engine.rules import Rules
from game.engine.state import Action

POOR_FIT = 0.85  # a betting correlation below this is a poor fit
_KO_KEY_COUNTS = {1: 2, 2: 1, 6: -4, 8: -6}  # by decks, from Olaf Vancura and Ken Fuchs


class Sheet(NamedTuple):
    rules: Rules
    system: System
    chart: Chart
    indices: list[Index]  # the most valuable first
    correlation: float  # of the tags with what each card does to the edge
    slope: float  # what a point of true count adds to the player's gain
    key_count: int  # the lowest count with a gain

    @classmethod
    def of(cls, rules: Rules, system: System, chart: Chart, effects: Effects) -> "Sheet":
        slope = system.slope(effects.on_the_gain, DECK_SIZE * rules.decks)
        likely = likely_counts(rules, system)
        gaining = (count for count, (_, true) in likely.items() if slope * true > chart.edge)
        key_count = next(gaining, system.counts[-1])
        return cls(
            rules,
            system,
            chart,
            find_indices(rules, chart, effects, system),
            system.correlation(effects.on_the_gain),
            slope,
            _KO_KEY_COUNTS.get(rules.decks, key_count) if system.pivot else key_count,
        )

    @property
    def ramp_base(self) -> int:
        """The count at which a ramp begins if it names none."""
        return self.key_count - 1 if self.system.pivot else 0

    def playbook(self, learnt: int | None = None) -> Playbook:
        """Return a playbook with the best `learnt` indices, or with all of them for None."""
        return Playbook(self.rules, self.chart, self.indices[:learnt])


class Standard(NamedTuple):
    """A counter's moves are judged by a standard. With no playbook, it is perfect play."""

    system: System
    playbook: Playbook | None

    def moves(self, decision: Decision, odds: Odds) -> tuple[Action, ...]:
        """Return the moves that meet the standard. The first goes by the exact count."""
        if not self.playbook:
            return (odds.best,)
        asked = (decision.hand, decision.upcard, decision.legal)
        trues = count_of(decision.unseen, self.system).accepted_true_counts
        return tuple(dict.fromkeys(self.playbook.move(*asked, true) for true in trues))

    def index_in_use(self, decision: Decision) -> Index | None:
        """Return the index that makes the standard's move differ from the chart's, if any does."""
        if not (book := self.playbook):
            return None
        asked = (decision.hand, decision.upcard, decision.legal)
        true = count_of(decision.unseen, self.system).true
        both = {book.move(*asked, true), book.chart.move(cell_at(decision), decision.legal)}
        bearing = book.indices_for(*asked)
        found = (
            deciding([each for each in bearing if each.move is index.move], true)
            for index in bearing
        )
        return next(
            (index for index in found if index and index.move in both and len(both) > 1), None
        )

"""The strategy chart and the house edge, for best play off a fresh shoe."""

from collections import defaultdict
from collections.abc import Callable, Collection
from typing import NamedTuple

from game.engine.cards import ACE, total_of
from game.engine.rules import Rules
from game.engine.state import Action

UPCARDS = (*range(2, 11), ACE)
KINDS = ("hard", "soft", "pair")


class Cell(NamedTuple):
    kind: str
    number: int  # a total, or the value of a pair's card
    upcard: int


class Chart(NamedTuple):
    edge: float
    moves: dict[Cell, tuple[Action, ...]]  # best first

    def move(self, cell: Cell, legal: Collection[Action]) -> Action:
        """The chart's move. Off a fresh shoe, insurance is never worth taking."""
        return next(
            (action for action in self.moves.get(cell, ()) if action in legal), Action.DECLINE
        )


def cell_of(rules: Rules, hand: tuple[int, ...], upcard: int, legal: Collection[Action]) -> Cell:
    if Action.SPLIT in legal:
        return Cell("pair", hand[0], upcard)
    total = total_of(hand, rules.soft_aces)
    return Cell("soft" if total.soft else "hard", total.points, upcard)


def house_edge(rules: Rules) -> float:
    """The player's expected loss per unit bet, with best play off a fresh shoe."""
    return compute_chart(rules).edge


def compute_chart(rules: Rules, progress: Callable[[float], None] = lambda share: None) -> Chart:
    """A cell ranks the moves by their average over the two-card hands that make its total."""
    from game.coach.solver.pricing import (
        first_hands,  # numpy would double the time to the first frame
    )

    gain = 0.0
    sums: dict[Cell, dict[Action, float]] = defaultdict(lambda: defaultdict(float))
    for done, upcard in enumerate(UPCARDS):
        for count, (hand, chance, values, whole_round) in enumerate(first_hands(rules, upcard)):
            progress((done + count / 55) / len(UPCARDS))
            gain += chance * whole_round
            for cell in {cell_of(rules, hand, upcard, values), cell_of(rules, hand, upcard, ())}:
                for action, value in values.items():
                    if action is not Action.SPLIT or cell.kind == "pair":
                        sums[cell][action] += chance * value
    return Chart(-gain, {cell: _ranked(sums[cell]) for cell in sorted(sums)})


def _ranked(values: dict[Action, float]) -> tuple[Action, ...]:
    # Rounding lets hit win its tie with a double that stakes nothing.
    return tuple(sorted(values, key=lambda action: -round(values[action], 12)))

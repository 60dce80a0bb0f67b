"""This module scores each round of a match, as each side played it, and then the whole match."""

from collections.abc import Sequence
from decimal import Decimal
from math import ceil
from typing import NamedTuple

from game.coach.chart import Chart
from game.coach.decision import Decision
from game.coach.verdict import cell_at
from game.engine.moves import apply
from game.engine.state import Deal, TableState
from game.engine.view import view_of
from game.matches.contests import BET
from game.matches.rivals import Rival
from game.storage.history.records import PlayedRound
from game.storage.progress import Medal, Result, Round
from game.training.review import review

CLEAN, MISTAKE, HINTED, NO_DECISION = "+", "x", "?", "."
# The least share of clean hands. Of twelve, these are 12, 11 and 9.
_MEDALS: dict[Medal, float] = {"gold": 1, "silver": 0.88, "bronze": 0.72}


class Scored(NamedTuple):
    yours: PlayedRound
    rivals: TableState
    mark: str

    @property
    def lead(self) -> Decimal:
        return self.yours.gain - gain_of(self.rivals)

    @property
    def cost(self) -> float:
        return sum(move.cost for move in self.yours.moves)


def gain_of(finished: TableState) -> Decimal:
    return finished.chips - finished.buy_in


def played(table: TableState, moves: Round) -> TableState:
    state = apply(table, Deal(BET))
    for move in moves.moves:
        state = apply(state, move)
    return state


def played_by(rival: Rival, table: TableState, chart: Chart) -> TableState:
    state = apply(table, Deal(BET))
    while (view := view_of(state)).legal:
        decision = Decision.at(view)
        state = apply(state, rival.move(decision, chart.move(cell_at(decision), decision.legal)))
    return state


def score(table: TableState, moves: Round, rival: Rival, chart: Chart) -> Scored:
    """Score a round for the player and the rival. This is slow, since it prices every move."""
    yours = review(played(table, moves), chart, moves.hinted)
    mark = HINTED if moves.hinted else CLEAN if moves.moves else NO_DECISION
    return Scored(
        yours,
        played_by(rival, table, chart),
        MISTAKE if any(move.mistake for move in yours.moves) else mark,
    )


def medal_for(marks: str) -> Medal:
    """Return the medal that a match's share of clean hands earns.

    It goes by hands so that neither a long hand nor a dealer's blackjack counts for more.
    """
    share = marks.count(CLEAN) / max(len(marks) - marks.count(NO_DECISION), 1)
    return next((medal for medal, least in _MEDALS.items() if share >= least), "")


def hands_for_medals(hands: int) -> dict[Medal, int]:
    """Return how many of so many hands must be clean for each medal, from bronze to gold."""
    return {medal: ceil(least * hands) for medal, least in reversed(_MEDALS.items())}


def result_of_match(rounds: Sequence[Scored]) -> Result:
    marks = "".join(each.mark for each in rounds)
    return Result(medal_for(marks), float(sum(each.lead for each in rounds)), marks)


def deciding_hands(rounds: Sequence[Scored]) -> list[int]:
    """Return the indices of the two or three hands that decided a match.

    They are the costliest mistake, and then the largest swings to the side that won.
    """
    side = -1 if sum(each.lead for each in rounds) < 0 else 1
    numbers = range(len(rounds))
    mistakes = sorted((n for n in numbers if rounds[n].cost), key=lambda n: -rounds[n].cost)
    swings = sorted(numbers, key=lambda n: (-side * rounds[n].lead, -abs(rounds[n].yours.gain)))
    first, second, *others = dict.fromkeys([*mistakes[:1], *swings])
    return sorted([first, second, *[n for n in others if rounds[n].lead][:1]])

"""This module scores each round of a match, as each side played it, and then the whole match."""

from collections.abc import Sequence
from decimal import Decimal
from math import ceil
from typing import NamedTuple

from game.coach.chart import Chart
from game.engine.moves import apply
from game.engine.state import Deal, TableState
from game.engine.view import view_of
from game.matches.company import move_of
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
    rivals: PlayedRound
    mark: str
    rivals_mark: str

    @property
    def cost(self) -> float:
        return _cost_of(self.yours)


def _cost_of(played: PlayedRound) -> float:
    return sum(move.cost for move in played.moves)


def played(table: TableState, moves: Round) -> TableState:
    state = apply(table, Deal(BET))
    for move in moves.moves:
        state = apply(state, move)
    return state


def played_by(rival: Rival, table: TableState, chart: Chart) -> TableState:
    state = apply(table, Deal(BET))
    while (view := view_of(state)).legal:
        state = apply(state, move_of(rival, chart, view))
    return state


def score(table: TableState, moves: Round, rival: Rival, chart: Chart) -> Scored:
    """Score a round for the player and the rival. This is slow, since it prices every move."""
    yours = review(played(table, moves), chart, moves.hinted, in_plain_words=True)
    rivals = review(played_by(rival, table, chart), chart, in_plain_words=True)
    return Scored(yours, rivals, _mark_of(yours, bool(moves.hinted)), _mark_of(rivals))


def _mark_of(played: PlayedRound, was_hinted: bool = False) -> str:
    if any(move.mistake for move in played.moves):
        return MISTAKE
    return HINTED if was_hinted else CLEAN if played.moves else NO_DECISION


def medal_for(marks: str) -> Medal:
    """Return the medal that a match's share of clean hands earns.

    It goes by hands so that neither a long hand nor a dealer's blackjack counts for more.
    """
    share = marks.count(CLEAN) / max(len(marks) - marks.count(NO_DECISION), 1)
    return next((medal for medal, least in _MEDALS.items() if share >= least), "")


def hands_for_medals(hands: int) -> dict[Medal, int]:
    """Return how many of so many hands must be clean for each medal, from bronze to gold."""
    return {medal: ceil(least * hands) for medal, least in reversed(_MEDALS.items())}


def marks_of(rounds: Sequence[Scored]) -> tuple[str, str]:
    """Return the player's marks and then the rival's."""
    return "".join(each.mark for each in rounds), "".join(each.rivals_mark for each in rounds)


def gains_of(rounds: Sequence[Scored]) -> tuple[Decimal, Decimal]:
    """Return the player's gain in chips and then the rival's."""
    return (
        sum((each.yours.gain for each in rounds), Decimal(0)),
        sum((each.rivals.gain for each in rounds), Decimal(0)),
    )


def result_of_match(rounds: Sequence[Scored]) -> Result:
    (marks, rivals_marks), (gain, rivals_gain) = marks_of(rounds), gains_of(rounds)
    return Result(medal_for(marks), float(gain - rivals_gain), marks, rivals_marks.count(CLEAN))


def deciding_hands(rounds: Sequence[Scored]) -> list[int]:
    """Return the indices of three hands to look at again: the player's worst, then the rival's."""

    def interest(number: int) -> tuple[float, float, int]:
        scored = rounds[number]
        return scored.cost, _cost_of(scored.rivals), len(scored.yours.moves)

    return sorted(sorted(range(len(rounds)), key=interest, reverse=True)[:3])

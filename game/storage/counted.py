"""This module defines what a save and the history store of a round played as a counter."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

SystemId = Literal["hi-lo", "hi-opt-ii", "omega-ii", "zen", "halves", "ko"]
StandardId = Literal["chart", "indices", "perfect"]
Question = Literal["running", "decks", "true"]
_Figure = Annotated[float, Meta(ge=-1e9, le=1e9)]
ALL_INDICES = 999
IndicesLearnt = Annotated[int, Meta(ge=0, le=ALL_INDICES)]


# These are a player's changes to a set of indices, by each index's name.
Ticks = Annotated[dict[str, bool], Meta(max_length=9999)]
Thresholds = Annotated[dict[str, Annotated[int, Meta(ge=-50, le=25)]], Meta(max_length=9999)]


class Plan(Struct, frozen=True, omit_defaults=True):
    """A plan is what the player asked to be judged by."""

    system: SystemId
    standard: StandardId
    indices: IndicesLearnt  # how many of the best
    ticks: Ticks = {}
    thresholds: Thresholds = {}


class Answer(Struct, frozen=True):
    """This is what the player answered to a question about the count, and what was right."""

    question: Question
    given: _Figure | None  # None, if they had lost count
    right: _Figure


class Counted(Struct, frozen=True):
    plan: Plan
    right_bets: tuple[int, ...] = ()  # by the player's ramp; none, if the bet is not to be judged
    knew_the_count: bool | None = None  # None, if it was not asked for before this round
    answer: Answer | None = None
    right_hands: tuple[int, ...] = ()  # beside each right bet, if the ramp ever plays several
    misled_stake: int | None = None  # what the ramp stakes at the count that was wrongly given

    def accepts(self, bets: Sequence[int]) -> bool:
        """Return whether the bets on a player's hands are those of their ramp."""
        hands = self.right_hands or (len(bets),) * len(self.right_bets)
        return any(list(bets) == [bet] * n for n, bet in zip(hands, self.right_bets, strict=False))

    def right_stake(self, hands_played: int) -> int:
        """Return all that the ramp stakes at the exact count. There must be a right bet."""
        return self.right_bets[0] * (self.right_hands[0] if self.right_hands else hands_played)

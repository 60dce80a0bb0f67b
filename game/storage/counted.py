"""This module defines what a save and the history store of a round played as a counter."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

SystemId = Literal["hi-lo", "hi-opt-ii", "omega-ii", "zen", "halves"]
StandardId = Literal["chart", "indices", "perfect"]
Question = Literal["running", "decks", "true"]
_Figure = Annotated[float, Meta(ge=-1e9, le=1e9)]
ALL_INDICES = 999
IndicesLearnt = Annotated[int, Meta(ge=0, le=ALL_INDICES)]


class Plan(Struct, frozen=True):
    """A plan is what the player asked to be judged by."""

    system: SystemId
    standard: StandardId
    indices: IndicesLearnt  # how many of the best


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

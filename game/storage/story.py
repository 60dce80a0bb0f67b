"""This module keeps a game's past in its save, for the cashier's receipt and the last rounds."""

from decimal import Decimal
from typing import Annotated

from msgspec import Meta, Struct

from game.engine.cards import RANKS, SUITS
from game.engine.money import ZERO
from game.engine.state import PERSON, TableState, hands_of, in_play
from game.engine.view import view_of

_MAX_POINTS = 120
_MAX_GAINS = 11
_Standing = Annotated[float, Meta(ge=-1e70, le=1e70)]


def gain_so_far(state: TableState) -> Decimal:
    """Return the chips won or lost, or wins less losses where there is no betting.

    Chips in play are not yet lost.
    """
    if state.rules.betting:
        return state.chips + in_play(state) - state.buy_in
    return Decimal(state.tally.player - state.tally.dealer)


def standing(state: TableState) -> float:
    """Return the gain so far as a point of the story's curve."""
    gain = gain_so_far(state)
    return float(gain) if state.rules.betting else int(gain)


class Story(Struct, frozen=True):
    rounds: Annotated[int, Meta(ge=0)] = 0
    every: Annotated[int, Meta(ge=1)] = 1  # rounds to a point of the curve, so that it stays short
    curve: tuple[_Standing, ...] = ()
    best_hand: Annotated[str, Meta(pattern=f"^([{RANKS}][{SUITS}] ?)*$")] = ""
    best_gain: Decimal = ZERO
    last_gains: tuple[Decimal, ...] = ()  # of the latest rounds, in order

    def __post_init__(self) -> None:
        for gain in (self.best_gain, *self.last_gains):
            if not (gain.is_finite() and gain.adjusted() < 70):
                raise ValueError("a gain is impossible")

    def after(self, finished: TableState) -> "Story":
        rounds = self.rounds + 1
        every = self.every
        curve = self.curve
        if not rounds % every:
            curve = (*curve, standing(finished))
        if len(curve) >= _MAX_POINTS:
            every = 2 * every
            curve = curve[1::2]
        best, gain = self.best_hand, self.best_gain
        for hand in hands_of(finished, PERSON):
            won = hand.outcome and hand.outcome.sign > 0
            if won and (hand.net, len(hand.cards)) > (gain, len(best.split())):
                best, gain = " ".join(hand.cards), hand.net
        last_gains = (*self.last_gains, view_of(finished).score)[-_MAX_GAINS:]
        return Story(rounds, every, curve, best, gain, last_gains)

"""This module compares how often each rank and a natural have come with a fair shuffle's rates."""

from math import ceil, floor, sqrt
from typing import NamedTuple

from game.language import tr
from game.storage.history.records import Totals

_STANDARD_DEVIATIONS = 3


class Frequency(NamedTuple):
    name: str
    seen: int
    expected: float
    low: int
    high: int

    @property
    def usual(self) -> bool:
        return self.low <= self.seen <= self.high


def frequencies(totals: Totals) -> list[Frequency]:
    """Return the frequencies of the thirteen ranks, and then that of naturals."""
    cards = sum(totals.ranks.values())
    ranks = [
        _frequency(rank.replace("T", "10"), seen, cards, cards / 13)
        for rank, seen in totals.ranks.items()
    ]
    return [
        *ranks,
        _frequency(
            tr("Blackjacks"),
            totals.naturals,
            totals.rounds + totals.further_seats,
            totals.naturals_expected,
        ),
    ]


def _frequency(name: str, seen: int, trials: int, expected: float) -> Frequency:
    # Cards dealt from a shoe vary less than this binomial does, so the range errs on the wide side.
    spread = _STANDARD_DEVIATIONS * sqrt(expected * (1 - expected / max(trials, 1)))
    return Frequency(
        name, seen, expected, max(0, floor(expected - spread)), ceil(expected + spread)
    )

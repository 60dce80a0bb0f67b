"""This module estimates how often each count comes in a shoe, and what it then means."""

from itertools import accumulate
from math import erf, sqrt
from typing import NamedTuple

from game.coach.counting.systems import DECK_SIZE, Count, System
from game.engine.rules import Rules

_DEPTHS = 12


class Likely(NamedTuple):
    chance: float  # that a round has this count
    true: float  # the exact true count that it stands for, on average


def likely_counts(rules: Rules, system: System) -> dict[int, Likely]:
    """Return each count that a system's bets go by, taking a bell curve at each depth of the shoe."""
    cards = DECK_SIZE * rules.decks
    depths = [
        3 + (cards - 4) * rules.penetration / 100 * (depth + 0.5) / _DEPTHS
        for depth in range(_DEPTHS)
    ]
    if system.pivot:
        return _running_counts(rules, system, depths)
    spreads = [
        DECK_SIZE * sqrt(system.variance * seen / (cards - seen) / (cards - 1)) for seen in depths
    ]
    return {
        count: Likely(sum(_share(count, spread) for spread in spreads) / _DEPTHS, count + 0.5)
        for count in system.counts
    }


def _running_counts(rules: Rules, system: System, depths: list[float]) -> dict[int, Likely]:
    cards, start = DECK_SIZE * rules.decks, system.start(rules.decks)
    chances, trues = [], []
    for count in system.counts:
        shares = [
            _share(
                count - 0.5 - start - system.pivot * seen / DECK_SIZE,
                sqrt(system.variance * seen * (cards - seen) / (cards - 1)),
            )
            + 1e-12  # so that a count that never comes still has a meaning
            for seen in depths
        ]
        exact = (Count(count, round(cards - seen), system.pivot).exact for seen in depths)
        chances.append(sum(shares) / _DEPTHS)
        trues.append(sum(a * b for a, b in zip(shares, exact, strict=True)) / sum(shares))
    # A higher count must never stand for less, or one play would get several indices.
    return dict(zip(system.counts, map(Likely, chances, accumulate(trues, max)), strict=True))


def _share(low: float, deviation: float) -> float:
    """Return the share of a bell curve about 0 that lies from `low` to one more."""
    return (erf((low + 1) / deviation / sqrt(2)) - erf(low / deviation / sqrt(2))) / 2

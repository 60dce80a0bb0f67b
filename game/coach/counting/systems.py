"""This module defines the counting systems, and counts the cards seen since the shuffle."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import floor, sqrt
from typing import NamedTuple

from game.engine.cards import Card, values_of
from game.engine.rules import Rules
from game.engine.view import View
from game.language import tr

DECK_SIZE = 52
SHARES = (1 / 13,) * 9 + (4 / 13,)  # of a deck, from aces to tens
MOST_COUNT = 25  # true counts beyond this, either way, are all alike
LEAST_COUNT = -50  # KO's running count starts far below 0


class System(NamedTuple):
    id: str
    title: str
    tags: tuple[float, ...]  # what each card adds to the count, from aces to tens

    def running(self, values: Iterable[int]) -> float:
        return sum(self.tags[value - 1] for value in values)

    @property
    def pivot(self) -> int:
        """What a whole deck counts, which is 0 unless bets and plays go by the running count."""
        return round(4 * sum(self.tags) + 12 * self.tags[-1])

    def start(self, decks: int) -> int:
        """Return the running count at the shuffle, from which a whole shoe ends at the pivot."""
        return self.pivot * (1 - decks)

    @property
    def count_name(self) -> str:
        """The name of the count that bets and plays go by."""
        return tr("running count") if self.pivot else tr("true count")

    @property
    def counts(self) -> range:
        """The counts that bets and plays can go by. Any beyond them is like the nearest."""
        return range(LEAST_COUNT if self.pivot else -MOST_COUNT, MOST_COUNT + 1)

    @property
    def step(self) -> float:
        """The least amount by which two running counts can differ."""
        return 0.5 if any(tag % 1 for tag in self.tags) else 1

    @property
    def variance(self) -> float:
        """The variance of one card's tag."""
        return covariance(self.tags, self.tags)

    def reach(self, hi_lo_count: int) -> int:
        """Return the true count that is about as rare in this system as the given one is in Hi-Lo."""
        return round(hi_lo_count * sqrt(self.variance / HI_LO.variance))

    def slope(self, effects: Sequence[float], cards: int) -> float:
        """Return what a point of true count adds to a value, from its effects of removal.

        Each effect is that of taking one card out of `cards`.
        """
        return covariance(self.tags, effects) / self.variance * (cards - 1) / DECK_SIZE

    def correlation(self, effects: Sequence[float]) -> float:
        spread = sqrt(self.variance * covariance(effects, effects))
        return covariance(self.tags, effects) / spread if spread else 0


def covariance(first: Sequence[float], second: Sequence[float]) -> float:
    """Return the covariance, over a deck's cards, of two lists of figures from aces to tens."""

    def mean(values: Iterable[float]) -> float:
        return sum(share * value for share, value in zip(SHARES, values, strict=True))

    return mean(a * b for a, b in zip(first, second, strict=True)) - mean(first) * mean(second)


HI_LO = System("hi-lo", "Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
SYSTEMS = {
    system.id: system
    for system in (
        HI_LO,
        System("hi-opt-ii", "Hi-Opt II", (0, 1, 1, 2, 2, 1, 1, 0, 0, -2)),
        System("omega-ii", "Omega II", (0, 1, 1, 2, 2, 2, 1, 0, -1, -2)),
        System("zen", "Zen", (-1, 1, 1, 2, 2, 2, 1, 0, 0, -2)),
        System("halves", "Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
        System("ko", "KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
    )
}


def system_named(typed: str) -> System:
    """Return the system for a name such as "HiLo", "hi opt 2" or "Wong Halves".

    Raise ValueError if there is no such system.
    """

    def normalised(name: str) -> str:
        letters = (
            "".join(filter(str.isalnum, name.lower())).replace("high", "hi").replace("low", "lo")
        )
        letters = letters.replace("knockout", "ko")
        return letters.replace("ii", "2").removeprefix("wong").removesuffix("count")

    for system in SYSTEMS.values():
        if normalised(typed) == normalised(system.id):
            return system
    raise ValueError(f"{typed[:30]!r} is not a counting system; choose from {', '.join(SYSTEMS)}")


class Count(NamedTuple):
    running: float
    unseen: int  # cards
    pivot: int = 0  # of its system

    @property
    def exact(self) -> float:
        """The running count for each deck of unseen cards, or what a balanced count would give."""
        return (self.running - self.pivot) * DECK_SIZE / max(self.unseen, 1) + self.pivot

    @property
    def true(self) -> int:
        """The count that bets and plays go by, which for KO is the running count."""
        return floor(self.running if self.pivot else self.exact)

    @property
    def decks(self) -> float:
        """The number of unseen decks, to the nearest half, as a person judges it."""
        return max(0.5, floor(2 * self.unseen / DECK_SIZE + 0.5) / 2)

    @property
    def accepted_true_counts(self) -> tuple[int, int]:
        """The exact true count, and the one that judging the decks gives. Either is right."""
        return self.true, self.true if self.pivot else floor(self.running / self.decks)


def count_of(unseen: Sequence[int], system: System) -> Count:
    """Return the count, given how many cards of each value are unseen.

    This works because every system ends a whole shoe at its pivot.
    """
    to_come = sum(tag * left for tag, left in zip(system.tags, unseen, strict=True))
    return Count(system.pivot - to_come, sum(unseen), system.pivot)


def count_at(view: View, system: System) -> Count:
    running = _count(view.discards, system) + _count(view.face_up, system)
    unseen = view.cards_left + view.dealer.count(None)
    return Count(system.start(view.rules.decks) + running, unseen, system.pivot)


@lru_cache(maxsize=4)  # every frame asks
def _count(cards: tuple[Card, ...], system: System) -> float:
    return system.running(values_of(cards))


def why_useless(rules: Rules, for_bets: bool = False) -> str:
    """Return a clause that says why counting cannot help at a table, or "" if it can."""
    if not rules.penetration:
        return tr(
            "this table shuffles after every round, so the cards gone tell nothing of the next"
        )
    if for_bets and not rules.betting:
        return tr("this table has no betting, so there is no bet for a count to raise")
    return ""

"""This module defines cards and their totals, and reads cards as people write them."""

import re
from collections.abc import Iterable
from typing import NamedTuple, Self

from game.language import tr

RANKS = "A23456789TJQK"
SUITS = "SHDC"
ACE, TEN = 1, 10
RANK_VALUES = {rank: min(place, TEN) for place, rank in enumerate(RANKS, 1)}
_SPELLINGS = str.maketrans("♠♥♦♣♤♡♢♧", SUITS * 2, "\ufe0f")
_RANK_NAMES = {"ACE": "A", "KING": "K", "QUEEN": "Q", "JACK": "J", "TEN": "T", "10": "T"}


class Card(str):
    """A card is a rank and a suit, such as "TS" for the ten of spades."""

    __slots__ = ()

    def __new__(cls, text: str) -> Self:
        if len(text) != 2 or text[0] not in RANKS or text[1] not in SUITS:
            raise ValueError(tr("{text!r} is not a card", text=text[:20]))
        return super().__new__(cls, text)

    @property
    def rank(self) -> str:
        return self[0]

    @property
    def suit(self) -> str:
        return self[1]

    @property
    def value(self) -> int:
        """The card's value, from 1 for an ace to 10."""
        return RANK_VALUES[self[0]]


DECK = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)


class Total(NamedTuple):
    points: int
    soft: bool

    @property
    def bust(self) -> bool:
        return self.points > 21


def total_from(low: int, aces: int, soft_aces: bool) -> Total:
    """Return the total of cards that add up to `low` when their `aces` count 1."""
    if not soft_aces:
        return Total(low + 10 * aces, False)
    return Total(low + 10, True) if aces and low <= 11 else Total(low, False)


def total_of(values: Iterable[int], soft_aces: bool) -> Total:
    values = tuple(values)
    return total_from(sum(values), values.count(ACE), soft_aces)


def values_of(cards: Iterable[Card]) -> tuple[int, ...]:
    return tuple(card.value for card in cards)


def parse_cards(text: str) -> tuple[Card, ...]:
    """Read cards as people type them: "AS 9H", "10h, kd", "AsKd"."""
    advice = "write a rank (A, 2 to 10, J, Q or K) and a suit (S, H, D or C), as in AS or 10h"
    return tuple(map(Card, _words(text, f"[{RANKS}][{SUITS}]", advice)))


def parse_values(text: str) -> tuple[int, ...]:
    """Read cards whose suits do not matter: "T 6", "10-6", "A7", "ace, king"."""
    words = _words(text, f"[{RANKS}][{SUITS}]?", "write A, 2 to 10, T, J, Q or K")
    return tuple(RANK_VALUES[word[0]] for word in words)


def _words(text: str, pattern: str, advice: str) -> list[str]:
    words = []
    for typed in re.findall(r"[^\s,;/+-]+", text):
        run = typed.upper().translate(_SPELLINGS)
        for name, rank in _RANK_NAMES.items():
            run = run.replace(name, rank)
        if not re.fullmatch(f"(?:{pattern})+", run):
            raise ValueError(f"{typed[:20]!r} is not a card: {advice}")
        words += re.findall(pattern, run)
    return words

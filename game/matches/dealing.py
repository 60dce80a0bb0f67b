"""This module makes each round's own shoe, which is the same for the player and the rival."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from typing import TypeVar

from game.engine.cards import DECK, Card, parse_values
from game.engine.shoe import Shoe
from game.engine.state import TableState, new_table
from game.matches.contests import Contest

Thing = TypeVar("Thing")


def _shuffled(things: Iterable[Thing], seed: str) -> list[Thing]:
    """Shuffle by hashes, since Python's own shuffle may change from one version to the next."""
    numbered = sorted(
        enumerate(things), key=lambda pair: sha256(f"{seed}/{pair[0]}".encode()).digest()
    )
    return [thing for _, thing in numbered]


@lru_cache(maxsize=32)
def table_for(contest: Contest, seed: str, number: int) -> TableState:
    """Return the table before a round's deal.

    Three cards are picked, and the rest are then shuffled afresh, so that they are fair.
    """
    hand, upcard, gone = map(
        parse_values, _shuffled(contest.starts, f"{seed}/starts")[number].split("/")
    )
    rest = _shuffled(DECK * contest.rules.decks, f"{seed}/{number}/faces")
    picked: list[Card] = []
    for value in (*gone, hand[0], *upcard, hand[1]):
        picked.append(next(card for card in rest if card.value == value))
        rest.remove(picked[-1])
    cards = (*picked, *_shuffled(rest, f"{seed}/{number}/to come"))
    return replace(_empty_table(contest), shoe=Shoe(seed, 1, len(gone), len(gone), cards))


@lru_cache(maxsize=2)
def _empty_table(contest: Contest) -> TableState:
    return new_table(contest.rules, seed=0)

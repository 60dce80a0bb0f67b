"""This module makes each round's own shoe, which is the same for the player and the rival."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from hashlib import sha256
from typing import TypeVar

from game.engine.cards import DECK, Card, parse_values
from game.engine.shoe import Shoe
from game.engine.state import TableState, new_table
from game.matches.contests import HANDS, Contest

Thing = TypeVar("Thing")


def shuffled(things: Iterable[Thing], seed: str) -> list[Thing]:
    """Shuffle by hashes, since Python's own shuffle may change from one version to the next."""
    numbered = sorted(
        enumerate(things), key=lambda pair: sha256(f"{seed}/{pair[0]}".encode()).digest()
    )
    return [thing for _, thing in numbered]


def starts_for(contest: Contest, seed: str) -> tuple[str, ...]:
    """Return the first cards of each hand of a new match. In a room, half of them are look-alikes."""
    starts = shuffled(contest.starts, f"{seed}/starts")
    if not contest.look_alikes:
        return tuple(starts[:HANDS])
    look_alikes = shuffled(contest.look_alikes, f"{seed}/look-alikes")
    return tuple(shuffled(starts[: HANDS // 2] + look_alikes[: HANDS // 2], f"{seed}/order"))


def can_be_dealt(contest: Contest, start: str) -> bool:
    """Return whether the match's shoe holds all of the cards that a start names."""
    named = Counter(parse_values(start.replace("/", "")))
    return named <= Counter(card.value for card in DECK * contest.rules.decks)


@lru_cache(maxsize=32)
def table_for(contest: Contest, seed: str, number: int, start: str) -> TableState:
    """Return the table before a round's deal.

    Three cards are picked, and the rest are then shuffled afresh, so that they are fair.
    """
    hand, upcard, gone = map(parse_values, start.split("/"))
    rest = shuffled(DECK * contest.rules.decks, f"{seed}/{number}/faces")
    picked: list[Card] = []
    for value in (*gone, hand[0], *upcard, hand[1]):
        picked.append(next(card for card in rest if card.value == value))
        rest.remove(picked[-1])
    cards = (*picked, *shuffled(rest, f"{seed}/{number}/to come"))
    return replace(_empty_table(contest), shoe=Shoe(seed, 1, len(gone), len(gone), cards))


@lru_cache(maxsize=2)
def _empty_table(contest: Contest) -> TableState:
    return new_table(contest.rules, seed=0)

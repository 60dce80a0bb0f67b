"""This module defines the shoe: every card in order, and how far the dealing has come."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from game.engine.cards import DECK, Card


@dataclass(frozen=True)
class Shoe:
    """A shoe holds every card in order.

    `cards[:discarded]` are the discards, and `cards[discarded:dealt]` lie on the table.
    """

    seed: str
    shuffles: int
    discarded: int
    dealt: int
    cards: tuple[Card, ...]
    ran_out_at: int = 0  # if it ran out in this round: after how many of the round's cards

    @property
    def left(self) -> int:
        return len(self.cards) - self.dealt

    def before_cut(self, penetration: int) -> int:
        """Return how many cards lie in front of the cut card, or 0 once it is out."""
        return max(0, -(-penetration * len(self.cards) // 100) - self.dealt)

    def due(self, penetration: int) -> bool:
        return self.dealt > 0 and not self.before_cut(penetration)

    def reshuffled(self, decks: int) -> "Shoe":
        return fresh_shoe(decks, self.seed, self.shuffles)

    def refilled(self) -> "Shoe":
        """Shuffle the discards back in, behind the cards on the table."""
        on_table = self.cards[self.discarded :]
        discards = _shuffled(self.cards[: self.discarded], self.seed, self.shuffles)
        return Shoe(
            self.seed, self.shuffles + 1, 0, len(on_table), on_table + discards, len(on_table)
        )

    def draw(self) -> tuple[Card, "Shoe"]:
        return self.cards[self.dealt], replace(self, dealt=self.dealt + 1)

    def stacked(self, top: tuple[Card, ...]) -> "Shoe":
        """Return the shoe with these cards taken out and laid on top."""
        rest = list(self.cards)
        for card in top:
            if card not in rest:
                held = self.cards.count(card)
                raise ValueError(
                    f"{card} is named {top.count(card)} times, but the shoe holds {held}"
                )
            rest.remove(card)
        return replace(self, cards=(*top, *rest))


def fresh_shoe(decks: int, seed: str, shuffles: int = 0) -> Shoe:
    return Shoe(seed, shuffles + 1, 0, 0, _shuffled(DECK * decks, seed, shuffles))


def _shuffled(cards: Iterable[Card], seed: str, shuffles: int) -> tuple[Card, ...]:
    # Seeding each shuffle from the game's seed and a count lets a save carry all future shuffles.
    order = list(cards)
    Random(f"{seed}/{shuffles}").shuffle(order)
    return tuple(order)

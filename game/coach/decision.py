"""This module defines a question for the coach, from what the player has seen, and its answer."""

from collections.abc import Iterable, Mapping
from math import inf
from typing import NamedTuple

from game.engine.cards import ACE, TEN, values_of
from game.engine.hand_rules import Holding, actions_on
from game.engine.rules import Rules
from game.engine.state import PERSON, Action
from game.engine.view import View
from game.language import tr

BUST = 22  # stands for every total over 21
DEALERS_NATURAL = 23  # stands for a dealer's natural that comes after the player's turn
STRONG = 18
TIE = 1e-9  # values closer than this differ only by rounding
Counts = tuple[int, ...]  # how many aces, twos, and so on up to tens


class Decision(NamedTuple):
    rules: Rules
    hand: tuple[int, ...]
    upcard: int
    unseen: Counts  # any hole card is among them
    discards: Counts
    legal: frozenset[Action]
    room: int  # how many hands this one may become
    spare_bets: float  # how many more bets the player can pay

    @classmethod
    def first(
        cls, rules: Rules, hand: tuple[int, ...], upcard: int, seen: tuple[int, ...] = ()
    ) -> "Decision":
        """Return the decision on a hand that has not been split, for a player with chips to spare."""
        unseen = without(full_shoe(rules), (*hand, upcard, *seen))
        return cls(
            rules,
            hand,
            upcard,
            unseen,
            counts(seen),
            actions_on(rules, Holding(hand, upcard=upcard)),
            rules.max_hands,
            inf,
        )

    @classmethod
    def at(cls, view: View) -> "Decision":
        """Return the decision that the hand in play faces at a table. There must be one to make."""
        rules, hand = view.rules, view.hand_in_play
        chips = view.everyones_chips[view.seats[hand.seat] or PERSON]
        return cls(
            rules=rules,
            hand=values_of(hand.cards),
            upcard=view.dealer_showing[0].value,
            unseen=without(full_shoe(rules), values_of(view.discards + view.face_up)),
            discards=counts(values_of(view.discards)),
            legal=view.legal,
            room=rules.max_hands - len(view.hands_at(hand.seat)) + 1,
            spare_bets=float(chips / view.stake) if rules.betting else inf,
        )


class Odds(NamedTuple):
    values: dict[Action, float]  # expected gain per unit of the first bet
    bust: float = 0.0  # the chance that one more card busts the hand
    dealer: dict[int, float] | None = None  # each final total's chance, up to DEALERS_NATURAL
    natural: float = 0.0  # at insurance, the chance of a dealer's natural
    strong: float = 0.0  # the chance that one more card makes from STRONG to 21

    @property
    def best(self) -> Action:
        return best_of(self.values)


def best_of(values: Mapping[Action, float]) -> Action:
    """Return the move with the highest value. A tie goes to the one that risks no more chips."""
    raising = (Action.INSURE, Action.DOUBLE, Action.SPLIT)
    return max(values, key=lambda action: values[action] - (TIE / 2 if action in raising else 0))


def full_shoe(rules: Rules) -> Counts:
    return (4 * rules.decks,) * 9 + (16 * rules.decks,)


def counts(values: Iterable[int]) -> Counts:
    values = tuple(values)
    return tuple(values.count(value) for value in range(ACE, TEN + 1))


def without(shoe: Counts, values: Iterable[int]) -> Counts:
    gone = counts(values)
    for value, (held, named) in enumerate(zip(shoe, gone, strict=True), ACE):
        if named > held:
            raise ValueError(
                tr(
                    "{named} cards of value {value} are named, but the shoe holds {held}",
                    named=named,
                    value=value_name(value),
                    held=held,
                )
            )
    return tuple(held - named for held, named in zip(shoe, gone, strict=True))


def value_name(value: int) -> str:
    return "A" if value == ACE else str(value)

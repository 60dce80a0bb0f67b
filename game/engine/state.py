"""This module defines the state of a table at one moment."""

from dataclasses import dataclass, replace
from decimal import Decimal
from enum import StrEnum, auto
from random import SystemRandom

from game.engine.cards import Card, Total, parse_cards, total_of, values_of
from game.engine.money import BANK, EXACT, ZERO
from game.engine.rules import Rules
from game.engine.shoe import Shoe, fresh_shoe


class Action(StrEnum):
    HIT = auto()
    STAND = auto()
    DOUBLE = auto()
    SPLIT = auto()
    SURRENDER = auto()
    INSURE = auto()
    DECLINE = auto()


@dataclass(frozen=True)
class Deal:
    """This move starts a round. It has a bet where there is betting, and None elsewhere."""

    bet: int | None = None


Move = Action | Deal


class Phase(StrEnum):
    BETWEEN_ROUNDS = auto()
    INSURANCE = auto()
    PLAYING = auto()
    DEALING = auto()  # only in the steps inside a move


class Outcome(StrEnum):
    """An outcome says how a hand ended, and why."""

    NATURAL = auto()
    HIGHER = auto()
    DEALER_BUST = auto()
    TIE = auto()
    BOTH_NATURAL = auto()
    BOTH_BUST = auto()
    LOWER = auto()
    BUST = auto()
    DEALER_NATURAL = auto()
    SURRENDER = auto()
    CHARLIE = auto()
    RETURNED = auto()  # a split hand, where a dealer's natural takes only the first bet

    @property
    def sign(self) -> int:
        """The result as a number: 1 for a win, 0 for a push and -1 for a loss."""
        if self in (Outcome.NATURAL, Outcome.HIGHER, Outcome.DEALER_BUST, Outcome.CHARLIE):
            return 1
        pushes = (Outcome.TIE, Outcome.BOTH_NATURAL, Outcome.BOTH_BUST, Outcome.RETURNED)
        return 0 if self in pushes else -1


@dataclass(frozen=True)
class Hand:
    cards: tuple[Card, ...]
    bet: int
    doubled: bool = False
    outcome: Outcome | None = None
    net: Decimal = ZERO
    from_split: bool = False

    @property
    def sign(self) -> int:
        """The result as a number: 1 for a win, -1 for a loss, and 0 for a push or no result yet."""
        return self.outcome.sign if self.outcome else 0


@dataclass(frozen=True)
class Tally:
    player: int
    dealer: int
    pushes: int

    @property
    def hands(self) -> int:
        return self.player + self.dealer + self.pushes

    def plus(self, outcome: Outcome, times: int = 1) -> "Tally":
        if outcome.sign > 0:
            return replace(self, player=self.player + times)
        if outcome.sign < 0:
            return replace(self, dealer=self.dealer + times)
        return replace(self, pushes=self.pushes + times)


@dataclass(frozen=True, kw_only=True)
class TableState:
    """This is a table at one moment. A round's fields keep their values until the next deal."""

    rules: Rules
    chips: Decimal
    buy_in: int
    tally: Tally
    phase: Phase = Phase.BETWEEN_ROUNDS
    bet: int = 0
    moves: tuple[Action, ...] = ()
    hands: tuple[Hand, ...] = ()
    active: int = 0
    dealer: tuple[Card, ...] = ()
    hole_shown: bool = False
    insurance: Decimal = ZERO  # the side bet, while it lies on the table
    insurance_net: Decimal = ZERO
    shoe: Shoe


def new_table(rules: Rules, seed: int | None = None, cards: str | None = None) -> TableState:
    """Return a new game. A `seed` makes the shuffles repeatable, and `cards` are laid on top."""
    secret = f"{SystemRandom().getrandbits(256):x}" if seed is None else str(seed)
    return TableState(
        rules=rules,
        chips=Decimal(rules.starting_chips),
        buy_in=rules.starting_chips,
        tally=Tally(0, 0, 0),
        shoe=fresh_shoe(rules.decks, secret).stacked(parse_cards(cards or "")),
    )


def cleared(state: TableState) -> TableState:
    """Return the same game with its cards swept to the discards."""
    return TableState(
        rules=state.rules,
        chips=state.chips,
        buy_in=state.buy_in,
        tally=state.tally,
        shoe=replace(state.shoe, discarded=state.shoe.dealt, ran_out_at=0),
    )


def total(rules: Rules, cards: tuple[Card, ...]) -> Total:
    return total_of(values_of(cards), rules.soft_aces)


def hole_index(rules: Rules) -> int:
    """Return the hole card's index among the dealer's cards.

    With no hole card, it is the index of the card that comes after the player's turn.
    """
    return 1 if rules.upcard == "first" or rules.naturals == "no_hole" else 0


def upcard(state: TableState) -> int:
    return state.dealer[1 - hole_index(state.rules)].value


def is_broke(state: TableState) -> bool:
    rules = state.rules
    return rules.betting and state.phase is Phase.BETWEEN_ROUNDS and state.chips < rules.min_bet


def has_broken_the_bank(state: TableState) -> bool:
    return state.rules.betting and state.phase is Phase.BETWEEN_ROUNDS and state.chips >= BANK


def is_over(state: TableState) -> bool:
    return is_broke(state) or has_broken_the_bank(state)


def in_play(state: TableState) -> Decimal:
    """Return the amount of the player's chips that lie on the table."""
    return EXACT.add(state.insurance, sum(hand.bet for hand in state.hands if not hand.outcome))

"""This module defines the state of a table at one moment."""

from dataclasses import dataclass, replace
from decimal import Decimal, localcontext
from enum import StrEnum, auto
from random import SystemRandom

from game.engine.cards import Card, Total, parse_cards, total_of, values_of
from game.engine.money import BANK, EXACT, ZERO, tidy
from game.engine.rules import Rules
from game.engine.shoe import Shoe, fresh_shoe
from game.engine.side_bets import Kind, Made


class Action(StrEnum):
    HIT = auto()
    STAND = auto()
    DOUBLE = auto()
    SPLIT = auto()
    SURRENDER = auto()
    INSURE = auto()
    DECLINE = auto()


SEATS = 5  # numbered from the dealer's left
MIDDLE = 2
MOST_SEATS_EACH = 3
PERSON = 0  # the player whose chips and tally are the table's own; the others count from 1
Seating = tuple[int | None, ...]  # each seat's player, or None where it is empty
ALONE: Seating = (None, None, PERSON, None, None)


@dataclass(frozen=True)
class Deal:
    """This move starts a round. It has a bet where there is betting, and None elsewhere.

    `more` has the bets of any further hands, and `pairs` and `poker` are side bets on the first.
    """

    bet: int | None = None
    more: tuple[int | None, ...] = ()
    pairs: int = 0
    poker: int = 0


@dataclass(frozen=True)
class DealSeats:
    """This move starts a round for any players. `bets` has each seat and its bet, in order of play."""

    bets: tuple[tuple[int, int | None], ...]
    pairs: int = 0
    poker: int = 0


Move = Action | Deal | DealSeats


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
    VOID = auto()  # the cards ran out, and every stake was returned

    @property
    def sign(self) -> int:
        """The result as a number: 1 for a win, 0 for a push and -1 for a loss."""
        if self in (Outcome.NATURAL, Outcome.HIGHER, Outcome.DEALER_BUST, Outcome.CHARLIE):
            return 1
        pushes = (Outcome.TIE, Outcome.BOTH_NATURAL, Outcome.BOTH_BUST, Outcome.RETURNED)
        return 0 if self in pushes or self is Outcome.VOID else -1


@dataclass(frozen=True)
class Hand:
    cards: tuple[Card, ...]
    bet: int
    doubled: bool = False
    outcome: Outcome | None = None
    net: Decimal = ZERO
    from_split: bool = False
    seat: int = MIDDLE
    surrendered: bool = False

    @property
    def sign(self) -> int:
        """The result as a number: 1 for a win, -1 for a loss, and 0 for a push or no result yet."""
        return self.outcome.sign if self.outcome else 0


@dataclass(frozen=True)
class Stake:
    """A stake is one seat's first bet in a round, with any insurance on it."""

    seat: int
    bet: int
    insurance: Decimal = ZERO  # while it lies on the table
    insurance_net: Decimal = ZERO


@dataclass(frozen=True)
class SideBet:
    kind: Kind
    bet: int
    net: Decimal | None = None  # None while it lies on the table
    made: Made | None = None


@dataclass(frozen=True)
class Tally:
    player: int
    dealer: int
    pushes: int

    @property
    def hands(self) -> int:
        return self.player + self.dealer + self.pushes

    def plus(self, outcome: Outcome, times: int = 1) -> "Tally":
        if outcome is Outcome.VOID:
            return self
        if outcome.sign > 0:
            return replace(self, player=self.player + times)
        if outcome.sign < 0:
            return replace(self, dealer=self.dealer + times)
        return replace(self, pushes=self.pushes + times)


@dataclass(frozen=True, kw_only=True)
class TableState:
    """This is a table at one moment. A round's fields keep their values until the next deal.

    `chips` and `tally` are the person's. `hands` and `moves` are everyone's, in the order of play.
    """

    rules: Rules
    chips: Decimal
    buy_in: int
    tally: Tally
    phase: Phase = Phase.BETWEEN_ROUNDS
    seats: Seating = ALONE
    others: tuple[Decimal, ...] = ()  # the chips of players 1 and up
    stakes: tuple[Stake, ...] = ()
    side_bets: tuple[SideBet, ...] = ()
    moves: tuple[Action, ...] = ()
    hands: tuple[Hand, ...] = ()
    active: int = 0
    is_taking_turns: bool = False  # the deal is done, and `active` is the hand whose turn it is
    dealer: tuple[Card, ...] = ()
    hole_shown: bool = False
    shoe: Shoe

    @property
    def bet(self) -> int:
        """The person's first bet in this round, or 0."""
        return next((stake.bet for stake in stakes_of(self, PERSON)), 0)

    @property
    def insurance_net(self) -> Decimal:
        """The person's gain from insurance in this round."""
        return sum((stake.insurance_net for stake in stakes_of(self, PERSON)), ZERO)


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
        seats=state.seats,
        others=state.others,
        shoe=replace(state.shoe, discarded=state.shoe.dealt, ran_out_at=0),
    )


def chips_of(state: TableState, player: int) -> Decimal:
    return (state.chips, *state.others)[player]


def with_chips(state: TableState, player: int, chips: Decimal) -> TableState:
    everyones = [state.chips, *state.others]
    everyones[player] = chips
    return replace(state, chips=everyones[PERSON], others=tuple(everyones[1:]))


def hands_of(state: TableState, player: int) -> tuple[Hand, ...]:
    return tuple(hand for hand in state.hands if state.seats[hand.seat] == player)


def stakes_of(state: TableState, player: int) -> tuple[Stake, ...]:
    return tuple(stake for stake in state.stakes if state.seats[stake.seat] == player)


def stake_at(state: TableState, seat: int) -> Stake:
    return next(stake for stake in state.stakes if stake.seat == seat)


def whose_turn(state: TableState) -> int | None:
    """Return the player who has a move to make, or None between rounds."""
    if state.phase is Phase.BETWEEN_ROUNDS:
        return None
    return state.seats[state.hands[state.active].seat]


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


def in_play(state: TableState, player: int = PERSON) -> Decimal:
    """Return the amount of a player's chips that lie on the table."""
    bets = [hand.bet for hand in hands_of(state, player) if not hand.outcome]
    if player == PERSON:
        bets += [side.bet for side in state.side_bets if side.net is None]
    with localcontext(EXACT):
        return sum((stake.insurance for stake in stakes_of(state, player)), Decimal(sum(bets)))


def gain_in_round(state: TableState, player: int = PERSON) -> Decimal:
    """Return a player's gain from all that has been settled in this round."""
    nets = [hand.net for hand in hands_of(state, player)]
    nets += [stake.insurance_net for stake in stakes_of(state, player)]
    if player == PERSON:
        nets += [side.net or ZERO for side in state.side_bets]
    with localcontext(EXACT):
        return sum(nets, ZERO)


def with_stakes_returned(state: TableState) -> TableState:
    """Return the table with everyone's chips as they were before this round. Nothing else changes."""
    returned = state
    for player in range(1 + len(state.others)):
        with localcontext(EXACT):
            chips = chips_of(state, player) + in_play(state, player) - gain_in_round(state, player)
        returned = with_chips(returned, player, tidy(chips))
    return returned

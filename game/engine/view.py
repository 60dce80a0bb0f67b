"""This module gives the part of a table that a player can see, which is all that a screen gets."""

from decimal import Decimal
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.legality import legal_actions
from game.engine.money import ZERO
from game.engine.rules import Rules
from game.engine.state import (
    ALONE,
    PERSON,
    Action,
    Hand,
    Phase,
    Seating,
    SideBet,
    Stake,
    TableState,
    Tally,
    chips_of,
    hole_index,
    stakes_of,
    total,
)

NOBODY = -1  # the player of an onlooker's view, in which no hand is their own


class View(NamedTuple):
    """A view is the table as one `player` sees it. Its `chips` and `bet` are that player's."""

    rules: Rules
    chips: Decimal
    tally: Tally
    phase: Phase
    bet: int
    hands: tuple[Hand, ...]
    active: int
    dealer: tuple[Card | None, ...]  # None lies face down
    discards: tuple[Card, ...]
    cards_left: int
    before_cut: int | None  # None where there is no cut card, since every round is shuffled
    legal: frozenset[Action]
    players_turn: bool  # the dealer has yet to play
    player: int
    seats: Seating
    everyones_chips: tuple[Decimal, ...]
    stakes: tuple[Stake, ...]
    side_bets: tuple[SideBet, ...]
    is_taking_turns: bool  # the deal is done, and `active` is the hand whose turn it is

    @property
    def is_full(self) -> bool:
        """Whether the table has more to show than one person at the middle seat."""
        return self.seats != ALONE

    def is_own(self, placed: Hand | Stake) -> bool:
        return self.seats[placed.seat] == self.player

    @property
    def own_seats(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.seats) if player == self.player)

    @property
    def own_hands(self) -> tuple[Hand, ...]:
        return tuple(filter(self.is_own, self.hands)) if self.is_full else self.hands

    @property
    def own_part(self) -> "View":
        """The same round as if the player were alone, for a small picture of it."""
        if not self.is_full:
            return self
        own = [number for number, hand in enumerate(self.hands) if self.is_own(hand)]
        active = own.index(self.active) if self.active in own else 0
        return self._replace(
            seats=ALONE, player=PERSON, hands=self.own_hands, active=active, stakes=()
        )

    def hands_at(self, seat: int) -> tuple[Hand, ...]:
        return tuple(hand for hand in self.hands if hand.seat == seat)

    def stake_at(self, seat: int) -> Stake:
        return next((stake for stake in self.stakes if stake.seat == seat), Stake(seat, 0))

    @property
    def stake(self) -> int:
        """The first bet at the seat in play, by which its moves are priced. It is 1 without betting."""
        return self.stake_at(self.hand_in_play.seat).bet or 1

    @property
    def insurance(self) -> Decimal:
        return sum((stake.insurance for stake in self.stakes if self.is_own(stake)), ZERO)

    @property
    def insurance_net(self) -> Decimal:
        return sum((stake.insurance_net for stake in self.stakes if self.is_own(stake)), ZERO)

    @property
    def side_net(self) -> Decimal:
        return sum((side.net or ZERO for side in self.side_bets), ZERO)

    @property
    def in_play(self) -> Decimal:
        """The player's chips that lie on the table."""
        bets = [hand.bet for hand in self.own_hands if not hand.outcome]
        bets += [side.bet for side in self.side_bets if side.net is None]
        return self.insurance + sum(bets)

    @property
    def dealer_showing(self) -> tuple[Card, ...]:
        return tuple(card for card in self.dealer if card)

    @property
    def is_dealt(self) -> bool:
        """Whether the first cards have all been dealt."""
        dealers = 1 if self.rules.naturals == "no_hole" else 2
        unsplit = (hand for hand in self.hands if not hand.from_split)
        return len(self.dealer) >= dealers and all(len(hand.cards) >= 2 for hand in unsplit)

    @property
    def hand_in_play(self) -> Hand:
        """The hand that is being played or was played last. There must be a round on the table."""
        return self.hands[self.active]

    @property
    def lone_hand(self) -> Hand | None:
        """The hand on the table, if it is the only one and its player is alone."""
        return self.hands[0] if len(self.hands) == 1 and not self.is_full else None

    @property
    def has_several_hands(self) -> bool:
        """Whether there are hands on the table, other than a lone one."""
        return bool(self.hands) and not self.lone_hand

    @property
    def ends_a_round_of_several(self) -> bool:
        """Whether a round of several hands is over, and the player has a result of their own in it."""
        return (
            self.phase is Phase.BETWEEN_ROUNDS and self.has_several_hands and bool(self.own_hands)
        )

    @property
    def is_being_settled(self) -> bool:
        """Whether any hand has its result."""
        return any(hand.outcome for hand in self.hands)

    @property
    def is_settled(self) -> bool:
        """Whether there is a round on the table, and every hand of it has its result."""
        return bool(self.hands) and all(hand.outcome for hand in self.hands)

    @property
    def lone_hand_is_bust(self) -> bool:
        return bool(self.lone_hand and total(self.rules, self.lone_hand.cards).bust)

    @property
    def lone_hand_has_won(self) -> bool:
        return bool(self.lone_hand and self.lone_hand.sign > 0)

    @property
    def gain(self) -> Decimal:
        """The player's chips from the round, with any insurance and side bets counted in."""
        return sum((hand.net for hand in self.own_hands), self.insurance_net + self.side_net)

    @property
    def score(self) -> Decimal:
        """The round's gain or, at a table without chips, its wins less its losses."""
        if self.rules.betting:
            return self.gain
        return Decimal(sum(hand.sign for hand in self.own_hands))

    @property
    def face_up(self) -> tuple[Card, ...]:
        return (*self.dealer_showing, *(card for hand in self.hands for card in hand.cards))


def view_of(state: TableState, player: int = PERSON) -> View:
    hidden = None if state.hole_shown else hole_index(state.rules)
    penetration = state.rules.penetration
    return View(
        rules=state.rules,
        chips=ZERO if player == NOBODY else chips_of(state, player),
        tally=state.tally,
        phase=state.phase,
        bet=next((stake.bet for stake in stakes_of(state, player)), 0),
        hands=state.hands,
        active=state.active,
        dealer=tuple(None if place == hidden else card for place, card in enumerate(state.dealer)),
        discards=state.shoe.cards[: state.shoe.discarded],
        cards_left=state.shoe.left,
        before_cut=state.shoe.before_cut(penetration) if penetration else None,
        legal=legal_actions(state),
        players_turn=bool(state.dealer) and not state.hole_shown,
        player=player,
        seats=state.seats,
        everyones_chips=(state.chips, *state.others),
        stakes=state.stakes,
        side_bets=state.side_bets,
        is_taking_turns=state.is_taking_turns,
    )

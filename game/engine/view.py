"""This module gives the part of a table that a player can see, which is all that a screen gets."""

from decimal import Decimal
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.legality import legal_actions
from game.engine.rules import Rules
from game.engine.state import Action, Hand, Phase, TableState, Tally, hole_index, total


class View(NamedTuple):
    rules: Rules
    chips: Decimal
    tally: Tally
    phase: Phase
    bet: int
    hands: tuple[Hand, ...]
    active: int
    dealer: tuple[Card | None, ...]  # None lies face down
    insurance: Decimal
    insurance_net: Decimal
    discards: tuple[Card, ...]
    cards_left: int
    before_cut: int | None  # None where there is no cut card, since every round is shuffled
    legal: frozenset[Action]
    players_turn: bool  # the dealer has yet to play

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
        """The hand on the table, if there is exactly one."""
        return self.hands[0] if len(self.hands) == 1 else None

    @property
    def has_several_hands(self) -> bool:
        return len(self.hands) > 1

    @property
    def has_a_split(self) -> bool:
        return any(hand.from_split for hand in self.hands)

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
        """The round's chips, with any insurance counted in."""
        return sum((hand.net for hand in self.hands), self.insurance_net)

    @property
    def score(self) -> Decimal:
        """The round's gain or, at a table without chips, its wins less its losses."""
        if self.rules.betting:
            return self.gain
        return Decimal(sum(hand.sign for hand in self.hands))

    @property
    def face_up(self) -> tuple[Card, ...]:
        return (*self.dealer_showing, *(card for hand in self.hands for card in hand.cards))


def view_of(state: TableState) -> View:
    hidden = None if state.hole_shown else hole_index(state.rules)
    penetration = state.rules.penetration
    return View(
        rules=state.rules,
        chips=state.chips,
        tally=state.tally,
        phase=state.phase,
        bet=state.bet,
        hands=state.hands,
        active=state.active,
        dealer=tuple(None if place == hidden else card for place, card in enumerate(state.dealer)),
        insurance=state.insurance,
        insurance_net=state.insurance_net,
        discards=state.shoe.cards[: state.shoe.discarded],
        cards_left=state.shoe.left,
        before_cut=state.shoe.before_cut(penetration) if penetration else None,
        legal=legal_actions(state),
        players_turn=bool(state.dealer) and not state.hole_shown,
    )

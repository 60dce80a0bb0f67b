"""The part of a table that the player can see. Drawing, sound and the coach get nothing else."""

from decimal import Decimal
from typing import NamedTuple

from game.engine.cards import Card
from game.engine.legality import legal_actions
from game.engine.rules import Rules
from game.engine.state import Action, Hand, Phase, TableState, Tally, hole_index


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
    def gain(self) -> Decimal:
        """The round's chips, with any insurance counted in."""
        return sum((hand.net for hand in self.hands), self.insurance_net)

    @property
    def score(self) -> Decimal:
        """The round's gain or, at a table without chips, its wins less its losses."""
        if self.rules.betting:
            return self.gain
        return Decimal(sum(hand.outcome.sign for hand in self.hands if hand.outcome))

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

"""This module plays a move, with one step for each thing that a player would see happen."""

from dataclasses import replace
from decimal import Decimal, localcontext
from enum import Enum, auto
from typing import Any, NamedTuple

from game.engine import insurance, settlement
from game.engine.cards import Card
from game.engine.hand_rules import ruled_out_by_peek
from game.engine.legality import IllegalAction, open_actions, refusal
from game.engine.money import EXACT, ZERO, tidy
from game.engine.rules import Rules, dealer_draws
from game.engine.state import (
    Action,
    Deal,
    Hand,
    Move,
    Phase,
    TableState,
    cleared,
    hole_index,
    total,
    upcard,
)


class Event(Enum):
    SWEEP = auto()
    SHUFFLE = auto()
    STAKE = auto()
    INSURE = auto()
    SPLIT = auto()
    PLAYER_CARD = auto()
    UPCARD = auto()
    HOLE_CARD = auto()
    PEEK = auto()
    TURN = auto()
    DEALER_CARD = auto()
    SETTLE_INSURANCE = auto()
    SETTLE = auto()
    WAIT = auto()


class Step(NamedTuple):
    event: Event
    state: TableState
    hand: int = 0  # the hand that is staked, split, dealt to or settled
    amount: Decimal = ZERO  # the chips that are staked, or the gain that is settled


def apply(state: TableState, move: Move) -> TableState:
    """Return the table after a move. An illegal move raises IllegalAction."""
    return steps(state, move)[-1].state


def steps(state: TableState, move: Move) -> list[Step]:
    if not isinstance(move, Deal):
        if move not in tuple(Action):
            raise IllegalAction(f"{move!r} is not a move.")
        move = Action(move)
    if reason := refusal(state, move):
        raise IllegalAction(reason)
    dealing = _Dealing(state)
    with localcontext(EXACT):
        if isinstance(move, Deal):
            dealing.deal(int(move.bet or 0))
        else:
            dealing.act(move)
    return dealing.steps


def change_rules(state: TableState, rules: Rules) -> list[Step]:
    """Return the steps that switch to other rules, with the same chips and a fresh shoe."""
    if state.phase is not Phase.BETWEEN_ROUNDS:
        raise IllegalAction("Finish this round first.")
    swept = cleared(state)
    fresh = replace(swept, rules=rules, shoe=state.shoe.reshuffled(rules.decks))
    return [Step(Event.SWEEP, swept), Step(Event.SHUFFLE, fresh)]


def coming_shuffle(state: TableState) -> list[Step]:
    """Return the sweep and the shuffle that will begin the next deal, if the cut card is out.

    A screen can show them before it asks for the bet. They leave the cards as the deal would.
    """
    rules = state.rules
    if (
        state.phase is Phase.BETWEEN_ROUNDS
        and rules.penetration
        and state.shoe.due(rules.penetration)
    ):
        return change_rules(state, rules)
    return []


class _Dealing:
    """This class carries out one legal move, and records its steps."""

    def __init__(self, state: TableState) -> None:
        self.state = state
        self.rules = state.rules
        self.steps: list[Step] = []

    @property
    def hand(self) -> Hand:
        return self.state.hands[self.state.active]

    def deal(self, bet: int) -> None:
        on_table = self.state.hands
        self.state = replace(cleared(self.state), phase=Phase.DEALING)
        if on_table:
            self._step(Event.SWEEP)
        if self.state.shoe.due(self.rules.penetration):
            self._step(Event.SHUFFLE, shoe=self.state.shoe.reshuffled(self.rules.decks))
        self._step(Event.STAKE, bet, bet=bet, hands=(Hand((), bet),), chips=self._chips(-bet))
        for place in range(2):
            self._player_card()
            if place != hole_index(self.rules):
                self._dealer_card(Event.UPCARD)
            elif self.rules.naturals != "no_hole":
                self._dealer_card(Event.HOLE_CARD)
        if insurance.is_offered(self.rules, upcard(self.state), bet, self.state.chips):
            self._step(Event.WAIT, phase=Phase.INSURANCE)
        else:
            self._check_naturals()

    def act(self, action: Action) -> None:
        self._set(phase=Phase.DEALING, moves=(*self.state.moves, action))
        bet = self.state.bet
        match action:
            case Action.INSURE:
                premium = insurance.premium(bet)
                self._step(Event.INSURE, premium, insurance=premium, chips=self._chips(-premium))
                self._check_naturals()
            case Action.DECLINE:
                self._check_naturals()
            case Action.HIT:
                self._player_card()
                self._offer_hand()
            case Action.DOUBLE:
                doubled = replace(self.hand, bet=2 * bet, doubled=True)
                self._step(
                    Event.STAKE, bet, hands=self._replace_active(doubled), chips=self._chips(-bet)
                )
                self._player_card()
                self._next_hand()
            case Action.SPLIT:
                halves = (Hand((card,), bet, from_split=True) for card in self.hand.cards)
                self._step(
                    Event.SPLIT, bet, hands=self._replace_active(*halves), chips=self._chips(-bet)
                )
                self._player_card()
                self._offer_hand()
            case Action.STAND | Action.SURRENDER:
                self._next_hand()

    def _check_naturals(self) -> None:
        if ruled_out_by_peek(self.rules, upcard(self.state)):
            self._step(Event.PEEK)
        if settlement.dealer_has_natural(self.state):
            self._finish()
            return
        if self.rules.naturals != "no_hole":
            self._settle_insurance()
        self._offer_hand()

    def _offer_hand(self) -> None:
        if open_actions(self.state):
            self._step(Event.WAIT, phase=Phase.PLAYING)
        else:
            self._next_hand()

    def _next_hand(self) -> None:
        if self.state.active + 1 == len(self.state.hands):
            self._finish()
        else:
            self._set(active=self.state.active + 1)
            self._player_card()
            self._offer_hand()

    def _finish(self) -> None:
        if self.rules.naturals == "no_hole":
            self._set(hole_shown=True)
            self._dealer_card(Event.DEALER_CARD)
        else:
            self._step(Event.TURN, hole_shown=True)
        self._settle_insurance()
        if not all(settlement.early_outcome(self.state, n) for n in range(len(self.state.hands))):
            while dealer_draws(
                self.rules, total(self.rules, self.state.dealer), len(self.state.dealer)
            ):
                self._dealer_card(Event.DEALER_CARD)
        for place, hand in enumerate(self.state.hands):
            self._set(active=place)
            outcome = settlement.outcome_of(self.state, place)
            net = settlement.net(self.state, hand, outcome)
            self._step(
                Event.SETTLE,
                net,
                hands=self._replace_active(replace(hand, outcome=outcome, net=net)),
                chips=self._chips(hand.bet + net),
                tally=self.state.tally.plus(outcome),
            )
        self._step(Event.WAIT, phase=Phase.BETWEEN_ROUNDS)

    def _settle_insurance(self) -> None:
        if premium := self.state.insurance:
            pays = insurance.PAYS if settlement.dealer_has_natural(self.state) else -1
            net = tidy(premium * pays)
            chips = self._chips(premium + net)
            self._step(Event.SETTLE_INSURANCE, net, insurance=ZERO, insurance_net=net, chips=chips)

    def _player_card(self) -> None:
        card = self._draw()
        self._step(
            Event.PLAYER_CARD,
            hands=self._replace_active(replace(self.hand, cards=(*self.hand.cards, card))),
        )

    def _dealer_card(self, event: Event) -> None:
        card = self._draw()
        self._step(event, dealer=(*self.state.dealer, card))

    def _draw(self) -> Card:
        if not self.state.shoe.left:
            self._step(Event.SHUFFLE, shoe=self.state.shoe.refilled())
        card, shoe = self.state.shoe.draw()
        self._set(shoe=shoe)
        return card

    def _chips(self, change: Decimal | int) -> Decimal:
        return tidy(self.state.chips + change)

    def _replace_active(self, *hands: Hand) -> tuple[Hand, ...]:
        """Return all the hands, with these in place of the active one."""
        state = self.state
        return (*state.hands[: state.active], *hands, *state.hands[state.active + 1 :])

    def _set(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def _step(self, event: Event, amount: Decimal | int = 0, **changes: Any) -> None:
        self._set(**changes)
        self.steps.append(Step(event, self.state, self.state.active, Decimal(amount)))

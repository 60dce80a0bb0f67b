"""This module plays a move, with one step for each thing that a player would see happen."""

from dataclasses import replace
from decimal import Decimal, localcontext
from enum import Enum, auto
from typing import Any, NamedTuple

from game.engine import insurance, settlement, side_bets
from game.engine.bets import on_seats, owner_of, side_bets_in
from game.engine.cards import Card
from game.engine.hand_rules import ruled_out_by_peek
from game.engine.legality import IllegalAction, open_actions, refusal
from game.engine.money import EXACT, ZERO, tidy
from game.engine.rules import Rules, dealer_draws
from game.engine.state import (
    ALONE,
    PERSON,
    Action,
    Deal,
    DealSeats,
    Hand,
    Move,
    Outcome,
    Phase,
    Seating,
    SideBet,
    Stake,
    TableState,
    chips_of,
    cleared,
    hands_of,
    hole_index,
    stake_at,
    total,
    upcard,
    with_chips,
    with_stakes_returned,
)
from game.language import tr


class Event(Enum):
    SWEEP = auto()
    SHUFFLE = auto()
    STAKE = auto()
    INSURE = auto()
    SPLIT = auto()
    PLAYER_CARD = auto()
    UPCARD = auto()
    HOLE_CARD = auto()
    SIDE_BET = auto()
    PEEK = auto()
    NEXT_SEAT = auto()
    TURN = auto()
    DEALER_CARD = auto()
    SETTLE_INSURANCE = auto()
    SETTLE = auto()
    VOID = auto()
    WAIT = auto()


class Step(NamedTuple):
    event: Event
    state: TableState
    hand: int = 0  # the hand that is staked, split, dealt to or settled, or the side bet's number
    amount: Decimal = ZERO  # the chips that are staked, or the gain that is settled


def apply(state: TableState, move: Move) -> TableState:
    """Return the table after a move. An illegal move raises IllegalAction."""
    return steps(state, move)[-1].state


def steps(state: TableState, move: Move) -> list[Step]:
    if not isinstance(move, Deal | DealSeats):
        if move not in tuple(Action):
            raise IllegalAction(f"{move!r} is not a move.")
        move = Action(move)
    if reason := refusal(state, move):
        raise IllegalAction(reason)
    dealing = _Dealing(state)
    with localcontext(EXACT):
        try:
            if isinstance(move, Action):
                dealing.act(move)
            else:
                dealing.deal(on_seats(state, move) if isinstance(move, Deal) else move)
        except _OutOfCards:
            dealing.void()
    return dealing.steps


def change_rules(state: TableState, rules: Rules) -> list[Step]:
    """Return the steps that switch to other rules, with the same chips and a fresh shoe."""
    if state.phase is not Phase.BETWEEN_ROUNDS:
        raise IllegalAction(tr("Finish this round first."))
    swept = cleared(state)
    fresh = replace(swept, rules=rules, shoe=state.shoe.reshuffled(rules.decks))
    return [Step(Event.SWEEP, swept), Step(Event.SHUFFLE, fresh)]


def reseat(state: TableState, seats: Seating, others: tuple[Decimal, ...]) -> Step:
    """Return the step that sweeps the table, and seats these players with the same shoe."""
    if state.phase is not Phase.BETWEEN_ROUNDS:
        raise IllegalAction(tr("Finish this round first."))
    return Step(Event.SWEEP, replace(cleared(state), seats=seats, others=others))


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


class _OutOfCards(Exception):
    """A card is needed, and every card lies on the table."""


class _Dealing:
    """This class carries out one legal move, and records its steps."""

    def __init__(self, state: TableState) -> None:
        self.state = state
        self.rules = state.rules
        self.steps: list[Step] = []

    @property
    def hand(self) -> Hand:
        return self.state.hands[self.state.active]

    @property
    def stake(self) -> Stake:
        return stake_at(self.state, self.hand.seat)

    @property
    def player(self) -> int:
        return owner_of(self.state, self.hand.seat)

    def deal(self, deal: DealSeats) -> None:
        on_table = self.state.hands
        self.state = replace(cleared(self.state), phase=Phase.DEALING)
        if on_table:
            self._step(Event.SWEEP)
        if self.state.shoe.due(self.rules.penetration):
            self._step(Event.SHUFFLE, shoe=self.state.shoe.reshuffled(self.rules.decks))
        self._take_bets(deal)
        for place in range(2):
            for number in range(len(self.state.hands)):
                self._set(active=number)
                self._player_card()
            if place != hole_index(self.rules):
                self._dealer_card(Event.UPCARD)
            elif self.rules.naturals != "no_hole":
                self._dealer_card(Event.HOLE_CARD)
        self._settle_side_bets()
        self._offer_insurance(first=0)

    def act(self, action: Action) -> None:
        self._set(phase=Phase.DEALING, moves=(*self.state.moves, action))
        bet = self.stake.bet
        match action:
            case Action.INSURE:
                premium = insurance.premium(bet)
                self._pay(-premium)
                self._step(Event.INSURE, premium, stakes=self._change_stake(insurance=premium))
                self._offer_insurance(self.state.active + 1)
            case Action.DECLINE:
                self._offer_insurance(self.state.active + 1)
            case Action.HIT:
                self._player_card()
                self._offer_hand()
            case Action.DOUBLE:
                self._pay(-bet)
                doubled = replace(self.hand, bet=2 * bet, doubled=True)
                self._step(Event.STAKE, bet, hands=self._replace_active(doubled))
                self._player_card()
                self._next_hand()
            case Action.SPLIT:
                self._pay(-bet)
                halves = (
                    replace(self.hand, cards=(card,), from_split=True) for card in self.hand.cards
                )
                self._step(Event.SPLIT, bet, hands=self._replace_active(*halves))
                self._player_card()
                self._offer_hand()
            case Action.SURRENDER:
                self._set(hands=self._replace_active(replace(self.hand, surrendered=True)))
                self._next_hand()
            case Action.STAND:
                self._next_hand()

    def void(self) -> None:
        state = self.state
        self.state = with_stakes_returned(state)
        self._step(
            Event.VOID,
            hole_shown=True,
            hands=tuple(replace(hand, outcome=Outcome.VOID) for hand in state.hands),
            stakes=tuple(Stake(stake.seat, stake.bet) for stake in state.stakes),
            side_bets=tuple(SideBet(side.kind, side.bet, ZERO) for side in state.side_bets),
        )
        self._step(Event.WAIT, phase=Phase.BETWEEN_ROUNDS)

    def _take_bets(self, deal: DealSeats) -> None:
        stakes = tuple(Stake(seat, int(bet or 0)) for seat, bet in deal.bets)
        sides = [SideBet(kind, int(bet)) for kind, bet in side_bets_in(deal).items() if bet]
        seats = list(self.state.seats)
        for stake in stakes:
            seats[stake.seat] = owner_of(self.state, stake.seat)
            self._pay(-stake.bet, owner_of(self.state, stake.seat))
        self._pay(-sum(side.bet for side in sides), PERSON)
        self._step(
            Event.STAKE,
            stakes[0].bet,
            seats=tuple(seats),
            stakes=stakes,
            side_bets=tuple(sides),
            hands=tuple(Hand((), stake.bet, seat=stake.seat) for stake in stakes),
        )

    def _settle_side_bets(self) -> None:
        showing = self.state.dealer[1 - hole_index(self.rules)]
        for number, side in enumerate(self.state.side_bets):
            made = side_bets.made_by(side.kind, hands_of(self.state, PERSON)[0].cards, showing)
            odds = side_bets.pay_table(self.rules, side.kind)[made] if made else -1
            net = Decimal(side.bet * odds)
            settled = list(self.state.side_bets)
            settled[number] = replace(side, net=net, made=made)
            self._pay(side.bet + net, PERSON)
            self._set(side_bets=tuple(settled))
            self.steps.append(Step(Event.SIDE_BET, self.state, number, net))

    def _offer_insurance(self, first: int) -> None:
        """Ask the next seat that can pay for insurance or, with none left to ask, go on to play."""
        for number in range(first, len(self.state.hands)):
            hand = self.state.hands[number]
            chips = chips_of(self.state, owner_of(self.state, hand.seat))
            if insurance.is_offered(self.rules, upcard(self.state), hand.bet, chips):
                self._step(Event.WAIT, phase=Phase.INSURANCE, active=number)
                return
        self._check_naturals()

    def _turn_to(self, number: int) -> None:
        self._set(active=number, is_taking_turns=True)
        if self.state.seats != ALONE:
            self._step(Event.NEXT_SEAT)

    def _check_naturals(self) -> None:
        if ruled_out_by_peek(self.rules, upcard(self.state)):
            self._step(Event.PEEK)
        if settlement.dealer_has_natural(self.state):
            self._finish()
            return
        if self.rules.naturals != "no_hole":
            self._settle_insurance()
        self._turn_to(0)
        self._offer_hand()

    def _offer_hand(self) -> None:
        if open_actions(self.state):
            self._step(Event.WAIT, phase=Phase.PLAYING)
        else:
            self._next_hand()

    def _next_hand(self) -> None:
        following = self.state.active + 1
        if following == len(self.state.hands):
            self._finish()
            return
        if self.state.hands[following].seat == self.hand.seat:
            self._set(active=following)
            self._player_card()
        else:
            self._turn_to(following)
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
            self._pay(hand.bet + net)
            if self.player == PERSON:
                self._set(tally=self.state.tally.plus(outcome))
            settled = replace(hand, outcome=outcome, net=net)
            self._step(Event.SETTLE, net, hands=self._replace_active(settled))
        self._step(Event.WAIT, phase=Phase.BETWEEN_ROUNDS)

    def _settle_insurance(self) -> None:
        pays = insurance.PAYS if settlement.dealer_has_natural(self.state) else -1
        for place in range(len(self.state.hands)):
            if premium := stake_at(self.state, self.state.hands[place].seat).insurance:
                self._set(active=place)
                net = tidy(premium * pays)
                self._pay(premium + net)
                stakes = self._change_stake(insurance=ZERO, insurance_net=net)
                self._step(Event.SETTLE_INSURANCE, net, stakes=stakes)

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
            if not self.state.shoe.discarded:
                raise _OutOfCards
            self._step(Event.SHUFFLE, shoe=self.state.shoe.refilled())
        card, shoe = self.state.shoe.draw()
        self._set(shoe=shoe)
        return card

    def _pay(self, change: Decimal | int, player: int | None = None) -> None:
        """Add to a player's chips. Unless one is named, it is the player of the active hand."""
        player = self.player if player is None else player
        if change:
            self.state = with_chips(self.state, player, tidy(chips_of(self.state, player) + change))

    def _change_stake(self, **changes: Any) -> tuple[Stake, ...]:
        """Return all the stakes, with these changes to that of the active hand's seat."""
        return tuple(
            replace(stake, **changes) if stake.seat == self.hand.seat else stake
            for stake in self.state.stakes
        )

    def _replace_active(self, *hands: Hand) -> tuple[Hand, ...]:
        """Return all the hands, with these in place of the active one."""
        state = self.state
        return (*state.hands[: state.active], *hands, *state.hands[state.active + 1 :])

    def _set(self, **changes: Any) -> None:
        if changes:
            self.state = replace(self.state, **changes)

    def _step(self, event: Event, amount: Decimal | int = 0, **changes: Any) -> None:
        self._set(**changes)
        self.steps.append(Step(event, self.state, self.state.active, Decimal(amount)))

"""This module says whether a move is legal and, if it is not, why."""

from decimal import Decimal

from game.engine import hand_rules
from game.engine.hand_rules import Holding
from game.engine.insurance import is_even_money
from game.engine.money import BANK
from game.engine.rules import Rules
from game.engine.state import Action, Deal, Move, Phase, TableState, has_broken_the_bank, upcard

INSURANCE_ACTIONS = (Action.INSURE, Action.DECLINE)


class IllegalAction(Exception):
    """The rules refuse a move. The error's text is fit to show the player."""


def legal_actions(state: TableState) -> frozenset[Action]:
    """Return the actions that the player may take now. There are none between rounds."""
    if state.phase is Phase.PLAYING:
        return open_actions(state)
    return frozenset(INSURANCE_ACTIONS if state.phase is Phase.INSURANCE else ())


def offered_actions(rules: Rules) -> tuple[Action, ...]:
    """Return the actions that these rules ever allow."""
    absent = {
        Action.DOUBLE: rules.double == "none",
        Action.SPLIT: rules.max_hands == 1,
        Action.SURRENDER: not rules.surrender,
        Action.INSURE: not rules.insurance,
        Action.DECLINE: not rules.insurance,
    }
    return tuple(action for action in Action if not absent.get(action))


def bet_range(rules: Rules, chips: Decimal) -> tuple[int, int]:
    return rules.min_bet, min(int(chips), rules.max_bet or int(chips))


def bet_advice(rules: Rules, chips: Decimal) -> str:
    low, high = bet_range(rules, chips)
    if high < low:
        return f"You have fewer chips than the smallest bet, {low:,}."
    return (
        f"Bet a whole number from {low:,} to {high:,}."
        if low < high
        else f"The only bet open to you is {low:,}."
    )


def refusal(state: TableState, move: Move) -> str | None:
    """Return why the move is illegal, or None if it is legal."""
    if isinstance(move, Deal):
        return _deal_refusal(state, move.bet)
    if move not in offered_actions(state.rules):
        return f"This table has no {'insurance' if move in INSURANCE_ACTIONS else move}."
    if state.phase is Phase.INSURANCE:
        offer = "even money" if is_even_money(state.rules, state.hands[0]) else "insurance"
        return None if move in INSURANCE_ACTIONS else f"Take or decline {offer} first."
    if state.phase is not Phase.PLAYING:
        return "Deal a hand first."
    if move in INSURANCE_ACTIONS:
        return "Insurance is offered only at the deal, under the dealer's ace."
    return None if move in open_actions(state) else _why_not(state, move)


def open_actions(state: TableState) -> frozenset[Action]:
    """Return the actions that the hand in play may take, with the chips that the player has."""
    hand = state.hands[state.active]
    held = Holding.of(hand, len(state.hands), upcard(state))
    return hand_rules.actions_on(state.rules, held, can_pay=state.chips >= hand.bet)


def _why_not(state: TableState, action: Action) -> str:
    rules = state.rules
    hand = state.hands[state.active]
    held = Holding.of(hand, len(state.hands))
    if action is Action.SURRENDER and hand_rules.may_surrender(rules, held):
        return "This table has no surrender against an ace."
    if action is Action.SURRENDER:
        return "You can surrender only as your first move."
    if action is Action.SPLIT:
        return _why_no_split(rules, held) or f"Splitting needs {hand.bet:,} in chips."
    if hand_rules.is_frozen_ace(rules, held):
        return "A split ace gets one card only."
    return _why_no_double(rules, held) or f"Doubling needs {hand.bet:,} in chips."


def _deal_refusal(state: TableState, bet: object) -> str | None:
    if state.phase is not Phase.BETWEEN_ROUNDS:
        return "Finish this round first."
    if not state.rules.betting:
        return None if bet is None else "There is no betting at this table."
    if has_broken_the_bank(state):
        return f"You have broken the bank: it cannot play on against {BANK:,} chips."
    low, high = bet_range(state.rules, state.chips)
    number = type(bet) is int or (isinstance(bet, Decimal) and bet.is_finite())
    if number and isinstance(bet, int | Decimal) and low <= bet <= high and bet == int(bet):
        return None
    return bet_advice(state.rules, state.chips)


def _why_no_double(rules: Rules, held: Holding) -> str:
    if hand_rules.may_double(rules, held):
        return ""
    if len(held.values) != 2:
        return "You can double only on two cards."
    if hand_rules.may_double(rules, held._replace(from_split=False)):
        return "This table has no doubling after a split."
    return f"You can double only on a total of {rules.double.replace('-', ' to ')}."


def _why_no_split(rules: Rules, held: Holding) -> str:
    if hand_rules.may_split(rules, held):
        return ""
    if not hand_rules.is_pair(held):
        return "You can split only two cards of equal value."
    if held.hands >= rules.max_hands:
        return f"This table allows {rules.max_hands} hands at most."
    return "Aces can be split only once."

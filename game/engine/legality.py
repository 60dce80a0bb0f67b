"""One check says whether a move is legal, and why not."""

from decimal import Decimal

from game.engine.cards import ACE
from game.engine.rules import Rules, may_double
from game.engine.state import Action, Deal, Move, Phase, TableState, total

INSURANCE_ACTIONS = (Action.INSURE, Action.DECLINE)


class IllegalAction(Exception):
    """A move that the rules refuse. Its text is fit to show the player."""


def legal_actions(state: TableState) -> frozenset[Action]:
    """What the player may do now. It is empty between rounds."""
    return frozenset(action for action in Action if refusal(state, action) is None)


def offered_actions(rules: Rules) -> tuple[Action, ...]:
    """The actions that these rules ever allow."""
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
    """Why the move is illegal, or None if it is legal."""
    if isinstance(move, Deal):
        return _deal_refusal(state, move.bet)
    if move not in offered_actions(state.rules):
        return f"This table has no {'insurance' if move in INSURANCE_ACTIONS else move}."
    if state.phase is Phase.INSURANCE:
        return None if move in INSURANCE_ACTIONS else "Take or decline insurance first."
    if state.phase is not Phase.PLAYING:
        return "Deal a hand first."
    if move in INSURANCE_ACTIONS:
        return "Insurance is offered only at the deal, under the dealer's ace."
    if move is Action.SURRENDER and (len(state.hands) > 1 or len(state.hands[0].cards) > 2):
        return "You can surrender only as your first move."
    if move in (Action.HIT, Action.DOUBLE) and is_frozen_ace(state):
        return "A split ace gets one card only."
    if move is Action.DOUBLE:
        return _double_refusal(state)
    return _split_refusal(state) if move is Action.SPLIT else None


def is_frozen_ace(state: TableState) -> bool:
    """Whether the active hand is a split ace that may take no more cards."""
    split_ace = len(state.hands) > 1 and state.hands[state.active].cards[0].value == ACE
    return split_ace and not state.rules.hit_split_aces


def _deal_refusal(state: TableState, bet: object) -> str | None:
    if state.phase is not Phase.BETWEEN_ROUNDS:
        return "Finish this round first."
    if not state.rules.betting:
        return None if bet is None else "There is no betting at this table."
    low, high = bet_range(state.rules, state.chips)
    number = type(bet) is int or (isinstance(bet, Decimal) and bet.is_finite())
    if number and isinstance(bet, int | Decimal) and low <= bet <= high and bet == int(bet):
        return None
    return bet_advice(state.rules, state.chips)


def _double_refusal(state: TableState) -> str | None:
    rules, hand = state.rules, state.hands[state.active]
    points = total(rules, hand.cards).points
    if len(hand.cards) != 2:
        return "You can double only on two cards."
    if not may_double(rules, points, after_split=False):
        return f"You can double only on a total of {rules.double.replace('-', ' to ')}."
    if not may_double(rules, points, after_split=len(state.hands) > 1):
        return "This table has no doubling after a split."
    return f"Doubling needs {hand.bet:,} in chips." if state.chips < hand.bet else None


def _split_refusal(state: TableState) -> str | None:
    rules, hand = state.rules, state.hands[state.active]
    if len(hand.cards) != 2 or hand.cards[0].value != hand.cards[1].value:
        return "You can split only two cards of equal value."
    if len(state.hands) >= rules.max_hands:
        return f"This table allows {rules.max_hands} hands at most."
    if len(state.hands) > 1 and hand.cards[0].value == ACE and not rules.resplit_aces:
        return "Aces can be split only once."
    return f"Splitting needs {hand.bet:,} in chips." if state.chips < hand.bet else None

"""This module says whether a move is legal and, if it is not, why."""

from game.engine import hand_rules
from game.engine.bets import deal_refusal, owner_of
from game.engine.hand_rules import Holding
from game.engine.insurance import is_even_money
from game.engine.rules import Rules
from game.engine.state import Action, Deal, DealSeats, Move, Phase, TableState, chips_of, upcard
from game.language import Texts, mark, tr

INSURANCE_ACTIONS = (Action.INSURE, Action.DECLINE)
_NOT_OFFERED = Texts(
    {
        Action.DOUBLE: mark("This table has no double."),
        Action.SPLIT: mark("This table has no split."),
        Action.SURRENDER: mark("This table has no surrender."),
        **dict.fromkeys(INSURANCE_ACTIONS, mark("This table has no insurance.")),
    }
)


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


def refusal(state: TableState, move: Move) -> str | None:
    """Return why the move is illegal, or None if it is legal."""
    if isinstance(move, Deal | DealSeats):
        return deal_refusal(state, move)
    if move not in offered_actions(state.rules):
        return _NOT_OFFERED.get(move, f"This table has no {move}.")
    if state.phase is Phase.INSURANCE:
        if move in INSURANCE_ACTIONS:
            return None
        if is_even_money(state.rules, state.hands[state.active]):
            return tr("Take or decline even money first.")
        return tr("Take or decline insurance first.")
    if state.phase is not Phase.PLAYING:
        return tr("Deal a hand first.")
    if move in INSURANCE_ACTIONS:
        return tr("Insurance is offered only at the deal, under the dealer's ace.")
    return None if move in open_actions(state) else _why_not(state, move)


def open_actions(state: TableState) -> frozenset[Action]:
    """Return the actions that the hand in play may take, with the chips that the player has."""
    hand = state.hands[state.active]
    held = Holding.of(hand, _hands_at(state, hand.seat), upcard(state))
    can_pay = chips_of(state, owner_of(state, hand.seat)) >= hand.bet
    return hand_rules.actions_on(state.rules, held, can_pay)


def _hands_at(state: TableState, seat: int) -> int:
    return sum(hand.seat == seat for hand in state.hands)


def _why_not(state: TableState, action: Action) -> str:
    rules = state.rules
    hand = state.hands[state.active]
    held = Holding.of(hand, _hands_at(state, hand.seat))
    if action is Action.SURRENDER and hand_rules.may_surrender(rules, held):
        return tr("This table has no surrender against an ace.")
    if action is Action.SURRENDER:
        return tr("You can surrender only as your first move.")
    if action is Action.SPLIT:
        return _why_no_split(rules, held) or tr("Splitting needs {bet:,} in chips.", bet=hand.bet)
    if hand_rules.is_frozen_ace(rules, held):
        return tr("A split ace gets one card only.")
    return _why_no_double(rules, held) or tr("Doubling needs {bet:,} in chips.", bet=hand.bet)


def _why_no_double(rules: Rules, held: Holding) -> str:
    if hand_rules.may_double(rules, held):
        return ""
    if len(held.values) != 2:
        return tr("You can double only on two cards.")
    if hand_rules.may_double(rules, held._replace(from_split=False)):
        return tr("This table has no doubling after a split.")
    low, _, high = rules.double.partition("-")
    return tr("You can double only on a total of {low} to {high}.", low=low, high=high)


def _why_no_split(rules: Rules, held: Holding) -> str:
    if hand_rules.may_split(rules, held):
        return ""
    if not hand_rules.is_pair(held):
        return tr("You can split only two cards of equal value.")
    if held.hands >= rules.max_hands:
        return tr("This table allows {most} hands at most.", most=rules.max_hands)
    return tr("Aces can be split only once.")

"""Who won a hand, and what it pays."""

from decimal import Decimal

from game.engine.cards import values_of
from game.engine.hand_rules import Holding, is_natural
from game.engine.money import ZERO, odds, tidy
from game.engine.rules import Rules
from game.engine.state import Action, Hand, Outcome, TableState, total


def dealer_has_natural(state: TableState) -> bool:
    rules = state.rules
    return rules.naturals == "peek" and is_natural(rules, Holding(values_of(state.dealer)))


def early_outcome(state: TableState, hand: Hand) -> Outcome | None:
    """The outcome of a finished hand that does not depend on the dealer's draws."""
    natural = is_natural(state.rules, Holding.of(hand))
    if dealer_has_natural(state):
        return Outcome.BOTH_NATURAL if natural else Outcome.DEALER_NATURAL
    if natural:
        return Outcome.NATURAL
    if Action.SURRENDER in state.moves:
        return Outcome.SURRENDER
    if total(state.rules, hand.cards).bust and not state.rules.both_bust_push:
        return Outcome.BUST
    return None


def showdown(rules: Rules, player: int, dealer: int) -> Outcome:
    if player > 21:
        return Outcome.BOTH_BUST if dealer > 21 and rules.both_bust_push else Outcome.BUST
    if dealer > 21:
        return Outcome.DEALER_BUST
    if player == dealer:
        return Outcome.TIE
    return Outcome.HIGHER if player > dealer else Outcome.LOWER


def outcome_of(state: TableState, hand: Hand) -> Outcome:
    rules = state.rules
    player, dealer = total(rules, hand.cards), total(rules, state.dealer)
    return early_outcome(state, hand) or showdown(rules, player.points, dealer.points)


def gain(rules: Rules, outcome: Outcome) -> Decimal:
    """The profit on one chip. Without betting it is 1, 0 or -1, as the tally counts."""
    if rules.betting and outcome.sign > 0:
        return odds(rules.blackjack_pays if outcome is Outcome.NATURAL else rules.win_pays)
    return Decimal("-0.5") if outcome is Outcome.SURRENDER else Decimal(outcome.sign)


def net(rules: Rules, hand: Hand, outcome: Outcome) -> Decimal:
    return tidy(hand.bet * gain(rules, outcome)) if hand.bet else ZERO

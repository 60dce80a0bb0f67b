"""This module decides who won a hand, and what it pays."""

from decimal import Decimal

from game.engine.cards import values_of
from game.engine.hand_rules import Holding, is_charlie, is_natural
from game.engine.money import ZERO, odds, tidy
from game.engine.rules import Rules
from game.engine.state import Hand, Outcome, TableState, stake_at, total


def dealer_has_natural(state: TableState) -> bool:
    rules = state.rules
    return rules.naturals in ("peek", "no_hole") and is_natural(
        rules, Holding(values_of(state.dealer))
    )


def takes_first_bet_only(rules: Rules) -> bool:
    return rules.original_bets_only and rules.naturals == "no_hole"


def early_outcome(state: TableState, place: int) -> Outcome | None:
    """Return a finished hand's outcome, or None if it depends on the dealer's playing on."""
    rules = state.rules
    hand = state.hands[place]
    natural = is_natural(rules, Holding.of(hand))
    points = total(rules, hand.cards)
    if hand.surrendered:
        return Outcome.SURRENDER
    if dealer_has_natural(state):
        is_a_later_split = place and state.hands[place - 1].seat == hand.seat
        if is_a_later_split and takes_first_bet_only(rules):
            return Outcome.RETURNED
        return Outcome.BOTH_NATURAL if natural else Outcome.DEALER_NATURAL
    if natural:
        return Outcome.NATURAL
    if is_charlie(rules, points, len(hand.cards)):
        return Outcome.CHARLIE
    return Outcome.BUST if points.bust and not rules.both_bust_push else None


def showdown(rules: Rules, player: int, dealer: int) -> Outcome:
    if player > 21:
        return Outcome.BOTH_BUST if dealer > 21 and rules.both_bust_push else Outcome.BUST
    if dealer > 21:
        return Outcome.DEALER_BUST
    if player == dealer:
        return Outcome.TIE
    return Outcome.HIGHER if player > dealer else Outcome.LOWER


def outcome_of(state: TableState, place: int) -> Outcome:
    rules = state.rules
    player, dealer = total(rules, state.hands[place].cards), total(rules, state.dealer)
    return early_outcome(state, place) or showdown(rules, player.points, dealer.points)


def gain(rules: Rules, outcome: Outcome) -> Decimal:
    """Return the profit on one chip. Without betting it is 1, 0 or -1, as the tally counts."""
    if rules.betting and outcome.sign > 0:
        return odds(rules.blackjack_pays if outcome is Outcome.NATURAL else rules.win_pays)
    return Decimal("-0.5") if outcome is Outcome.SURRENDER else Decimal(outcome.sign)


def net(state: TableState, hand: Hand, outcome: Outcome) -> Decimal:
    limited = outcome is Outcome.DEALER_NATURAL and takes_first_bet_only(state.rules)
    stake = stake_at(state, hand.seat).bet if limited else hand.bet
    return tidy(stake * gain(state.rules, outcome)) if stake else ZERO

"""This module gives the coach's answers for one decision."""

from game.coach.decision import Decision, Odds
from game.engine.cards import ACE, parse_values
from game.engine.hand_rules import ruled_out_by_peek
from game.engine.rules import Rules
from game.engine.state import Action, TableState
from game.engine.view import view_of
from game.language import tr


def evaluate(rules: Rules, hand: str, upcard: str, seen: str = "") -> dict[Action, float]:
    """Return the expected gain of each legal action per unit bet, after the peek.

    A hand of 21 or more has no action. Cards that are impossible raise ValueError.
    """
    return odds_for(parse_decision(rules, hand, upcard, seen)).values


def advise(state: TableState) -> dict[Action, float]:
    """Return the expected gain of each action that is legal now, from what the player has seen."""
    view = view_of(state)
    return odds_for(Decision.at(view)).values if view.legal else {}


def odds_for(decision: Decision) -> Odds:
    # Importing numpy at launch would double the time to the first frame.
    from game.coach.solver.pricing import one_thread, price

    with one_thread():
        return price(decision) if decision.legal else Odds({})


def parse_decision(rules: Rules, hand: str, upcard: str, seen: str = "") -> Decision:
    held = parse_values(hand)
    showing = parse_values(upcard)
    if len(held) < 2:
        raise ValueError('a hand has at least two cards, as in "T 6"')
    if len(showing) != 1:
        raise ValueError("the dealer shows one card")
    decision = Decision.first(rules, held, showing[0], parse_values(seen))
    check_the_dealer_can_play(decision)
    return decision


def check_the_dealer_can_play(decision: Decision) -> None:
    ruled_out = ruled_out_by_peek(decision.rules, decision.upcard)
    if not any(count for value, count in enumerate(decision.unseen, ACE) if value != ruled_out):
        raise ValueError(tr("no unseen card is left that the dealer could hold"))

"""The words for what happens at a table: moves, totals and results."""

from game.engine.cards import Total
from game.engine.state import Action, Hand, Outcome, Tally, total
from game.engine.view import View
from game.ui.wording.numbers import signed

ACTION_KEYS = dict(zip(Action, "hsdpryn", strict=True))


def tally_counts(tally: Tally, dealer: str = "Dealer") -> dict[str, int]:
    return {"Wins": tally.player, dealer: tally.dealer, "Pushes": tally.pushes}


def total_name(points: Total) -> str:
    return f"Soft {points.points}" if points.soft and points.points < 21 else str(points.points)


def result(view: View, hand: Hand) -> str:
    """The words that follow a hand's total, as in 20 "beats 18, +100"."""
    theirs = total(view.rules, view.dealer_showing).points
    assert hand.outcome
    reason = {
        Outcome.NATURAL: "Blackjack",
        Outcome.HIGHER: f"beats {theirs}",
        Outcome.DEALER_BUST: "Dealer busts",
        Outcome.TIE: f"ties {theirs}",
        Outcome.BOTH_NATURAL: "Both have blackjack",
        Outcome.BOTH_BUST: "Both bust",
        Outcome.LOWER: f"loses to {theirs}",
        Outcome.BUST: "Bust",
        Outcome.DEALER_NATURAL: "Dealer has blackjack",
        Outcome.SURRENDER: "Surrendered",
    }[hand.outcome]
    if not hand.outcome.sign:
        return f"{reason}: push"
    if view.rules.betting:
        return f"{reason}, {signed(hand.net)}"
    return f"{reason}: {'you win' if hand.outcome.sign > 0 else 'dealer wins'}"


def last_hand(view: View) -> str:
    hand = view.hands[-1]
    points, words = total(view.rules, hand.cards).points, result(view, hand).lower()
    if hand.outcome in (Outcome.HIGHER, Outcome.TIE, Outcome.LOWER):
        return f"Your last hand: {points} {words}."
    return f"Your last hand: {points}, {words}."

"""The words for what happens at a table: moves, totals and results."""

from game.engine.cards import Total
from game.engine.state import Action, Hand, Outcome, TableState, Tally, in_play, total
from game.engine.view import View
from game.ui.wording.numbers import chips, signed

ACTION_KEYS = dict(zip(Action, "hsdpryn", strict=True))
MOVE_NAMES = {
    Action.HIT: "Hit",
    Action.STAND: "Stand",
    Action.DOUBLE: "Double",
    Action.SPLIT: "Split",
    Action.SURRENDER: "Surrender",
    Action.INSURE: "Insure",
    Action.DECLINE: "Decline",
}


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
        Outcome.CHARLIE: f"{len(hand.cards)}-card Charlie",
        Outcome.RETURNED: "Bet returned",
    }[hand.outcome]
    if not hand.outcome.sign:
        return f"{reason}: push"
    if view.rules.betting:
        return f"{reason}, {signed(hand.net)}"
    return f"{reason}: {'you win' if hand.outcome.sign > 0 else 'dealer wins'}"


def brief_result(view: View, hand: Hand) -> str:
    """For where the reason has no room."""
    assert hand.outcome
    if view.rules.betting and hand.outcome.sign:
        return signed(hand.net)
    return ("Push", "Win", "Loss")[hand.outcome.sign]


def dealers_total(view: View) -> str:
    showing = view.dealer_showing
    points = total(view.rules, showing)
    if len(showing) == 1:
        return "Dealer shows an ace" if showing[0].rank == "A" else f"Dealer shows {points.points}"
    if points.bust:
        return f"Dealer busts with {points.points}"
    return f"Dealer has {total_name(points).lower()}"


def standing_in_words(state: TableState) -> str:
    if not state.rules.betting:
        return f"You {state.tally.player:,}, dealer {state.tally.dealer:,}"
    on_the_felt = f", {chips(in_play(state))} bet" if in_play(state) else ""
    return f"{chips(state.chips)} chips{on_the_felt}"

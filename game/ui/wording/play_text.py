"""This module has the words for what happens at a table: moves, totals and results."""

from typing import NamedTuple

from game.engine.cards import Total
from game.engine.side_bets import Kind, Made
from game.engine.state import Action, Hand, Outcome, TableState, Tally, in_play, total
from game.engine.view import View
from game.ui.wording.numbers import chips, signed

ACTION_KEYS = dict(zip(Action, "hsdpryn", strict=True))
SHOWS = "shows"
MOVE_NAMES = {
    Action.HIT: "Hit",
    Action.STAND: "Stand",
    Action.DOUBLE: "Double",
    Action.SPLIT: "Split",
    Action.SURRENDER: "Surrender",
    Action.INSURE: "Insure",
    Action.DECLINE: "Decline",
}

RESULT_WORDS = {1: "Win", 0: "Push", -1: "Loss"}
SIDE_BET_NAMES: dict[Kind, str] = {"pairs": "Pairs", "poker": "Poker"}
MADE_NAMES = {
    Made.TWO_COLOURS: "Mixed pair",
    Made.ONE_COLOUR: "Colour pair",
    Made.ONE_SUIT: "Twin pair",
    Made.FLUSH: "Flush",
    Made.STRAIGHT: "Straight",
    Made.THREE_OF_A_KIND: "Three of a kind",
    Made.STRAIGHT_FLUSH: "Straight flush",
    Made.SUITED_THREE: "Triplets",
}


def tally_counts(tally: Tally, dealer: str = "Dealer") -> dict[str, int]:
    return {"Wins": tally.player, dealer: tally.dealer, "Pushes": tally.pushes}


class Figure(NamedTuple):
    """A figure is a total or a card's value, with any word that goes before it."""

    points: str
    word: str = ""

    @property
    def in_a_line(self) -> str:
        return f"{self.word} {self.points}".capitalize() if self.word else self.points


class HandResult(NamedTuple):
    reason: str  # as in "beats 18"
    in_full: str  # as in "beats 18, +100"
    brief: str  # as in "+100"
    follows_the_total: bool  # as in 20 "beats 18"


def figure_of(points: Total) -> Figure:
    return Figure(str(points.points), "soft" if points.soft and points.points < 21 else "")


def total_name(points: Total) -> str:
    return figure_of(points).in_a_line


def result(view: View, hand: Hand) -> HandResult:
    """Return the words for how a hand ended."""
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
        Outcome.VOID: "No cards left",
    }[hand.outcome]
    if not hand.sign:
        in_full, brief = f"{reason}: push", "Push"
    elif view.rules.betting:
        in_full, brief = f"{reason}, {signed(hand.net)}", signed(hand.net)
    elif hand.sign > 0:
        in_full, brief = f"{reason}: you win", "Win"
    else:
        in_full, brief = f"{reason}: dealer wins", "Loss"
    is_a_comparison = hand.outcome in (Outcome.HIGHER, Outcome.TIE, Outcome.LOWER)
    return HandResult(reason, in_full, brief, is_a_comparison)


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

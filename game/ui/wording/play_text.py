"""This module has the words for what happens at a table: moves, totals and results."""

from typing import NamedTuple

from game.engine.cards import Total
from game.engine.side_bets import Kind, Made
from game.engine.state import Action, Hand, Outcome, TableState, Tally, in_play, total
from game.engine.view import View
from game.language import Texts, mark, tr, trc
from game.ui.wording.numbers import chips, chips_with_noun, signed

ACTION_KEYS = dict(zip(Action, "hsdpryn", strict=True))
# Translators: This stands over the value of the dealer's card on a coin, and must be very short.
SHOWS = mark("shows")
MOVE_NAMES = Texts(
    {
        Action.HIT: mark("Hit"),
        Action.STAND: mark("Stand"),
        Action.DOUBLE: mark("Double"),
        Action.SPLIT: mark("Split"),
        Action.SURRENDER: mark("Surrender"),
        Action.INSURE: mark("Insure"),
        Action.DECLINE: mark("Decline"),
    }
)

RESULT_WORDS = Texts({1: mark("Win"), 0: mark("Push"), -1: mark("Loss")})
SIDE_BET_NAMES: Texts[Kind] = Texts({"pairs": mark("Pairs"), "poker": mark("Poker")})
MADE_NAMES = Texts(
    {
        Made.TWO_COLOURS: mark("Mixed pair"),
        Made.ONE_COLOUR: mark("Colour pair"),
        Made.ONE_SUIT: mark("Twin pair"),
        Made.FLUSH: mark("Flush"),
        Made.STRAIGHT: mark("Straight"),
        Made.THREE_OF_A_KIND: mark("Three of a kind"),
        Made.STRAIGHT_FLUSH: mark("Straight flush"),
        Made.SUITED_THREE: mark("Triplets"),
    }
)


def tally_counts(tally: Tally, dealer: str = "") -> dict[str, int]:
    """Return the counts under their labels. `dealer` is another label for the dealer's wins."""
    return {
        trc("tally", "Wins"): tally.player,
        dealer or tr("Dealer"): tally.dealer,
        trc("tally", "Pushes"): tally.pushes,
    }


class Figure(NamedTuple):
    """A figure is a total or a card's value, with any word that goes before it."""

    points: str
    word: str = ""

    @property
    def in_a_line(self) -> str:
        """A hand's figure as one label. Its only word is "soft", which some languages put last."""
        return tr("Soft {points}", points=self.points) if self.word else self.points


class HandResult(NamedTuple):
    reason: str  # as in "beats 18"
    in_full: str  # as in "beats 18, +100"
    brief: str  # as in "+100"
    follows_the_total: bool  # as in 20 "beats 18"


def figure_of(points: Total) -> Figure:
    return Figure(
        str(points.points), trc("on a coin", "soft") if points.soft and points.points < 21 else ""
    )


def total_name(points: Total) -> str:
    return figure_of(points).in_a_line


def total_in_a_sentence(points: Total) -> str:
    if figure_of(points).word:
        return tr("soft {points}", points=points.points)
    return str(points.points)


def result(view: View, hand: Hand) -> HandResult:
    """Return the words for how a hand ended."""
    theirs = total(view.rules, view.dealer_showing).points
    assert hand.outcome
    reason = {
        Outcome.NATURAL: tr("Blackjack"),
        Outcome.HIGHER: tr("beats {total}", total=theirs),
        Outcome.DEALER_BUST: tr("Dealer busts"),
        Outcome.TIE: tr("ties {total}", total=theirs),
        Outcome.BOTH_NATURAL: tr("Both have blackjack"),
        Outcome.BOTH_BUST: tr("Both bust"),
        Outcome.LOWER: tr("loses to {total}", total=theirs),
        Outcome.BUST: tr("Bust"),
        Outcome.DEALER_NATURAL: tr("Dealer has blackjack"),
        Outcome.SURRENDER: tr("Surrendered"),
        Outcome.CHARLIE: tr("{cards}-card Charlie", cards=len(hand.cards)),
        Outcome.RETURNED: tr("Bet returned"),
        Outcome.VOID: tr("No cards left"),
    }[hand.outcome]
    if not hand.sign:
        in_full, brief = tr("{reason}: push", reason=reason), RESULT_WORDS[0]
    elif view.rules.betting:
        in_full, brief = f"{reason}, {signed(hand.net)}", signed(hand.net)
    elif hand.sign > 0:
        in_full, brief = tr("{reason}: you win", reason=reason), RESULT_WORDS[1]
    else:
        in_full, brief = tr("{reason}: dealer wins", reason=reason), RESULT_WORDS[-1]
    is_a_comparison = hand.outcome in (Outcome.HIGHER, Outcome.TIE, Outcome.LOWER)
    return HandResult(reason, in_full, brief, is_a_comparison)


def dealers_total(view: View) -> str:
    showing = view.dealer_showing
    points = total(view.rules, showing)
    if len(showing) == 1:
        return (
            tr("Dealer shows an ace")
            if showing[0].rank == "A"
            else tr("Dealer shows {card}", card=points.points)
        )
    if points.bust:
        return tr("Dealer busts with {total}", total=points.points)
    return tr("Dealer has {total}", total=total_in_a_sentence(points))


def standing_in_words(state: TableState) -> str:
    if not state.rules.betting:
        return tr("You {won:,}, dealer {lost:,}", won=state.tally.player, lost=state.tally.dealer)
    held = chips_with_noun(state.chips)
    if staked := in_play(state):
        return tr("{chips}, {bet} bet", chips=held, bet=chips(staked))
    return held

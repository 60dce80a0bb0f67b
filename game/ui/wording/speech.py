"""This module puts the table into few words, for the ear. Suits change nothing, so it omits them."""

import re
from collections.abc import Iterable

from game.engine.cards import Card
from game.engine.moves import Event
from game.engine.state import Phase, total
from game.engine.view import View
from game.ui.wording import numbers, play_text
from game.ui.wording.results import result_of

_RANKS = {"A": "ace", "T": "10", "J": "jack", "Q": "queen", "K": "king"}
# Voices skip these signs, or spell them out, as each sees fit.
_READINGS = {
    r"\s*·\s*": ", ",
    r"(?<![\w%])[−-](?=\d)": "minus ",
    r"\+(?=\d)": "plus ",
    r"≥\s*": "at least ",
    r"≤\s*": "at most ",
    r"×(?=\d)": "times ",
    r"±": "give or take ",
    r"÷": "divided by",
    r"½": "half",
    r"(?<=\d)–(?=\d)": " to ",
    r"(against|v) A\b": "against an ace",
    r" v (?=\d)": " against ",
    r"…|\s+(?=\s)": "",
}


def aloud(lines: Iterable[str]) -> str:
    """Join lines into sentences that a voice reads well, with no signs and no words in capitals."""
    text = " ".join(
        line if line[-1] in ".!?:”" else f"{line}." for line in filter(None, map(str.strip, lines))
    )
    for sign, words in _READINGS.items():
        text = re.sub(sign, words, text)
    return re.sub(
        r"\b(?!ENHC)[A-Z]{4,}(?: [A-Z]+\b)*|\bYOU WIN", lambda word: word[0].capitalize(), text
    )


def cards(held: Iterable[Card | None]) -> str:
    return ", ".join(_RANKS.get(card.rank, card.rank) if card else "one face down" for card in held)


def points(view: View, held: tuple[Card, ...]) -> str:
    made = total(view.rules, held)
    return f"{made.points}, bust" if made.bust else play_text.total_name(made).lower()


def hand(view: View) -> str:
    """Return the player's cards and total, for every hand if there are several."""
    view = view.own_part
    if not view.hands:
        return "You have no cards"
    said = []
    for number, held in enumerate(view.hands):
        whose = f"Hand {number + 1}" if view.has_several_hands else "You have"
        if view.has_several_hands and view.phase is Phase.PLAYING and number == view.active:
            whose += ", in play"
        result = f", {play_text.result(view, held).in_full}" if held.outcome else ""
        made = total(view.rules, held.cards).points if held.outcome else points(view, held.cards)
        said.append(f"{whose}: {cards(held.cards)}. Total {made}{result}")
    return ". ".join(said)


def dealer(view: View) -> str:
    showing = view.dealer_showing
    if len(showing) < 2:
        return f"Dealer shows {cards(showing)}" if showing else "The dealer has no cards"
    return f"Dealer: {cards(showing)}. Total {points(view, showing)}"


def standing(view: View) -> str:
    tally = f"{view.tally.player:,} won, {view.tally.dealer:,} lost, {view.tally.pushes:,} pushed"
    if not view.rules.betting:
        return tally
    staked = view.in_play
    at_stake = f", and {numbers.chips(staked)} on the table" if staked else ""
    return f"{numbers.chips(view.chips)} chips{at_stake}. {tally}"


def newest_of_the_dealers(before: View, view: View) -> Card | None:
    return next(
        card for place, card in enumerate(view.dealer) if before.dealer[place:][:1] != (card,)
    )


def step(event: Event, before: View, view: View, number: int) -> str:
    """Return the words for a step that has just been shown, on the hand of the given number."""
    match event:
        case Event.SHUFFLE:
            return "Shuffled" if view.rules.penetration else ""
        case Event.PLAYER_CARD:
            return _players_card(view, number)
        case Event.UPCARD:
            return dealer(view)
        case Event.TURN | Event.DEALER_CARD:
            shown = newest_of_the_dealers(before, view)
            verb = "turns" if event is Event.TURN else "draws"
            return f"Dealer {verb} {cards([shown])}, for {points(view, view.dealer_showing)}"
        case Event.SETTLE:
            return _hands_result(view, number)
        case Event.SIDE_BET:
            side = view.side_bets[number]
            made = play_text.MADE_NAMES[side.made] if side.made else ""
            return (
                f"{play_text.SIDE_BET_NAMES[side.kind]} bet: {made} {numbers.signed(side.net or 0)}"
            )
        case Event.WAIT if view.ends_a_round_of_several:
            result = result_of(view)
            return f"{result.headline} {result.amount}"
    return ""


def _hands_result(view: View, number: int) -> str:
    held = view.hands[number]
    result = play_text.result(view, held)
    whose = f"Hand {number + 1}:" if view.has_several_hands else ""
    if result.follows_the_total:
        return f"{whose or 'Your'} {total(view.rules, held.cards).points} {result.in_full}"
    return f"{whose} {result.in_full}"


def _players_card(view: View, number: int) -> str:
    held = view.hands[number]
    last, made = cards(held.cards[-1:]), points(view, held.cards)
    if len(held.cards) == 1:
        return f"You get {last}"
    if held.from_split and len(held.cards) == 2:
        return f"Hand {number + 1} of {len(view.hands)}: {cards(held.cards)}, for {made}"
    return f"You get {last}, for {made}"

"""This module puts the table into few words, for the ear. Suits change nothing, so it omits them."""

import re
from collections.abc import Iterable

from game.engine.cards import Card
from game.engine.moves import Event
from game.engine.state import Phase, total
from game.engine.view import View
from game.language import tr, trc
from game.ui.wording import numbers, play_text
from game.ui.wording.results import result_of

_CAPITAL = "[A-ZÀ-ÖØ-Þ]"


def _readings() -> dict[str, str]:
    """Return words for the signs that voices skip, or spell out, as each sees fit."""
    against = trc("between a hand and an upcard", "against")
    return {
        r"\s*·\s*": ", ",
        r"(?<![\w%])[−-](?=\d)": trc("spoken sign", "minus") + " ",
        r"\+(?=\d)": trc("spoken sign", "plus") + " ",
        r"≥\s*": trc("spoken sign", "at least") + " ",
        r"≤\s*": trc("spoken sign", "at most") + " ",
        r"×(?=\d)": trc("spoken sign", "times") + " ",
        r"±": trc("spoken sign", "give or take") + " ",
        r"÷": trc("spoken sign", "divided by"),
        r"½": trc("spoken sign", "half"),
        r"(?<=\d)–(?=\d)": " " + trc("spoken sign", "to") + " ",
        rf"({re.escape(against)}|v) A\b": tr("against an ace"),
        r" v (?=\d)": f" {against} ",
        r"…|\s+(?=\s)": "",
    }


def aloud(lines: Iterable[str]) -> str:
    """Join lines into sentences that a voice reads well, with no signs and no words in capitals."""
    text = " ".join(
        line if line[-1] in ".!?:”" else f"{line}." for line in filter(None, map(str.strip, lines))
    )
    for sign, words in _readings().items():
        text = re.sub(sign, words, text)
    you_win = re.escape(tr("You win").upper())
    shouted = rf"\b(?!ENHC){_CAPITAL}{{4,}}(?: {_CAPITAL}+\b)*|\b{you_win}"
    return re.sub(shouted, lambda word: word[0].capitalize(), text)


def cards(held: Iterable[Card | None]) -> str:
    ranks = {
        "A": trc("card", "ace"),
        "T": "10",
        "J": trc("card", "jack"),
        "Q": trc("card", "queen"),
        "K": trc("card", "king"),
    }
    return ", ".join(
        ranks.get(card.rank, card.rank) if card else tr("one face down") for card in held
    )


def points(view: View, held: tuple[Card, ...]) -> str:
    made = total(view.rules, held)
    return (
        tr("{total}, bust", total=made.points) if made.bust else play_text.total_in_a_sentence(made)
    )


def hand(view: View) -> str:
    """Return the player's cards and total, for every hand if there are several."""
    view = view.own_part
    if not view.hands:
        return tr("You have no cards")
    said = []
    for number, held in enumerate(view.hands):
        whose = (
            tr("Hand {number}", number=number + 1)
            if view.has_several_hands
            else trc("before a list of cards", "You have")
        )
        if view.has_several_hands and view.phase is Phase.PLAYING and number == view.active:
            whose = tr("Hand {number}, in play", number=number + 1)
        result = f", {play_text.result(view, held).in_full}" if held.outcome else ""
        made = total(view.rules, held.cards).points if held.outcome else points(view, held.cards)
        said.append(
            tr("{whose}: {cards}. Total {total}", whose=whose, cards=cards(held.cards), total=made)
            + result
        )
    return ". ".join(said)


def dealer(view: View) -> str:
    showing = view.dealer_showing
    if len(showing) < 2:
        return (
            tr("Dealer shows {card}", card=cards(showing))
            if showing
            else tr("The dealer has no cards")
        )
    return tr("Dealer: {cards}. Total {total}", cards=cards(showing), total=points(view, showing))


def standing(view: View) -> str:
    tally = tr(
        "{won:,} won, {lost:,} lost, {pushed:,} pushed",
        won=view.tally.player,
        lost=view.tally.dealer,
        pushed=view.tally.pushes,
    )
    if not view.rules.betting:
        return tally
    held = numbers.chips_with_noun(view.chips)
    if staked := view.in_play:
        held = tr("{chips}, and {bet} on the table", chips=held, bet=numbers.chips(staked))
    return f"{held}. {tally}"


def newest_of_the_dealers(before: View, view: View) -> Card | None:
    return next(
        card for place, card in enumerate(view.dealer) if before.dealer[place:][:1] != (card,)
    )


def step(event: Event, before: View, view: View, number: int) -> str:
    """Return the words for a step that has just been shown, on the hand of the given number."""
    match event:
        case Event.SHUFFLE:
            return tr("Shuffled") if view.rules.penetration else ""
        case Event.PLAYER_CARD:
            return _players_card(view, number)
        case Event.UPCARD:
            return dealer(view)
        case Event.TURN | Event.DEALER_CARD:
            card, made = (
                cards([newest_of_the_dealers(before, view)]),
                points(view, view.dealer_showing),
            )
            if event is Event.TURN:
                return tr("Dealer turns {card}, for {total}", card=card, total=made)
            return tr("Dealer draws {card}, for {total}", card=card, total=made)
        case Event.SETTLE:
            return _hands_result(view, number)
        case Event.SIDE_BET:
            side = view.side_bets[number]
            made = play_text.MADE_NAMES[side.made] if side.made else ""
            return tr(
                "{name} bet: {made} {amount}",
                name=play_text.SIDE_BET_NAMES[side.kind],
                made=made,
                amount=numbers.signed(side.net or 0),
            )
        case Event.WAIT if view.ends_a_round_of_several:
            result = result_of(view)
            return f"{result.headline} {result.amount}"
    return ""


def _hands_result(view: View, number: int) -> str:
    held = view.hands[number]
    result = play_text.result(view, held)
    points = total(view.rules, held.cards).points
    if view.has_several_hands:
        said = f"{points} {result.in_full}" if result.follows_the_total else result.in_full
        return tr("Hand {number}: {result}", number=number + 1, result=said)
    if result.follows_the_total:
        # Translators: This is a total and how it fared, as in "Your 20 beats 18".
        return tr("Your {total} {result}", total=points, result=result.in_full)
    return f" {result.in_full}"


def _players_card(view: View, number: int) -> str:
    held = view.hands[number]
    last, made = cards(held.cards[-1:]), points(view, held.cards)
    if len(held.cards) == 1:
        return tr("You get {card}", card=last)
    if held.from_split and len(held.cards) == 2:
        return tr(
            "Hand {number} of {hands}: {cards}, for {total}",
            number=number + 1,
            hands=len(view.hands),
            cards=cards(held.cards),
            total=made,
        )
    return tr("You get {card}, for {total}", card=last, total=made)

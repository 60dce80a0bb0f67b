"""This module tells a round at which several players sit, or whose totals are hidden, for the ear."""

from collections.abc import Sequence

from game.engine.moves import Event
from game.engine.state import Hand
from game.engine.view import View
from game.language import tr
from game.ui.wording import numbers, play_text, speech


def whose(view: View, hand: Hand, names: Sequence[str]) -> str:
    """Return a hand's player, with its number if that player has several."""
    player = view.seats[hand.seat] or 0
    held = [each for each in view.hands if view.seats[each.seat] == player]
    number = next(number for number, each in enumerate(held, 1) if each is hand)
    return (
        tr("{who}, hand {number}", who=names[player], number=number)
        if len(held) > 1
        else names[player]
    )


def others(view: View, names: Sequence[str]) -> list[str]:
    """Return the cards of every hand that is not the player's own."""
    hands = (hand for hand in view.hands if not view.is_own(hand))
    return [f"{whose(view, hand, names)}: {speech.cards(hand.cards)}" for hand in hands]


def step(
    event: Event, before: View, view: View, number: int, names: Sequence[str], totals: bool
) -> str:
    """Return the words for a step that has just been shown. `names` has each player's."""
    if event in (Event.TURN, Event.DEALER_CARD) and not totals:
        return tr(
            "Dealer: {cards}", cards=speech.cards([speech.newest_of_the_dealers(before, view)])
        )
    if event not in _OF_A_HAND:
        return speech.step(event, before, view, number)
    hand = view.hands[number]
    who = whose(view, hand, names)
    if event is Event.PLAYER_CARD:
        return _card(view, hand, who, totals)
    if event is Event.NEXT_SEAT:
        if totals:
            return tr("{who} to play, on {total}", who=who, total=speech.points(view, hand.cards))
        return tr("{who} to play", who=who)
    if event is Event.SETTLE:
        net = numbers.signed(hand.net) if hand.net else play_text.RESULT_WORDS[hand.sign]
        return f"{who}: {net}"
    if event is Event.STAKE:
        return tr("{who}: double", who=who) if hand.cards else ""
    return tr("{who}: split", who=who) if event is Event.SPLIT else tr("{who}: insurance", who=who)


_OF_A_HAND = (
    *(Event.PLAYER_CARD, Event.NEXT_SEAT, Event.SETTLE),
    *(Event.STAKE, Event.SPLIT, Event.INSURE),
)


def _card(view: View, hand: Hand, who: str, totals: bool) -> str:
    """Return a card that was dealt. A seat's first two are said together, to keep up with the deal."""
    if len(hand.cards) == 1:
        return ""
    is_dealt = len(hand.cards) == 2 and not hand.from_split
    said = f"{who}: {speech.cards(hand.cards if is_dealt else hand.cards[-1:])}"
    return (
        tr("{cards}, for {total}", cards=said, total=speech.points(view, hand.cards))
        if totals
        else said
    )

"""This module holds the first lesson, which is seven hands with one idea each."""

from dataclasses import replace
from typing import NamedTuple

from game.engine.rules import DEFAULT_RULES
from game.engine.state import Action

RULES = replace(DEFAULT_RULES, surrender=False, insurance=False)


class Ask(NamedTuple):
    says: str
    move: Action
    if_wrong: str
    introduces_its_move: bool = False  # it names the button and asks nothing, so that is lit


class Part(NamedTuple):
    title: str
    cards: str  # as they leave the shoe, with enough for a wrong move too
    asks: tuple[Ask, ...]
    moral: str
    moves: tuple[Action, ...] = (Action.HIT, Action.STAND)  # those that have been taught
    takes_a_bet: bool = False


_WITH_DOUBLE = (Action.HIT, Action.STAND, Action.DOUBLE)
PARTS = (
    Part(
        "The aim",
        "KH 9S QD 9C 7S",
        (
            Ask(
                "Get nearer to 21 than the dealer. Pictures count 10, so you have 20: Stand keeps it.",
                Action.STAND,
                "Almost any card takes 20 past 21, and that loses.",
                introduces_its_move=True,
            ),
        ),
        "Your 20 beats the dealer's 18, so you win as much as you bet.",
    ),
    Part(
        "A bust",
        "5H 7S 3D TC KS 9D",
        (
            Ask(
                "8 is too few to win. Hit takes another card.",
                Action.HIT,
                "8 wins only if the dealer goes over, and no card could hurt it.",
                introduces_its_move=True,
            ),
            Ask(
                "Now you have 18. Over 21 is a bust, and loses at once. Hit or stand?",
                Action.STAND,
                "That is a bust. On 17 or more, another card is too risky.",
            ),
        ),
        "You stopped in time, and 18 beats 17.",
    ),
    Part(
        "The dealer's rule",
        "TH 6S 3D TC KS",
        (
            Ask(
                "The dealer must draw until 17 or more, so a 6 often leads to a bust. Why risk your 13?",
                Action.STAND,
                "That card would have bust the dealer instead.",
            ),
        ),
        "The dealer had no choice. With 13 to 16 against 2 to 6, let the dealer take the risk.",
    ),
    Part(
        "The ace",
        "AH 9S 4D 9C 9D 6S KC",
        (
            Ask(
                "An ace is 11 or 1, whichever helps. So this 15 is soft: one card cannot bust it.",
                Action.HIT,
                "15 seldom wins, and the card was free of risk.",
            ),
            Ask(
                "The ace has become 1, and you have 14. A dealer's 9 is strong, so 14 will not do.",
                Action.HIT,
                "Against 7 or more, the dealer usually makes 17 or better.",
            ),
            Ask(
                "That makes 20. What now?",
                Action.STAND,
                "The ace is already 1, so it cannot save you again.",
            ),
        ),
        "The ace counted 11, and then 1, so you could draw twice and still make 20.",
    ),
    Part(
        "Doubling",
        "6H 6S 5C TC KD 2S",
        (
            Ask(
                "11 against a weak 6 is a fine start. Double bets twice as much, for exactly one more card.",
                Action.DOUBLE,
                "Even when that wins, it wins half of what a double would.",
                introduces_its_move=True,
            ),
        ),
        "Tens are the commonest cards, which is why 10 and 11 are worth doubling.",
        _WITH_DOUBLE,
    ),
    Part(
        "Splitting",
        "8H 7S 8D TC KS QH 9C",
        (
            Ask(
                "16 is the worst total, but this is a pair. Split makes it two hands, each with a bet.",
                Action.SPLIT,
                "16 mostly loses, whatever you do with it. Two eights do better apart.",
                introduces_its_move=True,
            ),
            Ask("Your first hand has 18. Play it as usual.", Action.STAND, "18 was good enough."),
            Ask("And now the second.", Action.STAND, "18 was good enough."),
        ),
        "One bad hand became two good ones. Always split eights and aces.",
        (*_WITH_DOUBLE, Action.SPLIT),
    ),
    Part(
        "A blackjack",
        "AS 9H KS 8D",
        (),
        "An ace with a ten or a picture is a blackjack. It wins at once, and pays 15 for every 10.",
        (*_WITH_DOUBLE, Action.SPLIT),
        takes_a_bet=True,
    ),
)

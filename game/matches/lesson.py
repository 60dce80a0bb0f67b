"""This module holds the first lesson, which is seven hands with one idea each."""

from dataclasses import replace
from typing import NamedTuple

from game.engine.rules import DEFAULT_RULES
from game.engine.state import Action
from game.language import mark, tr

RULES = replace(DEFAULT_RULES, surrender=False, insurance=False)


class Ask(NamedTuple):
    marked_says: str
    move: Action
    marked_if_wrong: str
    introduces_its_move: bool = False  # it names the button and asks nothing, so that is lit

    @property
    def says(self) -> str:
        return tr(self.marked_says)

    @property
    def if_wrong(self) -> str:
        return tr(self.marked_if_wrong)


class Part(NamedTuple):
    marked_title: str
    cards: str  # as they leave the shoe, with enough for a wrong move too
    asks: tuple[Ask, ...]
    marked_moral: str
    moves: tuple[Action, ...] = (Action.HIT, Action.STAND)  # those that have been taught
    takes_a_bet: bool = False

    @property
    def title(self) -> str:
        return tr(self.marked_title)

    @property
    def moral(self) -> str:
        return tr(self.marked_moral)


_WITH_DOUBLE = (Action.HIT, Action.STAND, Action.DOUBLE)
PARTS = (
    Part(
        mark("The aim"),
        "KH 9S QD 9C 7S",
        (
            Ask(
                mark(
                    "Get nearer to 21 than the dealer. Pictures count 10, so you have 20: Stand keeps it."
                ),
                Action.STAND,
                mark("Almost any card takes 20 past 21, and that loses."),
                introduces_its_move=True,
            ),
        ),
        mark("Your 20 beats the dealer's 18, so you win as much as you bet."),
    ),
    Part(
        mark("A bust"),
        "5H 7S 3D TC KS 9D",
        (
            Ask(
                mark("8 is too few to win. Hit takes another card."),
                Action.HIT,
                mark("8 wins only if the dealer goes over, and no card could hurt it."),
                introduces_its_move=True,
            ),
            Ask(
                mark("Now you have 18. Over 21 is a bust, and loses at once. Hit or stand?"),
                Action.STAND,
                mark("That is a bust. On 17 or more, another card is too risky."),
            ),
        ),
        mark("You stopped in time, and 18 beats 17."),
    ),
    Part(
        mark("The dealer's rule"),
        "TH 6S 3D TC KS",
        (
            Ask(
                mark(
                    "The dealer must draw until 17 or more, so a 6 often leads to a bust. Why risk your 13?"
                ),
                Action.STAND,
                mark("That card would have bust the dealer instead."),
            ),
        ),
        mark(
            "The dealer had no choice. With 13 to 16 against 2 to 6, let the dealer take the risk."
        ),
    ),
    Part(
        mark("The ace"),
        "AH 9S 4D 9C 9D 6S KC",
        (
            Ask(
                mark(
                    "An ace is 11 or 1, whichever helps. So this 15 is soft: one card cannot bust it."
                ),
                Action.HIT,
                mark("15 seldom wins, and the card was free of risk."),
            ),
            Ask(
                mark(
                    "The ace has become 1, and you have 14. A dealer's 9 is strong, so 14 will not do."
                ),
                Action.HIT,
                mark("Against 7 or more, the dealer usually makes 17 or better."),
            ),
            Ask(
                mark("That makes 20. What now?"),
                Action.STAND,
                mark("The ace is already 1, so it cannot save you again."),
            ),
        ),
        mark("The ace counted 11, and then 1, so you could draw twice and still make 20."),
    ),
    Part(
        mark("Doubling"),
        "6H 6S 5C TC KD 2S",
        (
            Ask(
                mark(
                    "11 against a weak 6 is a fine start. "
                    "Double bets twice as much, for exactly one more card."
                ),
                Action.DOUBLE,
                mark("Even when that wins, it wins half of what a double would."),
                introduces_its_move=True,
            ),
        ),
        mark("Tens are the commonest cards, which is why 10 and 11 are worth doubling."),
        _WITH_DOUBLE,
    ),
    Part(
        mark("Splitting"),
        "8H 7S 8D TC KS QH 9C",
        (
            Ask(
                mark(
                    "16 is the worst total, but this is a pair. Split makes it two hands, each with a bet."
                ),
                Action.SPLIT,
                mark("16 mostly loses, whatever you do with it. Two eights do better apart."),
                introduces_its_move=True,
            ),
            Ask(
                mark("Your first hand has 18. Play it as usual."),
                Action.STAND,
                mark("18 was good enough."),
            ),
            Ask(mark("And now the second."), Action.STAND, mark("18 was good enough.")),
        ),
        mark("One bad hand became two good ones. Always split eights and aces."),
        (*_WITH_DOUBLE, Action.SPLIT),
    ),
    Part(
        mark("A blackjack"),
        "AS 9H KS 8D",
        (),
        mark(
            "An ace with a ten or a picture is a blackjack. It wins at once, and pays 15 for every 10."
        ),
        (*_WITH_DOUBLE, Action.SPLIT),
        takes_a_bet=True,
    ),
)

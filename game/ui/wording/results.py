"""How a round's result is announced."""

from decimal import Decimal
from typing import NamedTuple

from game.engine.money import ZERO
from game.engine.rules import Rules
from game.engine.state import Outcome
from game.engine.view import View
from game.ui.wording.numbers import sign_of, signed

_SIZES = (Decimal("0.025"), Decimal("0.1"), Decimal("0.4"))  # shares of a new game's chips
_HEADLINES = {
    Outcome.NATURAL: "Blackjack!",
    Outcome.HIGHER: "You win",
    Outcome.DEALER_BUST: "Dealer busts",
    Outcome.TIE: "Push",
    Outcome.BOTH_NATURAL: "Push",
    Outcome.BOTH_BUST: "Push",
    Outcome.LOWER: "Dealer wins",
    Outcome.BUST: "Bust",
    Outcome.DEALER_NATURAL: "Dealer wins",
    Outcome.SURRENDER: "Surrendered",
    Outcome.CHARLIE: "Charlie!",
}


class Result(NamedTuple):
    headline: str
    amount: str
    sign: int
    size: int = 0  # of a win, from 0 to 3
    natural: bool = False
    won_double: bool = False
    gain: Decimal = ZERO


def size_of_win(rules: Rules, gain: Decimal) -> int:
    return sum(gain >= share * rules.starting_chips for share in _SIZES)


def result_of(view: View) -> Result:
    """Of a round that is over, with any insurance counted in."""
    rules, first = view.rules, view.hands[0]
    gain, sign = view.gain, sign_of(view.score)
    won_double = first.doubled and not first.from_split and sign > 0
    if first.from_split and rules.betting:
        headline = "Round total" if sign else "Round even"
    elif first.from_split:
        headline = ("Round even", "You win", "Dealer wins")[sign]
    elif view.insurance_net > 0:
        headline = "Insurance pays" if gain else "Insured: no loss"
    else:
        assert first.outcome
        headline = "Double wins" if won_double else _HEADLINES[first.outcome]
    size = size_of_win(rules, gain) if rules.betting else 1
    return Result(
        headline,
        signed(gain) if gain else "",
        sign,
        size,
        first.outcome is Outcome.NATURAL,
        won_double,
        gain,
    )

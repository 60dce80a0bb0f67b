"""This module words the result of a round."""

from decimal import Decimal
from enum import IntEnum
from typing import NamedTuple

from game.engine.money import ZERO
from game.engine.rules import Rules
from game.engine.state import Outcome, SideBet
from game.engine.view import View
from game.language import Texts, mark, tr
from game.ui.wording.numbers import sign_of, signed
from game.ui.wording.play_text import MADE_NAMES

_SIZES = (Decimal("0.025"), Decimal("0.1"), Decimal("0.4"))  # shares of a new game's chips
_GREAT_ODDS = 25  # to 1, for a side bet
_HEADLINES = Texts(
    {
        Outcome.NATURAL: mark("Blackjack!"),
        Outcome.HIGHER: mark("You win"),
        Outcome.DEALER_BUST: mark("Dealer busts"),
        Outcome.TIE: mark("Push"),
        Outcome.BOTH_NATURAL: mark("Push"),
        Outcome.BOTH_BUST: mark("Push"),
        Outcome.LOWER: mark("Dealer wins"),
        Outcome.BUST: mark("Bust"),
        Outcome.DEALER_NATURAL: mark("Dealer wins"),
        Outcome.SURRENDER: mark("Surrendered"),
        Outcome.CHARLIE: mark("Charlie!"),
    }
)


class WinSize(IntEnum):
    SMALL = 0
    GOOD = 1
    LARGE = 2
    GREAT = 3


class Result(NamedTuple):
    headline: str
    amount: str
    sign: int
    size: WinSize = WinSize.SMALL
    natural: bool = False
    won_double: bool = False
    gain: Decimal = ZERO


def size_of_win(rules: Rules, gain: Decimal) -> WinSize:
    return WinSize(sum(gain >= share * rules.starting_chips for share in _SIZES))


def side_bet_result(side: SideBet) -> Result | None:
    """Return the result of a side bet that has won, whose size goes by its odds."""
    if not (side.made and side.net):
        return None
    size = WinSize.GREAT if side.net >= _GREAT_ODDS * side.bet else WinSize.GOOD
    return Result(MADE_NAMES[side.made], signed(side.net), 1, size, gain=side.net)


def result_of(view: View) -> Result:
    """Return the result of a round that is over, with any insurance and side bets counted in."""
    gain, sign = view.gain, sign_of(view.score)
    lone = view.own_part.lone_hand
    won_double = bool(lone and lone.doubled and sign > 0)
    return Result(
        _headline(view, sign, won_double),
        signed(gain) if gain else "",
        sign,
        size_of_win(view.rules, gain) if view.rules.betting else WinSize.GOOD,
        bool(lone and lone.outcome is Outcome.NATURAL and sign > 0),
        won_double,
        gain,
    )


def _headline(view: View, sign: int, won_double: bool) -> str:
    if any(hand.outcome is Outcome.VOID for hand in view.hands):
        return tr("No cards left: no game")
    if not (lone := view.own_part.lone_hand):
        if not sign:
            return tr("Round even")
        if view.rules.betting:
            return tr("Round total")
        return tr("You win") if sign > 0 else tr("Dealer wins")
    if view.insurance_net > 0:
        return tr("Insurance pays") if view.gain else tr("Insured: no loss")
    if view.side_net and sign != lone.sign:
        return tr("Side bet pays") if sign > 0 and view.side_net > 0 else tr("Round total")
    assert lone.outcome
    return tr("Double wins") if won_double else _HEADLINES[lone.outcome]

"""This module proposes a ramp and a unit for a player's bankroll and the risk that they accept."""

from math import floor
from typing import NamedTuple

from game.coach.counting.forecast import Results, forecast, proposed_ramp
from game.coach.counting.ramp import Ramp
from game.coach.counting.sheet import Sheet
from game.engine.rules import Rules

_TOP_TRUE_COUNT, _TOP_RUNNING_COUNT = 6, 8  # higher counts are too rare for a bet of their own


class Proposal(NamedTuple):
    ramp: Ramp
    unit: int
    is_within_the_risk: bool


def shape_of(sheet: Sheet, sits_out: bool, two_hands: bool) -> Ramp:
    """Return a flat ramp that may sit out below its base, and play two hands wherever there is a gain."""
    base, system = sheet.ramp_base, sheet.system
    top = _TOP_RUNNING_COUNT if system.pivot else system.reach(_TOP_TRUE_COUNT)
    steps: list[tuple[int, float]] = [(0, 0)] if sits_out else []
    for count in range(base, max(top, base + 1) + 1):
        steps.append((2 if two_hands and count >= max(sheet.key_count, base + 1) else 1, 1))
    return Ramp.of(steps, base - sits_out)


def propose(
    results: Results, shape: Ramp, rules: Rules, spread: int, bankroll: int, risk: float
) -> Proposal | None:
    """Return the best ramp with the largest unit that the bankroll bears, or None if none wins."""
    spread = min(spread, rules.max_bet // rules.min_bet) if rules.max_bet else spread
    for safest in (False, True):  # the second is for a bankroll that cannot bear the first
        ramp = proposed_ramp(results, spread, shape, safest)
        bearable = floor(bankroll / forecast(results, ramp).bankroll_for(risk))
        if bearable >= rules.min_bet:
            break
    if not forecast(results, ramp).n0:
        return None
    most = min(bearable, bankroll, (rules.max_bet or bankroll) // int(max(ramp.bets)))
    return Proposal(ramp, max(rules.min_bet, most), bearable >= rules.min_bet)

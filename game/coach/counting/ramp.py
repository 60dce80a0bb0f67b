"""This module defines a ramp: the bets at true counts of 0 or less, 1, 2 and so on.

The last bet holds for all higher counts, and a bet of 0 sits the round out.
"""

from game.engine.rules import Rules

Ramp = tuple[float, ...]
USUAL_RAMP: Ramp = (1, 2, 4, 6, 8)
MOST_UNITS = 10_000


def bet_at(ramp: Ramp, true_count: int) -> float:
    return ramp[max(0, min(true_count, len(ramp) - 1))]


def in_chips(ramp: Ramp, unit: int, rules: Rules) -> Ramp:
    """Return a ramp in chips, within the table's limits. A unit is at least the smallest bet."""
    unit = max(unit, rules.min_bet)
    bets = (max(round(units * unit), rules.min_bet) if units else 0 for units in ramp)
    return tuple(min(bet, rules.max_bet or bet) for bet in bets)


def write_ramp(ramp: Ramp) -> str:
    return "/".join(f"{bet:g}" for bet in ramp)

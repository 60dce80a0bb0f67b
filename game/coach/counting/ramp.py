"""A ramp: the bets at true counts of 0 or less, 1, 2 and so on. The last holds above, and 0 sits out."""

from game.engine.rules import Rules

Ramp = tuple[float, ...]
USUAL_RAMP: Ramp = (1, 2, 4, 6, 8)
MOST_UNITS = 10_000


def bet_at(ramp: Ramp, true_count: int) -> float:
    return ramp[max(0, min(true_count, len(ramp) - 1))]


def in_chips(ramp: Ramp, unit: int, rules: Rules) -> Ramp:
    """Within the table's limits. A unit is the smallest bet at least."""
    unit = max(unit, rules.min_bet)
    bets = (max(round(units * unit), rules.min_bet) if units else 0 for units in ramp)
    return tuple(min(bet, rules.max_bet or bet) for bet in bets)


def write_ramp(ramp: Ramp) -> str:
    return "/".join(f"{bet:g}" for bet in ramp)

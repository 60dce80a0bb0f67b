"""A ramp: the bets at true counts of 0 or less, 1, 2 and so on. The last holds above, and 0 sits out."""

import re
import unicodedata

from game.coach.counting.systems import MOST_COUNT
from game.engine.rules import Rules

Ramp = tuple[float, ...]
USUAL_RAMP: Ramp = (1, 2, 4, 6, 8)
MOST_UNITS = 10_000
_EXAMPLE = "as in 1/2/4/6/8"


def bet_at(ramp: Ramp, true_count: int) -> float:
    return ramp[max(0, min(true_count, len(ramp) - 1))]


def in_chips(ramp: Ramp, unit: int, rules: Rules) -> Ramp:
    """Within the table's limits. A unit is the smallest bet at least."""
    unit = max(unit, rules.min_bet)
    bets = (max(round(units * unit), rules.min_bet) if units else 0 for units in ramp)
    return tuple(min(bet, rules.max_bet or bet) for bet in bets)


def write_ramp(ramp: Ramp) -> str:
    return "/".join(f"{bet:g}" for bet in ramp)


def read_ramp(typed: str) -> Ramp:
    """Its bets are parted by slashes, dashes, commas or spaces. ValueError says what is wrong."""
    text = unicodedata.normalize("NFKC", typed).strip().strip("[]()")
    if not text:
        raise ValueError(f"a ramp needs the bets at true counts of 0, 1, 2 and so on, {_EXAMPLE}")
    if re.search(r"(^|[/,;]|\d\s)\s*[-−]\d", text):
        raise ValueError("a bet cannot be negative; 0 sits out")
    if re.fullmatch(r"[\d.]+\s*([-–]|to)\s*[\d.]+", text):
        raise ValueError(f"{text[:20]} reads as a spread; give the bet at each count, {_EXAMPLE}")
    # Where there are slashes or semicolons, a comma is part of a number.
    parting = r"\s*[/;]\s*" if re.search("[/;]", text) else r"\s*[,–-]\s*|\s+"
    words = re.split(parting, text.rstrip("/;,"))
    if len(words) > MOST_COUNT:
        raise ValueError(f"a ramp has {MOST_COUNT} bets at most")
    ramp = tuple(map(_read_bet, words))
    if not any(ramp):
        raise ValueError("that ramp sits out every round; give at least one bet above 0")
    return ramp


def _read_bet(word: str) -> float:
    number = re.sub(r",(?=\d{3}$)", "", word).replace(",", ".").rstrip("xu×")
    if not re.fullmatch(r"[0-9]+(\.[0-9]{1,2})?|\.[0-9]{1,2}", number):
        shown = repr(word[:20]) if word else "an empty place"
        raise ValueError(f"{shown} in the ramp is not a bet; write it in units, {_EXAMPLE}")
    if float(number) > MOST_UNITS:
        raise ValueError(f"a bet is {MOST_UNITS:,} units at most")
    return float(number)

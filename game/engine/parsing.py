"""This module reads names, amounts and the values of rules, as players write them."""

import re
from decimal import Decimal

from game.engine.fields import Field, Value
from game.engine.money import EXACT
from game.language import in_english, separators

_MAX_LENGTH = 60
_MONEY = r"""(?x) [$€£]?\s*
    (?P<whole> \d{1,3} (?: (?:,\d{3})+ | (?:['’_\s]\d{3})+ | (?:\.\d{3}){2,} ) | \d+ )
    (?: (?P<fraction> \.\d+ ) | \.[-–]{1,2} )?
    \s* (?P<unit> [km]? ) \s* (?: [$€£] | chips? )?"""
_SWAPPED_MARKS = str.maketrans(",.", ".,")
_UNITS = {"": 1, "k": 1000, "m": 1_000_000}
_SWITCHES = {
    **dict.fromkeys(("true", "yes", "y", "on", "1", "allowed"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0", "none", "never", "not allowed"), False),
}
_SMALL_NUMBERS = {
    "single": 1,
    "double": 2,
    **{
        word: n
        for n, word in enumerate(
            ("one", "two", "three", "four", "five", "six", "seven", "eight"), 1
        )
    },
}
_SYNONYMS: dict[str, dict[str, Value]] = {
    "max_bet": {"none": 0, "unlimited": 0},
    "double": {
        "true": "any",
        "yes": "any",
        "false": "none",
        "no": "none",
        "on": "any",
        "off": "none",
        "9 10 11": "9-11",
    },
    "surrender": {"late": True},
    "naturals": {"enhc": "no_hole", "european": "no_hole"},
    "charlie": dict.fromkeys(("no", "off", "false"), 0),
}
_FILLERS = ("to", "or", "and")


def plain_name(typed: str) -> str:
    """Normalise a typed name, so that "Aces High" and "aces_high" become "aces-high"."""
    return re.sub(r"[\s_]+", "-", typed.strip().lower())


def read_amount(typed: str) -> int | None:
    """Read a whole number of chips, such as "1,000", "1 000", "2.5k" or "$25", or return None.

    A language with a decimal comma has "1.000" and "2,5k" instead, and "40,-" for 40.
    """
    if separators()[1] == ",":
        typed = typed.translate(_SWAPPED_MARKS)
    found = re.fullmatch(_MONEY, typed.strip().lower()) if len(typed) <= _MAX_LENGTH else None
    if not found:
        return None
    fraction = found["fraction"] or ""
    unit = found["unit"]
    if len(fraction) == len(".000") and not unit:  # a thousand in much of Europe, and one elsewhere
        return None
    amount = EXACT.multiply(Decimal(re.sub(r"\D", "", found["whole"]) + fraction), _UNITS[unit])
    return int(amount) if amount == int(amount) else None


def read_value(field: Field, typed: str) -> Value | None:
    """Return the value that the text means, or None if it is not one that the field allows.

    The text is English, as in files and shorthand, whatever the player's language is.
    """
    text = " ".join(typed.lower().split())
    if len(text) > _MAX_LENGTH:
        return None
    with in_english():
        value = _SYNONYMS.get(field.name, {}).get(_words(text), _meaning(field, text))
    return value if field.allows(value) else None


def read_typed_value(field: Field, typed: str) -> Value | None:
    """Read a value that is typed in the window, where an amount has the language's separators."""
    if separators()[1] == "," and field.name != "penetration":  # a share may have either mark
        typed = typed.translate(_SWAPPED_MARKS)
    return read_value(field, typed)


def _meaning(field: Field, text: str) -> Value | None:
    if isinstance(field.values, range):
        if text and text == field.zero_means.lower():
            return 0
        return _percent(text) if field.name == "penetration" else _count(text)
    for value, shown in field.values.items():
        if _words(text) in (_words(str(value)), _words(shown)):
            return value
    if field.kind is bool:
        return _SWITCHES.get(text)
    if field.kind is int:
        return _count(text)
    odds = _odds(text)
    return next(
        (value for value in field.values if ":" in str(value) and _odds(str(value)) == odds), None
    )


def _words(text: str) -> str:
    """Normalise separators, so that "6 to 5", "6/5" and "6:5" match, as do "a_b" and "a-b"."""
    return " ".join(word for word in re.split(r"[\s:_/,-]+", text.lower()) if word not in _FILLERS)


def _count(text: str) -> int | None:
    text = re.sub(r"[\s-]*(decks?|hands?|cards?)$", "", text)
    return _SMALL_NUMBERS.get(text) or read_amount(text)


def _percent(text: str) -> int | None:
    """Read a percentage that is written as "75", "75%", "0.75" or "3/4"."""
    if found := re.fullmatch(r"(0|0*[1-9]\d*(\.\d+)?)\s*(%|per ?cent)?( dealt)?", text):
        return round(Decimal(found[1]))
    share = _ratio(text)
    return round(100 * share) if share is not None and share < 1 else None


def _odds(text: str) -> Decimal | None:
    if text in ("even", "evens", "even money"):
        return Decimal(1)
    return _ratio(re.sub(r"\s*(:|-|to)\s*", "/", text))


def _ratio(text: str) -> Decimal | None:
    found = re.fullmatch(r"(\d*[.,]?\d+)(?:\s*/\s*([1-9]\d*))?", text)
    return EXACT.divide(Decimal(found[1].replace(",", ".")), int(found[2] or 1)) if found else None

"""A table as players list it: "6D H17 DAS LS RSA 75%"."""

import re
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from game.engine.fields import FIELDS
from game.engine.parsing import read_value
from game.engine.rules import DEFAULT_TABLE, TABLES, Rules, field_values, playing_rules

LONGEST = 200
UNSAID = " and odd rules"
_SOME_WORDS = "6D, H17, S17, DAS, D10, RSA, LS, ENHC, OBO, ES10, 5CC, 6:5 or 75%"
EXAMPLE = "6D H17 DAS LS"
# A listing names what is allowed.
_UNLISTED = replace(TABLES[DEFAULT_TABLE], surrender=False, double_after_split=False)
# Of two words with one meaning, the game writes the first.
_WORDS: dict[str, dict[str, Any]] = {
    **{f"{decks}D": {"decks": decks} for decks in FIELDS["decks"].values},
    "SD": {"decks": 1},
    "DD": {"decks": 2},
    "H17": {"hits_soft_17": True, "dealer_stands_on": 17},
    "S17": {"hits_soft_17": False, "dealer_stands_on": 17},
    "DOA": {"double": "any"},
    "DA2": {"double": "any"},
    "D9": {"double": "9-11"},
    "D10": {"double": "10-11"},
    "DAS": {"double_after_split": True},
    "NDAS": {"double_after_split": False},
    **{f"SP{hands}": {"max_hands": hands} for hands in (2, 3, 4)},
    "RSA": {"resplit_aces": True},
    "NRSA": {"resplit_aces": False},
    "HSA": {"hit_split_aces": True},
    "NHSA": {"hit_split_aces": False},
    "ENHC": {"naturals": "no_hole"},
    "OBO": {"naturals": "no_hole", "original_bets_only": True},
    "LS": {"surrender": True, "surrender_against_ace": True},
    "ES": {"surrender": True, "surrender_against_ace": True},
    "ES10": {"surrender": True, "surrender_against_ace": False},
    "NS": {"surrender": False},
    **{f"{cards}CC": {"charlie": cards} for cards in (5, 6, 7)},
}
_GOES_WITHOUT_SAYING = ("SD", "DD", "DOA", "DA2", "SP4", "NRSA", "NHSA", "NS")
_SPELT_OUT = (
    (r"\b(?:NHC|NO[ -]HOLE(?:[ -]CARD)?)\b", "ENHC"),
    (r"\b([LEN])(?:ATE|ARLY|O) SURRENDER\b", r"\1S"),
    (r"\b(\d)[ -]?D(?:ECKS?)?\b", r"\1D"),
    (r"\b([SD])(?:INGLE|OUBLE)[ -]DECK\b", r"\1D"),
    (r"\b(\d) ?(?::|/|TO) ?(\d)\b", r"\1:\2"),
    (r"(\d) %", r"\1%"),
)


def read(text: str) -> Rules:
    """ValueError names the word that is wrong."""
    if len(text) > LONGEST:
        raise ValueError(f"shorthand is at most {LONGEST} characters long")
    words = _words(text)
    if not words:
        raise ValueError(f"there are no rules in it; write them as in {EXAMPLE}")
    values: dict[str, Any] = {}
    set_by: dict[str, str] = {}
    for word in words:
        for name, value in _meaning(word).items():
            if values.setdefault(name, value) != value:
                raise ValueError(f"{set_by[name]} and {word} contradict each other")
            set_by[name] = word
    rules = replace(_UNLISTED, **values)
    for word in words:
        if problem := _why_not_dealt(word, rules):
            raise ValueError(problem)
    return rules


def has_a_word(text: str) -> bool:
    """Whether it seems to be meant as shorthand."""
    return any(word in _WORDS or re.fullmatch(r"\d+[D%:]\d*", word) for word in _words(text))


def _words(text: str) -> list[str]:
    text = " ".join(text.upper().split())
    for spelt_out, short in _SPELT_OUT:
        text = re.sub(spelt_out, short, text)
    return re.findall(r"[^\s,;/|·]+", text.rstrip("."))


def _meaning(word: str) -> dict[str, Any]:
    if word in _WORDS:
        return _WORDS[word]
    shown = repr(word[:20])
    for name, mark in (("penetration", "%"), ("blackjack_pays", ":"), ("decks", "D")):
        if re.fullmatch(rf"[\d.]+{mark}\d*", word):
            if name == "decks" or (value := read_value(FIELDS[name], word)) is None:
                raise ValueError(f"{shown}: {name} must be {FIELDS[name].allowed}")
            return {name: value}
    if word.isdecimal():
        raise ValueError(f"{shown} needs its mark: 6D for decks, 75% for how much is dealt")
    swapped = [known for known in _WORDS if sorted(known) == sorted(word)]
    if near := swapped or get_close_matches(word, _WORDS, 1):
        raise ValueError(f"{shown} is not a word of shorthand; the nearest is {near[0]}")
    raise ValueError(f"{shown} is not a word of shorthand, such as {_SOME_WORDS}")


def _why_not_dealt(word: str, rules: Rules) -> str:
    if word in ("ES", "ES10") and rules.naturals != "no_hole":
        return f"{word} is dealt only with no hole card: add ENHC or OBO, or write LS"
    if word == "LS" and rules.naturals == "no_hole":
        return "LS needs a hole card: without one, surrender is early, so write ES or ES10"
    return ""


def write(rules: Rules) -> str:
    """It says so where the table has rules for which there is no word."""
    words = [
        word
        for word, values in _WORDS.items()
        if values.items() <= field_values(rules).items()
        and word not in _GOES_WITHOUT_SAYING
        and not _why_not_dealt(word, rules)
        and not (word == "ENHC" and rules.original_bets_only)
        and not (word in ("DAS", "NDAS", "RSA", "HSA") and rules.max_hands == 1)
    ]
    if rules.blackjack_pays != _UNLISTED.blackjack_pays:
        words.append(rules.blackjack_pays)
    if rules.penetration != _UNLISTED.penetration:
        words.append(f"{rules.penetration}%")
    text = " ".join(words)
    return text if playing_rules(read(text)) == playing_rules(rules) else text + UNSAID

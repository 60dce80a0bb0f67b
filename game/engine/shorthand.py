"""This module reads and writes rules in players' shorthand, as in "6D H17 DAS LS RSA 75%"."""

import re
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from game.engine.fields import FIELDS, MOST_CHIPS
from game.engine.listings import words_of
from game.engine.parsing import read_value
from game.engine.rules import DEFAULT_RULES, Rules, field_values, playing_rules
from game.language import mark, tr

LONGEST = 200
# Translators: This follows a line of shorthand, and so it begins with a space.
UNSAID = mark(" and odd rules")
_SOME_WORDS = "6D, H17, S17, DAS, D10, RSA, LS, ENHC, OBO, ES10, 5CC, 6:5"
EXAMPLE = "6D H17 DAS LS"
# A listing names what is allowed.
_UNLISTED = replace(DEFAULT_RULES, surrender=False, double_after_split=False)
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
# These are read, but never written.
_OTHER_WORDS: dict[str, dict[str, Any]] = {"PEEK": {"naturals": "peek"}, "CSM": {"penetration": 0}}
_NEVER_WRITTEN = ("SD", "DD", "DOA", "DA2", "SP4", "NRSA", "NHSA", "NS")
_NOT_OFFERED = re.compile(r"OBBO|BB\+1|DSA|RDA|DA?\d+|SP\d+|\d+CC|[HS]1[68]")
_MARKED_FIELDS = {
    r"([\d.]+%)": "penetration",
    r"([\d.]+:\d+)": "blackjack_pays",
    r"(\d+)D": "decks",
    r"MIN=(.+)": "min_bet",
    r"MAX=(.+)": "max_bet",
}
_MIN_PENETRATION = 10  # percent; a decimal below it is surely a house edge
_BETS_TO_START_WITH = 20


def read(text: str, start: Rules = _UNLISTED) -> Rules:
    """Read a listing. Whatever shorthand cannot say about the `start` rules stays as it is.

    A ValueError names the word that is wrong.
    """
    if len(text) > LONGEST:
        raise ValueError(tr("shorthand is at most {most} characters long", most=LONGEST))
    words = list(words_of(text))
    if not words:
        raise ValueError(
            tr("there are no rules in it; write them as in {example}", example=EXAMPLE)
        )
    values: dict[str, Any] = {}
    set_by: dict[str, str] = {}
    for word in words:
        for name, value in _meaning(word).items():
            if values.setdefault(name, value) != value:
                raise ValueError(
                    tr(
                        "{first} and {second} contradict each other",
                        first=set_by[name],
                        second=word,
                    )
                )
            set_by[name] = word
    unlisted = field_values(_UNLISTED) | _beyond_shorthand(start)
    rules = Rules(**_with_playable_stakes(unlisted | values, stated=values))
    for word in words:
        if problem := _why_not_dealt(word, rules):
            raise ValueError(problem)
    return rules


def _beyond_shorthand(rules: Rules) -> dict[str, Any]:
    """Return the fields whose values the rules' own shorthand does not give."""
    said = field_values(_UNLISTED)
    for word in _words_for(rules):
        said |= _meaning(word)
    return dict(field_values(rules).items() - said.items())


def _with_playable_stakes(values: dict[str, Any], stated: Collection[str]) -> dict[str, Any]:
    """Move any stakes that a listing left out, where the limits that it stated need that."""
    values = dict(values)
    if 0 < values["max_bet"] < values["min_bet"]:
        if "max_bet" not in stated:
            values["max_bet"] = 0
        elif "min_bet" not in stated:
            values["min_bet"] = 1
    if "min_bet" in stated and values["starting_chips"] < values["min_bet"]:
        values["starting_chips"] = min(MOST_CHIPS, _BETS_TO_START_WITH * values["min_bet"])
    return values


def has_a_word(text: str) -> bool:
    """Return whether the text seems to be meant as shorthand."""
    patterns = (*_WORDS, *_OTHER_WORDS, *_MARKED_FIELDS, _NOT_OFFERED.pattern)
    return any(re.fullmatch(each, word) for word in words_of(text[:LONGEST]) for each in patterns)


def _meaning(word: str) -> dict[str, Any]:
    if values := _WORDS.get(word) or _OTHER_WORDS.get(word):
        return values
    shown = repr(word[:20])
    if _NOT_OFFERED.fullmatch(word):
        raise ValueError(tr("{word}: this game does not offer that rule", word=shown))
    for pattern, name in _MARKED_FIELDS.items():
        if found := re.fullmatch(pattern, word):
            value = read_value(FIELDS[name], found[1])
            if value is None or (
                name == "penetration" and "." in word and int(value) < _MIN_PENETRATION
            ):
                raise ValueError(
                    tr(
                        "{word}: {name} must be {allowed}",
                        word=shown,
                        name=name,
                        allowed=FIELDS[name].allowed,
                    )
                )
            return {name: value}
    if word.isdecimal():
        raise ValueError(
            tr("{word} needs its mark: 6D for decks, 75% for how much is dealt", word=shown)
        )
    raise ValueError(
        tr(
            "{word} is not a word of shorthand, such as {words} or 75%",
            word=shown,
            words=_SOME_WORDS,
        )
    )


def _why_not_dealt(word: str, rules: Rules) -> str:
    if word in ("ES", "ES10") and rules.naturals != "no_hole":
        return tr("{word} is dealt only with no hole card: add ENHC or OBO, or write LS", word=word)
    if word == "LS" and rules.naturals == "no_hole":
        return tr("LS needs a hole card: without one, surrender is early, so write ES or ES10")
    return ""


def write(rules: Rules) -> str:
    """Write the rules in shorthand, and say so if there are some for which it has no word."""
    text = " ".join(_words_for(rules))
    return text if playing_rules(read(text)) == playing_rules(rules) else text + tr(UNSAID)


def _words_for(rules: Rules) -> list[str]:
    words = [
        word
        for word, values in _WORDS.items()
        if values.items() <= field_values(rules).items()
        and word not in _NEVER_WRITTEN
        and not _why_not_dealt(word, rules)
        and not (word == "ENHC" and rules.original_bets_only)
        and not (word in ("DAS", "NDAS", "RSA", "HSA") and rules.max_hands == 1)
    ]
    if rules.blackjack_pays != _UNLISTED.blackjack_pays:
        words.append(rules.blackjack_pays)
    if rules.penetration != _UNLISTED.penetration:
        words.append(f"{rules.penetration}%")
    return words

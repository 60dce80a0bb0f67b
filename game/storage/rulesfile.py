"""This module writes rules as a TOML file, and reads them as people really type them."""

import json
import re
import tomllib
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from game.engine.fields import FIELDS, Field, Value, spell
from game.engine.parsing import plain_name, read_value
from game.engine.rules import BUILT_IN, DEFAULT_TABLE, Rules, without_side_bets
from game.language import in_english, mark, tr, trc
from game.storage import files

_BASE = Field("base", "", "Base", "The table to start from.", {name: name for name in BUILT_IN})
_KNOWN = {_BASE.name: _BASE, **FIELDS}
_PLAIN_PUNCTUATION = str.maketrans("“”„‘’–—\u00a0", '"""\'\'-- ', "\u200b\ufeff")
# The same marks as Windows-1252 saves them. Any other letter of it can stand only in a comment.
_PLAIN_PUNCTUATION |= {
    0xDC00 + chr(mark).encode("cp1252")[0]: plain
    for mark, plain in _PLAIN_PUNCTUATION.items()
    if plain
}
_MAX_VALUE_LENGTH = 200
_ALIASES = {
    "hits_soft_17": (
        "h17",
        "hit_soft_17",
        "hits_on_soft_17",
        "dealer_hits_soft_17",
        "dealer_hits_on_soft_17",
    ),
    "double_after_split": ("das",),
    "resplit_aces": ("rsa",),
    "hit_split_aces": ("hsa",),
    "surrender": ("ls", "late_surrender"),
    "original_bets_only": ("obo",),
    "penetration": ("pen",),
    "decks": ("deck", "number_of_decks", "num_decks"),
    "blackjack_pays": ("bj_pays", "blackjack_payout", "payout", "bj_payout"),
    "double": ("double_on", "double_down"),
    "max_hands": ("split_to", "split_up_to"),
    "min_bet": ("minimum_bet", "table_minimum"),
    "max_bet": ("maximum_bet", "table_maximum"),
    "starting_chips": ("chips", "bankroll"),
}
_OPPOSITES = {
    "s17": "hits_soft_17",
    **{
        f"{who}{stands}{on}_soft_17": "hits_soft_17"
        for who in ("", "dealer_")
        for stands in ("stand", "stands")
        for on in ("", "_on")
    },
    "ndas": "double_after_split",
    "nrsa": "resplit_aces",
    "ns": "surrender",
    **{
        f"no_{other}": name
        for name, field in FIELDS.items()
        for other in (name, *_ALIASES.get(name, ()))
        if field.kind is bool
    },
}
# Players use these names too, but their values are not the field's, so they get a hint.
_HINTS = {
    **dict.fromkeys(
        ("max_splits", "splits", "resplits", "max_resplits", "resplit", "split"),
        mark("write max_hands, the most hands at once: 4 allows three splits"),
    ),
    **dict.fromkeys(
        ("dealer_peeks", "dealer_peek", "peek", "peeks", "hole_card", "no_hole_card", "enhc"),
        mark('write naturals = "peek" or naturals = "no_hole"'),
    ),
}
_FIELD_NAMED = {
    **{name: name for name in _KNOWN},
    **{other: name for name, others in _ALIASES.items() for other in others},
    **_OPPOSITES,
}


class RulesFileError(Exception):
    """A rules file cannot be used. One line names the file, the field and what is allowed."""


def read(path: Path) -> Rules:
    try:
        return parse(_text(files.read_limited(path)))
    except (OSError, ValueError) as error:
        raise RulesFileError(f"{path}: {files.cause(error)}") from error


def _text(data: bytes) -> str:
    with suppress(UnicodeDecodeError):
        text = data.decode(json.detect_encoding(data), "surrogateescape")
        if "\0" not in text:
            return text
    raise ValueError(tr("it is not text"))


def parse(text: str) -> Rules:
    """Read rules from a file's text, or raise ValueError.

    Rules are flat, so each line is read alone, and a mistake is always tied to its field.
    """
    values: dict[str, Any] = {}
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text.translate(_PLAIN_PUNCTUATION)), 1):
        line = raw.strip()
        if not line or line.startswith("#"):
            continue
        try:
            name, value = _parse_line(line)
            if name in values:
                raise ValueError(tr("{field} is set twice", field=name))
        except ValueError as error:
            raise ValueError(
                tr("line {number}: {problem}", number=number, problem=str(error))
            ) from error
        values[name] = value
    base = without_side_bets(BUILT_IN[values.pop(_BASE.name, DEFAULT_TABLE)])
    return replace(base, **values)


def render(rules: Rules) -> str:
    lines = ["# Blackjack rules. Play them with: blackjack --rules FILE"]
    with in_english():
        for name, field in FIELDS.items():
            lines += ["", f"# {field.meaning}", f"# Allowed: {field.allowed}"]
            lines.append(f"{name} = {spell(getattr(rules, name))}")
    return "\n".join(lines) + "\n"


def store(path: Path, rules: Rules) -> None:
    """Write rules. Others that the file held become NAME.previous.toml, and none is ever lost."""
    with suppress(RulesFileError):
        if read(path) == rules:
            return
    if path.exists():
        previous = path.with_suffix(".previous.toml")
        if previous.exists():
            files.keep_a_copy(previous, path.with_name("earlier-rules"), path.stem, ".toml")
        files.write_atomically(previous, path.read_bytes())
    files.write_atomically(path, render(rules).encode())


def _parse_line(line: str) -> tuple[str, Value]:
    key, equals, written = line.partition("=")
    if not equals or "#" in key:
        raise ValueError(
            tr("{line} should be a field and its value, as in decks = 2", line=_shown(line))
        )
    name = plain_name(key.strip().strip("\"'")).replace("-", "_")
    if name not in _FIELD_NAMED:
        near = get_close_matches(name[:40], _FIELD_NAMED, n=1, cutoff=0.75)
        hint = (
            tr("the nearest is {field}", field=near[0])
            if near
            else tr("blackjack rules casino prints them all")
        )
        hint = tr(_HINTS[name]) if name in _HINTS else hint
        raise ValueError(tr("{word} is not a field; {hint}", word=_shown(key.strip()), hint=hint))
    field = _KNOWN[_FIELD_NAMED[name]]
    written = written.strip()
    value = read_value(field, _unquoted(written))
    if value is None:
        given = _shown(written) or trc("value in a rules file", "empty")
        raise ValueError(
            tr(
                "{field} must be {allowed}, not {given}",
                field=name,
                allowed=field.allowed,
                given=given,
            )
        )
    return field.name, not value if name in _OPPOSITES else value


def _unquoted(written: str) -> str:
    """Return what TOML makes of a string or a whole number, or else the words before any comment."""
    bare = written.partition("#")[0].strip()
    if len(bare) <= _MAX_VALUE_LENGTH and not bare.startswith(("[", "{")):
        with suppress(tomllib.TOMLDecodeError):
            value = tomllib.loads(f"value = {written}")["value"]
            if isinstance(value, str | int):
                return str(value)
    return bare


def _shown(text: str) -> str:
    printable = "".join(letter if letter.isprintable() else "?" for letter in text[:40])
    return f"{printable}..." if len(text) > 40 else printable

"""Rules as a TOML file, read as people really type it."""

import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from game.engine.fields import FIELDS, Field, Value, spell
from game.engine.rules import DEFAULT_TABLE, TABLES, Rules
from game.engine.typed_input import plain_name
from game.storage import files

_BASE = Field("base", "Base", "The table to start from.", {name: name for name in TABLES})
_KNOWN = {_BASE.name: _BASE, **FIELDS}
_WORD_PROCESSOR = str.maketrans("“”„‘’–—\u00a0", '"""\'\'-- ', "\u200b\ufeff")
_LONGEST_VALUE = 200


class RulesFileError(Exception):
    """One line that names the file, the field and what is allowed."""


def read(path: Path) -> Rules:
    try:
        return parse(files.decode_text(files.read_limited(path)))
    except (OSError, ValueError) as error:
        raise RulesFileError(f"{path}: {files.cause(error)}") from error


def parse(text: str) -> Rules:
    """Rules are flat, so each line is read alone, and a mistake is always tied to its field."""
    values: dict[str, Any] = {}
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text.translate(_WORD_PROCESSOR)), 1):
        line = raw.strip()
        if not line or line.startswith("#"):
            continue
        try:
            name, value = _parse_line(line)
            if name in values:
                raise ValueError(f"{name} is set twice")
        except ValueError as error:
            raise ValueError(f"line {number}: {error}") from error
        values[name] = value
    return replace(TABLES[values.pop(_BASE.name, DEFAULT_TABLE)], **values)


def render(rules: Rules) -> str:
    lines = ["# Blackjack rules. Play them with: blackjack --rules FILE"]
    for name, field in FIELDS.items():
        lines += ["", f"# {field.meaning}", f"# Allowed: {field.allowed}"]
        lines.append(f"{name} = {spell(getattr(rules, name))}")
    return "\n".join(lines) + "\n"


def store(path: Path, rules: Rules) -> None:
    """Write rules, and keep different ones that the file held as NAME.previous.toml."""
    with suppress(RulesFileError):
        if read(path) == rules:
            return
    with suppress(FileNotFoundError):
        files.write_atomically(path.with_suffix(".previous.toml"), path.read_bytes())
    files.write_atomically(path, render(rules).encode())


def nearest(typed: str, names: Iterable[str]) -> str:
    return get_close_matches(typed[:40], list(names), n=1, cutoff=0)[0]


def _parse_line(line: str) -> tuple[str, Value]:
    key, equals, written = line.partition("=")
    if not equals or "#" in key:
        raise ValueError(f"{_shown(line)} should be a field and its value, as in decks = 2")
    name = plain_name(key.strip().strip("\"'")).replace("-", "_")
    if name not in _KNOWN:
        raise ValueError(
            f"{_shown(key.strip())} is not a field; the nearest is {nearest(name, _KNOWN)}"
        )
    field = _KNOWN[name]
    written = written.strip()
    value = _coerce(field, _literal(written))
    if not (isinstance(value, bool | int | str) and field.allows(value)):
        raise ValueError(
            f"{name} must be {field.allowed}, not {_shown(written) if written else 'empty'}"
        )
    return name, value


def _literal(written: str) -> object:
    """The TOML value, or else the bare words before any comment, such as 3:2 or TRUE."""
    bare = written.partition("#")[0].strip()
    if len(bare) > _LONGEST_VALUE or bare.startswith(("[", "{")):
        return None
    try:
        return tomllib.loads(f"value = {written}")["value"]
    except tomllib.TOMLDecodeError:
        return bare


def _coerce(field: Field, value: object) -> object:
    if not isinstance(value, str):
        return value
    text = value.strip().lower()
    if field.kind is bool:
        return {"true": True, "false": False}.get(text)
    if field.kind is int:
        return int(text) if re.fullmatch("[0-9]{1,20}", text) else None
    return next((choice for choice in field.values if _plain(str(choice)) == _plain(text)), None)


def _plain(text: str) -> list[str]:
    """ "6 to 5" and "6:5" alike, and "aces_high" and "aces-high"."""
    return [word for word in re.split(r"[\s:_-]+", text) if word != "to"]


def _shown(text: str) -> str:
    printable = "".join(letter if letter.isprintable() else "?" for letter in text[:40])
    return printable + "..." * (len(text) > 40)

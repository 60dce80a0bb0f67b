"""This module stores the tables that the player has made, each in its own file."""

import re
import unicodedata
from pathlib import Path
from random import SystemRandom
from string import ascii_lowercase

import msgspec

from game.engine.rules import Rules
from game.language import tr
from game.storage import files, migrations, versioned_json
from game.storage.names import tidy_name

VERSION = versioned_json.version_after(migrations.TABLE)
LONGEST_TITLE = 40
_ID = re.compile(r"[a-z][a-z-]{0,14}-[a-z]{4}")


class OwnTable(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    version: int = VERSION
    title: str
    felt: str
    rules: Rules

    def __post_init__(self) -> None:
        tidy_title(self.title)


def tidy_title(typed: str) -> str:
    """Return a typed title normalised, or raise a ValueError that says why it cannot be one."""
    if not (title := tidy_name(typed, LONGEST_TITLE)):
        raise ValueError(tr("Give the table a name."))
    return title


def new_id(title: str) -> str:
    """Return a random id that hints at the title, for the history's sake. Renaming leaves it."""
    words = re.findall("[a-z]+", unicodedata.normalize("NFKD", title).lower())
    hint = "-".join(words)[:15].strip("-") or "table"
    return f"{hint}-{''.join(SystemRandom().choices(ascii_lowercase, k=4))}"


def ids(folder: Path) -> list[str]:
    return sorted(path.stem for path in folder.glob("*.json") if _ID.fullmatch(path.stem))


def read(folder: Path, table: str) -> OwnTable:
    """Read one of the player's own tables. Raise OSError or BadFile if it cannot be used."""
    return versioned_json.read(folder / f"{table}.json", migrations.TABLE, OwnTable).content


def write(folder: Path, table: str, content: OwnTable) -> None:
    text = msgspec.json.format(msgspec.json.encode(content))
    files.write_atomically(folder / f"{table}.json", text + b"\n")


def remove(folder: Path, table: str) -> None:
    (folder / f"{table}.json").unlink(missing_ok=True)

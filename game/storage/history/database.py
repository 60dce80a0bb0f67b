"""Opening the history's SQLite file, whatever state it is in."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import msgspec

from game.storage import files

VERSION = 1
_WAIT_FOR_LOCK = 1.0
_DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "SQLITE_ERROR", "SQLITE_CONSTRAINT")
SCHEMA = {
    "rules": "(id INTEGER PRIMARY KEY, fields TEXT NOT NULL UNIQUE)",
    "rounds": """(
        id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, time INTEGER NOT NULL,
        table_name TEXT NOT NULL, number INTEGER NOT NULL, rules INTEGER NOT NULL REFERENCES rules,
        played TEXT NOT NULL,
        hands INTEGER, gain REAL, edge REAL, mistakes REAL, moves INTEGER, good_moves INTEGER,
        UNIQUE (table_name, number))""",
    "totals": "(table_name TEXT PRIMARY KEY, sums TEXT NOT NULL)",
    "mistakes": """(
        table_name TEXT, kind TEXT, number INTEGER, upcard INTEGER, action TEXT, best TEXT,
        times INTEGER, cost REAL, PRIMARY KEY (table_name, kind, number, upcard, action, best))""",
    "learning": """(
        strategy TEXT, kind TEXT, number INTEGER, upcard INTEGER, progress TEXT NOT NULL,
        PRIMARY KEY (strategy, kind, number, upcard))""",
    "cash_outs": "(game TEXT PRIMARY KEY, table_name TEXT NOT NULL, chips TEXT NOT NULL)",
    "forgotten": "(key TEXT PRIMARY KEY)",
}


class HistoryError(Exception):
    """The history cannot be used just now. The text is fit to show the player."""


@contextmanager
def connect(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with suppress(OSError):  # SQLite reports a folder that it cannot use
            path.parent.mkdir(parents=True, exist_ok=True)
        with closing(
            sqlite3.connect(path, timeout=_WAIT_FOR_LOCK, isolation_level=None)
        ) as database:
            _prepare(database)
            yield database
    except (sqlite3.Error, msgspec.DecodeError, UnicodeDecodeError) as error:
        if getattr(error, "sqlite_errorname", _DAMAGE[0]).startswith(_DAMAGE):
            raise HistoryError(_set_aside(path)) from error
        raise HistoryError(
            f"The history cannot be opened ({error}). New hands wait for it."
        ) from error


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    database.execute("BEGIN IMMEDIATE")
    with database:
        yield


def _prepare(database: sqlite3.Connection) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise HistoryError(
            "The history is from a newer version of the game. New hands wait for that."
        )
    if version < VERSION:
        with transaction(database):
            for name, columns in SCHEMA.items():
                database.execute(f"CREATE TABLE IF NOT EXISTS {name} {columns}")
            database.execute(f"PRAGMA user_version = {VERSION}")


def _set_aside(path: Path) -> str:
    try:
        aside = files.set_aside(path)
    except OSError as error:
        return f"The history is damaged, and cannot be moved aside ({files.cause(error)})."
    with suppress(OSError):
        Path(f"{path}-journal").rename(f"{aside}-journal")
    return f"The history was damaged. It is kept as {aside.name}, and a new one has begun."

"""This module converts values to and from the history's cells.

SQLite keeps no checksums, so a cell can hold anything.
"""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Annotated, TypeVar

import msgspec

from game.engine.rules import Rules
from game.language import tr
from game.storage.history.records import Entry, PlayedRound
from game.storage.savefile import LATEST_TIME

Stored = TypeVar("Stored")
Skipped = Callable[[str], None]  # is told which round could not be read
ENTRIES = """SELECT time, table_name, number, fields, played, rounds.id
             FROM rounds LEFT JOIN rules ON rules.id = rounds.rules"""
_EntryRow = tuple[
    Annotated[int, msgspec.Meta(ge=0, le=LATEST_TIME)],
    Annotated[str, msgspec.Meta(pattern="^[a-z][a-z-]*$")],
    int,
    str,
    str,
]
_PAGE = 1000


def encoded(value: object) -> str:
    return msgspec.json.encode(value).decode()


def decoded(cell: object, kind: type[Stored]) -> Stored | None:
    try:
        return msgspec.json.decode(msgspec.convert(cell, str), type=kind)
    except msgspec.DecodeError:
        return None


@lru_cache(maxsize=16)
def _rules(fields: str) -> Rules:
    return msgspec.json.decode(fields, type=Rules)


def entries(rows: Iterable[tuple[object, ...]], skipped: Skipped) -> Iterator[Entry]:
    for row in rows:
        try:
            time, table, number, fields, played = msgspec.convert(row[:5], _EntryRow)
            yield Entry(
                time, table, number, _rules(fields), msgspec.json.decode(played, type=PlayedRound)
            )
        except msgspec.DecodeError:
            where = str(row[1] or tr("no table"))[:30]
            skipped(tr("round {number} at {table}", number=str(row[2])[:20], table=where))


def all_entries(database: sqlite3.Connection, skipped: Skipped) -> Iterator[Entry]:
    """Yield every round, oldest first. It reads in pages, so a slow reader does not lock the file."""
    last = -(2**63)
    query = f"{ENTRIES} WHERE rounds.id > ? ORDER BY rounds.id LIMIT {_PAGE}"
    while page := database.execute(query, (last,)).fetchall():
        yield from entries(page, skipped)
        last = max(last + 1, *(row[-1] for row in page))

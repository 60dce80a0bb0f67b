"""This module opens the history's SQLite file, whatever state it is in."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from game.language import tr
from game.storage import files, migrations

_WAIT_FOR_LOCK = 0.5  # seconds; an exit may have to wait this long
_CORRUPT = ("SQLITE_CORRUPT", "SQLITE_NOTADB")
_OUR_FAULT_OR_DAMAGE = ("SQLITE_ERROR", "SQLITE_CONSTRAINT")


class HistoryError(Exception):
    """The history cannot be used just now. The text is fit to show the player."""


@contextmanager
def connect(path: Path) -> Iterator[sqlite3.Connection]:
    try:
        with suppress(OSError):  # SQLite reports a folder that it cannot use
            path.parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as opened:
            database = opened.enter_context(_open(path))
            try:
                _bring_up_to_date(database)
            except sqlite3.OperationalError as error:
                if not _error_name(error).startswith("SQLITE_READONLY"):
                    raise
                database = _readable_copy(database, opened.enter_context(_open(":memory:")))
            yield database
    except (sqlite3.Error, UnicodeDecodeError) as error:
        if _is_corrupt(path, error):
            raise HistoryError(_set_aside(path)) from error
        raise HistoryError(
            tr("The history cannot be used ({cause}). New hands wait for it.", cause=str(error))
        ) from error


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    database.execute("BEGIN IMMEDIATE")
    with database:
        yield


def empty(database: sqlite3.Connection) -> None:
    """Inside a transaction, make the history as new, whatever has become of its tables."""
    tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    for (name,) in tables:
        database.execute('DROP TABLE "{}"'.format(name.replace('"', '""')))
    for step in migrations.HISTORY:
        step(database)


def _open(path: Path | str) -> closing[sqlite3.Connection]:
    database = sqlite3.connect(path, timeout=_WAIT_FOR_LOCK, isolation_level=None)
    # This way a bad byte spoils only its own row.
    database.text_factory = lambda text: text.decode(errors="replace")
    return closing(database)


def _bring_up_to_date(database: sqlite3.Connection) -> None:
    if _version(database) < len(migrations.HISTORY):
        with transaction(database):  # another copy may have got there first, so look again
            for step in migrations.HISTORY[_version(database) :]:
                step(database)
            database.execute(f"PRAGMA user_version = {len(migrations.HISTORY)}")


def _version(database: sqlite3.Connection) -> int:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > len(migrations.HISTORY):
        raise HistoryError(
            tr("The history is from a newer version of the game. New hands wait for that.")
        )
    return max(int(version), 0)


def _readable_copy(old: sqlite3.Connection, copy: sqlite3.Connection) -> sqlite3.Connection:
    """Migrate in memory an old history that cannot be written, as on a backup, and return it."""
    old.backup(copy)
    _bring_up_to_date(copy)
    copy.execute("PRAGMA query_only = ON")
    return copy


def _error_name(error: Exception) -> str:
    # Python fails to decode SQLite's message when that quotes a malformed schema.
    if isinstance(error, UnicodeDecodeError):
        return "SQLITE_CORRUPT"
    return getattr(error, "sqlite_errorname", "")


def _is_corrupt(path: Path, error: Exception) -> bool:
    """Return whether SQLite itself finds the file corrupt.

    Nothing else counts, so that a mistake in a query cannot cost the player a history.
    """
    if not _error_name(error).startswith(_OUR_FAULT_OR_DAMAGE):
        return _error_name(error).startswith(_CORRUPT)
    try:
        with _open(path) as database:
            return bool(database.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",))
    except (sqlite3.Error, UnicodeDecodeError) as check_error:
        return _error_name(check_error).startswith(_CORRUPT)


def _set_aside(path: Path) -> str:
    try:
        aside = files.set_aside(path)
    except OSError as error:
        return tr(
            "The history is damaged, and cannot be moved aside ({cause}).", cause=files.cause(error)
        )
    with suppress(OSError):
        Path(f"{path}-journal").rename(f"{aside}-journal")
    return tr(
        "The history was damaged. It is kept as {file}, and a new one has begun.", file=aside.name
    )

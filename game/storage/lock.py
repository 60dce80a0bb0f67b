"""This module provides a lock between copies of the game, which ends with its process."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.language import tr

_WAIT_FOR_A_WRITE = 0.3  # seconds


class Taken(OSError):
    """Another copy of the game has the lock."""


class Lock:
    """This is SQLite's exclusive lock on an empty file, which works alike on every system."""

    def __init__(self, path: Path, wait: float = 0) -> None:
        self._path = path
        self._wait = wait
        self._database: sqlite3.Connection | None = None
        self._inode: int | None = None

    @property
    def is_held(self) -> bool:
        """Whether the lock is held.

        It is not once its file is moved or deleted, since a second copy would not see it.
        """
        try:
            return self._inode == self._path.stat().st_ino
        except OSError:
            return False

    def take(self) -> None:
        """Take the lock, or raise Taken if another copy of the game has it.

        Where no lock can be made, as in a read-only folder, the game goes on without one.
        """
        self.release()
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            # SQLite would refuse a file with stray content as not a database.
            if self._path.exists() and self._path.stat().st_size:
                self._path.write_bytes(b"")
            self._database = sqlite3.connect(self._path, timeout=self._wait, isolation_level=None)
            self._database.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            self._inode = self._path.stat().st_ino
        except (OSError, sqlite3.Error) as error:
            self.release()
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise Taken(tr("it is open in another copy of the game")) from error

    def release(self) -> None:
        if self._database:
            self._database.close()
        self._database = self._inode = None


@contextmanager
def held_briefly(path: Path) -> Iterator[None]:
    """Hold a lock for one read and write of a file, after a short wait for any other holder."""
    lock = Lock(path, _WAIT_FOR_A_WRITE)
    lock.take()
    try:
        yield
    finally:
        lock.release()

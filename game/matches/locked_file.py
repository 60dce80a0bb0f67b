"""This module holds the file of all matches, or of all tournaments, while one of them is played."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from game.storage import files
from game.storage.lock import Lock, Taken
from game.storage.paths import Home
from game.storage.saved_game import note_as_latest
from game.storage.savefile import SaveError
from game.storage.stored_file import Found, StoredFile

Content = TypeVar("Content")


class LockedFile(Generic[Content]):
    """This is an open file with its lock. If it cannot be opened, SaveError is raised."""

    def __init__(self, home: Home, name: str, file: StoredFile[Content], if_taken: str) -> None:
        self._home, self._name, self._file = home, name, file
        self._lock = Lock(home.lock(name))
        try:
            self._lock.take()
            self.found = file.open()
        except Taken as error:
            raise SaveError(if_taken) from error
        except SaveError:
            self.close()
            raise

    def save(self, merge: Callable[[Found[Content]], None], store: Callable[[], None]) -> str:
        """Store the game, and return the cause of any failure.

        A file that has been put in place of ours, as when a backup is restored, is merged in first.
        """
        try:
            if not self._lock.is_held:
                self._lock.take()
            if self._file.keep_if_replaced():
                merge(self._file.open())
            store()
        except (OSError, SaveError) as error:
            return files.cause(error).rstrip(".")
        with suppress(OSError):
            note_as_latest(self._home, self._name)
        return ""

    def close(self) -> None:
        self._lock.release()

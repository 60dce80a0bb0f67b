"""This module manages one table's saved game on disk, with its fallback and its lock."""

import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from game.language import mark, tr
from game.storage import files, savefile
from game.storage.paths import PRACTICE, Home
from game.storage.savefile import Snapshot
from game.storage.stored_file import Found, SaveError, StoredFile
from game.storage.versioned_json import Loaded

if TYPE_CHECKING:
    from game.storage.lock import Lock

_ROUND_CLEARED = mark(
    "The saved round cannot be played as it was, so it is cleared. You keep your chips."
)


class SavedGame:
    def __init__(self, home: Home, name: str) -> None:
        self._home = home
        self._name = name
        self._file = StoredFile(home.save(name), self._load)
        self._lock: Lock | None = None

    def look(self) -> Found[Snapshot]:
        """Read without changing anything. Raise SaveError if the files must be left alone."""
        return self._file.look()

    def claim(self) -> tuple[Snapshot | None, str]:
        """Take the table for this copy of the game, and return its save with a notice of any harm."""
        from game.storage.lock import Lock, Taken  # the lobby needs no SQLite

        self._lock = Lock(self._home.lock(self._name))
        try:
            self._lock.take()
            found = self._file.open()
        except Taken as error:
            raise SaveError(tr("This table is open in another copy of the game.")) from error
        except SaveError:
            self.release()
            raise
        is_cleared = found.loaded and found.loaded.flaw
        return found.content, tr(_ROUND_CLEARED) if is_cleared else found.notice()

    def write(self, data: bytes) -> None:
        if self._lock and not self._lock.is_held:  # the folder was moved
            self._lock.take()
        self._file.write(data)

    def write_the_copies(self) -> None:
        """Write the fallback and the list of recent games. Either may fail at no loss."""
        self._file.write_fallback()
        with suppress(OSError):
            note_as_latest(self._home, self._name)

    def remove(self) -> None:
        self._file.remove()

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def _load(self, path: Path) -> Loaded[Snapshot]:
        """Read a save, which belongs to the table whose file it is, even if it was copied there."""
        loaded = savefile.load(path)
        if self._name == PRACTICE:
            return loaded
        return loaded._replace(content=msgspec.structs.replace(loaded.content, table=self._name))


def played_lately(home: Home) -> list[str]:
    """Return the names of the games played, latest first, whether or not they have a save.

    A list on disk keeps the order, since clocks can be wrong.
    """
    try:
        return files.read_limited(home.recent).decode(errors="replace").split()
    except (OSError, files.BadFile):
        return []


def note_as_latest(home: Home, name: str) -> None:
    played = played_lately(home)
    if played[:1] != [name]:
        names = dict.fromkeys([name, *played])
        files.write_atomically(home.recent, "\n".join([*names, ""]).encode(), sync=False)


def latest_first(home: Home) -> list[str]:
    """Return the saved games' names, latest first.

    Any that the list of recent games lacks come last, by their files' times.
    """
    times: dict[str, int] = {}
    with suppress(OSError):
        for path in home.saves.iterdir():
            if found := re.fullmatch(r"([a-z-]+)\.json(\.bak)?", path.name):
                times[found[1]] = max(times.get(found[1], 0), files.modified(path) or 0)
    listed = [name for name in played_lately(home) if name in times]
    return list(dict.fromkeys([*listed, *sorted(times, key=times.__getitem__, reverse=True)]))

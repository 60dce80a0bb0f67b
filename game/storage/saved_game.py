"""One table's saved game on disk, with its fallback and its lock."""

import re
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from game.storage import files
from game.storage.paths import Home
from game.storage.savefile import SaveError, Snapshot, read_snapshot


class Found(NamedTuple):
    snapshot: Snapshot | None
    damaged: dict[Path, str]  # each damaged file, with the cause


class SavedGame:
    def __init__(self, home: Home, name: str) -> None:
        self.path = home.save(name)
        self.fallback = self.path.with_name(f"{self.path.name}.bak")
        self._lock_path = home.lock(name)
        self._lock: BinaryIO | None = None
        self._damaged: list[Path] = []

    def look(self) -> Found:
        """Read without changing anything. SaveError if the files must be left alone."""
        damaged: dict[Path, str] = {}
        for path in (self.path, self.fallback):
            try:
                return Found(read_snapshot(path), damaged)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (files.NewerFile, OSError) as error:
                raise SaveError(
                    f"{path.name} cannot be opened: {files.cause(error)}. It has been left as it is, "
                    f"in {path.parent}."
                ) from error
            except files.BadFile as error:
                damaged[path] = str(error)
        return Found(None, damaged)

    def claim(self) -> tuple[Snapshot | None, str]:
        """Take the table for this copy of the game. Gives its save, and a notice of any damage."""
        try:
            self._lock = files.lock(self._lock_path)
        except BlockingIOError as error:
            raise SaveError("This table is open in another copy of the game.") from error
        try:
            snapshot, damaged = self.look()
        except SaveError:
            self.release()
            raise
        if not damaged:
            self._check_fallback()
            return snapshot, ""
        self._damaged = list(damaged)
        with suppress(OSError):  # each write tries again first
            self._set_damaged_aside()
        path, cause = next(iter(damaged.items()))
        ending = "the last good save is back" if snapshot else "there is no earlier save"
        return snapshot, f"{path.name} is damaged ({cause}). It is kept aside, and {ending}."

    def write(self, data: bytes) -> None:
        self._set_damaged_aside()
        files.write_atomically(self.path, data)
        with suppress(OSError):  # the game is saved; an older fallback is still a good one
            files.write_atomically(self.fallback, data)

    def remove(self) -> None:
        self._set_damaged_aside()
        self.fallback.unlink(missing_ok=True)
        self.path.unlink(missing_ok=True)

    def release(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None

    def _check_fallback(self) -> None:
        try:
            read_snapshot(self.fallback)
        except files.BadFile:
            self._damaged = [self.fallback]
        except OSError:
            pass

    def _set_damaged_aside(self) -> None:
        while self._damaged:
            with suppress(FileNotFoundError):
                files.set_aside(self._damaged[-1])
            self._damaged.pop()


def latest_first(home: Home) -> list[str]:
    """The names of the saved games."""
    times: dict[str, int] = {}
    with suppress(OSError):
        for path in home.saves.iterdir():
            if found := re.fullmatch(r"([a-z-]+)\.json(\.bak)?", path.name):
                times[found[1]] = max(times.get(found[1], 0), files.modified(path) or 0)
    return sorted(times, key=times.__getitem__, reverse=True)

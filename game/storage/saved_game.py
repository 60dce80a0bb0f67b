"""One table's saved game on disk, with its fallback and its lock."""

import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import msgspec

from game.storage import files, migrations, savefile, versioned_json
from game.storage.paths import PRACTICE, Home
from game.storage.savefile import Loaded, SaveError, Snapshot

if TYPE_CHECKING:
    from game.storage.lock import Lock


class Found(NamedTuple):
    snapshot: Snapshot | None
    damaged: dict[Path, str]  # each damaged file, with the cause
    path: Path | None = None
    loaded: Loaded | None = None


class SavedGame:
    def __init__(self, home: Home, name: str) -> None:
        self._home, self._name = home, name
        self.path = home.save(name)
        self.fallback = self.path.with_name(f"{self.path.name}.bak")
        self._lock: Lock | None = None
        self._damaged: list[Path] = []
        self._original: Found | None = None  # until what it would lose by a write has been kept
        self._written = b""
        self._fallback_is_newer = False

    def look(self) -> Found:
        """Read without changing anything. SaveError if the files must be left alone."""
        damaged: dict[Path, str] = {}
        without_round: Found | None = None
        for path in (self.path, self.fallback):
            try:
                loaded = savefile.load(path)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except (files.NewerFile, OSError) as error:
                if without_round:
                    break
                raise SaveError(
                    f"{path.name} cannot be opened: {files.cause(error)}. It has been left as it is, "
                    f"in {path.parent}."
                ) from error
            except files.BadFile as error:
                damaged[path] = str(error)
                continue
            found = Found(self._named(loaded.snapshot), dict(damaged), path, loaded)
            if not loaded.round_dropped:
                return found
            without_round = without_round or found
            damaged[path] = "its round is not one that the rules allow"
        return without_round or Found(None, damaged)

    def claim(self) -> tuple[Snapshot | None, str]:
        """Take the table for this copy of the game. Gives its save, and a notice of any harm."""
        from game.storage.lock import Lock, Taken  # the lobby needs no SQLite

        self._lock = Lock(self._home.lock(self._name))
        try:
            self._lock.take()
            found = self.look()
        except Taken as error:
            raise SaveError("This table is open in another copy of the game.") from error
        except SaveError:
            self.release()
            raise
        files.remove_temporaries(self.path)
        self._damaged, self._original = list(found.damaged), found
        if found.path == self.path:
            self._check_fallback()
        with suppress(OSError):  # each write tries again first
            self._keep_what_was_there()
        return found.snapshot, _notice(found)

    def write(self, data: bytes) -> None:
        self._hold_the_lock()
        self._keep_what_was_there()
        files.write_atomically(self.path, data)
        self._written = data

    def write_the_copies(self) -> None:
        """The game is saved. These two may fail, or miss the disk in a power cut, at no loss."""
        with suppress(OSError):
            if not self._fallback_is_newer:
                files.write_atomically(self.fallback, self._written, sync=False)
        with suppress(OSError):
            note_as_latest(self._home, self._name)

    def remove(self) -> None:
        if not self._fallback_is_newer:
            self.fallback.unlink(missing_ok=True)
        self.path.unlink(missing_ok=True)

    def release(self) -> None:
        if self._lock:
            self._lock.release()
            self._lock = None

    def _named(self, snapshot: Snapshot) -> Snapshot:
        """A save belongs to the table whose file it is, even if it was copied there."""
        if self._name == PRACTICE:
            return snapshot
        return msgspec.structs.replace(snapshot, table=self._name)

    def _hold_the_lock(self) -> None:
        """If the folder was moved, another copy may have come here since."""
        if self._lock and not self._lock.is_held:
            self._lock.take()
            with suppress(FileNotFoundError, NotADirectoryError):
                if self._lock.is_held and self.path.read_bytes() != self._written:
                    files.keep_a_copy(self.path, self.path.parent, f"{self.path.name}.replaced")

    def _check_fallback(self) -> None:
        try:
            if files.read_limited(self.fallback) != files.read_limited(self.path):
                savefile.load(self.fallback)
        except files.NewerFile:
            self._fallback_is_newer = True
        except files.BadFile:
            self._damaged.append(self.fallback)
        except OSError:
            pass

    def _keep_what_was_there(self) -> None:
        while self._damaged:
            with suppress(FileNotFoundError):
                files.set_aside(self._damaged[-1])
            self._damaged.pop()
        if (found := self._original) and found.path and found.loaded:
            with suppress(FileNotFoundError):
                versioned_json.keep_old_version(
                    found.path, found.loaded.stored_version, migrations.SAVE
                )
                if found.loaded.round_dropped:
                    files.keep_a_copy(found.path, found.path.parent, f"{found.path.name}.replaced")
        self._original = None


def _notice(found: Found) -> str:
    if found.loaded and found.loaded.round_dropped:
        return "The saved round cannot be played as it was, so it is cleared. You keep your chips."
    for path, cause in found.damaged.items():
        if found.snapshot:
            return f"{path.name} is damaged ({cause}). It is kept aside, and the last good save is back."
        return f"{path.name} is damaged ({cause}). It is kept aside, and there is no earlier save."
    return ""


def played_lately(home: Home) -> list[str]:
    """Latest first, with or without a save. A list keeps the order, since clocks can be wrong."""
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
    """The names of the saved games. Any that the list lacks follow, by their files' times."""
    times: dict[str, int] = {}
    with suppress(OSError):
        for path in home.saves.iterdir():
            if found := re.fullmatch(r"([a-z-]+)\.json(\.bak)?", path.name):
                times[found[1]] = max(times.get(found[1], 0), files.modified(path) or 0)
    listed = [name for name in played_lately(home) if name in times]
    return list(dict.fromkeys([*listed, *sorted(times, key=times.__getitem__, reverse=True)]))

"""This module is the one way to open and rewrite a player's JSON file, so that nothing is lost."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

from game.language import mark, tr
from game.storage import files
from game.storage.versioned_json import Loaded

Content = TypeVar("Content")
_MISSING = (FileNotFoundError, NotADirectoryError)
_NO_EARLIER_SAVE = mark(
    "{file} is damaged ({cause}). It is kept aside, and there is no earlier save."
)
_LAST_SAVE_IS_BACK = mark(
    "{file} is damaged ({cause}). It is kept aside, and the last good save is back."
)


class SaveError(Exception):
    """A stored file cannot be used, and the text names the cause."""


class Found(NamedTuple, Generic[Content]):
    """This holds the better of a file and its fallback, and the damage met on the way to it."""

    damaged: dict[Path, str]  # each damaged file, with the cause
    path: Path | None = None
    loaded: Loaded[Content] | None = None

    @property
    def content(self) -> Content | None:
        return self.loaded.content if self.loaded else None

    def notice(self, if_none_is_left: str = _NO_EARLIER_SAVE) -> str:
        """Return a notice of any damage, or an empty string. The argument is a marked message."""
        for path, cause in self.damaged.items():
            message = _LAST_SAVE_IS_BACK if self.loaded else if_none_is_left
            # The settings are read before the language is known, so a cause may still be English.
            return tr(message, file=path.name, cause=tr(cause))
        return ""


class StoredFile(Generic[Content]):
    """This class guards a file, usually with a fallback, and keeps whatever a write would destroy.

    A damaged file is set aside, an old version is copied, and a newer version is left alone.
    """

    def __init__(
        self, path: Path, load: Callable[[Path], Loaded[Content]], has_fallback: bool = True
    ) -> None:
        self.path = path
        self._load = load
        self.fallback = path.with_name(f"{path.name}.bak") if has_fallback else None
        self._paths = [path, self.fallback] if self.fallback else [path]
        self._damaged: list[Path] = []
        self._original: Found[Content] | None = None  # what was opened, until it is backed up
        self._last_seen: bytes | None = None
        self._fallback_is_newer = False

    def look(self) -> Found[Content]:
        """Read without changing anything. Raise SaveError if the files must be left alone."""
        damaged: dict[Path, str] = {}
        flawed: Found[Content] | None = None
        for path in self._paths:
            try:
                loaded = self._load(path)
            except _MISSING:
                continue
            except (files.NewerFile, OSError) as error:
                if flawed:
                    break
                raise SaveError(
                    tr(
                        "{file} cannot be opened: {cause}. It has been left as it is, in {folder}.",
                        file=path.name,
                        cause=files.cause(error),
                        folder=str(path.parent),
                    )
                ) from error
            except files.BadFile as error:
                damaged[path] = str(error)
                continue
            if not loaded.flaw:
                return Found(damaged, path, loaded)
            flawed = flawed or Found(dict(damaged), path, loaded)
            damaged[path] = loaded.flaw
        return flawed or Found(damaged)

    def open(self) -> Found[Content]:
        """Read as `look` does, and make the files ready to be written."""
        found = self.look()
        self._damaged = list(found.damaged)
        self._original = found
        self._fallback_is_newer = False
        if found.path == self.path:
            self._check_fallback()
        with suppress(OSError):  # each write tries again first
            self._back_up_originals()
        self._last_seen = self._bytes_on_disk()
        return found

    def read_fallback(self) -> Content | None:
        """Return what the fallback holds, if it can be used."""
        with suppress(OSError, files.BadFile):
            return self._load(self.fallback).content if self.fallback else None
        return None

    def keep_if_replaced(self) -> bool:
        """Copy the files aside, and return True, if another program has written them since."""
        if self._bytes_on_disk() in (None, self._last_seen):
            return False
        for path in self._paths:
            with suppress(*_MISSING):
                files.keep_a_copy(path, path.parent, f"{self.path.name}.replaced")
        return True

    def write(self, data: bytes) -> None:
        self._back_up_originals()
        self.keep_if_replaced()
        files.write_atomically(self.path, data)
        self._last_seen = data

    def write_fallback(self) -> None:
        """Copy the last write to the fallback. That may fail, or miss the disk, at no loss."""
        if self.fallback and self._last_seen and not self._fallback_is_newer:
            with suppress(OSError):
                files.write_atomically(self.fallback, self._last_seen, sync=False)

    def remove(self) -> None:
        if self.fallback and not self._fallback_is_newer:
            self.fallback.unlink(missing_ok=True)
        self.path.unlink(missing_ok=True)

    def _bytes_on_disk(self) -> bytes | None:
        try:
            with self.path.open("rb") as file:
                return file.read(files.MOST_BYTES + 1)
        except OSError:
            return None

    def _check_fallback(self) -> None:
        if not self.fallback:
            return
        try:
            if files.read_limited(self.fallback) != self._bytes_on_disk():
                self._load(self.fallback)
        except files.NewerFile:
            self._fallback_is_newer = True
        except files.BadFile:
            self._damaged.append(self.fallback)
        except OSError:
            pass

    def _back_up_originals(self) -> None:
        while self._damaged:
            with suppress(FileNotFoundError):
                files.set_aside(self._damaged[-1])
            self._damaged.pop()
        if (found := self._original) and (path := found.path) and found.loaded:
            with suppress(FileNotFoundError):
                if version := found.loaded.old_version:
                    backup = path.with_name(f"{path.name}.v{version}")
                    files.write_atomically(backup, path.read_bytes())
                if found.loaded.flaw:
                    files.keep_a_copy(path, path.parent, f"{path.name}.replaced")
        self._original = None

"""This module lets the screens read and change the settings."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game.storage import files
from game.storage.settings import Change, Settings, SettingsFile
from game.ui.toolkit.stack import Stack


class Preferences:
    def __init__(self, path: Path, stack: Stack) -> None:
        self._file = SettingsFile(path)
        self._stack = stack
        stack.say(self._file.notice)

    @property
    def current(self) -> Settings:
        return self._file.current

    def change(self, **changes: Any) -> None:
        with self._saving():
            self._file.change(**changes)

    def update(self, change: Change) -> None:
        """Apply a change that depends on the stored value, such as adding to a score."""
        with self._saving():
            self._file.update(change)

    @contextmanager
    def _saving(self) -> Iterator[None]:
        self._stack.changed = True
        try:
            yield
        except OSError as error:
            self._stack.say(f"The settings were not saved: {files.cause(error)}.")

    def toggle(self, name: str) -> None:
        self.change(**{name: not getattr(self.current, name)})

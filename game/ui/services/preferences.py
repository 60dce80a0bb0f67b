"""The settings, as the screens read and change them."""

from pathlib import Path
from typing import Any

from game.storage import files
from game.storage.settings import Settings, SettingsFile
from game.ui.toolkit.stack import Stack


class Preferences:
    def __init__(self, path: Path, stack: Stack) -> None:
        self._file, self._stack = SettingsFile(path), stack
        stack.say(self._file.notice)

    @property
    def current(self) -> Settings:
        return self._file.current

    def change(self, **changes: Any) -> None:
        self._stack.changed = True
        try:
            self._file.change(**changes)
        except OSError as error:
            self._stack.say(f"The settings were not saved: {files.cause(error)}.")

    def toggle(self, name: str) -> None:
        self.change(**{name: not getattr(self.current, name)})

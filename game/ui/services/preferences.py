"""This module lets the screens read and change the settings."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from game import language
from game.language import tr
from game.storage import files
from game.storage.settings import Change, Settings, SettingsFile
from game.ui.services import languages
from game.ui.toolkit.stack import Stack


class Preferences:
    def __init__(self, path: Path, stack: Stack) -> None:
        self._desktop_language = languages.of_the_desktop()
        language.use(languages.catalogue(self._desktop_language))  # for a damaged file's notice
        self._file = SettingsFile(path)
        self._stack = stack
        self._use_the_language()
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
            cause = files.cause(error)
            self._stack.say(tr("The settings were not saved: {cause}.", cause=cause))
        self._use_the_language()

    def _use_the_language(self) -> None:
        language.use(languages.catalogue(self.current.language or self._desktop_language))

    def toggle(self, name: str) -> None:
        self.change(**{name: not getattr(self.current, name)})

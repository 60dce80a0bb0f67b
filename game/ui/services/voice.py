"""This module speaks through the player's screen reader or the system's voice.

It runs on a thread of its own, since finding a voice or giving it a line can take a long time.
"""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import Queue
from threading import Thread
from typing import Any

from game import language
from game.language import mark
from game.storage.settings import USUAL_SPEECH_RATE
from game.ui.services import languages

NO_VOICE = mark("No voice was found on this system, so speech is off.")
_POLL = 0.03  # seconds
# In seconds. After this long for each letter, a voice that still claims to speak is not believed.
_SLOWEST_LETTER = 0.25
_TRIES = 2  # the second opens the voice anew, since a screen reader may have been restarted


def _normalised(code: str) -> str:
    """Return a language's code in one spelling, so that "en_US" and "en-us" match."""
    return code.lower().replace("_", "-")


def _without_region(code: str) -> str:
    return _normalised(code).partition("-")[0]


def _default_language() -> str:
    """Return "en" if the system's default voice can be trusted to be English, or else "".

    Speech Dispatcher starts in English whatever the desktop's language, and does not say so.
    """
    favourite = next(iter(languages.wanted_by_the_desktop()), "")
    return "en" if _without_region(favourite) == "en" else ""


class Voice:
    def __init__(self, wake: Callable[[], None]) -> None:
        self._wake = wake
        self._tasks: Queue[Callable[[], None] | None] = Queue()
        self._thread: Thread | None = None
        self._hushes = 0  # a line from before the latest one is no longer wanted
        self._context: Any = None  # the backend needs it to stay
        self._backend: Any = None
        self._rate = USUAL_SPEECH_RATE
        self._language = self._default_language = _default_language()  # of the voice in use
        self._finished_by = 0.0
        self.has_failed = False

    def say(self, text: str, rate: int) -> None:
        """Queue a line after those being said. If there is no voice, `has_failed` is soon set."""
        if not self._thread:
            # A daemon, so that a voice which never answers cannot keep the game from closing.
            self._thread = Thread(target=self._work, name="speech", daemon=True)
            self._thread.start()
        self._tasks.put(partial(self._say, text, rate, self._hushes))

    def hush(self) -> None:
        if self._thread:
            self._hushes += 1
            self._tasks.put(self._stop)

    def wait(self) -> None:
        """Wait until every queued line has been given to the voice."""
        self._tasks.join()

    def close(self) -> None:
        if self._thread:
            self._hushes += 1
            self._tasks.put(self._release_backend)  # on the thread that made it
            self._tasks.put(None)
            self._thread.join(0.2)
            self._thread = None

    def _work(self) -> None:
        while task := self._tasks.get():
            task()
            self._tasks.task_done()
        self._tasks.task_done()

    def _say(self, text: str, rate: int, hushes: int) -> None:
        while hushes == self._hushes and self._is_speaking():  # some voices cut a line short
            time.sleep(_POLL)
        for _ in range(_TRIES):
            # The library fails in its own ways: it may not load, find no voice, or lose the one it had.
            with suppress(Exception):
                self._open(rate)
                self._follow_the_language()
                if hushes == self._hushes:
                    self._backend.output(text)
                    self._finished_by = time.monotonic() + _SLOWEST_LETTER * len(text)
                return
            self._release_backend()
        self.has_failed = True
        self._wake()

    def _is_speaking(self) -> bool:
        with suppress(Exception):  # a voice that cannot tell has a queue of its own
            return time.monotonic() < self._finished_by and bool(self._backend.speaking)
        return False

    def _stop(self) -> None:
        self._finished_by = 0
        with suppress(Exception):  # some voices call it an error to be stopped in silence
            self._backend.stop()

    def _open(self, rate: int) -> None:
        if not self._backend:
            import prism  # most launches never need it

            self._context = prism.Context()
            self._backend = self._context.create_best()
            # Windows offers this even when no screen reader listens, and Wine aborts on it.
            if self._backend.name == "UIA":
                self._backend = self._context.create(prism.BackendId.SAPI)
        if rate != self._rate:
            self._rate = rate
            with suppress(Exception):  # a screen reader keeps its own rate
                self._backend.rate = rate / 100

    def _follow_the_language(self) -> None:
        """Choose a voice for the game's language, unless the voice in use speaks it already."""
        code = _normalised(language.current().info().get("language", "en"))
        if code == self._language:
            return
        self._language = code
        with suppress(Exception):  # a screen reader keeps its own voice
            spoken = {
                voice: _normalised(self._backend.get_voice_language(voice))
                for voice in range(self._backend.voices_count)
            }
            base = _without_region(code)
            best = (code, f"{base}-{base}", "en-us")
            fitting = [voice for voice in spoken if _without_region(spoken[voice]) == base]
            if fitting and self._backend.voice not in fitting:
                self._backend.voice = min(fitting, key=lambda voice: spoken[voice] not in best)

    def _release_backend(self) -> None:
        self._language = self._default_language
        self._backend = self._context = None
        self._rate = USUAL_SPEECH_RATE

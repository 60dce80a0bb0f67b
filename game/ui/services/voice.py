"""Speech, through the player's screen reader or the system's voice."""

from contextlib import suppress
from typing import Any

NO_VOICE = "No voice was found on this system, so speech is off."


class Voice:
    def __init__(self) -> None:
        self._context: Any = None  # the backend needs it to stay
        self._backend: Any = None

    def say(self, text: str) -> bool:
        """After what is being said. False if there is no voice, or it has gone."""
        for _ in ("as it is", "anew, since a screen reader may have been restarted"):
            # The library fails in its own ways: it may not load, find no voice, or lose the one it had.
            with suppress(Exception):
                self._open().output(text)
                return True
            self.close()
        return False

    def hush(self) -> None:
        if self._backend:
            with suppress(Exception):  # some voices call it an error to be stopped in silence
                self._backend.stop()

    def close(self) -> None:
        self._backend = None
        self._context = None

    def _open(self) -> Any:
        if not self._backend:
            import prism  # most launches never need it

            self._context = prism.Context()
            self._backend = self._context.create_best()
            # Windows offers this even when no screen reader listens, and Wine aborts on it.
            if self._backend.name == "UIA":
                self._backend = self._context.create(prism.BackendId.SAPI)
        return self._backend

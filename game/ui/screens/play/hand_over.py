"""This module keeps one person's repeated click or key from playing the next person's turn."""

_QUIET = 700  # milliseconds


class HandOver:
    """After the turn has passed to another person, nothing counts until there has been a pause."""

    def __init__(self) -> None:
        self._last_press: float | None = None

    def begin(self, now: float) -> None:
        self._last_press = now

    def note_a_press(self, now: float) -> None:
        if self._last_press is not None:
            self._last_press = now

    def is_too_soon(self, now: float) -> bool:
        """Take a press that would play, and return whether it must be ignored."""
        is_too_soon = self._last_press is not None and now - self._last_press < _QUIET
        self._last_press = now if is_too_soon else None
        return is_too_soon

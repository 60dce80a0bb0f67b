"""The bet that is being typed or built from chips."""

from game.engine.legality import bet_range
from game.engine.view import View

_MOST_CHARACTERS = 64


class BetEntry:
    """It keeps whatever was typed, so that "-5" or "2.5" is refused and never becomes another bet."""

    def __init__(self) -> None:
        self._typed: str | None = None
        self._replace_next = True

    def text(self, view: View) -> str:
        if self._typed is not None:
            return self._typed
        low, high = bet_range(view.rules, view.chips)
        return str(view.bet if low <= view.bet <= high else low)

    def amount(self, view: View) -> int | None:
        text = self.text(view)
        return int(text) if text.isdecimal() and len(text) < _MOST_CHARACTERS else None

    def valid(self, view: View) -> bool:
        low, high = bet_range(view.rules, view.chips)
        return low <= (self.amount(view) or 0) <= high

    @property
    def untouched(self) -> bool:
        return self._replace_next

    def type(self, view: View, text: str) -> None:
        self._set(("" if self._replace_next else self.text(view)) + text)

    def backspace(self, view: View) -> None:
        self._set(self.text(view)[:-1])

    def with_chip(self, view: View, value: int) -> int:
        return value + (0 if self._replace_next else self.amount(view) or 0)

    def add_chip(self, view: View, value: int) -> None:
        self._set(str(self.with_chip(view, value)))

    def clear(self) -> None:
        self._set("")

    def refuse(self) -> None:
        """It stays in sight, and the next digit starts afresh."""
        self._replace_next = True

    def _set(self, text: str) -> None:
        self._typed, self._replace_next = text[:_MOST_CHARACTERS], False

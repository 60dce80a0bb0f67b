"""This module holds the bet while it is being typed or built from chips."""

from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache

from game import language
from game.engine.bets import bet_advice, bet_range
from game.engine.parsing import read_amount
from game.engine.view import View
from game.language import tr
from game.ui.pieces.chips import chips_for

Limits = Callable[[View], tuple[int, int]]
_MOST_CHARACTERS = 64
_MOST_PLACED = 16  # chips that stay as they were put down; more are changed for larger ones


@lru_cache(maxsize=1)  # each frame asks several times
def _read(text: str, translations: object) -> int | None:
    return read_amount(text)


def _of_the_table(view: View) -> tuple[int, int]:
    return bet_range(view.rules, view.chips)


class BetEntry:
    """A bet keeps whatever was typed, so that "-5" or "2.5" is refused and never becomes another."""

    def __init__(
        self, last_bet: int, limits: Limits = _of_the_table, is_optional: bool = False
    ) -> None:
        self.limits = limits
        self.is_optional = is_optional  # as a side bet is, for which nothing means 0
        self._last_bet = last_bet
        self._placed: list[str] = []
        self._typed: str | None = None
        self._replace_next = True
        self.typing = False  # a number has been begun at the keyboard

    def text(self, view: View) -> str:
        if self._typed is not None:
            return self._typed
        low, high = self.limits(view)
        if self.is_optional:
            return str(min(self._last_bet, high))
        return str(self._last_bet if low <= self._last_bet <= high else low)

    def amount(self, view: View) -> int | None:
        return _read(self.text(view), language.current())

    def valid(self, view: View) -> bool:
        low, high = self.limits(view)
        amount = 0 if self.is_optional and not self.text(view) else self.amount(view)
        return amount is not None and low <= amount <= high

    def advice(self, view: View) -> str:
        low, high = self.limits(view)
        if self.is_optional:
            return tr("A side bet is a whole number from 0 to {high:,}.", high=high)
        if high < low <= view.chips:
            return tr("You have too few chips for so many hands. Give up a seat.")
        return bet_advice(view.rules, Decimal(high))

    @property
    def untouched(self) -> bool:
        return self._replace_next

    @property
    def ends_in_a_digit(self) -> bool:
        return (self._typed or "")[-1:].isdecimal()

    def type(self, view: View, text: str) -> None:
        self._set((self.text(view) if self.typing else "") + text, typing=True)

    def backspace(self, view: View) -> None:
        self._set(self.text(view)[:-1], typing=True)

    def with_chip(self, view: View, value: int) -> int:
        """Return the bet with one more chip on those that the circle shows."""
        return value + ((self.amount(view) or 0) if self.chips(view) else 0)

    def add_chip(self, view: View, value: int) -> None:
        under = self.chips(view)
        self._set(str(self.with_chip(view, value)))
        self._placed = [*under, str(value)]

    def chips(self, view: View) -> list[str]:
        """Return the stack in the circle, from its foot to its top."""
        if 0 < len(self._placed) <= _MOST_PLACED:
            return self._placed
        amount = self.amount(view) or 0
        return chips_for(Decimal(amount)) if amount <= self.limits(view)[1] else []

    def take_back(self, view: View) -> int:
        """Take the top chip off the bet, and return its value."""
        *under, top = self.chips(view)
        left = (self.amount(view) or 0) - int(top)
        self._set(str(left) if left else "")
        self._placed = under
        return int(top)

    def set_within_limits(self, view: View, amount: int) -> None:
        low, high = self.limits(view)
        self._set(str(max(low, min(amount, high))))

    def clear(self) -> None:
        self._set("")

    def refuse(self) -> None:
        """Leave the bet in sight, but let the next digit start afresh."""
        self._replace_next, self.typing = True, False

    def _set(self, text: str, typing: bool = False) -> None:
        self._typed, self._replace_next = text[:_MOST_CHARACTERS], False
        self._placed = []
        self.typing = typing and bool(text)

"""This module takes the next bet, from keys or from chips."""

from collections.abc import Callable
from typing import NamedTuple

from game.engine.view import View
from game.ui.graphics.canvas import Canvas
from game.ui.services.container import Services
from game.ui.table.controls import bet_controls
from game.ui.table.controls.bet_entry import BetEntry
from game.ui.table.timeline import PACE
from game.ui.wording import play_text

_MID_WORD = 800  # milliseconds
_FLIGHT = 200


class _Flight(NamedTuple):
    value: int
    began: float
    lasts: float
    home: bool  # back to the rack


class Betting:
    """This takes changes to the bet. `before_change` readies the table for one, and returns its view."""

    def __init__(
        self, services: Services, last_bet: int, before_change: Callable[[], View]
    ) -> None:
        self._services = services
        self._stack = services.stack
        self._before_change = before_change
        self.entry = BetEntry(last_bet)
        self.actions = bet_controls.BetActions(
            self._add_chip, self._take_back, self._set_to, self._clear
        )
        self._typed_at = 0.0
        self._flights: list[_Flight] = []

    @property
    def flights(self) -> list[_Flight]:
        return [flight for flight in self._flights if self._stack.now < flight.began + flight.lasts]

    def key(self, name: str) -> bool:
        if self._is_part_of_the_bet(name):
            self.typed(" " if name == "space" else name)
            return True
        if name == "backspace":
            view = self._begin_change()
            self.entry.backspace(view)
        elif name == "delete":
            self._clear()
        return name in ("backspace", "delete")

    def typed(self, text: str) -> None:
        view = self._begin_change()
        self._typed_at = self._stack.now
        self.entry.type(view, text)

    def landed(self, view: View) -> list[str]:
        """Return the chips of the bet that are not still flying to the circle."""
        chips = self.entry.chips(view)
        return chips[: max(0, len(chips) - sum(not flight.home for flight in self.flights))]

    def draw_flights(self, canvas: Canvas, view: View) -> None:
        for value, began, lasts, home in self.flights:
            share = (self._stack.now - began) / lasts
            bet_controls.draw_chip_in_flight(
                canvas, view.rules, value, 1 - share if home else share, len(self.landed(view))
            )

    def _is_part_of_the_bet(self, key: str) -> bool:
        """Return whether a key is typing. Dropped or obeyed, it would turn "1s0" or "5m" into another bet."""
        if not self.entry.typing:
            return False
        if key in ("space", "m", "i", *play_text.ACTION_KEYS.values()):
            return True
        # Straight after a digit, Break, Coach and the rest are meant; the b of "abc" is not.
        in_a_word = not self.entry.ends_in_a_digit and self._stack.now - self._typed_at < _MID_WORD
        return in_a_word and len(key) == 1 and key.isalpha()

    def _begin_change(self) -> View:
        self._flights = []
        return self._before_change()

    def _fly(self, value: int, home: bool) -> None:
        lasts = _FLIGHT * PACE[self._services.preferences.current.speed]
        self._flights = [*self.flights, _Flight(value, self._stack.now, lasts, home)]
        self._services.audio.play("chip")

    def _add_chip(self, value: int) -> None:
        self.entry.add_chip(self._before_change(), value)
        self._fly(value, home=False)

    def _take_back(self) -> None:
        view = self._begin_change()
        if self.entry.chips(view):
            self._fly(self.entry.take_back(view), home=True)

    def _set_to(self, amount: int) -> None:
        self.entry.set_within_limits(self._begin_change(), amount)
        self._services.audio.play("pay")

    def _clear(self) -> None:
        self._begin_change()
        self.entry.clear()

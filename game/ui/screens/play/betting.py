"""This module takes the next bet, from keys or from chips."""

from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import FRect

from game.coach.side_bets import next_gain
from game.engine.cards import Card
from game.engine.rules import Rules
from game.engine.side_bets import Kind, pay_table
from game.engine.view import View
from game.language import mark, tr, trc
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page, Point
from game.ui.pieces.chips import chips_for
from game.ui.screens.play.circles import Circle, Circles
from game.ui.services.container import Services
from game.ui.table import layout
from game.ui.table.controls import bet_controls
from game.ui.table.controls.bet_entry import BetEntry
from game.ui.table.round.seats import Seats, Sitter
from game.ui.table.round.side_bets import SideCircle
from game.ui.table.timeline import PACE
from game.ui.toolkit.widgets import Button, Look
from game.ui.wording import numbers, play_text

_MID_WORD = 800  # milliseconds
_FLIGHT = 200
_USUAL_SIDE_BET = 5
_SIDE_BET_NOTES = {
    "pairs": mark("A side bet that your first two cards are a pair. It pays up to {most} to 1."),
    "poker": mark(
        "A side bet that your cards and the dealer's make a poker hand. It pays up to {most} to 1."
    ),
}
_ROUND_BETS = (
    *(0, 1, 2, 5),
    *(bet * 10**power for power in range(12) for bet in (10, 15, 20, 25, 30, 40, 50, 75)),
)


class _Flight(NamedTuple):
    value: int
    began: float
    lasts: float
    home: bool  # back to the rack


@lru_cache(maxsize=4)
def _gain(rules: Rules, kind: Kind, seen: tuple[Card, ...]) -> float:
    """Return a side bet's worth. If every round is shuffled, no card is gone."""
    return next_gain(rules, kind, seen if rules.penetration else ())


def _cost(rules: Rules, kind: Kind, seen: tuple[Card, ...]) -> str:
    return f"{numbers.signed(100 * _gain(rules, kind, seen), 1)}%"


def _draw_ring(canvas: Canvas, box: FRect, look: Look) -> None:
    if look.hover:
        canvas.outline(box.inflate(4, 8), theme.HALO, 1.5, box.h)


class Betting:
    """This takes changes to the bet. `before_change` readies the table for one, and returns its view."""

    def __init__(
        self, services: Services, last_bet: int, before_change: Callable[[], View]
    ) -> None:
        self._services = services
        self._stack = services.stack
        self._before_change = before_change
        self.circles = Circles(last_bet)
        self.actions = bet_controls.BetActions(
            self._add_chip, self._take_back, self._set_to, self._clear
        )
        self._typed_at = 0.0
        self._flights: list[_Flight] = []

    @property
    def entry(self) -> BetEntry:
        return self.circles.entry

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
        elif name == "x":
            self._choose_the_next()
        return name in ("backspace", "delete", "x")

    def step(self, step: int) -> None:
        """Raise or lower the bet to the next round amount, within its limits."""
        view = self._begin_change()
        amount = self.entry.amount(view) or 0
        further = (each for each in _ROUND_BETS[::step] if (each - amount) * step > 0)
        self._set_to(next(further, amount))

    def typed(self, text: str) -> None:
        view = self._begin_change()
        self._typed_at = self._stack.now
        self.entry.type(view, text)

    def landed(self, view: View) -> list[str]:
        """Return the chips of the bet that are not still flying to the circle."""
        if self.circles.chosen is not None:
            return chips_for(Decimal(self._amounts(view)[0][1]))
        chips = self.entry.chips(view)
        return chips[: max(0, len(chips) - sum(not flight.home for flight in self.flights))]

    def draw_flights(self, canvas: Canvas, view: View) -> None:
        for value, began, lasts, home in self.flights:
            share = (self._stack.now - began) / lasts
            bet_controls.draw_chip_in_flight(
                canvas,
                view.rules,
                value,
                1 - share if home else share,
                len(self.landed(view)),
                self._spot(canvas.page, view, self.circles.chosen),
            )

    def _amounts(self, view: View) -> list[tuple[int, int]]:
        """Return each of the player's seats with its bet, or with 0 if that is beyond their chips."""
        bets = self.circles.bets(view).items()
        return [(seat, bet if bet and bet <= view.chips else 0) for seat, bet in bets]

    def seats(self, view: View, sitters: Sequence[Sitter]) -> Seats:
        chosen = self.circles.chosen
        return Seats(
            sitters, tuple(self._amounts(view)), chosen if isinstance(chosen, int) else None
        )

    def side_circles(self, view: View, shows_costs: bool) -> list[SideCircle]:
        return [
            SideCircle(
                kind,
                self.circles.side_bet(view, kind),
                _cost(view.rules, kind, view.discards + view.face_up) if shows_costs else "",
                kind == self.circles.chosen,
            )
            for kind in self.circles.on_offer(view)
            if isinstance(kind, str)
        ]

    def _spot(self, page: Page, view: View, circle: Circle | None) -> Point:
        if isinstance(circle, str):
            return layout.side_spot(page, view, circle)
        return layout.circle(page, view, view.own_seats[0] if circle is None else circle)

    def buttons_on_the_felt(self, page: Page, view: View) -> list[Button]:
        """Return the bet's tools, and a button on each circle whose bet could be changed instead."""
        chosen, circles = self.circles.chosen, self.circles.on_offer(view)
        is_central = chosen is None and not view.is_full
        stack_at = None if is_central else self._spot(page, view, chosen)
        tools = bet_controls.circle_buttons(page, view, self.entry, self.actions, stack_at)
        choices: list[Circle | None] = [circle for circle in circles if circle != chosen]
        if len(view.own_seats) == 1 and chosen is not None:
            choices.append(None)
        elif len(view.own_seats) > 1 and chosen is None:
            tools = [tool for tool in tools if tool.name != "stack"]  # a click chooses the hand
        return [*tools, *(self._circle_button(page, view, circle) for circle in choices)]

    def _circle_button(self, page: Page, view: View, circle: Circle | None) -> Button:
        box = FRect(0, 0, 50, 28).move_to(center=self._spot(page, view, circle))
        choose, label = partial(self._choose, circle), self._name(view, circle)
        return Button(f"circle {circle}", box, label, choose, style="token", picture=_draw_ring)

    def _name(self, view: View, circle: Circle | None) -> str:
        if isinstance(circle, str):
            return play_text.SIDE_BET_NAMES[circle]
        if circle is not None:
            return tr("Hand {number}", number=view.own_seats.index(circle) + 1)
        return trc("each hand's bet", "Each") if len(view.own_seats) > 1 else trc("noun", "Bet")

    def name_of_the_bet(self, view: View) -> str:
        return self._name(view, self.circles.chosen)

    def _choose(self, circle: Circle | None) -> None:
        """Choose a circle to change. An empty side bet gets its first chip at once."""
        self._flights = []
        view = self._before_change()
        self.circles.choose(view, circle)
        if isinstance(circle, str) and not self.entry.amount(view):
            self.entry.set_within_limits(view, min(view.rules.min_bet, _USUAL_SIDE_BET))
            self.entry.refuse()
            self._services.audio.play("chip")
            most = max(pay_table(view.rules, circle).values())
            self._stack.say(tr(_SIDE_BET_NOTES[circle], most=most))

    def _choose_the_next(self) -> None:
        view = self._before_change()
        circles = [None, *self.circles.on_offer(view)]
        self.circles.choose(view, circles[(circles.index(self.circles.chosen) + 1) % len(circles)])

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
        self.circles.will_change()
        return self._before_change()

    def _fly(self, value: int, home: bool) -> None:
        lasts = _FLIGHT * PACE[self._services.preferences.current.speed]
        self._flights = [*self.flights, _Flight(value, self._stack.now, lasts, home)]
        self._services.audio.play("chip")

    def _add_chip(self, value: int) -> None:
        self.circles.will_change()
        view = self._before_change()
        self.entry.add_chip(view, value)
        self._fly(value, home=False)

    def _take_back(self) -> None:
        view = self._begin_change()
        if self.entry.chips(view):
            self._fly(self.entry.take_back(view), home=True)

    def _set_to(self, amount: int) -> None:
        view = self._begin_change()
        self.entry.set_within_limits(view, amount)
        self._services.audio.play("pay")

    def _clear(self) -> None:
        self._begin_change()
        self.entry.clear()

"""The bet that is being typed or built from chips, and its controls."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.legality import bet_advice, bet_range
from game.engine.parsing import read_amount
from game.engine.view import View
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.table_view import layout
from game.ui.table_view.chips import DENOMINATIONS, draw_flat_chip
from game.ui.toolkit import rows
from game.ui.toolkit.widgets import Button
from game.ui.wording import numbers

_MOST_CHARACTERS = 64
_TRAY = DENOMINATIONS[:5]


class BetEntry:
    """It keeps whatever was typed, so that "-5" or "2.5" is refused and never becomes another bet."""

    def __init__(self) -> None:
        self._typed: str | None = None
        self._replace_next = True
        self.typing = False  # a number has been begun at the keyboard

    def text(self, view: View) -> str:
        if self._typed is not None:
            return self._typed
        low, high = bet_range(view.rules, view.chips)
        return str(view.bet if low <= view.bet <= high else low)

    def amount(self, view: View) -> int | None:
        return read_amount(self.text(view))

    def valid(self, view: View) -> bool:
        low, high = bet_range(view.rules, view.chips)
        return low <= (self.amount(view) or 0) <= high

    @property
    def untouched(self) -> bool:
        return self._replace_next

    def type(self, view: View, text: str) -> None:
        self._set((self.text(view) if self.typing else "") + text, typing=True)

    def backspace(self, view: View) -> None:
        self._set(self.text(view)[:-1], typing=True)

    def with_chip(self, view: View, value: int) -> int:
        return value + (0 if self._replace_next else self.amount(view) or 0)

    def add_chip(self, view: View, value: int) -> None:
        self._set(str(self.with_chip(view, value)))

    def clear(self) -> None:
        self._set("")

    def refuse(self) -> None:
        """It stays in sight, and the next digit starts afresh."""
        self._replace_next, self.typing = True, False

    def _set(self, text: str, typing: bool = False) -> None:
        self._typed, self._replace_next = text[:_MOST_CHARACTERS], False
        self.typing = typing and bool(text)


class BettingControls(NamedTuple):
    add_chip: Callable[[int], None]
    clear: Callable[[], None]
    deal: Callable[[], None]
    leave: Callable[[], None]


def _boxes(page: Page) -> list[FRect]:
    return layout.console(page, [210, 78, 80, 104, 74])


def betting_buttons(
    page: Page, view: View, bet: BetEntry, controls: BettingControls, wait: str
) -> list[Button]:
    """`wait` dims Deal and Leave. The chips stay alive, so that a click during a payout counts."""
    buttons = []
    if view.rules.betting:
        tray, clear, _, deal, leave = _boxes(page)
        high = bet_range(view.rules, view.chips)[1]
        for value, box in zip(
            _TRAY, rows.row([40] * 5, tray.left, tray.top + 2, 40, 2.5), strict=True
        ):
            too_much = (
                bet_advice(view.rules, view.chips) if bet.with_chip(view, value) > high else ""
            )
            press = partial(controls.add_chip, value)
            picture = partial(draw_flat_chip, value, box.w)
            buttons.append(
                Button(f"chip {value}", box, "", press, (), "token", too_much, True, picture)
            )
        buttons.append(Button("clear", clear, "Clear", controls.clear, ("delete",), "quiet"))
    else:
        deal, leave = layout.console(page, [160, 90])
    buttons.append(Button("deal", deal, "Deal", controls.deal, ("enter", "space"), "primary", wait))
    return [*buttons, Button("leave", leave, "Leave", controls.leave, ("l",), "quiet", wait)]


def draw_bet(canvas: Canvas, view: View, bet: BetEntry) -> None:
    box, amount = _boxes(canvas.page)[2], bet.amount(view)
    fine = bet.valid(view) or amount == 0 or not bet.text(view)
    canvas.panel(box, theme.WELL, theme.DARK_BRASS if fine else theme.BAD)
    canvas.text("Bet", (box.centerx, box.top + 10), theme.TINY, theme.MUTED, "centre")
    text = (
        bet.text(view)
        if amount is None or not bet.text(view).isdecimal()
        else numbers.chips(amount)
    )
    ink, kind = theme.IVORY if fine else theme.BAD, theme.FIGURE if len(text) < 8 else theme.BOLD
    canvas.text(text, (box.centerx, box.top + 28), kind, ink, "centre", box.w - 8)

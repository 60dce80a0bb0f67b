"""This module holds the rows and prompts for amounts that the planner and the options share."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.coach.counting.ramp import Ramp
from game.coach.counting.typed_ramps import is_in_money, read_ramp
from game.engine.fields import FIELDS
from game.engine.parsing import read_amount, read_typed_value
from game.engine.rules import Rules
from game.language import mark, tr
from game.play.tables import Table
from game.storage.settings import MOST_MONEY
from game.ui.graphics.canvas import Page
from game.ui.screens.base import Navigator, Screen
from game.ui.screens.counting.base import CountingAtATable
from game.ui.services.container import Services
from game.ui.toolkit.form import Form, Row
from game.ui.toolkit.prompt import Prompt
from game.ui.wording import count_text, numbers
from game.ui.wording.sentences import sentence

_ROUND_FIGURES = [
    figure * 10**power for power in range(8) for figure in (10, 15, 20, 25, 30, 40, 50, 75)
]


class _Amount(NamedTuple):
    label: str  # marked
    most: int  # that may be typed
    stops: list[int]  # of its slider


_AMOUNTS = {
    "unit": _Amount(mark("One unit"), MOST_MONEY, [1, 2, 5, *_ROUND_FIGURES[:17]]),
    "bankroll": _Amount(mark("Bankroll"), MOST_MONEY, _ROUND_FIGURES[14:39]),
    "rounds_an_hour": _Amount(mark("Rounds an hour"), 1000, list(range(40, 251, 10))),
    "spread": _Amount(mark("Spread"), 100, [2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 25, 30]),
    "trip_hours": _Amount(
        mark("Hours on the trip"), 10_000, [2, 4, 6, 8, 10, 15, 20, 30, 40, 60, 100, 200, 500]
    ),
    "risk": _Amount(mark("Risk that you accept"), 50, [1, 2, 5, 10, 15, 20, 25]),
}


class StakesForm(CountingAtATable):
    """This screen is a form in which a digit starts typing an amount for the chosen row."""

    def __init__(self, services: Services, go: Navigator, table: Table) -> None:
        super().__init__(services, go, table)
        self.form = Form(self.stack, self._rows, self._places)

    @abstractmethod
    def _rows(self) -> list[Row]: ...

    @abstractmethod
    def _places(self, page: Page) -> dict[str, FRect]: ...

    @property
    def wants_text(self) -> bool:
        return True

    def typed(self, text: str) -> None:
        if text.isdecimal() and self._rows():
            self._start_typing(self._rows()[self.form.chosen].name, text)

    def _start_typing(self, row: str, begun: str) -> None:
        ask_for_an_amount(self, row, begun, self.table.rules)

    def key(self, name: str) -> bool:
        return self.form.key(name)


def amount_row(screen: Screen, name: str, rules: Rules) -> Row:
    label, _, stops = _AMOUNTS[name]
    value = getattr(screen.settings, name)
    if name == "unit":
        value = max(value, rules.min_bet)
        stops = sorted(
            {rules.min_bet, 2 * rules.min_bet, *(stop for stop in stops if stop > rules.min_bet)}
        )
    shown = {"spread": tr("1 to {most}", most=value), "risk": f"{value}%"}.get(
        name, numbers.chips(value)
    )
    if name == "unit" and value == rules.min_bet:
        label = mark("Unit: table minimum")
    return Row(name, tr(label), value, partial(_change, screen, name), stops, shown)


def _change(screen: Screen, name: str, value: int) -> None:
    screen.services.preferences.change(**{name: min(value, _AMOUNTS[name].most)})


def ask_for_an_amount(screen: Screen, name: str, begun: str, rules: Rules) -> None:
    """Open a prompt that starts with the text `begun`, if the row `name` takes an amount."""
    if name not in _AMOUNTS:
        return
    label, most, _ = _AMOUNTS[name]

    def read(text: str) -> int:
        shown_around_it = {"risk": "%", "spread": tr("1 to {most}", most="")}.get(name, "")
        return read_amount(text.replace(shown_around_it, "", 1)) or 0

    def check(text: str) -> str:
        if name == "unit" and read(text):
            _check_unit(read(text), rules)
        if not 1 <= read(text) <= most:
            raise ValueError(tr("Type a whole number from 1 to {most:,}.", most=most))
        return ""

    prompt = Prompt(
        screen.stack, tr(label), "", check, lambda text: _change(screen, name, read(text))
    )
    prompt.typed(begun)
    screen.stack.push(prompt)


def ask_for_a_share(screen: Screen, begun: str, shares: range, take: Callable[[int], None]) -> None:
    """Open a prompt for the share of the shoe that is dealt, which starts with the text `begun`."""
    least, most = shares[0], shares[-1]

    def read(text: str) -> int:
        share = read_typed_value(FIELDS["penetration"], text)
        if not (isinstance(share, int) and least <= share <= most):
            raise ValueError(tr("Type a share from {least}% to {most}%.", least=least, most=most))
        return share

    title = tr("Share of the shoe dealt")
    prompt = Prompt(
        screen.stack, title, "", lambda text: f"{read(text)}%", lambda text: take(read(text))
    )
    prompt.typed(begun)
    screen.stack.push(prompt)


def _check_unit(unit: float, rules: Rules) -> None:
    if unit < rules.min_bet:
        raise ValueError(tr("The smallest bet at this table is {amount:,}.", amount=rules.min_bet))


def ask_for_a_ramp(screen: CountingAtATable) -> None:
    base, rules = screen.ramp_base, screen.table.rules

    def read(text: str) -> tuple[Ramp, int]:
        """Return the ramp and its unit. That of a ramp typed in money is its smallest bet."""
        try:
            ramp = read_ramp(text, base)
        except ValueError as error:
            raise ValueError(sentence(error)) from error
        if not is_in_money(text):
            return ramp, screen.settings.unit
        unit = int(min(filter(None, ramp.bets)))
        _check_unit(unit, rules)
        return ramp._replace(bets=tuple(round(bet / unit, 2) for bet in ramp.bets)), unit

    def check(text: str) -> str:
        ramp, unit = read(text)
        tip = tr("A ramp can name its counts, sit out and play two hands, as in -1:0,0:1,2:2x3.")
        return f"{brief(count_text.ramp_in_words(ramp.in_chips(unit, rules)), 110)}. {tip}"

    def accept(text: str) -> None:
        ramp, unit = read(text)
        screen.store_ramp(ramp)
        screen.services.preferences.change(unit=unit)

    screen.stack.push(
        Prompt(screen.stack, tr("Your ramp, in units"), screen.ramp.written(base), check, accept)
    )


def brief(bets: str, letters: int = 40) -> str:
    return bets if len(bets) <= letters else f"{bets[: letters - 1]}…"

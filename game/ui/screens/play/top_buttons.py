"""This module makes the buttons along the top of the table. Each has a place of its own."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.language import mark, tr
from game.ui.graphics.canvas import Page
from game.ui.screens.base import Navigator, Screen
from game.ui.services.container import Services
from game.ui.table.controls import console_layout
from game.ui.table.controls.top_bar import bar_button, corner_button
from game.ui.toolkit.dialog import Choice
from game.ui.toolkit.widgets import Button

NOT_BETWEEN_ROUNDS = mark("You can cash out between rounds. The lobby keeps this round for later.")
_WIDTHS = {"hint": 64, "coach": 76, "cash out": 92, "break": 72}


def _place(page: Page, name: str) -> FRect:
    boxes = console_layout.top_bar_boxes(page, list(_WIDTHS.values()), right=True)
    return boxes[list(_WIDTHS).index(name)]


def menu_button(page: Page, go: Navigator) -> Button:
    return corner_button(page, "menu", tr("Menu"), "menu", partial(go.open, "menu"))


def hint_button(page: Page, press: Callable[[], None], deciding: bool) -> Button:
    why_not = "" if deciding else tr("A hint is for when you have a move to make.")
    hint = bar_button("hint", _place(page, "hint"), tr("Hint"), "bulb", press, "i")
    return hint._replace(why_not=why_not)


def coach_button(page: Page, services: Services) -> Button:
    toggle = partial(services.preferences.toggle, "coach")
    is_on = services.preferences.current.coach
    return bar_button("coach", _place(page, "coach"), tr("Coach"), "speech", toggle, "c", is_on)


def cash_out_button(page: Page, press: Callable[[], None], why_not: str) -> Button:
    button = bar_button("cash out", _place(page, "cash out"), tr("Cash out"), "chips", press, "l")
    return button._replace(why_not=why_not)


def break_button(page: Page, screen: Screen) -> Button:
    """Return Break. A click on it asks first, whereas the screens take its key at once."""
    press = partial(ask_about_a_break, screen)
    return bar_button("break", _place(page, "break"), tr("Break"), "quit", press, "b")


def ask_about_a_break(screen: Screen) -> None:
    active = screen.services.active
    screen.ask(
        tr("Save and quit?"),
        tr("Break saves your game and closes the program. The lobby keeps your game too."),
        Choice(tr("Keep playing"), ("escape", "enter")),
        Choice(tr("Lobby"), ("l",), partial(active.save_and_leave, screen.go.lobby)),
        Choice(tr("Break"), ("b",), active.take_a_break),
    )

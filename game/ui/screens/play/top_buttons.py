"""This module chooses the buttons along the top of the table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui.graphics.canvas import Page
from game.ui.screens.base import Navigator
from game.ui.services.container import Services
from game.ui.table.controls import console_layout
from game.ui.table.controls.top_bar import bar_button, corner_button, half_width
from game.ui.toolkit.widgets import Button


def hint_button(press: Callable[[], None], deciding: bool) -> Button:
    """Return the button for a hint, which has yet to be given a place."""
    why_not = "" if deciding else "A hint is for when you have a move to make."
    return bar_button("hint", FRect(), "Hint", "bulb", press, "i")._replace(why_not=why_not)


def menu_button(page: Page, go: Navigator) -> Button:
    return corner_button(page, "menu", "Menu", "menu", partial(go.open, "menu"))


def bar_buttons(
    page: Page,
    services: Services,
    go: Navigator,
    open_chart: Callable[[], None],
    hint: Button | None,
    leave: Callable[[], None] | None,
) -> list[Button]:
    """Return the bar's buttons from left to right. Odds and Leave can take the hint's place."""

    def switch(name: str, box: FRect, label: str, icon: str, setting: str, key: str) -> Button:
        preferences = services.preferences
        is_on = getattr(preferences.current, setting)
        return bar_button(name, box, label, icon, partial(preferences.toggle, setting), key, is_on)

    spare, odds, coach, chart, pause = console_layout.top_bar_boxes(
        page, [74, 74, 80, 76, 76], right=True
    )
    is_under_the_bar = spare.left < page.width - half_width(page)
    buttons = [menu_button(page, go)]
    if leave and is_under_the_bar and not hint:
        buttons.append(Button("leave", pause.move(0, pause.h + 10), "Leave", leave, ("l",)))
    elif leave:
        buttons.append(bar_button("leave", odds if hint else spare, "Leave", "quit", leave, "l"))
    if not hint:
        buttons.append(switch("odds", odds, "Odds", "record", "coach_odds", "o"))
    elif not leave:
        buttons.append(hint._replace(box=odds))
    return [
        *buttons,
        switch("coach", coach, "Coach", "speech", "coach", "c"),
        bar_button("chart", chart, "Chart", "grid", open_chart, "t"),
        bar_button("break", pause, "Break", "pause", services.active.take_a_break, "b"),
    ]

"""The buttons along the top of the table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui.graphics.canvas import Page
from game.ui.screens.base import Navigator
from game.ui.services.bundle import Services
from game.ui.table_view import apron
from game.ui.toolkit.widgets import Button, Style


def hint_button(press: Callable[[], None], deciding: bool) -> Button:
    """It has no place yet."""
    why_not = "" if deciding else "A hint is for when you have a move to make."
    return Button("hint", FRect(), "Hint", press, ("i",), "link", why_not)


def bar_buttons(
    page: Page,
    services: Services,
    go: Navigator,
    open_chart: Callable[[], None],
    hint: Button | None,
) -> list[Button]:
    """From left to right. While the coach is advising there is no hint, and its odds take that place."""

    def switch(name: str, box: FRect, setting: str, key: str) -> Button:
        style: Style = "chosen" if getattr(services.preferences.current, setting) else "link"
        return Button(
            name, box, name.title(), partial(services.preferences.toggle, setting), (key,), style
        )

    (menu,), (odds, coach, chart, pause) = (
        apron.bar(page, [86]),
        apron.bar(page, [74, 80, 76, 76], right=True),
    )
    buttons = [Button("menu", menu, "Menu", partial(go.open, "menu"), ("escape",), "link")]
    buttons.append(hint._replace(box=odds) if hint else switch("odds", odds, "coach_odds", "o"))
    return [
        *buttons,
        switch("coach", coach, "coach", "c"),
        Button("chart", chart, "Chart", open_chart, ("t",), "link"),
        Button("break", pause, "Break", services.seat.take_a_break, ("b",), "link"),
    ]

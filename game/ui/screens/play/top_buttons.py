"""The buttons along the top of the table."""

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
    """It has no place yet."""
    why_not = "" if deciding else "A hint is for when you have a move to make."
    return bar_button("hint", FRect(), "Hint", press, "i")._replace(why_not=why_not)


def bar_buttons(
    page: Page,
    services: Services,
    go: Navigator,
    open_chart: Callable[[], None],
    hint: Button | None,
    leave: Callable[[], None] | None,
) -> list[Button]:
    """From left to right. The coach's odds take the hint's place, and so does Leave between rounds."""

    def switch(name: str, box: FRect, setting: str, key: str) -> Button:
        preferences = services.preferences
        is_on = getattr(preferences.current, setting)
        return bar_button(name, box, name.title(), partial(preferences.toggle, setting), key, is_on)

    spare, odds, coach, chart, pause = console_layout.top_bar_boxes(
        page, [74, 74, 80, 76, 76], right=True
    )
    is_under_the_bar = spare.left < page.width - half_width(page)
    buttons = [corner_button(page, "Menu", partial(go.open, "menu"))]
    if leave and is_under_the_bar and not hint:
        buttons.append(Button("leave", pause.move(0, pause.h + 10), "Leave", leave, ("l",)))
    elif leave:
        buttons.append(bar_button("leave", odds if hint else spare, "Leave", leave, "l"))
    if not hint:
        buttons.append(switch("odds", odds, "coach_odds", "o"))
    elif not leave:
        buttons.append(hint._replace(box=odds))
    return [
        *buttons,
        switch("coach", coach, "coach", "c"),
        bar_button("chart", chart, "Chart", open_chart, "t"),
        bar_button("break", pause, "Break", services.active.take_a_break, "b"),
    ]

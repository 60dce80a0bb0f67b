"""The buttons along the top of the table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui.graphics.canvas import Page
from game.ui.screens.base import Navigator
from game.ui.services.bundle import Services
from game.ui.table_view import apron, layout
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
    leave: Callable[[], None] | None,
) -> list[Button]:
    """From left to right. The coach's odds take the hint's place, and so does Leave between rounds."""

    def switch(name: str, box: FRect, setting: str, key: str) -> Button:
        style: Style = "chosen" if getattr(services.preferences.current, setting) else "link"
        return Button(
            name, box, name.title(), partial(services.preferences.toggle, setting), (key,), style
        )

    (menu,), (spare, odds, coach, chart, pause) = (
        apron.bar(page, [86]),
        apron.bar(page, [74, 74, 80, 76, 76], right=True),
    )
    if spare.left < layout.dealers_words(page).left:  # it would lie on the dealer's face
        spare = pause.move(0, pause.h + 4)
    buttons = [Button("menu", menu, "Menu", partial(go.open, "menu"), ("escape",), "link")]
    if leave:
        buttons.append(Button("leave", odds if hint else spare, "Leave", leave, ("l",)))
    if not hint:
        buttons.append(switch("odds", odds, "coach_odds", "o"))
    elif not leave:
        buttons.append(hint._replace(box=odds))
    return [
        *buttons,
        switch("coach", coach, "coach", "c"),
        Button("chart", chart, "Chart", open_chart, ("t",), "link"),
        Button("break", pause, "Break", services.seat.take_a_break, ("b",), "link"),
    ]

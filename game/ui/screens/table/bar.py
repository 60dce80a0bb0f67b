"""The buttons along the top of the table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui.graphics.canvas import Page
from game.ui.screens.base import Navigator
from game.ui.services.bundle import Services
from game.ui.table_view import apron
from game.ui.toolkit.widgets import Button, Style


def bar_buttons(
    page: Page, services: Services, go: Navigator, open_chart: Callable[[], None], with_odds: bool
) -> list[Button]:
    """From left to right."""

    def switch(name: str, box: FRect, setting: str, key: str) -> Button:
        style: Style = "chosen" if getattr(services.preferences.current, setting) else "quiet"
        return Button(
            name, box, name.title(), partial(services.preferences.toggle, setting), (key,), style
        )

    (menu,), (odds, coach, chart, pause) = (
        apron.bar(page, [86]),
        apron.bar(page, [74, 80, 76, 76], right=True),
    )
    buttons = [Button("menu", menu, "Menu", partial(go.open, "menu"), ("escape",), "quiet")]
    if with_odds:
        buttons.append(switch("odds", odds, "coach_odds", "o"))
    return [
        *buttons,
        switch("coach", coach, "coach", "c"),
        Button("chart", chart, "Chart", open_chart, ("t",), "quiet"),
        Button("break", pause, "Break", services.seat.take_a_break, ("b",), "quiet"),
    ]

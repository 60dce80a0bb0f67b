"""The menu at a table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator, Screen, ScreenName
from game.ui.services.bundle import Services
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_rule, draw_sheet
from game.ui.toolkit.widgets import Button

_LINE, _DIVIDE = 42, 14
_ICONS = {
    "How to play": "M10 1A9 9 0 1 0 10.01 1M7 7.5C7 4 13 4 13 7.5C13 10 10 9.5 10 12M10 15V15.2",
    "Change the rules": "M2 5H18M2 10H18M2 15H18M6 3V7M14 8V12M9 13V17",
    "Counting": "M2 6H10M6 2V10M11 15H18M16 3L4 18",
    "Your record": "M2 2V18H18M5 13L9 8L12 11L17 4",
    "Settings": (
        "M10 7A3 3 0 1 0 10.01 7M10 1V4M10 16V19M1 10H4M16 10H19M3.6 3.6L5.8 5.8M14.2 "
        "14.2L16.4 16.4M3.6 16.4L5.8 14.2M14.2 5.8L16.4 3.6M10 4A6 6 0 1 0 10.01 4"
    ),
    "Lobby": "M1.5 10L10 2L18.5 10M4 8V18H8V12H12V18H16V8",
    "Quit": "M6 4.5A7.5 7.5 0 1 0 14 4.5M10 1.5V10",
}


class MenuScreen(Screen):
    overlay = True

    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        game = services.seat.game
        self._table = services.tables.get(game.table) if game and not game.practice else None

    def _edit(self) -> None:
        assert self._table
        self.close()
        self.go.editor(self._table)

    def _counting(self) -> None:
        game = self.services.seat.game
        assert game
        self.close()
        self.go.counting_options(
            self.services.tables.get(game.table)._replace(rules=game.state.rules)
        )

    def _items(self) -> list[tuple[str, str, Callable[[], object]]]:
        seat = self.services.seat
        items: list[tuple[str, str, Callable[[], object]]] = [
            ("Back to the table", "escape", self.close),
            ("How to play", "f1", partial(self._open, "help")),
        ]
        if self._table and self._table.is_editable:
            items.append(("Change the rules", "e", self._edit))
        if seat.game and self.settings.counting:
            items.append(("Counting", "v", self._counting))
        if seat.game:
            items.append(("Your record", "r", partial(self._open, "record")))
        return [
            *items,
            ("Settings", "s", partial(self._open, "settings")),
            ("Lobby", "l", partial(seat.once_saved, self.go.lobby, "Leave anyway")),
            ("Quit", "q", partial(self._open, "quit") if seat.game else seat.exit),
        ]

    def _open(self, name: ScreenName) -> None:
        self.close()
        self.go.open(name)

    def _box(self, page: Page) -> FRect:
        return page.centred(360, 126 + 2 * _DIVIDE + _LINE * len(self._items()))

    def buttons(self, page: Page) -> list[Button]:
        box, ((label, key, press), *items) = self._box(page), self._items()
        main, *lines = rows.column(
            [_LINE + 4] + [_LINE] * len(items), box.left + 40, box.top + 86, box.w - 80, 0
        )
        buttons = [Button(label, main, label, press, (key,), "current", icon="M5 3L16 10L5 17Z")]
        for (label, key, press), line in zip(items, lines, strict=True):
            below = line.move(0, _DIVIDE * (2 if label in ("Lobby", "Quit") else 1))
            buttons.append(Button(label, below, label, press, (key,), "item", icon=_ICONS[label]))
        return buttons

    def draw(self, canvas: Canvas) -> None:
        draw_sheet(canvas, self._box(canvas.page), "Menu")
        ways_out = self.buttons(canvas.page)[-2].box
        draw_rule(canvas, (ways_out.centerx, ways_out.top - _DIVIDE / 2), ways_out.w / 2 - 10)

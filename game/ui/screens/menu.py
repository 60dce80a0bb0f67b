"""The menu at a table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play.tables import HOUSE
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Screen, ScreenName
from game.ui.toolkit.widgets import Button, draw_sheet

_PITCH = 50


class MenuScreen(Screen):
    overlay = True

    def _items(self) -> list[tuple[str, str, Callable[[], object]]]:
        seat = self.services.seat
        items: list[tuple[str, str, Callable[[], object]]] = [
            ("Back to the table", "escape", self.close),
            ("How to play", "f1", partial(self._open, "help")),
        ]
        if seat.game and seat.game.table == HOUSE and not seat.game.practice:
            items.append(("House rules", "e", partial(self._open, "editor")))
        return [
            *items,
            ("Your record", "r", partial(self._open, "record")),
            ("Settings", "s", partial(self._open, "settings")),
            ("Lobby", "l", partial(seat.once_saved, self.go.lobby, "Leave anyway")),
            ("Quit", "q", partial(self._open, "quit")),
        ]

    def _open(self, name: ScreenName) -> None:
        self.close()
        self.go.open(name)

    def _box(self, page: Page) -> FRect:
        return page.centred(320, 100 + _PITCH * len(self._items()))

    def buttons(self, page: Page) -> list[Button]:
        box = self._box(page)
        first = FRect(box.left + 32, box.top + 82, box.w - 64, 42)
        return [
            Button(
                label,
                first.move(0, _PITCH * place),
                label,
                press,
                (key,),
                "plain" if place else "primary",
            )
            for place, (label, key, press) in enumerate(self._items())
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_sheet(canvas, self._box(canvas.page), "Menu")

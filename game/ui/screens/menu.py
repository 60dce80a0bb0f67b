"""The menu at a table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.storage.paths import HOUSE
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens import open_scene
from game.ui.screens.summary import Summary
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, draw_sheet

_PITCH = 50


class Menu(Scene):
    overlay = True

    def _items(self) -> list[tuple[str, str, Callable[[], object]]]:
        shell, sitting = self.shell, self.shell.sitting
        assert sitting
        editable = sitting.table == HOUSE and not sitting.practice
        return [
            ("Back to the table", "escape", self.close),
            ("How to play", "f1", partial(self._open, "help")),
            *[("House rules", "e", partial(self._open, "editor"))] * editable,
            ("Your record", "r", partial(self._open, "record")),
            ("Settings", "s", partial(self._open, "settings")),
            ("Lobby", "l", partial(shell.once_saved, shell.open_lobby, "Leave anyway")),
            (
                "Quit",
                "q",
                lambda: shell.show(*shell.scenes[:-1], Summary(shell, sitting, quitting=True)),
            ),
        ]

    def _open(self, name: str) -> None:
        self.close()
        open_scene(self.shell, name)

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

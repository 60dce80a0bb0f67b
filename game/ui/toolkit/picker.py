"""This module provides a dialog for choosing one item from many."""

from collections.abc import Callable, Mapping

from pygame import FRect

from game.language import tr
from game.ui.graphics.canvas import Canvas, Page
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_dialog
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.stack import Stack
from game.ui.toolkit.widgets import Button, tabs

_COLUMNS = 4
_MOST_HEIGHT = 410


class Picker(Scene):
    """A picker shows its items in a grid. The digits 1 to 4 choose from the first row."""

    overlay = True

    def __init__(
        self,
        stack: Stack,
        title: str,
        labels: Mapping[str, str],
        chosen: str,
        choose: Callable[[str], None],
    ) -> None:
        self._stack = stack
        self._title = title
        self._labels = labels
        self._chosen = chosen
        self._choose = choose
        self._lines = -(-len(labels) // _COLUMNS)
        self._pitch = min(46, _MOST_HEIGHT / self._lines)

    def _box(self, page: Page) -> FRect:
        return page.centred(740, 150 + self._pitch * self._lines)

    def _pick(self, name: str) -> None:
        self._stack.pop()
        self._choose(name)

    def buttons(self, page: Page) -> list[Button]:
        box = self._box(page)
        lines = rows.column(
            [self._pitch - 5] * self._lines, box.left + 26, box.top + 82, box.w - 52, 5
        )
        places = [place for line in lines for place in rows.side_by_side(line, _COLUMNS, 6)]
        (cancel,) = rows.centred_row([140], box.centerx, box.bottom - 58, 36)
        return [
            *tabs(self._labels, places[: len(self._labels)], "1234", self._chosen, self._pick),
            Button("cancel", cancel, tr("Cancel"), self._stack.pop, ("escape",)),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_dialog(canvas, self._box(canvas.page), self._title)

"""Rows of a label and a value between two arrows."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.toolkit.stack import Stack
from game.ui.toolkit.widgets import Button

Value = TypeVar("Value")
_ARROW, _VALUE = 28, 104


class Row(NamedTuple):
    name: str
    box: FRect
    label: str
    value: str
    step: Callable[[int], None]
    why_not: str = ""


def cycled(choices: Sequence[Value], current: Value, step: int) -> Value:
    return choices[(choices.index(current) + step) % len(choices)]


class Form:
    """Up and Down choose a row, and Left and Right change it."""

    def __init__(
        self,
        stack: Stack,
        rows: Callable[[Page], list[Row]],
        on_choice: Callable[[], None] = lambda: None,
    ) -> None:
        self._stack, self.rows, self._on_choice = stack, rows, on_choice
        self.chosen = 0

    def choose(self, place: int) -> None:
        self.chosen = place
        self._on_choice()

    def key(self, name: str) -> bool:
        rows = self.rows(self._stack.page)
        if name in ("up", "down"):
            self.choose((self.chosen + (1 if name == "down" else -1)) % len(rows))
        elif name in ("left", "right"):
            self._step(self.chosen, 1 if name == "right" else -1)
        else:
            return False
        self._stack.let_go()
        return True

    def _step(self, place: int, step: int) -> None:
        self.choose(place)
        row = self.rows(self._stack.page)[place]
        if not row.why_not:
            row.step(step)

    def buttons(self, page: Page) -> list[Button]:
        buttons = []
        for place, row in enumerate(self.rows(page)):
            buttons.append(
                Button(
                    row.name, row.box, "", partial(self.choose, place), style="area", tab_stop=False
                )
            )
            right = FRect(row.box.right - _ARROW - 3, row.box.top + 3, _ARROW, row.box.h - 6)
            for label, box, step in (("‹", right.move(-_VALUE - _ARROW, 0), -1), ("›", right, 1)):
                press = partial(self._step, place, step)
                buttons.append(
                    Button(
                        f"{row.name}{step:+}", box, label, press, (), "arrow", row.why_not, False
                    )
                )
        return buttons

    def draw(self, canvas: Canvas) -> None:
        for place, row in enumerate(self.rows(canvas.page)):
            box, ink = row.box, theme.FAINT if row.why_not else theme.IVORY
            if place == self.chosen:
                canvas.panel(box, "#e2bd6b1c", theme.DARK_BRASS)
            canvas.text(
                row.label,
                (box.left + 10, box.centery),
                theme.BODY,
                ink,
                room=box.w - 2 * _ARROW - _VALUE - 16,
            )
            middle = (box.right - _ARROW - 3 - _VALUE / 2, box.centery)
            canvas.text(
                row.value,
                middle,
                theme.BOLD,
                ink if row.why_not else theme.LETTERING,
                "centre",
                _VALUE - 6,
            )

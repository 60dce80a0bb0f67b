"""A question or a message, over the screen that it concerns."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_sheet
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.stack import Stack
from game.ui.toolkit.widgets import Button


class Choice(NamedTuple):
    label: str
    keys: tuple[str, ...]
    then: Callable[[], None] | None = None


class Dialog(Scene):
    """The choice that Enter makes is the safe one."""

    overlay = True

    def __init__(self, stack: Stack, title: str, text: str, choices: list[Choice]) -> None:
        self._stack = stack
        self.title, self.text, self.choices = title, text, choices

    def _box(self, page: Page) -> FRect:
        return page.centred(480, 190 + 20 * (len(self.text) // 48))

    def buttons(self, page: Page) -> list[Button]:
        box = self._box(page)
        boxes = rows.centred_row([180] * len(self.choices), box.centerx, box.bottom - 66)
        return [
            Button(
                choice.label,
                place,
                choice.label,
                partial(self._choose, choice),
                choice.keys,
                "primary" if "enter" in choice.keys else "plain",
            )
            for choice, place in zip(self.choices, boxes, strict=True)
        ]

    def _choose(self, choice: Choice) -> None:
        self._stack.pop()
        if choice.then:
            choice.then()

    def draw(self, canvas: Canvas) -> None:
        box = self._box(canvas.page)
        draw_sheet(canvas, box, self.title)
        canvas.paragraph(self.text, box.inflate(-56, -160), theme.BODY, align="centre")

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
from game.ui.toolkit.widgets import Button, Style

Picture = Callable[[Canvas, FRect], None]
_HEAD, _FOOT, _PICTURE = 78, 86, 150


class Choice(NamedTuple):
    label: str
    keys: tuple[str, ...]
    then: Callable[[], None] | None = None
    loses_something: bool = False

    @property
    def style(self) -> Style:
        return "warning" if self.loses_something else "primary" if "enter" in self.keys else "plain"


class Dialog(Scene):
    """The choice that Enter makes is the safe one."""

    overlay = True

    def __init__(
        self,
        stack: Stack,
        title: str,
        text: str,
        choices: list[Choice],
        picture: Picture | None = None,
    ) -> None:
        self._stack, self._picture = stack, picture
        self.title, self.text, self.choices = title, text, choices

    def _box(self, page: Page) -> FRect:
        words = 36 + 20 * (len(self.text) // 46)
        return page.centred(520, _HEAD + _PICTURE * bool(self._picture) + words + _FOOT)

    def buttons(self, page: Page) -> list[Button]:
        box = self._box(page)
        boxes = rows.centred_row([200] * len(self.choices), box.centerx, box.bottom - 74, gap=16)
        return [
            Button(
                choice.label,
                place,
                choice.label,
                partial(self._choose, choice),
                choice.keys,
                choice.style,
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
        room = FRect(box.left + 36, box.top + _HEAD, box.w - 72, box.h - _HEAD - _FOOT)
        if self._picture:
            with canvas.heard_as():
                self._picture(
                    canvas, FRect(room.left + 16, room.top + 2, room.w - 32, _PICTURE - 10)
                )
            room = FRect(room.left, room.top + _PICTURE, room.w, room.h - _PICTURE)
        fits = canvas.height_of(self.text, theme.LARGE, room.w) <= room.h
        kind = theme.LARGE if fits else theme.BODY
        canvas.paragraph_in_the_middle(self.text, room, kind, align="centre")

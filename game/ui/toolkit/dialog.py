"""This module shows a question or a message over the screen that it concerns."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_dialog
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.stack import Stack
from game.ui.toolkit.widgets import Button, Style

Picture = Callable[[Canvas, FRect], None]
_HEADER_HEIGHT = 78
_FOOTER_HEIGHT = 86
_PICTURE_HEIGHT = 150


class Choice(NamedTuple):
    label: str
    keys: tuple[str, ...]
    then: Callable[[], object] | None = None
    loses_something: bool = False

    @property
    def style(self) -> Style:
        if self.loses_something:
            return "warning"
        return "primary" if "enter" in self.keys else "plain"


class Dialog(Scene):
    """A dialog offers a row of choices. The one that Enter makes should be the safe one."""

    overlay = True

    def __init__(
        self,
        stack: Stack,
        title: str,
        text: str,
        choices: list[Choice],
        picture: Picture | None = None,
    ) -> None:
        self._stack = stack
        self._picture = picture
        self.title = title
        self.text = text
        self.choices = choices

    def _box(self, page: Page) -> FRect:
        words = 36 + 20 * (len(self.text) // 46)
        picture = _PICTURE_HEIGHT if self._picture else 0
        return page.centred(520, _HEADER_HEIGHT + picture + words + _FOOTER_HEIGHT)

    def buttons(self, page: Page) -> list[Button]:
        box = self._box(page)
        width = 200 if len(self.choices) < 3 else 144
        boxes = rows.centred_row([width] * len(self.choices), box.centerx, box.bottom - 74, gap=16)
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
        draw_dialog(canvas, box, self.title)
        room = FRect(
            box.left + 36,
            box.top + _HEADER_HEIGHT,
            box.w - 72,
            box.h - _HEADER_HEIGHT - _FOOTER_HEIGHT,
        )
        if self._picture:
            with canvas.heard_as():
                self._picture(
                    canvas, FRect(room.left + 16, room.top + 2, room.w - 32, _PICTURE_HEIGHT - 10)
                )
            room = FRect(room.left, room.top + _PICTURE_HEIGHT, room.w, room.h - _PICTURE_HEIGHT)
        fits = canvas.height_of(self.text, theme.LARGE, room.w) <= room.h
        kind = theme.LARGE if fits else theme.BODY
        canvas.paragraph_in_the_middle(self.text, room, kind, align="centre")

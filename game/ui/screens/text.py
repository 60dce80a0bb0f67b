"""This screen shows text that would have gone to a terminal, in a build that has none."""

import re
import textwrap
from functools import partial

from pygame import FRect

from game.language import tr
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator, Screen
from game.ui.screens.page import draw_heading, footer_boxes
from game.ui.services.container import Services
from game.ui.toolkit.panels import draw_section
from game.ui.toolkit.widgets import Button

_LINES_PER_PAGE = 25
_LINE_HEIGHT = 18
_COLUMN_WIDTH = 7  # in points
_COLUMNS = 104


class TextScreen(Screen):
    def __init__(self, services: Services, go: Navigator, text: str) -> None:
        super().__init__(services, go)
        self._lines = [
            part for line in text.splitlines() for part in textwrap.wrap(line, _COLUMNS) or [""]
        ]
        self._first = 0

    def _turn(self, step: int) -> None:
        self._first += step * _LINES_PER_PAGE

    def buttons(self, page: Page) -> list[Button]:
        earlier, later, close = footer_boxes(page, [120, 120, 130])
        buttons = [
            Button("close", close, tr("Close"), self.stack.stop, ("enter", "escape"), "primary")
        ]
        if len(self._lines) > _LINES_PER_PAGE:
            at_end = self._first + _LINES_PER_PAGE >= len(self._lines)
            buttons += [
                Button(
                    "earlier",
                    earlier,
                    tr("Back"),
                    partial(self._turn, -1),
                    ("left",),
                    why_not="" if self._first else tr("This is the start."),
                ),
                Button(
                    "later",
                    later,
                    tr("More"),
                    partial(self._turn, 1),
                    ("right",),
                    why_not=tr("This is the end.") if at_end else "",
                ),
            ]
        return buttons

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "Blackjack")
        frame = canvas.page.frame
        box = draw_section(canvas, FRect(frame.left, frame.top + 60, frame.w, 474))
        for place, line in enumerate(self._lines[self._first :][:_LINES_PER_PAGE]):
            # Runs of spaces line text up in a terminal, so what follows one starts at its column.
            for run in re.finditer(r"\S+(?: \S+)*", line):
                x = _COLUMN_WIDTH * run.start()
                canvas.text(
                    run[0],
                    (box.left + x, box.top + 12 + _LINE_HEIGHT * place),
                    theme.SMALL,
                    room=box.w - x,
                )

"""A full screen with a title, for one table or for a choice of them."""

from collections.abc import Callable

from pygame import FRect

from game.engine.rules import Rules
from game.storage.paths import TABLE_NAMES
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.lobby import seats, usual_table
from game.ui.shell import Shell
from game.ui.table_view import layout
from game.ui.table_view.felt import draw_room
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, tabs
from game.ui.wording import rules_text


def draw_heading(canvas: Canvas, title: str) -> None:
    draw_room(canvas)
    frame = canvas.page.frame
    canvas.text(title, (frame.left + 2, frame.top + 32), theme.TITLE, theme.LETTERING)


def header_boxes(page: Page, count: int) -> list[FRect]:
    frame = page.frame
    return layout.row([100] * count, frame.right - 104 * count + 4, frame.top + 17, 30, 4)


def footer_boxes(page: Page, widths: list[float]) -> list[FRect]:
    """Buttons at the bottom right."""
    frame = page.frame
    return layout.row(
        widths, frame.right - sum(widths) - theme.GAP * (len(widths) - 1), frame.bottom - 54, 40
    )


def back_button(page: Page, press: Callable[[], None], *more_keys: str) -> Button:
    return Button(
        "back",
        FRect(page.frame.left, page.frame.bottom - 54, 110, 40),
        "Back",
        press,
        ("escape", *more_keys),
    )


class TableChooser(Scene):
    """It starts on the table being played, or else on the one played last."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tables = {seat.name: seat.rules for seat in seats(shell)}
        self.table = usual_table(shell)
        if shell.sitting:
            self.table = shell.sitting.table
            self._tables[self.table] = shell.sitting.state.rules

    @property
    def rules(self) -> Rules:
        return self._tables[self.table]

    def choose_table(self, name: str) -> None:
        self.table = name

    def table_tabs(self, boxes: list[FRect]) -> list[Button]:
        labels = {name: rules_text.table_title(name) for name in TABLE_NAMES}
        return tabs(labels, boxes, "1234", self.table, self.choose_table)

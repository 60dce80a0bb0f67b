"""This module holds the parts of a full page: its heading, its buttons and its choice of table."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.rules import Rules
from game.language import tr
from game.play.tables import FIRST_FOUR, Table
from game.storage.paths import MATCH
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.lettering import draw_metal, metal_width
from game.ui.pieces.wallpaper import draw_wall
from game.ui.screens.base import Navigator, Screen
from game.ui.services.container import Services
from game.ui.toolkit import rows
from game.ui.toolkit.picker import Picker
from game.ui.toolkit.widgets import Button

_TITLE_SIZE = 29
_TABLE_OF_KEY = dict(zip("1234", FIRST_FOUR, strict=True))


def draw_heading(canvas: Canvas, title: str, room: float = 480) -> None:
    draw_wall(canvas)
    frame = canvas.page.frame
    width = min(room, metal_width(canvas, title, _TITLE_SIZE))
    draw_metal(canvas, title, (frame.left + 2 + width / 2, frame.top + 32), _TITLE_SIZE, room=room)


def header_box(page: Page, width: float = 230) -> FRect:
    """Return the rectangle for a button at the top right."""
    return FRect(page.frame.right - width, page.frame.top + 16, width, 34)


def footer_boxes(page: Page, widths: list[float]) -> list[FRect]:
    """Return the rectangles for a row of buttons at the bottom right."""
    frame = page.frame
    return rows.right_row(widths, frame.right, frame.bottom - 54, 40)


def back_button(page: Page, press: Callable[[], object], *more_keys: str) -> Button:
    return Button(
        "back",
        FRect(page.frame.left, page.frame.bottom - 54, 110, 40),
        tr("Back"),
        press,
        ("escape", *more_keys),
    )


class TableChooser(Screen):
    """This screen shows one table at a time, starting with the one being played, if any."""

    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        self.tables = {table.id: table for table in self.tables_on_offer()}
        self.table = self.first_table()
        if game := services.active.game:
            self.table = services.tables.get(game.table)._replace(rules=game.state.rules)
            self.tables[self.table.id] = self.table
        elif match := services.active.match:
            contest = match.contest
            self.table = self.tables[MATCH] = Table(
                MATCH, contest.title, contest.rules, contest.felt
            )

    def tables_on_offer(self) -> list[Table]:
        return self.services.tables.usable()

    def first_table(self) -> Table:
        return self.services.tables.for_study(self.settings.study_table)

    def pick_table(self, name: str) -> None:
        """Take the player's choice of table, and keep it for their next visit."""
        if name != MATCH:
            self.services.preferences.change(study_table=name)
        self.choose_table(name)

    @property
    def rules(self) -> Rules:
        return self.table.rules

    def choose_table(self, name: str) -> None:
        self.table = self.tables[name]

    def key(self, name: str) -> bool:
        if (table := _TABLE_OF_KEY.get(name)) and table in self.tables:
            self.pick_table(table)
        return bool(table)

    def table_button(self, box: FRect) -> Button:
        labels = {table.id: table.title for table in self.tables.values()}
        picker = Picker(self.stack, tr("Choose a table"), labels, self.table.id, self.pick_table)
        return Button(
            "table",
            box,
            tr("Table: {table}", table=self.table.title),
            partial(self.stack.push, picker),
            ("g",),
        )

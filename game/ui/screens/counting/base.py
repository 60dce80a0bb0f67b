"""This module gives the school's screens a table, a counting system and the sheet for the two."""

from pygame import FRect

from game.coach.counting.sheet import Sheet
from game.coach.counting.systems import SYSTEMS, System, why_useless
from game.play.tables import Table
from game.storage.counted import ALL_INDICES
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.screens.base import Navigator, Screen
from game.ui.services.charts import SheetFor
from game.ui.services.container import Services
from game.ui.toolkit.form import Row
from game.ui.toolkit.panels import draw_progress

LEARNT = {0: "None", 5: "Best 5", 20: "Best 20", ALL_INDICES: "All"}


class CountingScreen(Screen):
    table: Table

    @property
    def system(self) -> System:
        return SYSTEMS[self.settings.system]

    def sheets_wanted(self) -> list[SheetFor]:
        return [] if why_useless(self.table.rules) else [(self.table.rules, self.system)]

    @property
    def sheet(self) -> Sheet | None:
        return self.services.sheets.ready((self.table.rules, self.system))

    def indices_row(self) -> Row:
        now = self.settings.indices
        change = self.services.preferences.change
        values = LEARNT | {now: LEARNT.get(now, f"Best {now}")}
        return Row(
            "indices", "Indices that you use", now, lambda chosen: change(indices=chosen), values
        )

    def draw_waiting(self, canvas: Canvas, box: FRect) -> None:
        canvas.text(
            "Working out the indices for these rules…",
            box.move(0, -9).center,
            theme.BODY,
            align="centre",
            room=box.w,
        )
        share = self.services.sheets.progress.get((self.table.rules, self.system), 0)
        draw_progress(
            canvas, FRect(0, 0, min(280, box.w), 6).move_to(center=box.move(0, 12).center), share
        )


class CountingAtATable(CountingScreen):
    def __init__(self, services: Services, go: Navigator, table: Table) -> None:
        super().__init__(services, go)
        self.table = table

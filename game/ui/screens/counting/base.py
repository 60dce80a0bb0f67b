"""This module gives the school's screens a table, a counting system and the sheet for the two."""

from functools import partial

from pygame import FRect

from game.coach.counting.ramp import Ramp
from game.coach.counting.sheet import Sheet
from game.coach.counting.systems import SYSTEMS, System, why_useless
from game.language import tr, trn
from game.play.tables import Table
from game.training.strategy import indices_of, ramp_of, settings_for_ramp
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.screens.base import Navigator, Screen
from game.ui.services.charts import SheetFor
from game.ui.services.container import Services
from game.ui.toolkit.panels import draw_progress
from game.ui.toolkit.widgets import Button
from game.ui.wording.sentences import sentence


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

    @property
    def ramp_base(self) -> int:
        """The count at which the ramp begins if it names none. KO's is known with its sheet."""
        return self.sheet.ramp_base if self.sheet else 0

    @property
    def ramp(self) -> Ramp:
        return ramp_of(self.settings, self.ramp_base)

    def store_ramp(self, ramp: Ramp) -> None:
        self.services.preferences.change(**settings_for_ramp(ramp, self.ramp_base))

    def strategy_button(self, box: FRect) -> Button:
        """Return the button that opens the player's indices, which says how many they use."""
        label = tr("My strategy")
        if sheet := self.sheet:
            used = len(indices_of(self.settings.plan, sheet))
            label = trn("My strategy: {n:,} index", "My strategy: {n:,} indices", used)
        why = why_useless(self.table.rules)
        press = partial(self.go.strategy, self.table)
        return Button("indices", box, label, press, ("i",), why_not=why and sentence(why))

    def draw_waiting(self, canvas: Canvas, box: FRect) -> None:
        canvas.text(
            tr("Working out the indices for these rules…"),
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

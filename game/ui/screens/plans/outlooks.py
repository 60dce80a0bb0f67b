"""This module shows what a counter's own plan would win and risk at each of the tables compared."""

from collections.abc import Sequence

from pygame import FRect

from game.coach.counting.forecast import Results
from game.coach.counting.sheet import Sheet
from game.coach.counting.systems import SYSTEMS, why_useless
from game.language import tr, trc
from game.play.tables import Table
from game.training.strategy import ramp_of
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.screens.plans import outlook
from game.ui.screens.plans.simulations import Simulations
from game.ui.services.charts import SheetFor
from game.ui.services.container import Services
from game.ui.toolkit.panels import draw_section

HEIGHT = 90
_ENOUGH = 0.3  # of the planner's whole simulation


class Outlooks:
    def __init__(self, services: Services, tables: Sequence[Table]) -> None:
        self._services = services
        self._tables = tables
        self._simulations = Simulations(services)
        self._found: dict[str, tuple[Sheet, Results]] = {}
        self._is_finished = False

    def sheets_wanted(self) -> list[SheetFor]:
        system = SYSTEMS[self._services.preferences.current.system]
        rules = (table.rules for table in self._tables)
        return [(each, system) for each in rules if not why_useless(each, for_bets=True)]

    def update(self) -> None:
        now, services = self._services.preferences.current, self._services
        ready = {wanted[0]: services.sheets.ready(wanted) for wanted in self.sheets_wanted()}
        sheets = {table.id: sheet for table in self._tables if (sheet := ready.get(table.rules))}
        runs = [
            self._simulations.of(each, ramp_of(now, each.ramp_base)) for each in sheets.values()
        ]
        results = self._simulations.take(runs, _ENOUGH)
        found = dict(zip(sheets, zip(sheets.values(), results, strict=True), strict=True))
        services.stack.changed |= found != self._found
        self._found = found
        self._is_finished = all(ready.values()) and all(run.progress >= _ENOUGH for run in runs)

    def plan_at(self, table: Table) -> outlook.Plan | None:
        sheet, results = self._found.get(table.id, (None, {}))
        now = self._services.preferences.current
        if not (sheet and results):
            return None
        return outlook.Plan.of(results, ramp_of(now, sheet.ramp_base), now, table.rules)

    def draw(self, canvas: Canvas, columns: list[FRect]) -> None:
        """Draw a panel under each column: the plan under the first, and then each table's figures."""
        now = self._services.preferences.current
        first, *boxes = (FRect(each.left, each.bottom + 6, each.w, HEIGHT - 6) for each in columns)
        inside = draw_section(canvas, first)
        system = SYSTEMS[now.system].title
        if self._is_finished:
            title = tr("Counting {system}", system=system)
        else:
            title = tr("Counting {system}, so far", system=system)
        canvas.text(title, inside.move(0, 8).topleft, theme.BOLD, theme.LETTERING, room=inside.w)
        words = tr(
            "By your plan, with {bankroll:,} and {rounds} rounds an hour.",
            bankroll=now.bankroll,
            rounds=now.rounds_an_hour,
        )
        canvas.paragraph(words, inside.move(0, 22), theme.SMALL, theme.MUTED)
        for table, box in zip(self._tables, boxes, strict=True):
            draw_section(canvas, box)
            if plan := self.plan_at(table):
                self._draw_figures(canvas, box.inflate(-24, -10), table, plan)
            else:
                useless = why_useless(table.rules, for_bets=True)
                words = tr("Counting cannot help") if useless else tr("Working it out…")
                canvas.text(words, box.center, theme.SMALL, theme.MUTED, "centre")

    def _draw_figures(self, canvas: Canvas, box: FRect, table: Table, plan: outlook.Plan) -> None:
        bets = [stake for stake in map(plan.bets.stake_at, plan.bets.changes) if stake]
        figures = [
            outlook.Figure(
                tr("Bets"),
                tr("{low:,.0f} to {high:,.0f}", low=min(bets), high=max(bets)),
                trc("for each", "a round"),
            ),
            *outlook.headline_figures(plan)[:2],
            outlook.detailed_figures(plan)[2],
        ]
        where = tr("Counting at {table}.", table=table.title)
        said = f"{where} {outlook.in_words(figures)}"
        with canvas.heard_as(said, on_request=not self._is_finished):
            for place, (name, value, _, ink) in enumerate(figures):
                y = box.top + 10 + 18 * place
                label = canvas.text(name, (box.left, y), theme.SMALL, theme.MUTED)
                room = box.right - label.right - 4
                canvas.text(value, (box.right, y), theme.SMALL_BOLD, ink, "right", room)

"""This screen forecasts what a counter would win, and what bankroll that needs."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.coach.counting.forecast import Results, rounds_in
from game.coach.counting.proposal import propose, shape_of
from game.coach.counting.ramp import Ramp
from game.language import Texts, mark, tr, trc
from game.play.tables import Table
from game.training.simulation import Simulation
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator
from game.ui.screens.counting import graphs, stakes
from game.ui.screens.counting.propose import ProposeScreen
from game.ui.screens.counting.ramp_editor import RampEditor
from game.ui.screens.page import back_button, draw_heading, footer_boxes
from game.ui.screens.plans import outlook
from game.ui.screens.plans.simulations import Simulations
from game.ui.services.container import Services
from game.ui.toolkit import rows
from game.ui.toolkit.form import Row, stacked
from game.ui.toolkit.panels import draw_message, draw_progress, draw_section
from game.ui.toolkit.widgets import Button, tabs

_SECTIONS = Texts(
    {
        "bets": mark("Ramp"),
        "table": mark("Table"),
        "trip": mark("Trip"),
        "detail": mark("In detail"),
    }
)
_ROUNDS_AN_HOUR = {1: 209, 2: 139, 3: 105, 4: 84, 5: 70}  # by players, from Jim Kilby
_SHARES_DEALT = range(50, 91, 5)
_SIDE_WIDTH = 240
_SURE_ENOUGH = 0.1  # of a whole simulation, for a proposal


class PlannerScreen(stakes.StakesForm):
    def __init__(self, services: Services, go: Navigator, table: Table) -> None:
        super().__init__(services, go, table)
        self.section = "bets"
        self.stopped = False
        self._usual_penetration = table.rules.penetration
        # The thread's results are taken over in `update`, so that a frame sees only one set.
        self.results: Results = {}
        self._simulations = Simulations(services)
        self._editor = RampEditor(self)
        self._shape: Ramp | None = None  # of the ramp that is being proposed

    @property
    def _simulation(self) -> Simulation | None:
        return self.sheet and self._simulations.of(self.sheet, self._shape or self.ramp)

    def update(self) -> None:
        results: Results = {}
        if simulation := self._simulation:
            (results,) = self._simulations.take([simulation], 0 if self.stopped else 1)
            if self._shape and results and simulation.progress >= _SURE_ENOUGH:
                self._finish_proposing(self._shape, results)
                self.update()
                return
        self.stack.changed |= results != self.results
        self.results = results

    def _toggle_stopped(self) -> None:
        self.stopped = not self.stopped
        self._shape = None

    def _start_proposing(self, sits_out: bool, two_hands: bool) -> None:
        assert self.sheet
        self._shape = shape_of(self.sheet, sits_out, two_hands)
        self.stopped = False

    def store_ramp(self, ramp: Ramp) -> None:
        self._shape = None
        super().store_ramp(ramp)

    def _finish_proposing(self, shape: Ramp, results: Results) -> None:
        now, before = self.settings, self.ramp.written(self.ramp_base)
        self._shape = None
        found = propose(results, shape, self.table.rules, now.spread, now.bankroll, now.risk / 100)
        if not found:
            self.stack.say(tr("No such ramp from 1 to {spread} wins here.", spread=now.spread))
            return
        self.store_ramp(found.ramp.trimmed(self.ramp_base))
        self.services.preferences.change(unit=found.unit)
        gives = tr("This aims at a risk of {risk}%.", risk=now.risk)
        if not found.is_within_the_risk:
            gives = tr("This is the safest that was found.")
        had = tr("You had {ramp}.", ramp=stakes.brief(before, 24))
        self.stack.say(f"{gives} {had}")

    def _seat(self, players: int) -> None:
        self.services.preferences.change(players=players, rounds_an_hour=_ROUNDS_AN_HOUR[players])

    def _deal(self, share: int) -> None:
        self.table = self.table._replace(rules=replace(self.table.rules, penetration=share))
        if share != self._usual_penetration:
            self.stack.say(
                tr(
                    "This is only to try it out. The table keeps its {share}%.",
                    share=self._usual_penetration,
                )
            )

    def _start_typing(self, row: str, begun: str) -> None:
        if row == "dealt":
            stakes.ask_for_a_share(self, begun, _SHARES_DEALT, self._deal)
        else:
            super()._start_typing(row, begun)

    def _choose_section(self, section: str) -> None:
        self.section = section
        self.form.chosen = 0

    def _rows(self) -> list[Row]:
        rules = self.table.rules
        amount = partial(stakes.amount_row, self, rules=rules)
        if self.section == "table":
            players = {number: str(number) for number in _ROUNDS_AN_HOUR}
            dealt = rules.penetration
            return [
                Row("players", tr("Players, with you"), self.settings.players, self._seat, players),
                Row(
                    "dealt",
                    tr("Share of the shoe dealt"),
                    dealt,
                    self._deal,
                    _SHARES_DEALT,
                    f"{dealt}%",
                ),
                amount("rounds_an_hour"),
            ]
        names = {"bets": ("unit", "bankroll"), "trip": ("trip_hours", "risk")}
        return [amount(name) for name in names.get(self.section, ())]

    def key(self, name: str) -> bool:
        return bool(self._rows()) and super().key(name)

    def _body(self, page: Page) -> FRect:
        return FRect(page.frame.left, page.frame.top + 228, page.frame.w, 308)

    def _ramp_box(self, page: Page) -> FRect:
        body = self._body(page)
        return FRect(body.left + 18, body.top + 16, body.w - 36, 180)

    def _places(self, page: Page) -> dict[str, FRect]:
        body, lines = self._body(page), self._rows()
        if self.section == "bets":
            foot = FRect(body.left + 10, body.bottom - 82, body.w - 20, 62)
            boxes = rows.side_by_side(foot, len(lines), 12)
            return {line.name: box for line, box in zip(lines, boxes, strict=True)}
        if self.section == "table":
            return stacked(lines, body.centerx - 220, body.top + 18, 440)
        return stacked(lines, body.left + 8, body.top + 12, _SIDE_WIDTH)

    def buttons(self, page: Page) -> list[Button]:
        frame, body = page.frame, self._body(page)
        boxes = rows.row([112] * len(_SECTIONS), frame.left, frame.top + 192, 30, 4)
        buttons = [
            *tabs(_SECTIONS, boxes, "btyd", self.section, self._choose_section),
            *self.form.buttons(page),
            back_button(page, self.close),
        ]
        if self.section == "bets":
            typed, proposed = footer_boxes(page, [160, 170])
            wait = "" if self.sheet else tr("The indices are being worked out.")
            ask = partial(stakes.ask_for_a_ramp, self)
            buttons += [
                *self._editor.buttons(self._ramp_box(page)),
                Button("ramp", typed, tr("Type a ramp"), ask, ("r",), why_not=wait),
                Button(
                    "propose",
                    proposed,
                    tr("Propose one"),
                    self._ask_what_to_propose,
                    ("p",),
                    why_not=wait,
                ),
            ]
        elif self.section == "table":
            box = FRect(body.centerx - 208, body.top + 226, 416, 38)
            buttons.append(self.strategy_button(box))
        elif self.section == "trip":
            card = partial(self.go.chart, self.table, None, with_indices=True)
            buttons.append(
                Button("card", footer_boxes(page, [230])[0], tr("The sheet to take"), card, ("c",))
            )
        if (simulation := self._simulation) and simulation.progress < 1:
            box = FRect(frame.right - 90, frame.top + 192, 90, 30)
            label = trc("simulation", "Go on") if self.stopped else trc("simulation", "Stop")
            buttons.append(Button("stop", box, label, self._toggle_stopped, ("s",), "quiet"))
        return buttons

    def _ask_what_to_propose(self) -> None:
        self.stack.push(ProposeScreen(self, self._start_proposing))

    def draw(self, canvas: Canvas) -> None:
        page = canvas.page
        draw_heading(
            canvas,
            tr("{system} plan for {table}", system=self.system.title, table=self.table.title),
            page.frame.w,
        )
        top = draw_section(canvas, FRect(page.frame.left, page.frame.top + 58, page.frame.w, 128))
        inside = draw_section(canvas, self._body(page))
        if self._rows():
            self.form.draw(canvas)
        if self.section == "bets":
            self._editor.draw(canvas, self._ramp_box(page))
        if not self.sheet:
            self.draw_waiting(canvas, top)
        elif self._shape or not self.results:
            words = tr("Stopped.") if self.stopped else tr("Dealing the first rounds…")
            words = tr("Dealing enough rounds to propose a ramp…") if self._shape else words
            canvas.text(words, top.center, theme.BODY, align="centre")
        else:
            self._draw_plan(canvas, top, inside)
        if self.results and self._simulation:
            with canvas.heard_as(
                "" if self._is_idle else tr("Simulating. F3 gives the figures so far")
            ):
                self._draw_progress(canvas, self._simulation.progress)

    def _draw_plan(self, canvas: Canvas, top: FRect, body: FRect) -> None:
        plan = outlook.Plan.of(self.results, self.ramp, self.settings, self.table.rules)
        side, graph = rows.row([_SIDE_WIDTH, body.w - _SIDE_WIDTH - 12], *body.topleft, body.h, 12)
        # The figures change several times a second during a run, so speech waits to be asked.
        waits = not self._is_idle
        with canvas.heard_as(outlook.headline_in_words(plan), on_request=waits):
            outlook.draw_headline(canvas, top, plan, bool(self.stack.notice))
        if self.section == "trip":
            figures = outlook.trip_figures(plan)
            with canvas.heard_as(outlook.in_words(figures), on_request=waits):
                outlook.draw_figures(canvas, FRect(side.left, side.top + 150, side.w, 130), figures)
            with canvas.heard_as(graphs.fan_in_words(plan), on_request=waits):
                graphs.draw_fan(canvas, graph, plan)
        elif self.section == "detail":
            figures = outlook.detailed_figures(plan)
            with canvas.heard_as(outlook.in_words(figures), on_request=waits):
                outlook.draw_figures(canvas, side, figures)
            with canvas.heard_as(graphs.by_count_in_words(plan, self.ramp_base), on_request=True):
                graphs.draw_by_count(canvas, graph, plan, self.ramp_base)

    @property
    def _is_idle(self) -> bool:
        return self.stopped or bool(self._simulation and self._simulation.progress == 1)

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        frame = canvas.page.frame
        if text := notice or hint:
            box = FRect(frame.left + 60, frame.top + 159, frame.w - 120, 24)
            draw_message(canvas, box, text, theme.LETTERING)

    def _draw_progress(self, canvas: Canvas, share: float) -> None:
        frame = canvas.page.frame
        left, y = frame.left + 126, frame.bottom - 40
        millions = rounds_in(self.results) / 1e6
        if share == 1:
            words = tr("{millions:,.1f} million rounds", millions=millions)
        elif self.stopped:
            words = tr("{millions:,.1f} million rounds, and stopped", millions=millions)
        else:
            words = tr("{millions:,.1f} million rounds so far", millions=millions)
        canvas.text(words, (left, y), theme.SMALL, theme.MUTED)
        if share < 1:
            draw_progress(canvas, FRect(left, y + 12, 200, 6), share)

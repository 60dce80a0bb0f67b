"""This screen forecasts what a counter would win, and what bankroll that needs."""

from functools import partial
from math import floor

from pygame import FRect

from game.coach.counting.forecast import PROPOSED_RISK, Results, forecast, proposed_ramp, rounds_in
from game.coach.counting.ramp import MOST_UNITS, Ramp, bet_at, in_chips, write_ramp
from game.play.tables import Table
from game.storage.settings import MOST_MONEY
from game.training.simulation import Simulation
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator
from game.ui.screens.counting import outlook, stakes
from game.ui.screens.page import back_button, draw_heading, footer_boxes
from game.ui.services.container import Services
from game.ui.toolkit import rows
from game.ui.toolkit.form import Row, stacked
from game.ui.toolkit.panels import draw_message, draw_progress, draw_section
from game.ui.toolkit.widgets import Button, tabs
from game.ui.wording import count_text

# A key that is a number is the hours that its graph of the bankroll covers.
_GRAPHS = {"counts": "By true count", "20": "20 hours", "100": "100 hours", "500": "500 hours"}
# This many of a ramp's steps have buttons of their own.
_FEWEST_STEPS, _MOST_STEPS = 6, 8
_FORM_WIDTH = 270


class PlannerScreen(stakes.StakesForm):
    def __init__(self, services: Services, go: Navigator, table: Table) -> None:
        super().__init__(services, go, table)
        self._steps = _FEWEST_STEPS
        self.graph = "counts"
        self.stopped = self._working = False
        # The thread's results are taken over in `update`, so that a frame sees only one set.
        self.results: Results = {}
        self._simulations: dict[int, Simulation] = {}

    @property
    def _simulation(self) -> Simulation | None:
        learnt = self.settings.indices
        if learnt not in self._simulations and (sheet := self.sheet):
            self._simulations[learnt] = Simulation(self.services.home.charts, sheet, learnt)
        return self._simulations.get(learnt)

    def update(self) -> None:
        if not (simulation := self._simulation):
            return
        self.stack.changed |= simulation.results is not self.results
        self.results = simulation.results
        if not (self.stopped or self._working) and simulation.progress < 1:
            self._working = True
            self.services.jobs.submit("counting", simulation.grow, self._grown)

    def _grown(self, nothing: None) -> None:
        self._working = False

    def _toggle_stopped(self) -> None:
        self.stopped = not self.stopped

    @property
    def _bets(self) -> Ramp:
        return in_chips(self.settings.ramp, self.settings.unit, self.table.rules)

    def _step_a_bet(self, count: int, units: int) -> None:
        ramp = [
            bet_at(self.settings.ramp, each)
            for each in range(max(self._steps, len(self.settings.ramp)))
        ]
        ramp[count] = max(0, min(MOST_UNITS, ramp[count] + units))
        while len(ramp) > 1 and ramp[-1] == ramp[-2]:
            ramp.pop()
        if any(ramp):
            self.services.preferences.change(ramp=tuple(ramp))

    def _propose(self) -> None:
        """Choose a ramp for the spread, and then the largest unit that the bankroll can bear."""
        now = self.settings
        rules = self.table.rules
        spread = min(now.spread, rules.max_bet // rules.min_bet) if rules.max_bet else now.spread
        for safest in (False, True):  # the second is for a bankroll that cannot bear the first
            ramp = proposed_ramp(self.results, spread, self.system.reach(6), safest)
            bearable = floor(
                now.bankroll / forecast(self.results, ramp).bankroll_for(PROPOSED_RISK)
            )
            if bearable >= rules.min_bet:
                break
        if not forecast(self.results, ramp).n0:
            self.stack.say(
                f"No winning ramp from 1 to {spread} was found. Sitting out was not tried."
            )
            return
        unit = max(rules.min_bet, min(bearable, (rules.max_bet or MOST_MONEY) // int(max(ramp))))
        self.services.preferences.change(ramp=ramp, unit=unit)
        gives = f"This has a risk within {PROPOSED_RISK:.0%}"
        if bearable < rules.min_bet:
            gives = "This is the safest found without sitting out"
        self.stack.say(f"{gives}. You had {stakes.brief(write_ramp(now.ramp), 16)}.")

    def _rows(self) -> list[Row]:
        amounts = ("unit", "bankroll", "rounds_an_hour", "spread")
        unit, bankroll, pace, spread = (
            stakes.amount_row(self, name, self.table.rules) for name in amounts
        )
        return [unit, bankroll, pace, self.indices_row(), spread]

    def _columns(self, page: Page) -> list[FRect]:
        frame = page.frame
        return rows.row(
            [_FORM_WIDTH, frame.w - _FORM_WIDTH - theme.GAP], frame.left, frame.top + 58, 480
        )

    def _places(self, page: Page) -> dict[str, FRect]:
        left = self._columns(page)[0]
        return stacked(self._rows(), left.left + 8, left.top + 120, left.w - 16)

    def _ramp_columns(self, page: Page) -> list[FRect]:
        left = self._columns(page)[0]
        # They never get fewer, so that no button moves under a pointer that is clicking it.
        if max(ramp := self.settings.ramp) < 100:  # longer figures need the wide columns
            self._steps = max(self._steps, min(len(ramp), _MOST_STEPS))
        return rows.side_by_side(
            FRect(left.left + 14, left.top + 10, left.w - 28, 104), self._steps, 3
        )

    def _panels(self, page: Page) -> list[FRect]:
        """Return the rectangles of the figures' panel and the graph's panel."""
        right = self._columns(page)[1]
        return rows.column([196, right.h - 202], *right.topleft, right.w, 6)

    def buttons(self, page: Page) -> list[Button]:
        left = self._columns(page)[0]
        graph = self._panels(page)[1]
        typed, propose = rows.side_by_side(
            FRect(left.left + 14, left.bottom - 40, left.w - 28, 30), 2, 4
        )
        wait = "" if self.results else "The first rounds are still being played."
        buttons = [
            Button(
                f"bet {count} {name}",
                FRect(column.left, top, column.w, 22),
                label,
                partial(self._step_a_bet, count, step),
                style="quiet",
                tab_stop=False,
                repeats=True,
            )
            for count, column in enumerate(self._ramp_columns(page))
            for name, label, step, top in (
                ("up", "+", 1, column.top + 24),
                ("down", "−", -1, column.bottom - 22),
            )
        ]
        buttons += [
            *self.form.buttons(page),
            Button("ramp", typed, "Type a ramp", partial(stakes.ask_for_a_ramp, self), ("r",)),
            Button("propose", propose, "Propose one", self._propose, ("p",), why_not=wait),
            *tabs(
                _GRAPHS,
                rows.row([126, 100, 106, 106], graph.left + 16, graph.top + 12, 26, 4),
                "twhy",
                self.graph,
                partial(setattr, self, "graph"),
            ),
            back_button(page, self.close),
        ]
        if (simulation := self._simulation) and simulation.progress < 1:
            label = "Go on" if self.stopped else "Stop"
            buttons.append(
                Button("stop", footer_boxes(page, [110])[0], label, self._toggle_stopped, ("s",))
            )
        return buttons

    def draw(self, canvas: Canvas) -> None:
        page = canvas.page
        now = self.settings
        draw_heading(canvas, f"{self.system.title} plan for {self.table.title}", page.frame.w - 260)
        canvas.text(
            f"Ramp {stakes.brief(write_ramp(now.ramp), 24)}",
            (page.frame.right, page.frame.top + 32),
            theme.LABEL,
            theme.LETTERING,
            "right",
            250,
        )
        draw_section(canvas, self._columns(page)[0])
        with canvas.heard_as():
            self._draw_ramp(canvas)
        self.form.draw(canvas)
        figures, graph = (draw_section(canvas, box) for box in self._panels(page))
        if not self.sheet:
            self.draw_waiting(canvas, figures)
        elif not self.results:
            canvas.text(
                "Stopped." if self.stopped else "Dealing the first rounds…",
                figures.center,
                theme.BODY,
                align="centre",
            )
        else:
            self._draw_plan(canvas, figures, graph)

    def _draw_ramp(self, canvas: Canvas) -> None:
        ramp = self.settings.ramp
        for count, column in enumerate(self._ramp_columns(canvas.page)):
            name = count_text.step_name(count, max(self._steps, len(ramp)))
            canvas.text(
                name, (column.centerx, column.top + 11), theme.SMALL_BOLD, theme.MUTED, "centre"
            )
            units = f"{bet_at(ramp, count):g}"
            kind = theme.FIGURE if len(units) < 4 else theme.SMALL
            at = (column.centerx, column.top + 64)
            canvas.text(units, at, kind, theme.LETTERING, "centre", column.w + 3)

    def _draw_plan(self, canvas: Canvas, figures: FRect, graph: FRect) -> None:
        now = self.settings
        plan = outlook.Plan(self.results, self._bets, now.bankroll, now.rounds_an_hour)
        room = FRect(graph.left, graph.top + 38, graph.w, graph.h - 40)
        # The figures change several times a second during a run, so speech waits to be asked.
        with canvas.heard_as(outlook.figures_in_words(plan), on_request=not self._is_idle):
            outlook.draw_figures(canvas, figures, plan)
        if self.graph == "counts":
            with canvas.heard_as(outlook.by_count_in_words(plan, self.system), on_request=True):
                outlook.draw_by_count(canvas, room, plan, self.system)
        else:
            hours = int(self.graph)
            with canvas.heard_as(outlook.fan_in_words(plan, hours), on_request=not self._is_idle):
                outlook.draw_fan(canvas, room, plan, hours)

    @property
    def _is_idle(self) -> bool:
        return self.stopped or bool(self._simulation and self._simulation.progress == 1)

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        frame = canvas.page.frame
        if text := notice or hint:
            draw_message(
                canvas,
                FRect(frame.left + 120, frame.bottom - 47, frame.w - 240, 26),
                text,
                theme.LETTERING,
            )
        elif self.results and self._simulation:
            with canvas.heard_as(
                "" if self._is_idle else "Simulating. F3 gives the figures so far"
            ):
                self._draw_progress(canvas, self._simulation.progress)

    def _draw_progress(self, canvas: Canvas, share: float) -> None:
        frame = canvas.page.frame
        box = FRect(frame.left + 130, frame.bottom - 54, frame.w - 260, 40)
        done = "" if share == 1 else ", and stopped" if self.stopped else " so far"
        canvas.text(
            f"{rounds_in(self.results) / 1e6:,.1f} million rounds simulated{done}",
            (box.centerx, box.top + 11),
            theme.BODY,
            theme.IVORY,
            "centre",
        )
        if share < 1:
            draw_progress(canvas, FRect(box.centerx - 150, box.top + 27, 300, 6), share)

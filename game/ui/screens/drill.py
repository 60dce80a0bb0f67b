"""This module is the strategy drill, which asks for the best move on one hand after another."""

from collections.abc import Sequence
from functools import partial
from random import Random

from pygame import FRect

from game.coach.chart import Cell, close_calls
from game.coach.verdict import Verdict, amount, explain, judge
from game.engine.rules import Rules
from game.engine.state import Action
from game.engine.verbs import verb
from game.engine.view import View
from game.language import Texts, mark, tr, trc
from game.play.tables import Table
from game.storage.history.records import CellKey, Learning
from game.training.drill import ALL, CLOSE, DIFFERENCES, FOCUSES, MISTAKES, Drill, view_for
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator
from game.ui.screens.page import TableChooser
from game.ui.services.adviser import Adviser
from game.ui.services.container import Services
from game.ui.table import layout
from game.ui.table.controls import console_layout, move_buttons
from game.ui.table.controls.move_values import move_values_of
from game.ui.table.controls.top_bar import Heading, back_button, bar_button
from game.ui.table.panels import odds_boards
from game.ui.table.panels.coach_speech import draw_advice, draw_coach_at_the_table
from game.ui.table.round.result import draw_result
from game.ui.table.round.totals import draw_label
from game.ui.table.scene import Shoe, TableScene, draw_scene
from game.ui.table.scenery.dealer import dealer_at
from game.ui.table.timeline import Moment
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_message, draw_progress
from game.ui.toolkit.widgets import Button, tabs
from game.ui.wording import speech
from game.ui.wording.play_text import MOVE_NAMES
from game.ui.wording.results import Result

_FOCUS_NAMES = (
    mark("All hands"),
    mark("Hard"),
    mark("Soft"),
    mark("Pairs"),
    mark("My mistakes"),
    mark("Close calls"),
)
_FOCUS_LABELS = Texts(dict(zip(FOCUSES, _FOCUS_NAMES, strict=True)))
_ANSWERED = mark("Go on to the next hand.")
_RIGHT_HELD, _TIP_HELD = 1100, 3000  # milliseconds, until a right answer moves on by itself
_A_HAIR = 0.005  # of the bet
_STAKE = 100  # costs are given for a bet of this size


def _doing(action: Action) -> str:
    """Return a move as a noun within a sentence."""
    return {
        Action.HIT: trc("move as a noun", "hitting"),
        Action.STAND: trc("move as a noun", "standing"),
        Action.DOUBLE: trc("move as a noun", "doubling"),
        Action.SPLIT: trc("move as a noun", "splitting"),
        Action.SURRENDER: trc("move as a noun", "surrendering"),
        Action.INSURE: trc("move as a noun", "insuring"),
        Action.DECLINE: trc("move as a noun", "declining"),
    }[action]


class DrillScreen(TableChooser):
    """This screen drills the chart. With `compared` tables, it deals only the given `cells`."""

    def __init__(
        self,
        services: Services,
        go: Navigator,
        compared: Sequence[Table] = (),
        cells: Sequence[Cell] = (),
    ) -> None:
        super().__init__(services, go)
        self._random = Random()
        self.adviser = Adviser(self.services.jobs, self.services.charts)
        self.tables |= {table.id: table for table in compared}
        self._compared, self._differences = [table.id for table in compared], cells
        self._drills: dict[str, Drill] = {}
        self.focus = DIFFERENCES if compared else ALL
        self.right = self.asked = 0
        for table in (*compared[1:], compared[0] if compared else self.table):
            self.choose_table(table.id)

    def charts_wanted(self) -> list[Rules]:
        return [self.rules]

    def choose_table(self, name: str) -> None:
        super().choose_table(name)
        if name not in self._drills:
            self._drills[name] = drill = Drill(self.rules, {}, self._random, self._differences)
            history, remember = self.services.history, partial(self._remember, drill)
            history.use(lambda recorder: recorder.learning(drill.rules), remember)
            history.use(lambda recorder: recorder.learnt_elsewhere(drill.rules), remember)
        self.drill = self._drills[name]
        self._next()

    def _remember(self, drill: Drill, learning: dict[CellKey, Learning]) -> None:
        drill.learning = learning | drill.learning
        if drill is self.drill and not self._view:
            self._next()

    def _go_on(self) -> None:
        if self.focus == DIFFERENCES and self.table.id in self._compared:
            place = self._compared.index(self.table.id) + 1
            self.choose_table(self._compared[place % len(self._compared)])
        else:
            self._next()

    def _choose_focus(self, focus: str) -> None:
        self.focus = focus
        self._next()

    def _found_close_calls(self, drill: Drill, cells: list[Cell]) -> None:
        drill.close_calls = cells
        self._remember(drill, {})

    def _next(self) -> None:
        if self.focus == CLOSE and self.drill.close_calls is None:
            self.drill.close_calls = ()
            found = partial(self._found_close_calls, self.drill)
            self.services.jobs.submit("charts", partial(close_calls, self.rules), found)
        self._moves_on_at: float | None = None
        self._answer: Action | None = None
        self.verdict: Verdict | None = None
        self._cell: Cell | None = None
        self._view: View | None = None
        decision = None
        if question := self.drill.ask(self.focus):
            self._cell, decision = question
            self._view = view_for(decision, self._random)
            self.services.audio.play("card")
        self.adviser.ask(decision)

    def _play(self, action: Action) -> None:
        self._answer = action
        self.update()

    @property
    def due(self) -> float | None:
        return self._moves_on_at

    def covered(self) -> None:
        self._moves_on_at = None

    def update(self) -> None:
        if self._moves_on_at and self.stack.now >= self._moves_on_at:
            self._go_on()
            self.stack.changed = True
        decision, odds, chart = (
            self.adviser.decision,
            self.adviser.odds,
            self.services.charts.ready(self.rules),
        )
        if not (self._answer and decision and odds and chart) or self.verdict:
            return
        self.verdict = verdict = judge(decision, odds, chart, self._answer)
        if not verdict.mistake:
            self._moves_on_at = self.stack.now + (_TIP_HELD if verdict.tip else _RIGHT_HELD)
        self.asked += 1
        if not verdict.mistake:
            self.right += 1
        self.drill.answered(verdict.cell, decision.hand, verdict.mistake)
        self.services.history.use(
            lambda recorder: recorder.learn(
                decision.rules, verdict.cell, decision.hand, verdict.mistake
            )
        )
        self.services.audio.play("loss" if verdict.mistake else "win")
        self.stack.changed = True

    def view_on_show(self) -> View | None:
        return self._view

    def spoken(self, written: list[str]) -> list[str]:
        if not self._view:
            return written
        lines = [tr("Strategy drill"), f"{speech.hand(self._view)}. {speech.dealer(self._view)}"]
        if self.verdict:
            lines.append(
                tr("Wrong. {judgement}", judgement=self._judgement(self.verdict))
                if self.verdict.mistake
                else tr("Right")
            )
        return lines

    def _why_not(self, action: Action) -> str:
        if not self.adviser.decision:
            return tr("Choose another kind of hand.")
        if action in self.adviser.decision.legal:
            return ""
        return tr("You cannot {move} this hand.", move=verb(action))

    def _open_chart(self) -> None:
        marked = self._cell if self.verdict else None
        self.go.chart(self.table, marked, self.drill.progress)

    def _open_what_if(self) -> None:
        self.go.what_if(self.table, self.adviser.decision if self.verdict else None)

    def _console(self, page: Page) -> console_layout.ConsolePlaces:
        return console_layout.console_places(page)

    def buttons(self, page: Page) -> list[Button]:
        deal = self._console(page).deal
        best, odds = (self.verdict.best, self.adviser.odds) if self.verdict else (None, None)
        worths = move_values_of(odds.values, _STAKE) if odds else None
        moves = move_buttons.move_buttons(page, self.rules, self._play, self._why_not, best, worths)
        if self.verdict:
            buttons = [move_buttons.deal_button(deal, tr("Next"), self._go_on, name="next")]
            buttons += [
                move._replace(
                    why_not="" if move.lit else tr(_ANSWERED), press=lambda: None, tab_stop=False
                )
                for move in moves
            ]
        else:
            buttons = moves
        chosen = tr("Differences") if len(self._compared) > 1 else tr("Your leak")
        labels = dict(_FOCUS_LABELS) | ({DIFFERENCES: chosen} if self._compared else {})
        (left, top), (right, _) = layout.at(page, -70, 60), layout.at(page, 70, 60)
        kinds = [  # to each side of the dealer
            *rows.right_row([96, 70, 76, 72], left, top, 24, 4),
            *rows.row([126, 116], right, top, 24, 4),
            FRect(right, top + 28, 126, 24),
        ][: len(labels)]
        table = FRect(kinds[0].left, top + 28, left - kinds[0].left, 24)
        what_if, chart = console_layout.top_bar_boxes(page, [96, 104], right=True)
        return [
            *buttons,
            *tabs(labels, kinds, "56789x0", self.focus, self._choose_focus),
            back_button(page, self.close),
            self.table_button(table)._replace(style="quiet"),
            bar_button("what if", what_if, tr("What if"), "question", self._open_what_if, "w"),
            bar_button("chart", chart, tr("Progress"), "grid", self._open_chart, "t"),
        ]

    def draw(self, canvas: Canvas) -> None:
        felt = self.table.felt
        scene = TableScene(
            felt,
            dealer_at(felt),
            Heading(tr("Strategy")),
            Shoe.WITHOUT_CHIP_TRAY,
            printed_rules=self.rules,
            shows_rules=not self.verdict,
            shows_emblem=False,
        )
        draw_scene(canvas, Moment.still(self._view) if self._view else None, scene)
        if not self.verdict or self.stack.notice:  # the coach's card takes its place
            self._draw_progress(canvas)
        if not self._view:
            draw_label(canvas, layout.under_the_hand(canvas.page, 0, 1), self._why_no_hand())
        elif self.verdict and (odds := self.adviser.odds):
            box = layout.beside_the_hand(canvas.page, self._view, 290)
            odds_boards.draw_dealer_totals(canvas, box, odds.dealer or {})
            self._draw_verdict(canvas, self.verdict)

    def _why_no_hand(self) -> str:
        if self.focus == CLOSE and self.services.jobs.busy:
            return tr("Finding the close calls…")
        if self.focus == MISTAKES:
            return tr("You have no mistakes left to learn here.")
        return tr("This table has no such hands.")

    def _draw_verdict(self, canvas: Canvas, verdict: Verdict) -> None:
        if not verdict.mistake:
            mark = Result(tr("Right"), "", 1)
        elif verdict.shortfall < _A_HAIR:
            mark = Result(tr("So close"), "", 0)
        else:
            mark = Result(tr("Wrong"), "", -1)
        draw_result(canvas, mark, FRect(0, 0, 400, 40).move_to(center=layout.banner(canvas.page)))
        x, y = layout.under_the_hand(canvas.page, 0, 1)
        canvas.text(self._judgement(verdict), (x, y + 18), theme.BOLD, theme.LETTERING, "centre")

    def _draw_progress(self, canvas: Canvas) -> None:
        drills = self._drills.values() if self.focus == DIFFERENCES else [self.drill]
        focus = ALL if self.focus == MISTAKES else self.focus
        cells = [drill.progress(cell) for drill in drills for cell in drill.cells(focus)]
        learnt = sum(known.learnt for known in cells)
        box = self._console(canvas.page).counters.inflate(-8, 0)
        canvas.text(
            tr("{learnt} of {hands} hands learnt", learnt=learnt, hands=len(cells)),
            (box.left, box.top + 14),
            theme.LABEL,
            theme.LETTERING,
            room=box.w,
        )
        draw_progress(
            canvas, FRect(box.left, box.top + 30, box.w - 10, 8), learnt / max(len(cells), 1)
        )
        canvas.text(
            tr("In this drill: {right} right of {asked}", right=self.right, asked=self.asked),
            (box.left, box.top + 53),
            theme.BODY,
            room=box.w,
        )

    def _judgement(self, verdict: Verdict) -> str:
        if not verdict.shortfall:
            if self.rules.betting:
                return tr(
                    "Each move shows what it gains on average, on a bet of {stake}", stake=_STAKE
                )
            return tr("Each move shows what it gains on average, in {stake} hands", stake=_STAKE)
        if verdict.mistake:
            return tr(
                mark("{best} was best; {doing} costs {cost} on a bet of {stake}")
                if self.rules.betting
                else mark("{best} was best; {doing} costs {cost} in {stake} hands"),
                best=MOVE_NAMES[verdict.best],
                doing=_doing(verdict.action),
                cost=amount(self.rules, verdict.shortfall * _STAKE),
                stake=_STAKE,
            )
        return tr(
            "That is the chart's move; with these very cards, {move} gains a little more",
            move=verb(verdict.best),
        )

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        decision, odds = self.adviser.decision, self.adviser.odds
        if self.verdict and decision and odds:
            if not notice:
                places = self._console(canvas.page)
                if self.verdict.mistake:
                    chosen = places.moves[self.verdict.action]
                    canvas.outline(chosen, theme.BAD, 2.5, 12)
                reason = explain(decision, odds, _STAKE, self.services.charts.ready(self.rules))
                draw_coach_at_the_table(canvas, "worried" if self.verdict.mistake else "pleased")
                draw_advice(canvas, places.counters, self.verdict.best, reason)
                return
        elif self._answer:
            share = self.services.charts.progress.get(self.rules, 0)
            hint = tr("Working out the chart for these rules… {share:.0%}", share=share)
        elif decision and not hint:
            hint = (
                tr("What is the best move at {table}?", table=self.table.title)
                if self._compared
                else tr("What is the best move?")
            )
        if text := notice or hint:
            draw_message(canvas, layout.message_line(canvas.page), text)

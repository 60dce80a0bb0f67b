"""This module is the base of the counting drills, each a timed run of questions at the table."""

from functools import partial
from random import Random
from typing import ClassVar

from pygame import FRect

from game.coach.counting.systems import System
from game.coach.percent import percent
from game.language import tr, trc
from game.play.tables import Table
from game.storage.settings import DrillScore
from game.training.count_drills import with_an_answer
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator
from game.ui.screens.counting.base import CountingAtATable
from game.ui.services.container import Services
from game.ui.table import layout
from game.ui.table.controls.move_buttons import deal_button
from game.ui.table.controls.top_bar import Heading, back_button
from game.ui.table.round.result import draw_result
from game.ui.table.round.shoe_and_tray import Marks
from game.ui.table.scene import TableScene, draw_scene
from game.ui.table.scenery.dealer import dealer_at
from game.ui.table.timeline import Moment
from game.ui.toolkit import rows
from game.ui.toolkit.number_entry import NumberEntry
from game.ui.toolkit.panels import draw_message
from game.ui.toolkit.widgets import Button
from game.ui.wording.results import Result, WinSize

_RIGHT_HELD = 600  # milliseconds


def seconds(milliseconds: float) -> str:
    return tr("{seconds:,.1f} s", seconds=milliseconds / 1000)


def score_in_words(score: DrillScore | None) -> str:
    if not (score and score.asked):
        return ""
    share = percent(min(1, score.right / score.asked))
    if score.best_time:
        return tr("{share} right, best time {time}", share=share, time=seconds(score.best_time))
    return tr("{share} right, no best time yet", share=share)


class Exercise(CountingAtATable):
    name: ClassVar[str]
    title: ClassVar[str]  # marked, as the purpose is, and translated where it is shown
    purpose: ClassVar[str]
    questions: ClassVar[int] = 10

    def __init__(self, services: Services, go: Navigator, table: Table) -> None:
        super().__init__(services, go, table)
        self.random = Random()
        self._start()

    @classmethod
    def score_name(cls, system: System) -> str:
        return f"{cls.name} {system.id}"

    def pose(self) -> None:
        """Make up the next question."""
        raise NotImplementedError

    def question(self) -> str:
        raise NotImplementedError

    def solution(self) -> str:
        raise NotImplementedError

    def answer_buttons(self, page: Page) -> list[Button]:
        raise NotImplementedError

    def draw_question(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def _start(self) -> None:
        self.marks = ""
        self._taken = 0.0
        self._is_a_best = False
        self._next()

    def _next(self) -> None:
        self.right: bool | None = None
        self.asked_at, self._moves_on_at = self.stack.now, 0.0
        self.stack.notice, self.stack.changed = "", True
        self.pose()

    @property
    def is_over(self) -> bool:
        return len(self.marks) == self.questions

    @property
    def due(self) -> float | None:
        return self._moves_on_at or None

    def update(self) -> None:
        if self._moves_on_at and self.stack.now >= self._moves_on_at:
            self._next()

    def time_taken(self) -> float:
        return self.stack.now - self.asked_at

    def judge(self, right: bool) -> None:
        self.right = right
        self.marks += "+" if right else "x"
        self._taken += self.time_taken()
        if right and not self.is_over:
            self._moves_on_at = self.stack.now + _RIGHT_HELD
        name = self.score_name(self.system)
        faultless = self.marks == "+" * self.questions
        run_took = max(1, round(self._taken)) if faultless else 0
        self.services.preferences.update(partial(with_an_answer, name, right, run_took))
        self._is_a_best = faultless and self.settings.drill_scores[name].best_time == run_took
        self.services.audio.play("win-good" if self._is_a_best else "win" if right else "loss")

    def go_on_box(self, page: Page) -> FRect:
        return FRect(0, 0, 120, 65).move_to(topleft=layout.at(page, 150, 527))

    def buttons(self, page: Page) -> list[Button]:
        back = back_button(page, self.close)
        if self.right is None:
            return [*self.answer_buttons(page), back]
        label, press = (tr("Again"), self._start) if self.is_over else (tr("Next"), self._next)
        return [deal_button(self.go_on_box(page), label, press, name="next"), back]

    def result_box(self, page: Page) -> FRect:
        return FRect(0, 0, 560, 44).move_to(center=layout.at(page, 0, 446))

    @property
    def covers_the_dealer(self) -> bool:
        return False

    def question_aloud(self) -> str:
        """Return what `draw_question` shows, in words."""
        raise NotImplementedError

    def spoken(self, written: list[str]) -> list[str]:
        if self.right is None:
            return [tr(self.title), self.question_aloud()]
        result = self._result()
        return [tr(self.title), f"{result.headline} {result.amount}"]

    def draw(self, canvas: Canvas) -> None:
        page = canvas.page
        scene = TableScene(
            self.table.felt,
            "" if self.covers_the_dealer else dealer_at(self.table.felt),
            Heading(tr(self.title)),
            marks=Marks(self.marks, self.questions, len(self.marks))
            if self.questions > 1
            else None,
            shows_arc=False,
            shows_rules=False,
            shows_emblem=False,
        )
        view = self.view_on_show()
        draw_scene(canvas, Moment.still(view) if view else None, scene)
        middle = theme.BAR_HEIGHT / 2
        score = score_in_words(self.settings.drill_scores.get(self.score_name(self.system)))
        canvas.text(
            score or self.system.title,
            (page.width - theme.MARGIN, middle),
            theme.BODY,
            theme.MUTED,
            "right",
        )
        self.draw_question(canvas)
        if self.right is not None:
            draw_result(canvas, self._result(), self.result_box(page))

    def _result(self) -> Result:
        if not self.is_over or not (self.right or self.questions > 1):
            return (
                Result(trc("answer", "Right"), "", 1)
                if self.right
                else Result(trc("answer", "Wrong"), "", -1)
            )
        took, right = seconds(self._taken), self.marks.count("+")
        if right < self.questions:
            return Result(tr("{right} of {asked}", right=right, asked=self.questions), took, 0)
        if self._is_a_best:
            return Result(tr("Best time"), took, 1, WinSize.LARGE)
        return Result(tr("Faultless"), took, 1)

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        text = notice or (self.question() if self.right is None else self.solution())
        if text:
            colour = theme.LETTERING if self.right is False or notice else theme.IVORY
            draw_message(canvas, layout.message_line(canvas.page), text, colour)


class NumberExercise(Exercise):
    """This is a drill whose answers are numbers. Its `pose` makes a new `entry`."""

    entry: NumberEntry

    def accepts(self, number: float) -> bool:
        raise NotImplementedError

    @property
    def wants_text(self) -> bool:
        return self.right is None

    def typed(self, text: str) -> None:
        self.stack.notice = ""
        self.entry.typed(text)

    def key(self, name: str) -> bool:
        return self.wants_text and self.entry.key(name)

    def spoken(self, written: list[str]) -> list[str]:
        return [*super().spoken(written), self.entry.text if self.wants_text else ""]

    def _answer(self) -> None:
        assert self.entry.value is not None
        self.stack.notice = ""
        self.judge(self.accepts(self.entry.value))

    def answer_buttons(self, page: Page) -> list[Button]:
        (number,) = rows.centred_row([260], *layout.at(page, 0, 532), 55)
        answer = deal_button(
            self.go_on_box(page), trc("verb", "Answer"), self._answer, self.entry.why_not, "answer"
        )
        return [*self.entry.buttons(number), answer._replace(keys=("enter",))]

"""This module is the drill of playing the indices."""

from functools import partial

from pygame import FRect

from game.coach.counting.playbook import Index
from game.coach.decision import Decision
from game.engine.state import Action
from game.engine.verbs import verb
from game.engine.view import View
from game.language import Texts, mark, tr
from game.training.count_drills import index_question
from game.training.drill import view_for
from game.training.strategy import playbook_of
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.lettering import draw_metal
from game.ui.screens.counting.exercise import Exercise
from game.ui.table import layout
from game.ui.table.controls import console_layout
from game.ui.table.controls.move_buttons import move_buttons
from game.ui.toolkit.widgets import Button
from game.ui.wording import count_text, numbers, speech
from game.ui.wording.play_text import ACTION_KEYS

_FOR_A_BEGINNER = 5
_INSURANCE = Texts({Action.INSURE: mark("Insure"), Action.DECLINE: mark("No insurance")})


class IndexDrillScreen(Exercise):
    name, title, purpose = (
        "indices",
        mark("Play the indices"),
        mark("The hands that the count changes."),
    )
    decision: Decision | None = None
    index: Index

    def pose(self) -> None:
        last = self.index if self.decision else None
        self.decision = None
        if not (sheet := self.sheet) or not sheet.indices:
            return
        book = playbook_of(self.settings.plan, sheet)
        if not book.indices:  # a beginner tries the best few
            book = sheet.playbook(_FOR_A_BEGINNER)
        self.index = self.random.choice(
            [each for each in book.indices if each != last] or book.indices
        )
        self.decision, self.true_count = index_question(self.random, sheet.rules, self.index)
        self.move = book.move(
            self.decision.hand, self.decision.upcard, self.decision.legal, self.true_count
        )
        self.view, self.asked_at = view_for(self.decision, self.random), self.stack.now
        self.stack.changed = True
        self.services.audio.play("card")

    def update(self) -> None:
        super().update()
        if not self.decision:
            self.pose()

    def question(self) -> str:
        if not self.decision:
            return ""
        if Action.INSURE in self.decision.legal:
            return tr("Insurance?")
        barred = (
            Decision.first(self.decision.rules, self.decision.hand, self.decision.upcard).legal
            - self.decision.legal
        )
        if not barred:
            return tr("What is your move?")
        moves, *others = map(verb, sorted(barred))
        for other in others:
            moves = tr("{first} or {second}", first=moves, second=other)
        return tr("Say that you cannot {moves}. What is your move?", moves=moves)

    def view_on_show(self) -> View | None:
        return self.view if self.decision else None

    @property
    def _count_label(self) -> str:
        return tr("Running count") if self.system.pivot else tr("True count")

    def question_aloud(self) -> str:
        if not self.decision:
            return tr("Working out the indices")
        return (
            f"{speech.hand(self.view)}. {speech.dealer(self.view)}. "
            f"{self._count_label} {numbers.count(self.true_count)}"
        )

    def solution(self) -> str:
        return tr(
            "{rule}. So at {count}, {move}.",
            rule=count_text.rule(self.index),
            count=numbers.count(self.true_count),
            move=verb(self.move),
        )

    def _why_not(self, action: Action) -> str:
        return (
            ""
            if self.decision and action in self.decision.legal
            else tr("You cannot {move} this hand.", move=verb(action))
        )

    def _play(self, action: Action) -> None:
        self.stack.notice = ""
        self.judge(action is self.move)

    def go_on_box(self, page: Page) -> FRect:
        return console_layout.console_places(page).deal

    def answer_buttons(self, page: Page) -> list[Button]:
        if not self.decision:
            return []
        if Action.INSURE not in self.decision.legal:
            return move_buttons(page, self.table.rules, self._play, self._why_not)
        return [
            Button(action, box, label, partial(self._play, action), (ACTION_KEYS[action],))
            for (action, label), box in zip(
                _INSURANCE.items(), console_layout.answer_boxes(page, [210, 210]), strict=True
            )
        ]

    def draw_question(self, canvas: Canvas) -> None:
        page = canvas.page
        if not self.sheet:
            self.draw_waiting(canvas, page.centred(400, 60))
        elif not self.decision:
            canvas.text(
                tr("The count changes no play at this table."),
                layout.banner(page),
                theme.HEADING,
                align="centre",
            )
        else:
            canvas.text(
                self._count_label,
                layout.at(page, 220, 198),
                theme.HEADING,
                theme.IVORY,
                "centre",
            )
            draw_metal(canvas, numbers.count(self.true_count), layout.at(page, 220, 246), 60)

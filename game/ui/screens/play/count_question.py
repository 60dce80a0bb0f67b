"""This module asks a counter at the table for the running count, the decks left or the true count."""

from collections.abc import Callable

from pygame import FRect

from game.coach.counting.systems import DECK_SIZE, Count
from game.language import Texts, mark, number, tr, trc
from game.storage.counted import Answer, Question
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.table import layout
from game.ui.toolkit import rows
from game.ui.toolkit.number_entry import NumberEntry
from game.ui.toolkit.panels import draw_board, draw_message
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.stack import Stack
from game.ui.toolkit.widgets import Button
from game.ui.wording import numbers

_VEIL = "#000000a8"
_QUESTIONS: Texts[Question] = Texts(
    {
        "running": mark("What is the running count?"),
        "decks": mark("How many decks are left, to the nearest half?"),
        "true": mark("What is the true count?"),
    }
)
_WHEN_RIGHT: dict[Question, str] = {
    "running": mark("Right: the running count was {right}."),
    "decks": mark("Right: the number of decks left was {right}."),
    "true": mark("Right: the true count was {right}."),
}
_WHEN_LOST: dict[Question, str] = {
    "running": mark("The running count is {right}. Bet, and deal."),
    "decks": mark("The number of decks left is {right}. Bet, and deal."),
    "true": mark("The true count is {right}. Bet, and deal."),
}
_WHEN_WRONG: dict[Question, str] = {
    "running": mark("The running count is {right}, not {given}. Bet, and deal."),
    "decks": mark("The number of decks left is {right}, not {given}. Bet, and deal."),
    "true": mark("The true count is {right}, not {given}. Bet, and deal."),
}


def right_answer(question: Question, count: Count) -> float:
    return {"running": count.running, "decks": count.decks, "true": count.true}[question]


def is_accepted(question: Question, count: Count, given: float) -> bool:
    """Return whether an answer is right. Decks may be out by under a half, and the true count follows."""
    if question == "decks":
        return abs(given - count.unseen / DECK_SIZE) < 0.5
    return given in count.accepted_true_counts if question == "true" else given == count.running


def verdict(answer: Answer, is_right: bool) -> str:
    def written(figure: float) -> str:
        return number(figure, "g") if answer.question == "decks" else numbers.count(figure)

    right = written(answer.right)
    if is_right:
        return tr(_WHEN_RIGHT[answer.question], right=right)
    if answer.given is None:
        return tr(_WHEN_LOST[answer.question], right=right)
    return tr(_WHEN_WRONG[answer.question], right=right, given=written(answer.given))


class CountQuestion(Scene):
    """This question asks about the count, under the last hand."""

    overlay = True

    def __init__(
        self,
        stack: Stack,
        question: Question,
        step: float,
        answered: Callable[[float | None], None],
    ) -> None:
        self._stack, self._answered = stack, answered
        self.entry = NumberEntry(step)
        self.question = question

    @property
    def wants_text(self) -> bool:
        return True

    def typed(self, text: str) -> None:
        self.entry.typed(text)

    def key(self, name: str) -> bool:
        return self.entry.key(name) or name == "v"

    def _finish(self, answer: float | None) -> None:
        self._stack.pop()
        self._answered(answer)

    def _box(self, page: Page) -> FRect:
        """Return the question's place, clear of the console, where an impatient click may land."""
        return FRect(0, 0, 560, 98).move_to(midbottom=layout.at(page, 0, 522))

    def buttons(self, page: Page) -> list[Button]:
        box = self._box(page)
        figure, answer, lost = rows.centred_row([200, 140, 150], box.centerx, box.bottom - 54, 42)
        return [
            *self.entry.buttons(figure),
            Button(
                "answer",
                answer,
                trc("verb", "Answer"),
                lambda: self._finish(self.entry.value),
                ("enter",),
                "primary",
                self.entry.why_not,
            ),
            Button("lost", lost, tr("I lost count"), lambda: self._finish(None), ("escape",)),
        ]

    def draw(self, canvas: Canvas) -> None:
        box, ledge = self._box(canvas.page), layout.at(canvas.page, 0, 500)[1]
        canvas.fill(FRect(0, ledge, canvas.page.width + 1, canvas.page.height), _VEIL)
        draw_board(canvas, box)
        canvas.text(
            _QUESTIONS[self.question],
            (box.centerx, box.top + 23),
            theme.HEADING,
            theme.LETTERING,
            "centre",
        )

    def spoken(self, written: list[str]) -> list[str]:
        return [*written, self.entry.text]

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        if text := notice or hint:
            draw_message(
                canvas,
                FRect(0, 0, 500, 25).move_to(midtop=self._box(canvas.page).move(0, -2).midbottom),
                text,
                theme.LETTERING,
            )

"""These drills ask the player to judge the decks that are left, and to make a true count."""

from game.coach.counting.systems import DECK_SIZE, Count, System
from game.language import mark, number, tr
from game.training.count_drills import cards_unseen, count_to_convert, judges_well
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.lettering import draw_metal
from game.ui.pieces.discard_tray import draw_discard_tray
from game.ui.screens.counting.exercise import NumberExercise
from game.ui.table import layout
from game.ui.table.round.totals import draw_label
from game.ui.toolkit.number_entry import NumberEntry
from game.ui.wording import numbers


class _ShoeExercise(NumberExercise):
    count: Count

    @property
    def decks(self) -> int:
        """The decks in the drill's shoe: at least two, since one would leave nothing to judge."""
        return max(2, self.table.rules.decks)

    def draw_discards(self, canvas: Canvas, right: float, unseen: int, grown: float) -> None:
        gone = 1 - unseen / (DECK_SIZE * self.decks)
        draw_discard_tray(canvas, layout.at(canvas.page, right, 296), gone, self.decks, grown)


class DecksScreen(_ShoeExercise):
    name = "decks"
    title = mark("Judge the decks")
    purpose = mark("From the discards, to the nearest half.")
    _answer_given = 0.0

    @classmethod
    def score_name(cls, system: System) -> str:
        return cls.name

    def pose(self) -> None:
        self.count = Count(0, cards_unseen(self.random, self.decks))
        self.entry = NumberEntry(0.5, signed=False)

    def question(self) -> str:
        return tr(
            "Each line on the pile marks one of {decks} decks. How many are left to deal, "
            "to the nearest half?",
            decks=self.decks,
        )

    def question_aloud(self) -> str:
        return tr(
            "{cards} cards are in the discards", cards=DECK_SIZE * self.decks - self.count.unseen
        )

    def accepts(self, number: float) -> bool:
        self._answer_given = number
        return judges_well(number, self.count.unseen)

    def solution(self) -> str:
        left = self.count.unseen / DECK_SIZE
        return tr(
            "{gone:.1f} decks are gone and {left:.1f} are left: call it {rounded:g}.",
            gone=self.decks - left,
            left=left,
            rounded=self.count.decks,
        )

    def draw_question(self, canvas: Canvas) -> None:
        compared = self.right is False and 0 <= self._answer_given <= self.decks
        self.draw_discards(canvas, -140 if compared else 0, self.count.unseen, 2.05)
        if compared:
            self.draw_discards(canvas, 140, round(DECK_SIZE * self._answer_given), 2.05)
            for right, words in (
                (-140, tr("{decks:g} left", decks=self.count.decks)),
                (140, tr("Your {decks:g} would be this", decks=self._answer_given)),
            ):
                draw_label(canvas, layout.at(canvas.page, right, 418), words)


class TrueCountScreen(_ShoeExercise):
    name = "true count"
    title = mark("Make a true count")
    purpose = mark("Divide by the decks left, and round down.")

    def pose(self) -> None:
        self.count = count_to_convert(self.random, self.system, self.decks)
        self.entry = NumberEntry(1)

    def question(self) -> str:
        return tr("What is the true count, rounded down?")

    def question_aloud(self) -> str:
        return tr(
            "Running count {count}, and {decks:g} decks left",
            count=numbers.count(self.count.running),
            decks=self.count.decks,
        )

    def accepts(self, number: float) -> bool:
        return number == self.count.true

    def solution(self) -> str:
        count = self.count
        division = f"{numbers.count(count.running)} ÷ {number(count.decks, 'g')}"
        if count.exact == count.true:
            return tr("{division} is {count}.", division=division, count=numbers.count(count.true))
        return tr(
            "{division} is {exact}, which rounds down to {count}.",
            division=division,
            exact=numbers.signed(count.exact, 2),
            count=numbers.count(count.true),
        )

    def draw_question(self, canvas: Canvas) -> None:
        self.draw_discards(canvas, -210, self.count.unseen, 1.7)
        figures = {
            tr("Running count"): numbers.count(self.count.running),
            tr("Decks left"): number(self.count.decks, "g"),
        }
        for right, (name, figure) in zip((10, 210), figures.items(), strict=True):
            canvas.text(
                name, layout.at(canvas.page, right, 246), theme.HEADING, theme.IVORY, "centre"
            )
            draw_metal(canvas, figure, layout.at(canvas.page, right, 312), 76, room=190)

"""These drills ask the player to count down a deck, a card or a pair at a time."""

from collections.abc import Sequence
from itertools import accumulate
from typing import ClassVar

from pygame import FRect

from game.engine.cards import Card, values_of
from game.language import Texts, mark, tr
from game.training.count_drills import short_deck
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.pieces.cards import Pose, card_image, draw_resting
from game.ui.pieces.count_tags import draw_counted
from game.ui.screens.counting.exercise import NumberExercise
from game.ui.table import layout
from game.ui.table.controls.move_buttons import deal_button
from game.ui.toolkit import rows
from game.ui.toolkit.number_entry import NumberEntry
from game.ui.toolkit.panels import draw_progress
from game.ui.toolkit.widgets import Button, tabs
from game.ui.wording import numbers, speech

_SPEEDS = Texts(
    {
        "0": mark("My own pace"),
        "2000": mark("2 s"),
        "1000": mark("1 s"),
        "600": mark("0.6 s"),
        "400": mark("0.4 s"),
    }
)
_CARD_HEIGHT = 220


class CountdownScreen(NumberExercise):
    name = "countdown"
    title = mark("Count down a deck")
    purpose = mark("One card at a time, at your speed.")
    questions = 1
    at_once: ClassVar[int] = 1

    def pose(self) -> None:
        self.cards = short_deck(self.random, self.at_once)
        self.entry = NumberEntry(self.system.step)
        self.shown = 0  # how many have been turned, with those that are in sight
        self._turned_at = 0.0
        self._announced = 0

    @property
    def _running(self) -> float:
        return self.system.running(values_of(self.cards))

    @property
    def _is_dealing(self) -> bool:
        return 0 < self.shown <= len(self.cards)

    @property
    def wants_text(self) -> bool:
        return self.shown > len(self.cards) and self.right is None

    @property
    def due(self) -> float | None:
        timed = self._is_dealing and self.settings.card_time
        return self._turned_at + self.settings.card_time if timed else None

    def update(self) -> None:
        if self.due and self.stack.now >= self.due:
            self._turn()

    def prepare(self, canvas: Canvas) -> None:
        for card in self.cards[self.shown :][: self.at_once]:
            card_image(canvas, card)

    def _turn(self) -> None:
        if not self.shown:
            self.asked_at = self.stack.now
        self.shown = self.shown + self.at_once
        self._turned_at = self.stack.now
        self.stack.changed = True
        self.services.audio.play("card")

    def time_taken(self) -> float:
        return self._turned_at - self.asked_at

    def question(self) -> str:
        if not self.shown:
            return tr(
                "Count from 0. A few cards are held back, so it need not end there. Choose a "
                "speed, and start."
            )
        return "" if self._is_dealing else tr("What is the running count?")

    @property
    def _in_sight(self) -> list[Card]:
        return self.cards[self.shown - self.at_once : self.shown] if self._is_dealing else []

    def question_aloud(self) -> str:
        return ""

    def announcements(self) -> list[str]:
        """Announce each newly turned card, even if its rank is the same as the last one's."""
        is_new = self.shown != self._announced
        self._announced = self.shown
        return [speech.cards(self._in_sight)] if is_new else []

    def spoken(self, written: list[str]) -> list[str]:
        runs = accumulate(self.system.tags[card.value - 1] for card in self.cards)
        steps = (
            f"{speech.cards([card])}, {numbers.count(run)}"
            for card, run in zip(self.cards, runs, strict=True)
        )
        return [*super().spoken(written), "; ".join(steps) if self.right is False else ""]

    def accepts(self, number: float) -> bool:
        return number == self._running

    def solution(self) -> str:
        count = numbers.count(self._running)
        if self.right:
            return tr("It is {count}.", count=count)
        return tr(
            "It is {count}, not {given}. Under each card is the count so far.",
            count=count,
            given=numbers.count(self.entry.value or 0),
        )

    def _set_speed(self, speed: str) -> None:
        self.services.preferences.change(card_time=int(speed))

    def answer_buttons(self, page: Page) -> list[Button]:
        if self.wants_text:
            return super().answer_buttons(page)
        turn = deal_button(
            self.go_on_box(page), tr("Next") if self.shown else tr("Start"), self._turn, name="turn"
        )
        if self.shown:
            return [turn._replace(keys=(*turn.keys, "right"), repeats=True)]
        boxes = rows.right_row([130, 76, 76, 82, 82], *layout.at(page, 136, 541), 38, 4)
        return [turn, *tabs(_SPEEDS, boxes, "12345", str(self.settings.card_time), self._set_speed)]

    def result_box(self, page: Page) -> FRect:
        box = super().result_box(page)
        return box if self.right else FRect(0, 0, 280, 44).move_to(center=layout.at(page, 0, 560))

    @property
    def covers_the_dealer(self) -> bool:
        """Whether the whole deck is laid out over the dealer, as it is after a wrong count."""
        return self.right is False

    def draw_question(self, canvas: Canvas) -> None:
        page = canvas.page
        if self.right is False:
            box = FRect(0, 0, 740, 400).move_to(midtop=layout.at(page, 0, 62))
            canvas.panel(box.inflate(16, 12), theme.PANEL, theme.OUTLINE)
            draw_counted(canvas, box, self.system, self.cards, 12 + self.at_once)
            return
        x, y = layout.at(page, 0, 304)
        in_sight: Sequence[Card | None] = self._in_sight or (None,)
        for place, card in enumerate(in_sight):
            across = 176 * (place - (len(in_sight) - 1) / 2)
            # Each card leans differently, so that a repeated rank is seen to be a new card.
            lean = (self.shown // self.at_once + place) % 3 - 1
            draw_resting(canvas, card, Pose(x + across + 5 * lean, y, _CARD_HEIGHT, 2 * lean))
        if self._is_dealing:
            draw_progress(canvas, FRect(x - 150, y + 136, 300, 6), self.shown / len(self.cards))


class PairsScreen(CountdownScreen):
    name = "pairs"
    title = mark("Count in pairs")
    purpose = mark("Two at a glance. Many cancel out.")
    at_once = 2

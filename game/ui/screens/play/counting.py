"""This module is the counting mode, which hides the count, asks for it, and judges bets."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pygame import FRect

from game.coach.counting.ramp import bet_at, in_chips
from game.coach.counting.systems import SYSTEMS, Count, System, count_at, why_useless
from game.engine.legality import bet_range
from game.engine.rules import Rules
from game.engine.view import View
from game.storage.counted import Counted
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.services.charts import SheetFor
from game.ui.services.container import Services
from game.ui.table import layout
from game.ui.table.panels.odds_boards import draw_count
from game.ui.toolkit import rows
from game.ui.toolkit.number_entry import NumberEntry
from game.ui.toolkit.panels import draw_board, draw_message
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.stack import Stack
from game.ui.toolkit.widgets import Button
from game.ui.wording import numbers

if TYPE_CHECKING:
    from game.coach.counting.sheet import Standard

_ROUNDS_BETWEEN_QUESTIONS = range(4, 9)
_VEIL = "#000000a8"


class Counting:
    def __init__(self, services: Services, rules: Callable[[], Rules]) -> None:
        self._services, self._rules = services, rules
        self._unasked = 0  # rounds since the count was last shown or asked for
        self._knew: bool | None = None
        self._standard: tuple[object, Standard | None] = (None, None)
        self.showing = False

    @property
    def is_on(self) -> bool:
        return self._services.preferences.current.counting and not why_useless(self._rules())

    @property
    def system(self) -> System:
        return SYSTEMS[self._services.preferences.current.system]

    def sheets_wanted(self) -> list[SheetFor]:
        return [(self._rules(), self.system)] if self.is_on else []

    @property
    def standard(self) -> "Standard | None":
        """What moves are judged by, or None if counting is off or the indices are not yet ready."""
        if not self.is_on:
            return None
        from game.training.sheet_cache import standard_of  # only a counter waits for it

        cause = (self.sheets_wanted(), plan := self._services.preferences.current.plan)
        if cause != self._standard[0] or not self._standard[1]:
            sheet = self._services.sheets.ready(cause[0][0])
            self._standard = (cause, sheet and standard_of(plan, sheet))
        return self._standard[1]

    def toggle_the_count(self) -> None:
        self.showing = not self.showing
        self._unasked = 0

    def button(self, page: Page) -> list[Button]:
        """Return the button that shows the count, where the number of cards left would be."""
        box = layout.placard(page, 1, 128).inflate(0, 6)
        label = "Hide the count" if self.showing else "Show the count"
        return (
            [Button("count", box, label, self.toggle_the_count, ("v",), "quiet")]
            if self.is_on
            else []
        )

    def draw_the_count(self, canvas: Canvas, view: View) -> None:
        if self.is_on and self.showing:
            draw_count(canvas, self.system, count_at(view, self.system), in_full=True)

    def asks_first(self, view: View, deal: Callable[[], None]) -> bool:
        """Ask for the count before a deal now and then, and return whether that was done."""
        between = _ROUNDS_BETWEEN_QUESTIONS[len(view.discards) % len(_ROUNDS_BETWEEN_QUESTIONS)]
        if not (self.is_on and view.hands and self._unasked >= between):
            return False
        running, stack = count_at(view, self.system).running, self._services.stack
        self._unasked = 0

        def answered(answer: float | None) -> None:
            self._knew = answer == running
            if self._knew:
                deal()
                stack.say(f"Right: the running count was {numbers.count(running)}.")
            else:
                instead = "" if answer is None else f", not {numbers.count(answer)}"
                stack.say(f"The running count is {numbers.count(running)}{instead}. Bet, and deal.")

        stack.push(CountQuestion(stack, self.system, answered))
        return True

    def for_a_deal(self, view: View) -> Counted | None:
        if not self.is_on:
            return None
        bets = self.right_bets(view, count_at(view, self.system))
        return Counted(self._services.preferences.current.plan, bets, self._knew)

    def dealt(self) -> None:
        self._unasked += 1
        self._knew = None
        self.showing = False

    def right_bets(self, view: View, count: Count) -> tuple[int, ...]:
        """Return the bets that the ramp allows at a count. The smallest stands for sitting out."""
        if not view.rules.betting:
            return ()
        settings = self._services.preferences.current
        low, high = bet_range(view.rules, view.chips)
        ramp = in_chips(settings.ramp, settings.unit, view.rules)
        return tuple(
            dict.fromkeys(
                max(low, min(int(bet_at(ramp, true)), high)) for true in count.accepted_true_counts
            )
        )

    def remark_on(self, bet: int, before: View) -> str:
        count = count_at(before, self.system)
        right = self.right_bets(before, count) if self.is_on else ()
        if not right or bet in right:
            return ""
        return f"At a true count of {numbers.count(count.true)}, your ramp bets {right[0]:,}, not {bet:,}."


class CountQuestion(Scene):
    """This question asks for the running count, under the last hand."""

    overlay = True

    def __init__(
        self, stack: Stack, system: System, answered: Callable[[float | None], None]
    ) -> None:
        self._stack, self._answered = stack, answered
        self.entry = NumberEntry(system.step)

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
        number, answer, lost = rows.centred_row([200, 140, 150], box.centerx, box.bottom - 54, 42)
        return [
            *self.entry.buttons(number),
            Button(
                "answer",
                answer,
                "Answer",
                lambda: self._finish(self.entry.value),
                ("enter",),
                "primary",
                self.entry.why_not,
            ),
            Button("lost", lost, "I lost count", lambda: self._finish(None), ("escape",)),
        ]

    def draw(self, canvas: Canvas) -> None:
        box, ledge = self._box(canvas.page), layout.at(canvas.page, 0, 500)[1]
        canvas.fill(FRect(0, ledge, canvas.page.width + 1, canvas.page.height), _VEIL)
        draw_board(canvas, box)
        canvas.text(
            "What is the running count?",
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

"""This module is the counting mode, which hides the count, asks for it, and judges bets."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, get_args

from msgspec.structs import replace

from game.coach.counting.systems import DECK_SIZE, SYSTEMS, Count, System, count_at, why_useless
from game.engine.bets import bet_range
from game.engine.rules import Rules
from game.engine.view import View
from game.language import number, tr
from game.storage.counted import Answer, Counted, Question
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.play.count_question import CountQuestion, is_accepted, right_answer, verdict
from game.ui.services.charts import SheetFor
from game.ui.services.container import Services
from game.ui.table import layout
from game.ui.table.panels.odds_boards import draw_count
from game.ui.toolkit.widgets import Button
from game.ui.wording import numbers

if TYPE_CHECKING:
    from game.coach.counting.sheet import Standard

_ROUNDS_BETWEEN_QUESTIONS = range(4, 9)


class Counting:
    def __init__(self, services: Services, rules: Callable[[], Rules]) -> None:
        self._services, self._rules = services, rules
        self._unasked = 0  # rounds since the count was last shown or asked for
        self._asked = 0
        self._knew: bool | None = None
        self._answer: Answer | None = None
        self._misled_stake: int | None = None
        self._standard: tuple[object, Standard | None] = (None, None)
        self.showing = False

    @property
    def is_on(self) -> bool:
        return self._services.preferences.current.counting and not why_useless(self._rules())

    @property
    def casino_pace(self) -> str:
        """The dealer's speed if the table is to be as in a casino, or else ""."""
        return self._services.preferences.current.casino_pace if self.is_on else ""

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
        from game.training.strategy import standard_of  # only a counter waits for it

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
        label = tr("Hide the count") if self.showing else tr("Show the count")
        return (
            [Button("count", box, label, self.toggle_the_count, ("v",), "quiet")]
            if self.is_on
            else []
        )

    def draw_the_count(self, canvas: Canvas, view: View) -> None:
        if self.is_on and self.showing:
            draw_count(canvas, self.system, count_at(view, self.system), in_full=True)

    def asks_first(self, view: View, deal: Callable[[], None]) -> bool:
        """Ask about the count before a deal now and then, and return whether that was done."""
        between = _ROUNDS_BETWEEN_QUESTIONS[len(view.discards) % len(_ROUNDS_BETWEEN_QUESTIONS)]
        if not (self.is_on and (view.hands or view.discards) and self._unasked >= between):
            return False
        count, stack = count_at(view, self.system), self._services.stack
        questions = get_args(Question) if self.casino_pace and not count.pivot else ("running",)
        question: Question = questions[self._asked % len(questions)]
        self._unasked = 0
        self._asked += 1

        def answered(given: float | None) -> None:
            self._answer = answer = Answer(question, given, right_answer(question, count))
            self._knew = is_right = given is not None and is_accepted(question, count, given)
            self._misled_stake = None if is_right else self._stake_by(answer, view, count)
            if is_right:
                deal()
            stack.say(verdict(answer, is_right))

        step = {"running": self.system.step, "decks": 0.5, "true": 1}[question]
        stack.push(CountQuestion(stack, question, step, answered))
        return True

    def for_a_deal(self, view: View) -> Counted | None:
        if not self.is_on:
            return None
        counted = self._judged_by(view, count_at(view, self.system))
        return replace(
            counted,
            knew_the_count=self._knew,
            answer=self._answer,
            misled_stake=self._misled_stake,
        )

    def dealt(self, is_playing: bool) -> None:
        """Note a deal. An answer is kept for the record until a round that the player takes part in."""
        self._unasked += 1
        self.showing = False
        if is_playing:
            self._knew = self._answer = self._misled_stake = None

    def _steps_by_the_ramp(self, view: View, count: Count) -> list[tuple[int, float]]:
        """Return the ramp's hands and bet, in chips, at each true count that is accepted."""
        from game.training.strategy import ramp_of

        sheet = self._services.sheets.ready((view.rules, self.system))
        if not view.rules.betting or (count.pivot and not sheet):
            return []
        settings = self._services.preferences.current
        ramp = ramp_of(settings, sheet.ramp_base if sheet else 0).in_chips(
            settings.unit, view.rules
        )
        return list(map(ramp.step_at, count.accepted_true_counts))

    def right_stakes(self, view: View, count: Count) -> list[tuple[int, int]]:
        """Return the hands and bets that the ramp allows at a count, in the seats that are to be had.

        One hand of the smallest bet stands for sitting out.
        """
        low, high = bet_range(view.rules, view.chips)
        seats = len(view.own_seats) + view.seats.count(None)
        stakes = (
            (max(1, min(hands, seats)), max(low, min(int(bet), high)))
            for hands, bet in self._steps_by_the_ramp(view, count)
        )
        return list(dict.fromkeys(stakes))

    def _judged_by(self, view: View, count: Count) -> Counted:
        settings, stakes = self._services.preferences.current, self.right_stakes(view, count)
        hands = tuple(hands for hands, _ in stakes) if settings.ramp_hands else ()
        return Counted(settings.plan, tuple(bet for _, bet in stakes), right_hands=hands)

    def _stake_by(self, answer: Answer, view: View, count: Count) -> int | None:
        """Return what the ramp would stake by a wrong answer. One who has lost count bets the least."""
        given = answer.given
        if given is None:
            return view.rules.min_bet
        believed = {
            "running": count._replace(running=given),
            "decks": count._replace(unseen=max(1, round(DECK_SIZE * given))),
            "true": Count(given, DECK_SIZE),
        }[answer.question]
        judged = self._judged_by(view, believed)
        return judged.right_stake(len(view.own_seats)) if judged.right_bets else None

    def remark_on(self, bets: Sequence[int], before: View) -> str:
        """Return a word on the player's bets, or on sitting out, if that was not by their ramp."""
        if not (self.is_on and before.own_seats):
            return ""
        count = count_at(before, self.system)
        judged = self._judged_by(before, count)
        may_sit_out = any(not bet for _, bet in self._steps_by_the_ramp(before, count))
        if not judged.right_bets or (judged.accepts(bets) if bets else may_sit_out):
            return ""
        from game.ui.wording.count_text import stake

        right = stake(judged.right_hands[0] if judged.right_hands else 1, judged.right_bets[0])
        made, *others = map(number, bets or [0])
        for other in others:
            made = tr("{first} and {second}", first=made, second=other)
        # Translators: The name is "running count" or "true count".
        return tr(
            "At a {name} of {count}, your ramp bets {right}, not {made}.",
            name=self.system.count_name,
            count=numbers.count(count.true),
            right=right,
            made=made,
        )

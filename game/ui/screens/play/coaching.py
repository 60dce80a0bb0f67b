"""This module decides what the coach is asked at the table, and what she shows."""

from typing import TYPE_CHECKING

from pygame import FRect

from game import language
from game.coach.counting.systems import SYSTEMS, count_at
from game.coach.decision import Decision
from game.coach.plain_reasons import plain_reason
from game.coach.verdict import explain
from game.engine.state import Action, DealSeats, Move, Phase
from game.engine.verbs import verb
from game.engine.view import View
from game.language import tr
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.pieces.portraits import Mood
from game.ui.screens.play.counting import Counting
from game.ui.services.adviser import Adviser, Remark
from game.ui.services.container import Services
from game.ui.table import layout
from game.ui.table.controls.move_values import MoveValue, move_values_of
from game.ui.table.panels import coach_speech, odds_boards
from game.ui.toolkit.panels import draw_message
from game.ui.wording import numbers
from game.ui.wording.results import result_of

if TYPE_CHECKING:
    from game.coach.counting.sheet import Standard


class Coaching:
    """This is the coach at a table. Without `counting`, as in a match, she only hints and corrects."""

    def __init__(self, services: Services, counting: Counting | None = None) -> None:
        self._counting = counting
        self._off_duty = counting is None
        self._was_on = services.preferences.current.coach
        self._language = language.current()
        self.hinted = False
        self.aided = False  # the answer to this decision has been in sight
        self._preferences = services.preferences
        self._charts = services.charts
        self.adviser = Adviser(services.jobs, services.charts)

    @property
    def is_advising(self) -> bool:
        settings = self._preferences.current
        return settings.coach and not settings.quiet_coach and not self._off_duty

    @property
    def shows_odds(self) -> bool:
        return self.is_advising and self._preferences.current.coach_odds

    @property
    def gives_figures(self) -> bool:
        """Whether she speaks in figures, which are for those who ask for odds or who count."""
        settings = self._preferences.current
        return self._is_counting or (settings.coach and settings.coach_odds and not self._off_duty)

    def toggle_odds(self) -> None:
        """Show or hide the odds. They are the coach's, so showing them calls her to the table."""
        if self.shows_odds:
            self._preferences.change(coach_odds=False)
        else:
            self._preferences.change(coach_odds=True, coach=True, quiet_coach=False)

    @property
    def best(self) -> Action | None:
        """The move to light: the best, or else that of a counter's standard."""
        decision, odds = self.adviser.decision, self.adviser.odds
        if not (decision and odds and (self.is_advising or self.hinted)):
            return None
        if self._standard:
            return self._standard.moves(decision, odds)[0]
        return None if self._is_counting else odds.best

    @property
    def _is_counting(self) -> bool:
        return bool(self._counting and self._counting.is_on)

    @property
    def _standard(self) -> "Standard | None":
        return self._counting.standard if self._counting else None

    @property
    def remark(self) -> str:
        return self.adviser.remark.text

    def look_at(self, view: View) -> None:
        was_sent_away = self._was_on and not self._preferences.current.coach
        if was_sent_away or self._language is not language.current():
            self.adviser.remark = Remark()
        self._was_on, self._language = self._preferences.current.coach, language.current()
        if not (self.is_advising or self.hinted) or not view.legal:
            self.adviser.ask(None)
        elif not self.adviser.decision:
            self.adviser.ask(Decision.at(view))

    def note(self, before: View, move: Move) -> None:
        self.adviser.moved()
        if isinstance(move, Action):
            faults = self._preferences.current.coach or self._off_duty
            if self._is_counting:
                faults = bool(self._standard)
            praise = not (self.aided or self.hinted or self._is_counting)
            stake = before.stake if self.gives_figures else None
            self.adviser.review(Decision.at(before), move, stake, faults, praise, self._standard)
        else:
            self.adviser.dealt()
            if self._counting and isinstance(move, DealSeats):
                own = [bet or 0 for seat, bet in move.bets if seat in before.own_seats]
                self.adviser.remark = Remark(self._counting.remark_on(own, before))
        self.hinted = self.aided = False

    def move_on(self) -> None:
        """Forget the last decision, and pass no judgement on it."""
        self.adviser.moved()
        self.hinted = False

    def reason(self, view: View) -> str:
        """Return the reason for the move that is lit."""
        decision, odds = self.adviser.decision, self.adviser.odds
        move = self.best
        standard = self._standard
        assert decision and odds and move
        chart = self._charts.ready(view.rules)
        if (
            standard
            and standard.playbook
            and (move is not odds.best or standard.index_in_use(decision))
        ):
            from game.ui.wording import count_text  # only a counter waits for it

            return count_text.reason(standard, decision, move)
        if not self.gives_figures:
            return plain_reason(decision, odds, chart)
        return explain(decision, odds, view.stake, chart)

    def _mood(self, view: View) -> Mood:
        if self.remark:
            return "pleased" if self.adviser.remark.is_praise else "worried"
        has_won = view.is_settled and view.own_hands and result_of(view).sign > 0
        return "pleased" if has_won else "calm"

    @property
    def is_in_sight(self) -> bool:
        """Whether the coach shows. A quiet one does only when she has something to say."""
        faulting = self.remark and self._preferences.current.coach and not self._off_duty
        return bool(self.is_advising or self.best or faulting)

    def draw_coach(self, canvas: Canvas, view: View) -> None:
        if self.is_in_sight:
            coach_speech.draw_coach_at_the_table(canvas, self._mood(view), view.has_several_hands)

    def speaks(self, canvas: Canvas, view: View) -> bool:
        """Return whether her advice is in a balloon. In a match, the rival has that room."""
        return not self._off_duty and coach_speech.has_room_to_speak(canvas, view)

    def covers_the_rules(self, canvas: Canvas, view: View) -> bool:
        """Return whether a remark lies on the felt's rules, for want of room beside her advice."""
        return bool(self.remark) and (
            self.speaks(canvas, view) or not coach_speech.balloon_for(canvas, view, self.remark)
        )

    def draw_advice(self, canvas: Canvas, view: View, place: FRect, caveat: str = "") -> None:
        """Draw her advice, with any remark on the move before. `place` is for her card."""
        page = canvas.page
        move = self.best
        assert move
        line = layout.beside_the_stake(page)
        if view.phase is Phase.PLAYING:  # a question has that place otherwise
            line = layout.message_line(page).move_to(center=layout.result_band(page, view).center)
        if self.covers_the_rules(canvas, view):
            draw_message(canvas, line, self.remark, theme.PAPER_INK)
        elif self.remark:
            coach_speech.draw_remark(canvas, view, self.remark, line)
        reason = f"{self.reason(view)} {caveat}".strip()
        if self.speaks(canvas, view):
            coach_speech.say_advice(canvas, view, move, reason)
        else:
            coach_speech.draw_advice(canvas, place, move, reason)

    def move_values(self, view: View) -> dict[Action, MoveValue]:
        odds = self.adviser.odds if self.shows_odds else None
        return move_values_of(odds.values, view.stake) if odds else {}

    def odds_in_words(self, view: View) -> list[str]:
        if not (self.shows_odds and (odds := self.adviser.odds)):
            return []
        worths = (
            f"{verb(move)} {numbers.signed(value * view.stake, 2)}"
            for move, value in odds.values.items()
        )
        return [tr("On average: {worths}", worths=", ".join(worths))]

    def draw_odds(self, canvas: Canvas, view: View, count: bool, values: bool) -> None:
        if not self.shows_odds:
            return
        if count and view.rules.penetration and not self._is_counting:
            system = SYSTEMS[self._preferences.current.system]
            odds_boards.draw_count(canvas, system, count_at(view, system))
        if not (values and (odds := self.adviser.odds)):
            return
        if odds.dealer:
            odds_boards.draw_dealer_totals(canvas, layout.wall_board(canvas.page, 1), odds.dealer)
        else:  # the dealer's question about insurance has the wall
            box = layout.beside_the_hand(canvas.page, view, 190)
            odds_boards.draw_values(canvas, box, view.rules, odds.values, view.stake)

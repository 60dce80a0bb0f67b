"""The coach at the table: what it is asked, and what it shows."""

from game.coach.decision import Decision
from game.coach.verdict import cell_at, explain, judge
from game.engine.state import Action, Move
from game.engine.view import View
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.services.adviser import Adviser
from game.ui.services.bundle import Services
from game.ui.table_view import apron, coach_panels, layout
from game.ui.toolkit.panels import (
    draw_callout,
    draw_message,
)


class Coaching:
    """In a match it is `off_duty`: it gives hints and owns up to mistakes, and no more."""

    def __init__(self, services: Services, off_duty: bool = False) -> None:
        self._off_duty = off_duty
        self.hinted = False
        self.aided = False  # the answer to this decision has been in sight
        self._preferences, self._charts = services.preferences, services.charts
        self.adviser = Adviser(services.jobs, services.charts)

    @property
    def is_advising(self) -> bool:
        settings = self._preferences.current
        return settings.coach and not settings.quiet_coach and not self._off_duty

    @property
    def shows_odds(self) -> bool:
        return self.is_advising and self._preferences.current.coach_odds

    @property
    def best(self) -> Action | None:
        return (
            self.adviser.odds.best
            if self.adviser.odds and (self.is_advising or self.hinted)
            else None
        )

    @property
    def remark(self) -> str:
        return self.adviser.remark

    def look_at(self, view: View) -> None:
        if not (self.is_advising or self.hinted) or not view.legal:
            self.adviser.ask(None)
        elif not self.adviser.decision:
            self.adviser.ask(Decision.at(view))

    def note(self, before: View, move: Move) -> None:
        self.adviser.moved()
        if isinstance(move, Action):
            faults = self._preferences.current.coach or self._off_duty
            praise = not (self.aided or self.hinted)
            self.adviser.review(Decision.at(before), move, before.bet or 1, faults, praise)
        self.hinted = self.aided = False

    def draw_advice(self, canvas: Canvas, view: View) -> None:
        """With any remark on the move before."""
        decision, odds = self.adviser.decision, self.adviser.odds
        assert decision and odds
        page = canvas.page
        reason = explain(decision, odds, view.bet or 1, self._charts.ready(view.rules))
        button = apron.apron(page, view.rules).moves.get(odds.best)
        if button and len(view.hands) == 1:
            draw_callout(
                canvas,
                layout.advice(page),
                odds.best.title(),
                reason,
                button.centerx,
                coach_panels.COACH,
            )
            if self.remark:
                draw_message(canvas, layout.remark(page), self.remark, theme.COOL)
        else:  # the callout would cover a split hand's stake, and insurance is asked on the felt
            draw_message(canvas, layout.message_line(page), f"{self.remark} {reason}".strip())

    def draw_odds(self, canvas: Canvas, view: View, count: bool, worths: bool) -> None:
        if not self.shows_odds:
            return
        if count and view.rules.penetration:
            coach_panels.draw_count(canvas, view)
        decision, odds, tip = self.adviser.decision, self.adviser.odds, ""
        if not (worths and decision and odds):
            return
        if chart := self._charts.ready(decision.rules):
            usual = chart.move(cell_at(decision), decision.legal)
            if judge(decision, odds, chart, usual).tip:
                tip = f"The chart says {usual}"
        coach_panels.draw_values(canvas, odds.values, view.bet or 1, view.rules.betting, tip)
        if odds.dealer:
            coach_panels.draw_dealer_totals(canvas, odds.dealer)

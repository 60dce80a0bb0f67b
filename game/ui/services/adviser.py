"""Asks the coach about the decision at hand, off the frame loop, and drops stale answers."""

from functools import partial

from game.coach.decision import Decision, Odds
from game.coach.odds import odds_for
from game.coach.verdict import Verdict, amount, cost_sentence, judge
from game.engine.state import Action
from game.ui.services.charts import Charts
from game.ui.services.jobs import Jobs


class Adviser:
    def __init__(self, jobs: Jobs, charts: Charts) -> None:
        self._jobs, self._charts = jobs, charts
        self.decision: Decision | None = None
        self.odds: Odds | None = None
        self.remark = ""
        self._moves = 0

    def ask(self, decision: Decision | None) -> None:
        if decision != self.decision:
            self.decision, self.odds = decision, None
            if decision:
                self._jobs.submit(
                    "advice", partial(self._price, decision), partial(self._priced, decision)
                )

    def moved(self) -> None:
        self._moves += 1
        self.remark = ""
        self.ask(None)

    def review(self, decision: Decision, action: Action, stake: int) -> None:
        """Make a remark if the move just made was a mistake."""
        move = self._moves

        def work() -> Verdict | None:
            if move != self._moves:
                return None
            return judge(
                decision, odds_for(decision), self._charts.cache.get(decision.rules), action
            )

        def remark(verdict: Verdict | None) -> None:
            if verdict and verdict.mistake and move == self._moves:
                cost = amount(decision.rules, verdict.shortfall * stake)
                self.remark = cost_sentence(action, verdict.best, cost)

        self._jobs.submit("charts", work, remark)

    def _price(self, decision: Decision) -> Odds | None:
        return odds_for(decision) if decision == self.decision else None

    def _priced(self, decision: Decision, odds: Odds | None) -> None:
        if decision == self.decision and odds:
            self.odds = odds

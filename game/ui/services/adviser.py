"""Asks the coach about the decision at hand, off the frame loop, and drops stale answers."""

from functools import partial
from typing import TYPE_CHECKING

from game.coach.decision import Decision, Odds
from game.coach.odds import odds_for
from game.coach.verdict import DOING, amount, cost_sentence, is_close_call, judge
from game.engine.state import Action
from game.ui.services.charts import Charts
from game.ui.services.jobs import Jobs

if TYPE_CHECKING:
    from game.coach.counting.sheet import Standard

PRAISE = "Well played."


class Adviser:
    def __init__(self, jobs: Jobs, charts: Charts) -> None:
        self._jobs, self._charts = jobs, charts
        self.decision: Decision | None = None
        self.odds: Odds | None = None
        self.remark = ""
        self._moves = 0
        self._earlier: list[tuple[Decision, Action]] | None = None  # unknown in a resumed round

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

    def dealt(self) -> None:
        self._earlier = []

    def review(
        self,
        decision: Decision,
        action: Action,
        stake: int,
        faults: bool,
        praise: bool,
        standard: "Standard | None" = None,
    ) -> None:
        """Make a remark if the move just made was a mistake, or was right on a hard hand."""
        move, earlier = self._moves, self._earlier
        self._earlier = None if earlier is None else [*earlier, (decision, action)]

        def work() -> str:
            if move != self._moves:
                return ""
            odds = odds_for(decision)
            is_notable = praise and action is odds.best and is_close_call(decision, odds)
            if is_notable and earlier is not None and all(map(_was_best, earlier)):
                return f"{PRAISE} That was a close call, and {action} was best."
            if not faults:
                return ""
            allowed = standard.moves(decision, odds) if standard else ()
            verdict = judge(decision, odds, self._charts.cache.get(decision.rules), action, allowed)
            if verdict.mistake and standard and standard.playbook:
                from game.ui.wording import count_text  # only a counter waits for it

                return f"{DOING[action]} was a slip. {count_text.reason(standard, decision, allowed[0])}"
            cost = amount(decision.rules, verdict.shortfall * stake)
            return cost_sentence(action, verdict.best, cost) if verdict.mistake else ""

        def remark(text: str) -> None:
            if move == self._moves:
                self.remark = text

        self._jobs.submit("charts" if faults else "advice", work, remark)

    def _price(self, decision: Decision) -> Odds | None:
        return odds_for(decision) if decision == self.decision else None

    def _priced(self, decision: Decision, odds: Odds | None) -> None:
        if decision == self.decision and odds:
            self.odds = odds


def _was_best(move: tuple[Decision, Action]) -> bool:
    decision, action = move
    return action is odds_for(decision).best

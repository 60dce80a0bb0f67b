"""This module asks the coach about a decision, off the frame loop, and drops stale answers."""

from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from game.coach.decision import Decision, Odds
from game.coach.odds import odds_for
from game.coach.plain_reasons import better_move, plain_reason
from game.coach.verdict import DOING, amount, cost_sentence, is_close_call, judge
from game.engine.state import Action
from game.engine.verbs import verb
from game.language import tr
from game.ui.services.charts import Charts
from game.ui.services.jobs import Jobs

if TYPE_CHECKING:
    from game.coach.counting.sheet import Standard


class Remark(NamedTuple):
    """This is the coach's word on the last move. An empty text is no remark."""

    text: str = ""
    is_praise: bool = False


class Adviser:
    def __init__(self, jobs: Jobs, charts: Charts) -> None:
        self._jobs = jobs
        self._charts = charts
        self.decision: Decision | None = None
        self.odds: Odds | None = None
        self.remark = Remark()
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
        self.remark = Remark()
        self.ask(None)

    def dealt(self) -> None:
        self._earlier = []

    def review(
        self,
        decision: Decision,
        action: Action,
        stake: int | None,
        faults: bool,
        praise: bool,
        standard: "Standard | None" = None,
    ) -> None:
        """Make a remark if the move just made was a mistake, or was right on a hard hand.

        With a `stake`, the remark gives the cost of a mistake. Without one it is in plain words.
        """
        move = self._moves
        earlier = self._earlier
        self._earlier = None if earlier is None else [*earlier, (decision, action)]

        def work() -> Remark:
            if move != self._moves:
                return Remark()
            odds = odds_for(decision)
            is_notable = praise and action is odds.best and is_close_call(decision, odds)
            if is_notable and earlier is not None and all(map(_was_best, earlier)):
                words = tr(
                    "Well played. That was a close call, and {move} was best.", move=verb(action)
                )
                return Remark(words, True)
            return Remark(self._fault(decision, odds, action, stake, standard) if faults else "")

        def take(remark: Remark) -> None:
            if move == self._moves:
                self.remark = remark

        self._jobs.submit("charts" if faults else "advice", work, take)

    def _fault(
        self,
        decision: Decision,
        odds: Odds,
        action: Action,
        stake: int | None,
        standard: "Standard | None",
    ) -> str:
        """Return a sentence about a mistake, or an empty string if the move was none."""
        allowed = standard.moves(decision, odds) if standard else ()
        chart = self._charts.cache.get(decision.rules)
        verdict = judge(decision, odds, chart, action, allowed)
        if not verdict.mistake:
            return ""
        if standard and standard.playbook:
            from game.ui.wording import count_text  # only a counter waits for it

            # Translators: The placeholder is a move as the subject of a sentence, such as "Hitting".
            mistake = tr("{doing} was a mistake.", doing=DOING[action])
            return f"{mistake} {count_text.reason(standard, decision, allowed[0])}"
        if stake is None:
            return better_move(verdict.best, plain_reason(decision, odds, chart))
        return cost_sentence(
            action, verdict.best, amount(decision.rules, verdict.shortfall * stake)
        )

    def _price(self, decision: Decision) -> Odds | None:
        return odds_for(decision) if decision == self.decision else None

    def _priced(self, decision: Decision, odds: Odds | None) -> None:
        if decision == self.decision and odds:
            self.odds = odds


def _was_best(move: tuple[Decision, Action]) -> bool:
    decision, action = move
    return action is odds_for(decision).best

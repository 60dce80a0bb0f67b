"""The screens' way to the charts and the history, neither of which may hold up a frame."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from game.engine.rules import Rules
from game.storage.paths import Home
from game.ui.services.jobs import Jobs

if TYPE_CHECKING:
    from game.coach.chart import Chart
    from game.training.chart_cache import Charts
    from game.training.recorder import Recorder

Answer = TypeVar("Answer")


class _Unwanted(Exception):
    pass


class Desk:
    """Its modules are imported on first use, after the first frame."""

    def __init__(self, home: Home, jobs: Jobs, say: Callable[[str], None]) -> None:
        self._home, self._jobs, self._say = home, jobs, say
        self._ready: dict[Rules, Chart] = {}
        self._wanted: list[Rules] = []
        self._reported = ""
        self.progress: dict[Rules, float] = {}

    @cached_property
    def charts(self) -> "Charts":
        from game.training.chart_cache import Charts

        return Charts(self._home.charts)

    def chart(self, rules: Rules) -> "Chart | None":
        return self._ready.get(rules)

    def want(self, tables: list[Rules]) -> None:
        """Work out these charts, and give up on any others."""
        self._wanted = tables
        for rules in tables:
            if rules not in self._ready and rules not in self.progress:
                self.progress[rules] = 0
                self._jobs.submit(
                    "charts", partial(self._work_out, rules), partial(self._keep, rules)
                )

    def _work_out(self, rules: Rules) -> "Chart | None":
        def note(share: float) -> None:
            if rules not in self._wanted:
                raise _Unwanted
            self.progress[rules] = round(share, 1)

        try:
            return self.charts.get(rules, note)
        except _Unwanted:
            return None

    def _keep(self, rules: Rules, chart: "Chart | None") -> None:
        del self.progress[rules]
        if chart:
            self._ready[rules] = chart

    def history(
        self,
        work: Callable[["Recorder"], Answer],
        then: Callable[[Answer], object] = lambda answer: None,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """Without `failed`, a problem becomes a notice, once."""

        def attempt() -> Callable[[], object]:
            from game.storage.history.database import HistoryError
            from game.training.recorder import Recorder

            try:
                return partial(then, work(Recorder(self._home, self.charts)))
            except HistoryError as error:
                return partial(failed or self._report, str(error))
            except Exception as error:  # whatever the file holds, it must not stop play
                return partial(
                    failed or self._report, f"The history cannot be used ({error!r:.80})."
                )

        self._jobs.submit("history", attempt, lambda follow_up: follow_up())

    def _report(self, problem: str) -> None:
        if problem != self._reported:
            self._reported = problem
            self._say(problem)

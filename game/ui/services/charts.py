"""The screens' way to the strategy charts, which may not hold up a frame."""

from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING

from game.engine.rules import Rules
from game.storage.paths import Home
from game.ui.services.jobs import Jobs

if TYPE_CHECKING:
    from game.coach.chart import Chart
    from game.training.chart_cache import ChartCache


class _Unwanted(Exception):
    pass


class Charts:
    """Its modules are imported on first use, after the first frame."""

    def __init__(self, home: Home, jobs: Jobs) -> None:
        self._home, self._jobs = home, jobs
        self._worked_out: dict[Rules, Chart] = {}
        self._wanted: Rules | None = None
        self.progress: dict[Rules, float] = {}

    @cached_property
    def cache(self) -> "ChartCache":
        from game.training.chart_cache import ChartCache

        return ChartCache(self._home.charts)

    def ready(self, rules: Rules) -> "Chart | None":
        return self._worked_out.get(rules) or self.cache.at_once(rules)

    def want(self, tables: list[Rules]) -> None:
        """Work out these charts, one at a time and in this order, and give up on any others."""
        self._wanted = next((rules for rules in tables if not self.ready(rules)), None)
        if (rules := self._wanted) and rules not in self.progress:
            self.progress[rules] = 0
            self._jobs.submit("charts", partial(self._work_out, rules), partial(self._done, rules))

    def _work_out(self, rules: Rules) -> "Chart | None":
        def note(share: float) -> None:
            if rules != self._wanted:
                raise _Unwanted
            self.progress[rules] = round(share, 1)

        with suppress(_Unwanted):
            note(0)
            return self.cache.get(rules, note)
        return None

    def _done(self, rules: Rules, chart: "Chart | None") -> None:
        del self.progress[rules]
        if chart:
            self._worked_out[rules] = chart

"""The screens' way to charts and indices. Their modules are imported on first use."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from game.engine.rules import Rules
from game.storage.paths import Home
from game.ui.services.jobs import Jobs
from game.ui.services.slow_answers import SlowAnswers

if TYPE_CHECKING:
    from game.coach.chart import Chart
    from game.coach.counting.sheet import Sheet
    from game.coach.counting.systems import System
    from game.training.chart_cache import ChartCache
    from game.training.sheet_cache import SheetCache

SheetFor = tuple[Rules, "System"]


class Charts(SlowAnswers[Rules, "Chart"]):
    def __init__(self, home: Home, jobs: Jobs) -> None:
        super().__init__(jobs, "charts")
        self._home = home

    @cached_property
    def cache(self) -> "ChartCache":
        from game.training.chart_cache import ChartCache

        return ChartCache(self._home.charts)

    def _at_once(self, question: Rules) -> "Chart | None":
        return self.cache.at_once(question)

    def _slowly(self, question: Rules, note_progress: Callable[[float], None]) -> "Chart":
        return self.cache.get(question, note_progress)


class Sheets(SlowAnswers[SheetFor, "Sheet"]):
    def __init__(self, charts: Charts, jobs: Jobs) -> None:
        super().__init__(jobs, "counting")
        self._charts = charts

    @cached_property
    def cache(self) -> "SheetCache":
        from game.training.sheet_cache import SheetCache

        return SheetCache(self._charts.cache)

    def _at_once(self, question: SheetFor) -> "Sheet | None":
        return self.cache.at_once(*question)

    def _slowly(self, question: SheetFor, note_progress: Callable[[float], None]) -> "Sheet":
        return self.cache.get(*question, note_progress)

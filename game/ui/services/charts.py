"""This module gives the screens their charts and indices, whose code it imports on first use."""

from typing import TYPE_CHECKING, TypeAlias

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
Charts: TypeAlias = SlowAnswers[Rules, "Chart", "ChartCache"]
Sheets: TypeAlias = SlowAnswers[SheetFor, "Sheet", "SheetCache"]


def make_charts(home: Home, jobs: Jobs) -> Charts:
    def make_cache() -> "ChartCache":
        from game.training.chart_cache import ChartCache

        return ChartCache(home.charts)

    return SlowAnswers(
        jobs,
        "charts",
        make_cache,
        at_once=lambda cache, rules: cache.at_once(rules),
        slowly=lambda cache, rules, progress: cache.get(rules, progress),
    )


def make_sheets(charts: Charts, jobs: Jobs) -> Sheets:
    def make_cache() -> "SheetCache":
        from game.training.sheet_cache import SheetCache

        return SheetCache(charts.cache)

    return SlowAnswers(
        jobs,
        "counting",
        make_cache,
        at_once=lambda cache, question: cache.at_once(*question),
        slowly=lambda cache, question, progress: cache.get(*question, progress),
    )

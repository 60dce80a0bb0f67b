"""This module works out each table's indices once, and caches them for next time."""

from threading import Lock

from game.coach.counting.effects import Effects, Progress
from game.coach.counting.sheet import Sheet
from game.coach.counting.systems import System
from game.engine.rules import Rules
from game.training.chart_cache import ChartCache, strategy_key
from game.training.disk_cache import DiskCache


class SheetCache:
    """This class caches each table's sheet for each system. It is safe for several threads."""

    def __init__(self, charts: ChartCache) -> None:
        self._charts = charts
        self._effects_cache = DiskCache(charts.folder, "effects", Effects)
        self._memory_cache: dict[tuple[Rules, System], Sheet] = {}
        self._locks: dict[str, Lock] = {}

    def at_once(self, rules: Rules, system: System) -> Sheet | None:
        return self._memory_cache.get((rules, system))

    def get(self, rules: Rules, system: System, progress: Progress = lambda share: None) -> Sheet:
        """Return a sheet. A table's first takes seconds, and `progress` can raise, to give up."""
        from game.coach.counting.removal import compute_effects  # the launch leaves numpy out

        key = strategy_key(rules)
        with self._locks.setdefault(key, Lock()):
            if (rules, system) not in self._memory_cache:
                chart = self._charts.get(rules, lambda share: progress(0))
                effects = self._effects_cache.read(key) or self._effects_cache.write(
                    key, compute_effects(rules, progress)
                )
                self._memory_cache[rules, system] = Sheet.of(rules, system, chart, effects)
            return self._memory_cache[rules, system]

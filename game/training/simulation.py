"""This module runs a simulation that grows a batch at a time, and is cached for next time."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.coach.counting.forecast import Results, added, rounds_in
from game.coach.counting.sheet import Sheet
from game.training.chart_cache import strategy_key
from game.training.disk_cache import DiskCache

if TYPE_CHECKING:
    from game.coach.counting.simulator import Simulator

ENOUGH_ROUNDS = 150_000_000  # the edge is then known to about 0.01%
_BATCH = 700_000  # rounds at most, so that stopping is prompt


class _CachedRun(NamedTuple):
    batches: int
    results: Results


class Simulation:
    def __init__(self, folder: Path, sheet: Sheet, learnt: int) -> None:
        self._sheet = sheet
        self._learnt = learnt
        rules = sheet.rules
        indices = len(sheet.indices[:learnt])
        self.key = f"{strategy_key(rules)} {rules.penetration} {rules.insurance} {sheet.system.id} {indices}"
        self._disk_cache = DiskCache(folder, "simulation", _CachedRun)
        self._so_far = self._disk_cache.read(self.key) or _CachedRun(0, {})

    @property
    def results(self) -> Results:
        return self._so_far.results

    @property
    def progress(self) -> float:
        return min(1, rounds_in(self.results) / ENOUGH_ROUNDS)

    @cached_property
    def _simulator(self) -> "Simulator":
        from game.coach.counting.simulator import Simulator  # numpy loads off the frame loop

        return Simulator(self._sheet.playbook(self._learnt), self._sheet.system)

    def grow(self) -> None:
        """Simulate more rounds, and cache the results.

        This is slow work, for one thread. Each batch has its own seed, so that none is played
        twice.
        """
        batches, results = self._so_far
        enough = rounds_in(results) + _BATCH // 2
        while rounds_in(results) < enough:  # a batch of small shoes has few rounds
            results = added([*results.items(), *self._simulator.batch(0, batches, _BATCH).items()])
            batches += 1
        self._so_far = self._disk_cache.write(self.key, _CachedRun(batches, results))

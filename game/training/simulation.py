"""This module runs a simulation that grows a batch at a time, and is cached for next time."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.coach.counting.forecast import Results, added, rounds_in
from game.coach.counting.playbook import Playbook
from game.coach.counting.ramp import Ramp
from game.coach.counting.systems import System
from game.training.chart_cache import strategy_key
from game.training.disk_cache import DiskCache

if TYPE_CHECKING:
    from game.coach.counting.simulator import Simulator

ENOUGH_ROUNDS = 150_000_000  # the edge is then known to about 0.01%
_BATCH = 700_000  # rounds at most, so that stopping is prompt


class _CachedRun(NamedTuple):
    batches: int
    results: Results


def hands_dealt(ramp: Ramp, players: int, system: System) -> tuple[int, ...]:
    """Return the hands dealt at each count. A lone player's seat is taken while they sit out."""
    return tuple(max(ramp.hands_at(count), int(players == 1)) for count in system.counts)


class Simulation:
    """A simulation serves every ramp that has these `hands`, one for each of the system's counts."""

    def __init__(
        self, folder: Path, playbook: Playbook, system: System, players: int, hands: tuple[int, ...]
    ) -> None:
        self._playbook = playbook
        self._system = system
        self._others = players - 1
        self._hands = dict(zip(system.counts, hands, strict=True))
        rules = playbook.rules
        indices = [(index.name, index.threshold) for index in playbook.indices]
        table = f"{strategy_key(rules)} {rules.penetration} {rules.insurance}"
        self.key = f"{table} {system.id} {sorted(indices)} {players} {hands}"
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

        return Simulator(self._playbook, self._system, self._others, self._hands.__getitem__)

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

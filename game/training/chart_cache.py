"""This module works out each strategy chart once, and caches it for next time."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any, NamedTuple

from game.coach.chart import Cell, Chart, compute_chart
from game.engine.fields import FIELDS
from game.engine.parsing import read_value
from game.engine.rules import DEFAULT_TABLE, TABLES, Rules, playing_rules
from game.engine.state import Action
from game.training import ready_charts
from game.training.disk_cache import DiskCache


class _CachedChart(NamedTuple):
    edge: float
    moves: list[tuple[Cell, tuple[Action, ...]]]


@lru_cache(maxsize=64)
def strategy_key(rules: Rules) -> str:
    """Return a key that is the same for any two tables that play alike. The history stores it.

    It names its fields, so neither a new field nor a changed limit disturbs it.
    """
    return " ".join(f"{name}={value}" for name, value in sorted(playing_rules(rules).items()))


def rules_of_key(key: str) -> Rules:
    """Return rules that play as a strategy key says. Raise ValueError if the key is damaged."""
    named = dict(pair.split("=", 1) for pair in key.split())
    values: dict[str, Any] = {
        name: read_value(FIELDS[name], named[name])
        for name in named.keys() & FIELDS
        if FIELDS[name].affects_play
    }
    rules = replace(TABLES[DEFAULT_TABLE], insurance=False, **values)
    if strategy_key(rules) != key:
        raise ValueError("the key names no table")
    return rules


class ChartCache:
    """This class caches charts in memory and on disk. It is safe to use from several threads."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._disk_cache = DiskCache(folder, "chart", _CachedChart)
        self._memory_cache: dict[str, Chart] = {}
        self._locks: dict[str, Lock] = {}

    def at_once(self, rules: Rules) -> Chart | None:
        """Return the chart if it is ready-made or already in memory, or else None."""
        key = strategy_key(rules)
        if key not in self._memory_cache and (ready := ready_charts.find(key)):
            self._memory_cache[key] = ready
        return self._memory_cache.get(key)

    def get(self, rules: Rules, progress: Callable[[float], None] = lambda share: None) -> Chart:
        """Return the chart, which may take seconds to compute. `progress` can raise, to give up."""
        key = strategy_key(rules)
        with self._locks.setdefault(key, Lock()):
            if not self.at_once(rules):
                if not (cached := self._disk_cache.read(key)):
                    chart = compute_chart(rules, progress)
                    cached = self._disk_cache.write(
                        key, _CachedChart(chart.edge, list(chart.moves.items()))
                    )
                self._memory_cache[key] = Chart(cached.edge, dict(cached.moves))
            return self._memory_cache[key]

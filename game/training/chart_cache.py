"""Strategy charts, worked out once and kept for next time."""

import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from threading import Lock
from typing import Any

import msgspec

from game import __version__
from game.coach.chart import Cell, Chart, compute_chart
from game.engine.fields import FIELDS
from game.engine.parsing import read_value
from game.engine.rules import DEFAULT_TABLE, TABLES, Rules, playing_rules
from game.engine.state import Action
from game.storage import files
from game.training import ready_charts

_Kept = tuple[str, str, float, list[tuple[Cell, tuple[Action, ...]]]]


@lru_cache(maxsize=64)
def strategy_key(rules: Rules) -> str:
    """The same text for any two tables that play alike. The history stores it.

    It names its fields, so neither a new field nor a changed limit disturbs it.
    """
    return " ".join(f"{name}={value}" for name, value in sorted(playing_rules(rules).items()))


def rules_of_key(key: str) -> Rules:
    """A table that plays as the key says. ValueError if it is damaged."""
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
    """Safe to use from several threads."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._known: dict[str, Chart] = {}
        self._locks: dict[str, Lock] = {}

    def at_once(self, rules: Rules) -> Chart | None:
        """If it is ready-made, or has been asked for before."""
        key = strategy_key(rules)
        if key not in self._known and (ready := ready_charts.find(key)):
            self._known[key] = ready
        return self._known.get(key)

    def get(self, rules: Rules, progress: Callable[[float], None] = lambda share: None) -> Chart:
        """This may take seconds. `progress` can raise, to give up."""
        key = strategy_key(rules)
        with self._locks.setdefault(key, Lock()):
            if not self.at_once(rules):
                path = self._folder / f"{zlib.crc32(key.encode()):08x}.chart"
                self._known[key] = _read(path, key) or _write(
                    path, key, compute_chart(rules, progress)
                )
            return self._known[key]


def _read(path: Path, key: str) -> Chart | None:
    with suppress(OSError, ValueError, zlib.error, msgspec.DecodeError):
        # zlib's checksum turns any damage into a chart that is simply worked out again.
        packing = zlib.decompressobj()
        data = packing.decompress(files.read_limited(path), files.MOST_BYTES)
        version, kept_key, edge, moves = msgspec.json.decode(data, type=_Kept)
        if packing.eof and (version, kept_key) == (__version__, key):
            return Chart(edge, dict(moves))
    return None


def _write(path: Path, key: str, chart: Chart) -> Chart:
    with suppress(OSError):
        kept: _Kept = (__version__, key, chart.edge, list(chart.moves.items()))
        files.write_atomically(path, zlib.compress(msgspec.json.encode(kept)), sync=False)
    return chart

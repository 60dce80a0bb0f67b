"""The solver against the first release, in turns; and the simulator against the engine."""

import io
import json
import subprocess
import sys
import tarfile
import time
import tracemalloc
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median

from bootstrap import ROOT

from benchmarks import Row
from game.coach.counting.playbook import Playbook
from game.coach.counting.simulator import Simulator
from game.coach.counting.systems import HI_LO, count_at
from game.engine import TABLES, Deal, apply, legal_actions, new_table
from game.engine.cards import values_of
from game.engine.state import Move, upcard
from game.engine.view import view_of
from game.training.chart_cache import ChartCache
from game.training.sheet_cache import SheetCache

FIRST_RELEASE = "c8f446b"
CASINO = TABLES["casino"]
_TURNS = 5
# It uses only the public interface, so that either version can run it.
_SOLVING = """
import json, sys, time
from game.coach import evaluate, house_edge
from game.engine import TABLES

def cold(work, *question):
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("game.coach") else ():
            getattr(value, "cache_clear", int)()
    began = time.perf_counter()
    work(TABLES["casino"], *question)
    return time.perf_counter() - began

cold(evaluate, "T 6", "T")  # imports numpy
worst = max(cold(evaluate, f"{pair} {pair}", upcard) for pair in "A23" for upcard in "A23")
print(json.dumps([cold(house_edge), worst]))
"""


def _solve_in(folder: Path) -> list[float]:
    seconds: list[float] = json.loads(
        subprocess.check_output([sys.executable, "-c", _SOLVING], cwd=folder)
    )
    return seconds


def _indices(folder: Path) -> float:
    began = time.perf_counter()
    SheetCache(ChartCache(folder)).get(CASINO, HI_LO)
    return time.perf_counter() - began


def _engines_rate(book: Playbook) -> float:
    """Only the engine's own time counts."""
    state, taken, rounds = new_table(replace(CASINO, starting_chips=1_000_000), 1), 0.0, 2000
    for _ in range(rounds):
        move: Move | None = Deal(5)
        while move:
            began = time.perf_counter()
            state = apply(state, move)
            taken += time.perf_counter() - began
            hand, legal = values_of(state.hands[state.active].cards), legal_actions(state)
            move = (
                book.move(hand, upcard(state), legal, count_at(view_of(state), HI_LO).true)
                if legal
                else None
            )
    return rounds / taken


def _simulate(book: Playbook, rounds: int) -> float:
    began = time.perf_counter()
    for _ in Simulator(book, HI_LO).run(rounds, 1):
        pass
    return rounds / (time.perf_counter() - began)


def _peak_memory(book: Playbook, rounds: int) -> str:
    tracemalloc.start()
    _simulate(book, rounds)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{peak / 1e6:.0f}"


def measure(scratch: Path) -> Iterator[Row]:
    archive = subprocess.check_output(["git", "archive", FIRST_RELEASE, "game"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(scratch, filter="data")
    turns = [
        (*_solve_in(scratch), *_solve_in(ROOT), _indices(scratch / str(turn)))
        for turn in range(_TURNS)
    ]
    old_chart, old_worst, chart, worst, indices = map(median, zip(*turns, strict=True))
    yield (
        "The chart and edge, against the first release",
        f"{chart:.2f} s, {old_chart:.2f} s: {old_chart / chart:.1f}× as fast",
        "4×",
    )
    yield (
        "The worst decision, against it",
        f"{1000 * worst:.0f} ms, {1000 * old_worst:.0f} ms: {old_worst / worst:.1f}× as fast",
        "3×",
    )
    yield (
        "A table's indices, against one of its charts",
        f"{indices:.1f} s: {indices / old_chart:.1f}× as long",
        "3×",
    )
    yield "The same, once they are kept", f"{_indices(scratch / '0'):.2f} s", ""
    book = SheetCache(ChartCache(scratch / "0")).get(CASINO, HI_LO).playbook()
    rates = [(_simulate(book, 10_000_000), _engines_rate(book)) for _ in range(_TURNS)]
    simulator, engine = map(median, zip(*rates, strict=True))
    yield (
        "Rounds a second: the simulator with all indices, and the engine",
        f"{simulator:,.0f}, {engine:,.0f}: {simulator / engine:,.0f}×",
        "500×",
    )
    peaks = ", ".join(_peak_memory(book, rounds) for rounds in (2_000_000, 40_000_000))
    yield "The simulator's memory for 2 and 40 million rounds", f"{peaks} MB", "flat"

"""This module times the working out of a table's indices, and the simulator against the engine."""

import time
import tracemalloc
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median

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

CASINO = TABLES["casino"]
_TURNS = 5


def _time_indices(folder: Path) -> float:
    """Return the seconds taken to get the casino table's indices from a cache in the folder."""
    began = time.perf_counter()
    SheetCache(ChartCache(folder)).get(CASINO, HI_LO)
    return time.perf_counter() - began


def _engine_rate(book: Playbook) -> float:
    """Return the rounds a second that the engine plays, leaving out the time to choose moves."""
    state = new_table(replace(CASINO, starting_chips=1_000_000), 1)
    taken = 0.0
    rounds = 2000
    for _ in range(rounds):
        move: Move | None = Deal(5)
        while move:
            began = time.perf_counter()
            state = apply(state, move)
            taken += time.perf_counter() - began
            hand = values_of(state.hands[state.active].cards)
            legal = legal_actions(state)
            move = (
                book.move(hand, upcard(state), legal, count_at(view_of(state), HI_LO).true)
                if legal
                else None
            )
    return rounds / taken


def _simulator_rate(book: Playbook, rounds: int, others: int = 0) -> float:
    """Return the rounds a second that the simulator plays."""
    began = time.perf_counter()
    for _ in Simulator(book, HI_LO, others).run(rounds, 1):
        pass
    return rounds / (time.perf_counter() - began)


def _peak_memory(book: Playbook, rounds: int) -> str:
    tracemalloc.start()
    _simulator_rate(book, rounds)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return f"{peak / 1e6:.0f}"


def measure(scratch: Path) -> Iterator[Row]:
    indices = median(_time_indices(scratch / str(turn)) for turn in range(_TURNS))
    yield "A table's indices", f"{indices:.1f} s", ""
    yield "The same, once they are kept", f"{_time_indices(scratch / '0'):.2f} s", ""
    book = SheetCache(ChartCache(scratch / "0")).get(CASINO, HI_LO).playbook()
    rates = [(_simulator_rate(book, 10_000_000), _engine_rate(book)) for _ in range(_TURNS)]
    simulator, engine = map(median, zip(*rates, strict=True))
    yield (
        "Rounds a second: the simulator with all indices, and the engine",
        f"{simulator:,.0f}, {engine:,.0f}: {simulator / engine:,.0f}×",
        "500×",
    )
    full = median(_simulator_rate(book, 3_000_000, others=4) for _ in range(_TURNS))
    yield "The simulator with five seats, as a share of that", f"{full / simulator:.2f}", "0.2"
    peaks = ", ".join(_peak_memory(book, rounds) for rounds in (2_000_000, 40_000_000))
    yield "The simulator's memory for 2 and 40 million rounds", f"{peaks} MB", "flat"

"""This module times the coach at six decks, with every cache emptied first."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks import Row
from game.coach import advise, evaluate, house_edge
from game.coach.solver import dealer, hands, pricing
from game.engine import TABLES, Deal, apply, new_table
from game.matches.tournament import chances, styles

CASINO = TABLES["casino"]


def _cold(work: Callable[[], object]) -> float:
    """Empty the solver's caches, and return the milliseconds that `work` then takes."""
    dealer.dealer_for.cache_clear()
    hands.tree_for.cache_clear()
    hands.payoffs.cache_clear()
    pricing.every_hand.cache_clear()
    began = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - began)


def measure(scratch: Path) -> Iterator[Row]:
    evaluate(CASINO, "T 6", "T")  # imports numpy
    times: list[float] = []
    state = new_table(replace(CASINO, starting_chips=100_000), seed=1)
    while len(times) < 1000:
        if values := advise(state):
            times.append(_cold(partial(advise, state)))
        state = apply(state, max(values, key=values.__getitem__) if values else Deal(5))
    yield "A decision in play, median", f"{median(times):.1f} ms", "5 ms"
    pairs = [
        _cold(partial(evaluate, CASINO, f"{pair} {pair}", upcard))
        for pair in "A2345"
        for upcard in "A23456"
    ]
    yield "The worst decision", f"{max(times + pairs):.0f} ms", "150 ms"
    yield (
        "The chart and edge of `casino`",
        f"{_cold(partial(house_edge, CASINO)) / 1000:.1f} s",
        "3 s",
    )
    chances.joint_results.cache_clear()
    last_hand = styles.Turn((1100, 1000, 900, 1200, 800), (), places=1, hands_left=1)
    hint = _cold(partial(chances.advise, last_hand, [styles.reckless] * 4))
    yield "The first hint on a tournament's last bet, with five players", f"{hint:.0f} ms", "1 s"
    slowest = replace(
        CASINO, both_bust_push=True, hits_soft_17=True, hit_split_aces=True, resplit_aces=True
    )
    worst = max(
        _cold(partial(evaluate, slowest, hand, upcard))
        for hand in ("A A", "2 2")
        for upcard in "A2"
    )
    yield (
        "With two busts pushing, and every split allowed: the worst decision",
        f"{worst:.0f} ms",
        "150 ms",
    )
    yield (
        "The same rules: the chart and edge",
        f"{_cold(partial(house_edge, slowest)) / 1000:.1f} s",
        "3 s",
    )

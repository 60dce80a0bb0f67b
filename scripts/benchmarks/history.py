"""This module times the record, recording and launching, with a long history and with none."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import msgspec

from benchmarks import Row
from benchmarks.drawing import Player
from benchmarks.window import GAME, watched_screen
from game.engine import legal_actions
from game.storage.history.database import connect, transaction
from game.storage.history.records import Totals
from game.storage.paths import Home
from game.training.chart_cache import ChartCache
from game.training.recorder import Recorder
from game.ui.screens.record.screen import RecordScreen

_PLAYED = 100
_IN_A_COPY = {  # SQL for the columns that must differ in a copy of a round
    "id": "NULL",
    "key": "printf('%050d', number + :held)",
    "number": "number + :held",
    "hands": "number + :held",
}


def _play_rounds(folder: Path) -> float:
    """Play some rounds, and return the median milliseconds taken to judge and record one."""
    player = Player(folder, (1920, 1080), "instant")
    times = list[float]()
    live = player.app.services.active.game
    recorder = Recorder(Home(folder), ChartCache(Home(folder).charts))
    assert live
    while len(times) < _PLAYED:
        player.move()
        if not legal_actions(live.state):
            began = time.perf_counter()
            recorder.catch_up(with_saves=False)
            times.append(1000 * (time.perf_counter() - began))
    player.app.close()
    return median(times)


def lengthen(folder: Path, rounds: int) -> None:
    """Copy the rounds in the folder's history until it holds `rounds` of them."""
    with connect(Home(folder).history) as database, transaction(database):
        totals = msgspec.json.decode(
            database.execute("SELECT sums FROM totals").fetchone()[0], type=Totals
        )
        columns = [row[1] for row in database.execute("PRAGMA table_info(rounds)")]
        copied = ", ".join(_IN_A_COPY.get(column, column) for column in columns)
        while totals.rounds < rounds:
            more = min(totals.rounds, rounds - totals.rounds)
            database.execute(
                f"INSERT INTO rounds SELECT {copied} FROM rounds WHERE number <= :more ORDER BY number",
                {"held": totals.rounds, "more": more},
            )
            totals.rounds += more
            totals.pushes += more
        database.execute("UPDATE totals SET sums = ?", (msgspec.json.encode(totals).decode(),))


def measure(scratch: Path) -> Iterator[Row]:
    empty, long = scratch / "empty", scratch / "long"
    _play_rounds(long)
    lengthen(long, 100_000)
    player = Player(long, (1920, 1080), "instant")
    player.app.services.jobs.wait()
    began = time.perf_counter()
    player.app.go.open("record")
    scene = player.app.stack.top
    player.app.services.jobs.wait()
    player.frame()
    assert isinstance(scene, RecordScreen) and scene.record
    assert scene.record.totals.rounds == 100_000
    yield (
        "The record opens, with 100,000 rounds",
        f"{1000 * (time.perf_counter() - began):.0f} ms",
        "300 ms",
    )
    player.app.close()

    lengthen(long, 1_000_000)
    _play_rounds(empty)  # so that both have a saved game for the lobby to read
    Home(empty).history.unlink()
    with watched_screen() as watched:
        seconds = watched.launches({"empty": (GAME, empty), "long": (GAME, long)})
    yield (
        "Launch with 1,000,000 rounds, against none",
        f"{seconds['long'] / seconds['empty']:.2f}×",
        "1×",
    )
    turns = [(_play_rounds(empty), _play_rounds(long)) for _ in range(5)]
    few, many = map(median, zip(*turns, strict=True))
    yield (
        "Recording with 1,000,000 rounds, against none",
        f"{many / few:.2f}× ({many:.1f} ms against {few:.1f})",
        "1×",
    )

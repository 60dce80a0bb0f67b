"""Finished rounds and cash-outs that wait, as copies of their saves, to enter the history.

The save itself covers the moment before its copy is written, so no kill can lose a round.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.storage import files
from game.storage.paths import PRACTICE, Home
from game.storage.saved_game import SavedGame, latest_first
from game.storage.savefile import SaveError, Snapshot, encode, read_snapshot

ROUND, CASH_OUT = "round", "cash-out"


class Waiting(NamedTuple):
    kind: str
    snapshot: Snapshot
    path: Path | None = None


def key(snapshot: Snapshot) -> str:
    """Unique to a round, and in order of time."""
    hands = sum(vars(snapshot.state.tally).values())
    return f"{snapshot.finished:018}-{snapshot.game}-{hands:09}"


def add(home: Home, waiting: Waiting) -> None:
    path = home.pending / f"{key(waiting.snapshot)}.{waiting.kind}"
    files.write_atomically(path, encode(waiting.snapshot))


def last_rounds(home: Home) -> Iterator[Snapshot]:
    """The finished rounds that the saves themselves hold."""
    for name in sorted(set(latest_first(home)) - {PRACTICE}):
        with suppress(SaveError):
            snapshot = SavedGame(home, name).look().snapshot
            if snapshot and snapshot.finished and snapshot.state.hands:
                yield snapshot


def waiting(home: Home, with_saves: bool) -> Iterator[Waiting]:
    for path in sorted([*home.pending.glob(f"*.{ROUND}"), *home.pending.glob(f"*.{CASH_OUT}")]):
        try:
            yield Waiting(path.suffix[1:], read_snapshot(path), path)
        except (OSError, files.NewerFile):
            continue
        except files.BadFile:
            with suppress(OSError):
                files.set_aside(path)
    if with_saves:
        yield from (Waiting(ROUND, snapshot) for snapshot in last_rounds(home))

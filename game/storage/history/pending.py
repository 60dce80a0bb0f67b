"""This module queues finished rounds and cash-outs for the history, as copies of their saves.

The save itself covers the moment before its copy is written, so no kill can lose a round.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.engine.state import PERSON, Outcome, TableState, hands_of
from game.storage import files
from game.storage.paths import PRACTICE, Home
from game.storage.saved_game import SavedGame, latest_first
from game.storage.savefile import SaveError, Snapshot, encode, load

ROUND, CASH_OUT = "round", "cash-out"


class Waiting(NamedTuple):
    kind: str
    snapshot: Snapshot


def is_for_the_record(state: TableState) -> bool:
    """Return whether the person has played a round to its end, and neither sat it out nor had it void."""
    return any(hand.outcome not in (None, Outcome.VOID) for hand in hands_of(state, PERSON))


def key(snapshot: Snapshot) -> str:
    """Return the key that is unique to a round. The history stores it."""
    return f"{snapshot.finished:018}-{snapshot.game}-{snapshot.state.tally.hands:09}"


def queue(home: Home) -> list[Path]:
    """Return the waiting files in the order in which they came."""
    return sorted([*home.pending.glob(f"*.{ROUND}"), *home.pending.glob(f"*.{CASH_OUT}")])


def add(home: Home, waiting: Waiting) -> Path:
    """Add a round or a cash-out to the queue, and return its file.

    A name starts with its place in the queue, so that the order does not depend on the clock. A
    round is synced by the recorder, off the frame loop. A cash-out is synced at once, since its
    save is about to go.
    """
    snapshot = waiting.snapshot
    earlier = queue(home)
    ending = f"-{snapshot.game}-{snapshot.state.tally.hands:09}.{waiting.kind}"
    for path in earlier:
        if path.name.endswith(ending):  # a game that is opened again offers its last round again
            return path
    places = (int(found[0]) for path in earlier if (found := re.match(r"[0-9]{18}", path.name)))
    path = home.pending / f"{max(places, default=0) + 1:018}{ending}"
    files.write_atomically(path, encode(snapshot), sync=waiting.kind == CASH_OUT)
    return path


def make_durable(paths: list[Path]) -> None:
    for path in (*paths, *{path.parent for path in paths}):
        files.sync_to_disk(path)


def read(path: Path) -> Waiting:
    loaded = load(path)
    kind = path.suffix[1:]
    if not loaded.content.table or (loaded.flaw and kind == ROUND):
        raise files.BadFile("it cannot be played again")
    return Waiting(kind, loaded.content)


def last_rounds(home: Home) -> Iterator[Snapshot]:
    """Yield the finished rounds that the saves themselves hold."""
    for name in sorted(set(latest_first(home)) - {PRACTICE}):
        with suppress(SaveError):
            snapshot = SavedGame(home, name).look().content
            if snapshot and snapshot.finished and is_for_the_record(snapshot.state):
                yield snapshot

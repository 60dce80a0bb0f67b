"""This module stores matches under way and results in one file, so that they always agree."""

from datetime import date
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.engine.state import Action
from game.storage import migrations, versioned_json
from game.storage.paths import Home
from game.storage.stored_file import Found, StoredFile
from game.storage.versioned_json import Loaded

VERSION = versioned_json.version_after(migrations.PROGRESS)
Medal = Literal["", "bronze", "silver", "gold"]
MEDALS: tuple[Medal, ...] = ("", "bronze", "silver", "gold")
# A match goes by one of these names or by its date, so any other name is damage.
ROOM_NAMES = (
    *("stiff-hands", "doubling", "soft-hands", "pairs", "surrender"),
    *("aces-high", "no-hole-card", "charlie", "close-calls", "cards-gone"),
)


class Round(Struct, frozen=True, forbid_unknown_fields=True):
    moves: tuple[Action, ...] = ()
    hinted: tuple[int, ...] = ()  # places among the moves


_Start = Annotated[str, Meta(pattern=r"^[2-9TA]{2}/[2-9TA]/[2-9TA]{0,40}\Z")]


class Attempt(Struct, frozen=True, forbid_unknown_fields=True):
    seed: Annotated[str, Meta(pattern="^[0-9a-z-]{1,64}$")]
    # Each hand's first cards are kept, so that a room's mix can change under an unfinished match.
    starts: Annotated[tuple[_Start, ...], Meta(min_length=12, max_length=12)]
    rounds: tuple[Round, ...] = ()


class Result(Struct, frozen=True, forbid_unknown_fields=True):
    medal: Medal
    lead: Annotated[float, Meta(ge=-1e6, le=1e6)]  # in chips, over the rival
    marks: Annotated[str, Meta(pattern=r"^[+x?.]{0,40}$")]  # see matches/scoring.py
    # This is None in a result of version 1, when a match was won on chips.
    rivals_right: Annotated[int, Meta(ge=0, le=40)] | None = None

    @property
    def right(self) -> int:
        return self.marks.count("+")

    @property
    def is_won(self) -> bool:
        return self.lead > 0 if self.rivals_right is None else self.right >= self.rivals_right


class Progress(Struct, frozen=True, forbid_unknown_fields=True):
    version: int = VERSION
    latest: str = ""  # the attempt that was played last
    attempts: dict[str, Attempt] = {}
    results: dict[str, Result] = {}

    def __post_init__(self) -> None:
        for name in filter(None, (self.latest, *self.attempts, *self.results)):
            if name not in ROOM_NAMES and not _is_a_date(name):
                raise ValueError(f"{name[:20]!r} is neither a room nor a day")


def _is_a_date(name: str) -> bool:
    try:
        return date.fromisoformat(name).isoformat() == name
    except ValueError:
        return False


def best_of(first: Result, second: Result) -> Result:
    """Return the result with the better medal, or else the one that was won, or the more right."""

    def merit(result: Result) -> tuple[int, bool, int, bool]:
        is_in_hands = result.rivals_right is not None
        return MEDALS.index(result.medal), result.is_won, result.right, is_in_hands

    return max(first, second, key=merit)


def with_results_of(progress: Progress, other: Progress) -> Progress:
    """Add another's results to some progress, keeping the better where both have one."""
    results = other.results | {
        name: best_of(result, other.results.get(name, result))
        for name, result in progress.results.items()
    }
    return msgspec.structs.replace(progress, results=results)


def _load(path: Path) -> Loaded[Progress]:
    return versioned_json.read(path, migrations.PROGRESS, Progress)


class ProgressFile(StoredFile[Progress]):
    def __init__(self, home: Home) -> None:
        super().__init__(home.matches, _load)

    def progress_in(self, found: Found[Progress]) -> Progress:
        """Return what was found, with any result that only the fallback has, since none is ever removed."""
        return with_results_of(found.content or Progress(), self.read_fallback() or Progress())

    def store(self, progress: Progress) -> None:
        self.write(msgspec.json.encode(progress) + b"\n")
        self.write_fallback()


def read(home: Home) -> tuple[Progress, str]:
    """Return the progress and a notice of any damage. Raise SaveError if it must be left alone."""
    file = ProgressFile(home)
    found = file.look()
    return file.progress_in(found), found.notice()

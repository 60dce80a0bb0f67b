"""This module stores the tournaments under way, the cups won, and the friends' names and wins."""

from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.engine import audit
from game.engine.state import SEATS, TableState
from game.storage import files, migrations, savefile, versioned_json
from game.storage.names import tidy_name
from game.storage.paths import MATCH, TOURNAMENT, Home
from game.storage.saved_game import latest_first, played_lately
from game.storage.stored_file import Found, SaveError, StoredFile
from game.storage.versioned_json import Loaded

VERSION = versioned_json.version_after(migrations.TOURNAMENTS)
LONGEST_NAME = 16
Kind = Literal["cup", "friends"]
Stage = Literal["heat", "semi-final", "final", "friends"]
_Seat = Annotated[int, Meta(ge=0, lt=SEATS)]
_Bets = tuple[Annotated[int, Meta(ge=1, le=1_000_000)], ...]
_Times = Annotated[int, Meta(ge=0, le=1_000_000_000)]
_MOST_CHIPS = 1_000_000


def _check_name(name: str) -> None:
    if name and tidy_name(name, LONGEST_NAME) != name:
        raise ValueError("a name is impossible")


class Entrant(Struct, frozen=True, forbid_unknown_fields=True):
    name: str = ""  # a person's, which is optional
    rival: str = ""  # a rival's id, or nothing for a person

    def __post_init__(self) -> None:
        _check_name(self.name)


class LastHand(Struct, frozen=True, forbid_unknown_fields=True):
    marker: _Seat
    bets: _Bets


class Game(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """This is one table of a tournament. Its lists go by the players' numbers in `state`."""

    stage: Stage
    entrants: Annotated[tuple[Entrant, ...], Meta(min_length=2, max_length=SEATS)]
    waiting: tuple[str, ...] = ()  # the rivals of a cup's later tables
    marker: _Seat
    history: tuple[tuple[Decimal, ...], ...] = ()  # everyone's chips after each hand
    bets: _Bets = ()  # those made so far for the coming hand, in order from the marker
    last_hand: LastHand | None = None
    is_closed: bool = False  # its ending has been shown, and the cup's next table is to come
    state: TableState

    def __post_init__(self) -> None:
        seated = sorted(player for player in self.state.seats if player is not None)
        if seated != list(range(len(self.entrants))):
            raise ValueError("its players do not fit its seats")
        for row in self.history:
            is_money = all(chips.is_finite() and 0 <= chips < _MOST_CHIPS for chips in row)
            if len(row) != len(seated) or not is_money:
                raise ValueError("its standings are impossible")


class Party(Struct, frozen=True, forbid_unknown_fields=True):
    """These are the choices for the last tournament among friends."""

    people: Annotated[int, Meta(ge=2, le=SEATS)] = 2
    names: Annotated[tuple[str, ...], Meta(min_length=SEATS, max_length=SEATS)] = ("",) * SEATS
    has_rivals: bool = True

    def __post_init__(self) -> None:
        for name in self.names:
            _check_name(name)


class Tournaments(Struct, frozen=True, forbid_unknown_fields=True):
    version: int = VERSION
    latest: Kind = "cup"
    cups: _Times = 0
    wins: dict[str, _Times] = {}  # by each friend's name, in lower case
    party: Party = Party()
    games: dict[Kind, Game] = {}

    def wins_of(self, name: str) -> int:
        return self.wins.get(name.casefold(), 0)

    @property
    def in_progress(self) -> Kind | None:
        return self.latest if self.latest in self.games else next(iter(self.games), None)


def with_wins_of(stored: Tournaments, other: Tournaments) -> Tournaments:
    """Add another's cups and wins, keeping the greater count where both have one."""
    wins = other.wins | {
        name: max(won, other.wins.get(name, 0)) for name, won in stored.wins.items()
    }
    return replace(stored, cups=max(stored.cups, other.cups), wins=wins)


def _load(path: Path) -> Loaded[Tournaments]:
    loaded = versioned_json.read(path, migrations.TOURNAMENTS, Tournaments, savefile.read_card)
    for game in loaded.content.games.values():
        try:
            audit.check(game.state)
        except ValueError as error:
            raise files.invalid_content(error) from error
    return loaded


class TournamentsFile(StoredFile[Tournaments]):
    def __init__(self, home: Home) -> None:
        super().__init__(home.tournaments, _load)

    def tournaments_in(self, found: Found[Tournaments]) -> Tournaments:
        """Return what was found, with any win that only the fallback has, since none is ever removed."""
        return with_wins_of(found.content or Tournaments(), self.read_fallback() or Tournaments())

    def store(self, tournaments: Tournaments) -> None:
        self.write(msgspec.json.encode(tournaments, enc_hook=str) + b"\n")
        self.write_fallback()


def read_quietly(home: Home) -> Tournaments:
    """Read the tournaments without reporting any problem, since opening one does that."""
    with suppress(SaveError):
        file = TournamentsFile(home)
        return file.tournaments_in(file.look())
    return Tournaments()


def to_continue(home: Home, stored: Tournaments) -> Kind | None:
    """Return the tournament under way, unless a saved game or a match has been played since."""
    known = (TOURNAMENT, MATCH, *latest_first(home))
    latest = next((name for name in played_lately(home) if name in known), TOURNAMENT)
    return stored.in_progress if latest == TOURNAMENT else None

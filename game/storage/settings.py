"""This module stores the player's settings between games."""

from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from game.language import mark, tr
from game.storage import files, migrations, versioned_json
from game.storage.counted import IndicesLearnt, Plan, StandardId, SystemId, Thresholds, Ticks
from game.storage.stored_file import Found, SaveError, StoredFile
from game.storage.versioned_json import Loaded

VERSION = versioned_json.version_after(migrations.SETTINGS)
Pixels = Annotated[int, msgspec.Meta(ge=1, le=100_000)]
_Place = Annotated[int, msgspec.Meta(ge=-100_000, le=100_000)]
MOST_MONEY = 1_000_000_000
USUAL_SPEECH_RATE = 50
_Units = Annotated[float, msgspec.Meta(ge=0, le=10_000)]
_Times = Annotated[int, msgspec.Meta(ge=0)]


class DrillScore(msgspec.Struct, frozen=True):
    right: _Times = 0
    asked: _Times = 0
    best_time: _Times = 0  # in milliseconds, of a faultless run; 0 if there has been none


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    version: int = VERSION
    speed: Literal["relaxed", "normal", "fast", "instant"] = "normal"
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 90
    muted: bool = False
    four_colour: bool = False
    coach: bool = False
    quiet_coach: bool = False
    full_screen: bool = False
    window: tuple[Pixels, Pixels] | None = None
    coach_odds: bool = False
    room_tone: bool = False
    card_back: str = ""  # a prize, or nothing for the usual one
    felt: str = ""
    lesson_seen: bool = False
    counting: bool = False
    system: SystemId = "hi-lo"
    standard: StandardId = "indices"
    indices: IndicesLearnt = 5
    ramp: Annotated[tuple[_Units, ...], msgspec.Meta(min_length=1, max_length=100)] = (
        1,
        2,
        4,
        6,
        8,
    )
    # The table's smallest bet is the unit instead, if that is more.
    unit: Annotated[int, msgspec.Meta(ge=1, le=MOST_MONEY)] = 5
    bankroll: Annotated[int, msgspec.Meta(ge=1, le=MOST_MONEY)] = 5000
    spread: Annotated[int, msgspec.Meta(ge=1, le=100)] = 8
    rounds_an_hour: Annotated[int, msgspec.Meta(ge=1, le=1000)] = 80
    card_time: Annotated[int, msgspec.Meta(ge=0, le=5000)] = 1000  # milliseconds; 0 waits for a key
    drill_scores: dict[str, DrillScore] = {}
    speech: bool = False
    window_place: tuple[_Place, _Place] | None = None
    maximised: bool = False
    speech_rate: Annotated[int, msgspec.Meta(ge=0, le=100)] = USUAL_SPEECH_RATE
    study_table: str = ""  # the table last chosen in the drill or the school
    # The pace of the counting mode's casino option, or nothing if that is off.
    casino_pace: Literal["", "relaxed", "normal", "fast"] = ""
    has_counted: bool = False  # once it has been on, the table's menu keeps Counting
    ticks: Ticks = {}
    thresholds: dict[SystemId, Thresholds] = {}
    # This is the count of the ramp's first bet, less that of a ramp that names no counts.
    ramp_start: Annotated[int, msgspec.Meta(ge=-100, le=0)] = 0
    ramp_hands: tuple[Annotated[int, msgspec.Meta(ge=1, le=3)], ...] = ()
    language: str = ""  # a catalogue's code, or nothing for the desktop's language
    players: Annotated[int, msgspec.Meta(ge=1, le=5)] = 1  # in the planner, with the counter
    trip_hours: Annotated[int, msgspec.Meta(ge=1, le=10_000)] = 20
    risk: Annotated[int, msgspec.Meta(ge=1, le=50)] = 5  # the percentage that is accepted

    def __post_init__(self) -> None:
        if self.ramp_hands and len(self.ramp_hands) != len(self.ramp):
            raise ValueError("the ramp's hands do not match its bets")

    @property
    def is_a_counter(self) -> bool:
        """Whether the player has counted at a table, or has made a plan of their own."""
        usual = Settings()
        planned = ("ramp", "ramp_hands", "unit", "bankroll")
        is_planned = any(getattr(self, name) != getattr(usual, name) for name in planned)
        return self.counting or self.has_counted or is_planned

    @property
    def plan(self) -> Plan:
        thresholds = self.thresholds.get(self.system, {})
        return Plan(self.system, self.standard, self.indices, self.ticks, thresholds)


Change = Callable[[Settings], Settings]


def _load(path: Path) -> Loaded[Settings]:
    return versioned_json.read(path, migrations.SETTINGS, Settings)


class SettingsFile:
    """This class holds the settings in use, with a `notice` if they are not the file's."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = StoredFile(path, _load, has_fallback=False)
        self._unwritten: list[Change] = []
        self._found, self._error = Found[Settings]({}), ""
        try:
            self._found = self._file.open()
        except SaveError as error:
            self._error = str(error)
        self.current = self._found.content or Settings()

    @property
    def notice(self) -> str:
        """This is worded late, since the language is not known until the settings are read."""
        if self._error:
            return tr("{problem} The default settings apply.", problem=self._error)
        return self._found.notice(
            mark("{file} is damaged ({cause}). It is kept aside, and the default settings apply.")
        )

    def change(self, **changes: Any) -> None:
        """Set some of the settings, as `update` does."""
        new = {name: each for name, each in changes.items() if each != getattr(self.current, name)}
        if new:
            self.update(lambda settings: msgspec.structs.replace(settings, **new))

    def update(self, change: Change) -> None:
        """Apply a change both here and to what the file now holds, which another copy may have changed.

        If the file cannot be written, this raises OSError, and the change holds for this run.
        """
        from game.storage.lock import held_briefly  # the lobby needs no SQLite

        self.current = change(self.current)
        self._unwritten.append(change)
        with held_briefly(self.path.parent / "locks" / self.path.name):
            try:
                stored = self._file.open().content
            except SaveError as error:
                if isinstance(error.__cause__, files.NewerFile):
                    return
                raise OSError(files.cause(error.__cause__ or error)) from error
            merged = self.current
            if stored:
                merged = reduce(lambda settings, each: each(settings), self._unwritten, stored)
            self._file.write(msgspec.json.format(msgspec.json.encode(merged)) + b"\n")
        self._unwritten = []

"""The player's choices, kept between games."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from game.storage import files, migrations, versioned_json
from game.storage.counted import IndicesLearnt, Plan, StandardId, SystemId

VERSION = versioned_json.version_after(migrations.SETTINGS)
_WAIT_FOR_LOCK = 0.3
Pixels = Annotated[int, msgspec.Meta(ge=1, le=100_000)]
_Place = Annotated[int, msgspec.Meta(ge=-100_000, le=100_000)]
MOST_MONEY = 1_000_000_000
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
    ramp: Annotated[tuple[_Units, ...], msgspec.Meta(min_length=1, max_length=25)] = (1, 2, 4, 6, 8)
    unit: Annotated[int, msgspec.Meta(ge=1, le=MOST_MONEY)] = (
        5  # or the smallest bet, if that is more
    )
    bankroll: Annotated[int, msgspec.Meta(ge=1, le=MOST_MONEY)] = 5000
    spread: Annotated[int, msgspec.Meta(ge=1, le=100)] = 8
    rounds_an_hour: Annotated[int, msgspec.Meta(ge=1, le=1000)] = 80
    card_time: Annotated[int, msgspec.Meta(ge=0, le=5000)] = 1000  # milliseconds; 0 waits for a key
    drill_scores: dict[str, DrillScore] = {}
    speech: bool = False
    window_place: tuple[_Place, _Place] | None = None
    maximised: bool = False

    @property
    def plan(self) -> Plan:
        return Plan(self.system, self.standard, self.indices)


class SettingsFile:
    """`current` is always usable. `notice` says why it is not what the file held."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.current = Settings()
        self.notice = ""
        self._unwritten: dict[str, Any] = {}
        try:
            self.current = self._read()[0]
        except (OSError, files.BadFile) as error:
            cause = files.cause(error)
            self.notice = f"{path.name} cannot be used ({cause}), so the default settings apply."
            if not isinstance(error, OSError | files.NewerFile):
                with suppress(OSError):
                    files.set_aside(path)

    def change(self, **changes: Any) -> None:
        """The change holds for this run even if it cannot be written, which raises OSError."""
        from game.storage.lock import Lock  # the lobby needs no SQLite

        changes = {name: new for name, new in changes.items() if new != getattr(self.current, name)}
        if not changes:
            return
        self.current = msgspec.structs.replace(self.current, **changes)
        self._unwritten |= changes
        lock = Lock(self.path.parent / "locks" / self.path.name, _WAIT_FOR_LOCK)
        lock.take()
        try:
            self._write_changes()
        finally:
            lock.release()

    def _read(self) -> tuple[Settings, int]:
        try:
            return versioned_json.read(self.path, migrations.SETTINGS, Settings)
        except (FileNotFoundError, NotADirectoryError):
            return Settings(), VERSION

    def _write_changes(self) -> None:
        """Another copy of the game may have changed the rest."""
        try:
            stored, version = self._read()
        except files.NewerFile:
            return
        except files.BadFile:
            files.set_aside(self.path)
            stored, version = self.current, VERSION
        versioned_json.keep_old_version(self.path, version, migrations.SETTINGS)
        text = msgspec.json.encode(msgspec.structs.replace(stored, **self._unwritten))
        files.write_atomically(self.path, msgspec.json.format(text) + b"\n")
        self._unwritten = {}

"""The player's choices, kept between games."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from game.storage import files

VERSION = 1
Pixels = Annotated[int, msgspec.Meta(ge=1, le=100_000)]


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    version: int = VERSION
    speed: Literal["relaxed", "normal", "fast", "instant"] = "normal"
    volume: Annotated[int, msgspec.Meta(ge=0, le=100)] = 60
    muted: bool = False
    four_colour: bool = False
    coach: bool = False
    quiet_coach: bool = False
    full_screen: bool = False
    window: tuple[Pixels, Pixels] | None = None


class SettingsFile:
    """`current` is always usable. `notice` says why it is not what the file held."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.current = Settings()
        self.notice = ""
        self._writable = True
        try:
            text = files.checked_json(files.read_limited(path), VERSION)
            with files.naming_bad_json():
                self.current = msgspec.json.decode(text, type=Settings)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, files.BadFile) as error:
            self.notice = (
                f"{path.name} cannot be used ({files.cause(error)}), so the default settings apply."
            )
            self._writable = False
            if not isinstance(error, OSError | files.NewerFile):
                with suppress(OSError):
                    files.set_aside(path)
                    self._writable = True

    def change(self, **changes: Any) -> None:
        """The change holds for this run even if it cannot be written, which raises OSError."""
        changed = msgspec.structs.replace(self.current, **changes)
        if changed != self.current:
            self.current = changed
            if self._writable:
                files.write_atomically(
                    self.path, msgspec.json.format(msgspec.json.encode(changed)) + b"\n"
                )

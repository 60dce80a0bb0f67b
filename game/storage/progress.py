"""Matches under way and the results of finished ones. One file holds both, so they always agree."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.engine.state import Action
from game.storage import files, migrations, versioned_json
from game.storage.paths import Home
from game.storage.savefile import SaveError

VERSION = versioned_json.version_after(migrations.PROGRESS)
Medal = Literal["", "bronze", "silver", "gold"]
MEDALS: tuple[Medal, ...] = ("", "bronze", "silver", "gold")


class Round(Struct, frozen=True, forbid_unknown_fields=True):
    moves: tuple[Action, ...] = ()
    hinted: tuple[int, ...] = ()  # places among the moves


class Attempt(Struct, frozen=True, forbid_unknown_fields=True):
    seed: Annotated[str, Meta(pattern="^[0-9a-z-]{1,64}$")]
    rounds: tuple[Round, ...] = ()


class Result(Struct, frozen=True, forbid_unknown_fields=True):
    medal: Medal
    lead: Annotated[float, Meta(ge=-1e6, le=1e6)]  # in chips, over the rival
    marks: Annotated[str, Meta(pattern=r"^[+x?.]{0,40}$")]  # see matches/scoring.py


class Progress(Struct, frozen=True, forbid_unknown_fields=True):
    version: int = VERSION
    latest: str = ""  # the attempt that was played last
    attempts: dict[str, Attempt] = {}
    results: dict[str, Result] = {}


def read(home: Home) -> tuple[Progress, str]:
    """With a notice of any damage. SaveError if the file must be left alone."""
    notice = ""
    for path in (home.matches, _fallback(home)):
        try:
            return versioned_json.read(path, migrations.PROGRESS, Progress)[0], notice
        except (FileNotFoundError, NotADirectoryError):
            continue
        except (files.NewerFile, OSError) as error:
            raise SaveError(
                f"{path.name} cannot be opened: {files.cause(error)}. "
                f"It has been left as it is, in {path.parent}."
            ) from error
        except files.BadFile as error:
            notice = (
                notice
                or f"{path.name} is damaged ({error}). It is kept, and any good copy is used."
            )
    return Progress(), notice


def keep_what_was_there(home: Home) -> None:
    """Before the first write: set aside a damaged file, and copy one from a later version."""
    for path in (home.matches, _fallback(home)):
        try:
            versioned_json.read(path, migrations.PROGRESS, Progress)
        except FileNotFoundError:
            continue
        except files.NewerFile:
            files.keep_a_copy(path, home.root, f"{path.name}.replaced")
        except files.BadFile:
            files.set_aside(path)


def write(home: Home, progress: Progress) -> None:
    data = msgspec.json.encode(progress) + b"\n"
    files.write_atomically(home.matches, data)
    with suppress(OSError):
        files.write_atomically(_fallback(home), data, sync=False)


def _fallback(home: Home) -> Path:
    return home.matches.with_suffix(".json.bak")

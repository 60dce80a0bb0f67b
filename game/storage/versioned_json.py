"""This module reads JSON files that carry a version, and brings their content up to date."""

import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from game.language import mark, tr
from game.storage import files
from game.storage.files import BadFile, NewerFile
from game.storage.migrations import JsonStep

Content = TypeVar("Content")
_NEWER = mark("it is from a newer version of the game")


class Loaded(NamedTuple, Generic[Content]):
    content: Content
    old_version: int | None  # the version on disk, if it had to be migrated
    flaw: str = ""  # why part of the file had to be left out


class _Versioned(msgspec.Struct):
    version: int


def version_after(steps: Sequence[JsonStep]) -> int:
    return 1 + len(steps)


def read(
    path: Path,
    steps: Sequence[JsonStep],
    kind: type[Content],
    hook: Callable[[type, Any], Any] | None = None,
) -> Loaded[Content]:
    """Read a file of any released version, without changing it. Raise OSError or BadFile."""
    data = files.read_limited(path)
    if not data.strip():
        raise BadFile(tr("it is empty"))
    try:
        document = json.loads(data)
        stored = msgspec.convert(document, _Versioned).version
    except RecursionError as error:
        raise BadFile(tr("it is nested too deeply")) from error
    except ValueError as error:
        opening = re.match(rb'\s*{\s*"version"\s*:\s*(\d{1,9})', data)
        if opening and int(opening[1]) > version_after(steps):  # only that version can judge it
            raise NewerFile(tr(_NEWER)) from error
        raise BadFile(
            tr("it is cut short or malformed: {detail}", detail=str(error)[:100])
        ) from error
    if stored > version_after(steps):
        raise NewerFile(tr(_NEWER))
    if stored < 1:
        raise BadFile(tr("its version is unknown"))
    try:
        for step in steps[stored - 1 :]:
            step(document)
    except (LookupError, TypeError, AttributeError) as error:
        raise BadFile(tr("it lacks parts that version {version} has", version=stored)) from error
    try:
        document["version"] = version_after(steps)
        content = msgspec.convert(document, kind, dec_hook=hook)
    except ValueError as error:
        raise files.invalid_content(error) from error
    return Loaded(content, stored if stored < version_after(steps) else None)

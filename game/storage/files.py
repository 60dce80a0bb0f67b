"""This module reads and writes files so that nothing is lost."""

import os
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import IO

from game.language import mark, tr

MOST_BYTES = 1_000_000
_RANDOM_BYTES = 6  # in the name of a temporary file
_RETRY_PAUSES = (0.01, 0.04)  # a virus scanner lets go of a file within moments
# The system gives these in English.
_USUAL_CAUSES = (
    mark("no space left on device"),
    mark("permission denied"),
    mark("read-only file system"),
    mark("input/output error"),
    mark("no such file or directory"),
    mark("is a directory"),
    mark("not a directory"),
)


class BadFile(ValueError):
    """The file was read, but its content cannot be used."""


class NewerFile(BadFile):
    """The file was written by a later version of the game."""


def invalid_content(error: ValueError) -> BadFile:
    """Return the error for content that fails a check. A library's own words stay English."""
    return BadFile(tr("it is not valid: {detail}", detail=" ".join(str(error).split())[:120]))


def read_limited(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise BadFile(tr("it is larger than 1 MB"))
    return data


def write_atomically(path: Path, data: bytes, sync: bool = True) -> None:
    """Write a file so that it holds its old content or the new, whenever the program stops."""
    for pause in _RETRY_PAUSES:
        with suppress(OSError):
            return _write_once(path, data, sync)
        time.sleep(pause)
    return _write_once(path, data, sync)


def _write_once(path: Path, data: bytes, sync: bool) -> None:
    with replacing(path, sync) as file:
        file.write(data)


@contextmanager
def replacing(path: Path, sync: bool = True) -> Iterator[IO[bytes]]:
    """Yield a temporary file that replaces the path once it is whole, or else is removed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # tempfile would make it private to the user, which an export should not be.
    temporary = path.with_name(f"{path.name}.{os.urandom(_RANDOM_BYTES).hex()}.tmp")
    try:
        with temporary.open("xb") as file:
            yield file
            file.flush()
            if sync:
                _flush_to_the_drive(file.fileno())
        temporary.replace(path)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    if sync:
        sync_to_disk(path.parent)


def _flush_to_the_drive(descriptor: int) -> None:
    if sys.platform == "darwin":  # its fsync leaves the data in the drive's own cache
        import fcntl

        with suppress(OSError):  # a network drive may lack this
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def remove_temporaries(folder: Path) -> None:
    """Delete the half-written files that a killed game left in a folder.

    If another copy of the game is writing one just now, its write fails and is tried again.
    """
    with suppress(OSError):
        for leftover in folder.glob(f"*.{'[0-9a-f]' * 2 * _RANDOM_BYTES}.tmp"):
            with suppress(OSError):
                leftover.unlink()


def sync_to_disk(path: Path) -> None:
    with suppress(OSError):  # Windows cannot sync a folder, and does not need to
        descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
        try:
            _flush_to_the_drive(descriptor)
        finally:
            os.close(descriptor)


def unused_path(folder: Path, stem: str, suffix: str = "") -> Path:
    return next(path for n in count(1) if not (path := folder / f"{stem}-{n}{suffix}").exists())


def set_aside(path: Path) -> Path:
    """Give a damaged file a name that nothing will write over."""
    return path.rename(unused_path(path.parent, f"{path.name}.damaged"))


def keep_a_copy(path: Path, folder: Path, stem: str, suffix: str = "") -> None:
    """Copy a file into a folder under a numbered name, unless a copy there has the same bytes."""
    data = path.read_bytes()
    if all(copy.read_bytes() != data for copy in folder.glob(f"{stem}-*{suffix}")):
        write_atomically(unused_path(folder, stem, suffix), data)


def modified(path: Path) -> int | None:
    """Return when a file was last written, in nanoseconds, or None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns if stat.S_ISREG(status.st_mode) else None


def cause(error: BaseException) -> str:
    """Describe an error in a few words, without its number or path."""
    if isinstance(error, OSError) and error.strerror:
        words = error.strerror.lower()
        return tr(words) if words in _USUAL_CAUSES else words
    return str(error)

"""Reading and writing files so that nothing is lost."""

import codecs
import os
import re
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

import msgspec

MOST_BYTES = 1_000_000
MOST_NESTING = 20
_RETRY_PAUSES = (0.01, 0.04)  # a virus scanner lets go of a file within moments


class BadFile(ValueError):
    """The file was read, but its content cannot be used."""


class NewerFile(BadFile):
    """The file was written by a later version of the game."""


class _Versioned(msgspec.Struct):
    version: int


def read_limited(path: Path) -> bytes:
    with path.open("rb") as file:
        data = file.read(MOST_BYTES + 1)
    if len(data) > MOST_BYTES:
        raise BadFile("it is larger than 1 MB")
    return data


def decode_text(data: bytes) -> str:
    """Text as any common editor saves it."""
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif data[:2].count(0) == 1:
        encodings = ["utf-16-le" if data[0] else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if "\0" not in text:
                return text
    raise BadFile("it is not text")


def checked_json(data: bytes, version: int) -> str:
    """The text of a JSON object, once its depth and its `version` have been checked."""
    text = decode_text(data)
    if not text.strip():
        raise BadFile("it is empty")
    depth = 0
    for token in re.finditer(r'"(?:[^"\\]|\\.?)*+"?|[][{}]', text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > MOST_NESTING:
            raise BadFile("it is nested too deeply")
    with naming_bad_json():
        found = msgspec.json.decode(text, type=_Versioned).version
    if found > version:
        raise NewerFile("it is from a newer version of the game")
    if found < 1:
        raise BadFile("its version is unknown")
    return text


@contextmanager
def naming_bad_json() -> Iterator[None]:
    try:
        yield
    except msgspec.DecodeError as error:
        raise BadFile(" ".join(str(error).split())[:120]) from error


def write_atomically(path: Path, data: bytes, sync: bool = True) -> None:
    """The path holds its old content or the new, whenever the program stops."""
    for pause in _RETRY_PAUSES:
        with suppress(OSError):
            return _write_once(path, data, sync)
        time.sleep(pause)
    return _write_once(path, data, sync)


def _write_once(path: Path, data: bytes, sync: bool) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f"{path.name}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            if sync:
                os.fsync(file.fileno())
        temporary.replace(path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
    if sync:
        _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot, and does not need to
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def unused_path(folder: Path, stem: str, suffix: str = "") -> Path:
    return next(path for n in count(1) if not (path := folder / f"{stem}-{n}{suffix}").exists())


def set_aside(path: Path) -> Path:
    """Give a damaged file a name that nothing will write over."""
    return path.rename(unused_path(path.parent, f"{path.name}.damaged"))


def modified(path: Path) -> int | None:
    """When a file was last written, in nanoseconds, or None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns if stat.S_ISREG(status.st_mode) else None


def cause(error: BaseException) -> str:
    """An error in a few words, without its number or path."""
    return error.strerror.lower() if isinstance(error, OSError) and error.strerror else str(error)


def lock(path: Path) -> BinaryIO | None:
    """Hold a lock until the file is closed or the process dies. BlockingIOError if it is taken.

    Where no lock can be made, as in a read-only folder, the answer is None.
    """
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("ab")
    except OSError:
        return None
    try:
        _lock_open_file(file)
    except OSError as error:
        file.close()
        if isinstance(error, BlockingIOError | PermissionError):
            raise BlockingIOError(path) from error
        return None
    return file


def _lock_open_file(file: BinaryIO) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)

"""This module caches slow answers on disk by key. Any that is lost is simply worked out again."""

import zlib
from contextlib import suppress
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from game import __version__
from game.storage import files

Answer = TypeVar("Answer")


class DiskCache(Generic[Answer]):
    def __init__(self, folder: Path, suffix: str, kind: type[Answer]) -> None:
        self._folder = folder
        self._suffix = suffix
        self._kind = kind

    def _path(self, key: str) -> Path:
        return self._folder / f"{zlib.crc32(key.encode()):08x}.{self._suffix}"

    def read(self, key: str) -> Answer | None:
        with suppress(OSError, ValueError, zlib.error, msgspec.DecodeError):
            decompressor = zlib.decompressobj()  # its checksum finds any damage
            data = decompressor.decompress(files.read_limited(self._path(key)), files.MOST_BYTES)
            version, cached_key, answer = msgspec.json.decode(
                data, type=tuple[str, str, msgspec.Raw]
            )
            if decompressor.eof and (version, cached_key) == (__version__, key):
                return msgspec.json.decode(answer, type=self._kind)
        return None

    def write(self, key: str, answer: Answer) -> Answer:
        with suppress(OSError):
            data = zlib.compress(msgspec.json.encode((__version__, key, answer)))
            files.write_atomically(self._path(key), data, sync=False)
        return answer

"""This module provides standard output to a program that may have been started without any."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress


class Unseen(io.StringIO):
    """This stream collects what is printed when there is no console to show it."""

    def forget(self) -> None:
        self.seek(0)
        self.truncate()


@contextmanager
def usable() -> Iterator[Unseen]:
    unseen = Unseen()
    before = (sys.stdout, sys.stderr)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or _parent_console() or unseen
        if isinstance(stream, io.TextIOWrapper):
            # A path may not fit the console's encoding.
            stream.reconfigure(errors="backslashreplace")
        setattr(sys, name, stream)
    try:
        yield unseen
    finally:
        sys.stdout, sys.stderr = before


def _parent_console() -> io.TextIOWrapper | None:
    """Open the console that started the program, which a windowed one on Windows must ask for."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.AttachConsole(-1)
        with suppress(OSError):
            return open("CONOUT$", "w", buffering=1, encoding="utf-8")  # noqa: PTH123
    return None


def discard_output() -> None:
    """Discard further output, so that the last flush does not fail once `head` or the like has gone."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

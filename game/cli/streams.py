"""Standard output for a program that may have been started without any."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress


class Unseen(io.StringIO):
    """Collects what was printed with nowhere to go."""

    def forget(self) -> None:
        self.seek(0)
        self.truncate()


@contextmanager
def usable() -> Iterator[Unseen]:
    unseen, before = Unseen(), (sys.stdout, sys.stderr)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or _parent_console() or unseen
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(
                errors="backslashreplace"
            )  # a path may not fit the console's encoding
        setattr(sys, name, stream)
    try:
        yield unseen
    finally:
        sys.stdout, sys.stderr = before


def _parent_console() -> io.TextIOWrapper | None:
    """A windowed program on Windows must ask for the console that started it."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.AttachConsole(-1)
        with suppress(OSError):
            return open("CONOUT$", "w", buffering=1, encoding="utf-8")  # noqa: PTH123
    return None


def discard_output() -> None:
    """After a reader such as `head` has gone, so that the last flush does not fail too."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())

"""This module cuts the time and memory that it takes to reach the first frame."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from threading import Thread

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # from glibc's malloc.h
_MEGABYTE = 1 << 20


def share_one_heap() -> None:
    """Make all threads share one heap on Linux. Call this before any thread starts.

    Otherwise each thread keeps the memory of its largest picture to itself.
    """
    if sys.platform == "linux" and (tune := getattr(ctypes.CDLL(None), "mallopt", None)):
        tune(_M_ARENA_MAX, 1)
        # Fresh memory is slow to touch, so one picture's is kept for the next.
        tune(_M_MMAP_THRESHOLD, 16 * _MEGABYTE)
        tune(_M_TRIM_THRESHOLD, 32 * _MEGABYTE)


@contextmanager
def loading_the_first_screen(at_a_table: bool) -> Iterator[Thread]:
    """Load the first screen on a thread, while the caller waits for the desktop to open a window."""

    def load() -> None:
        if not at_a_table:
            from game.ui.graphics.images import read_ahead

            read_ahead("lobby.jpg")
        import_module("game.ui.loop")
        import_module(f"game.ui.screens.{'play.free_play' if at_a_table else 'lobby.screen'}")

    loading = Thread(target=load)
    loading.start()
    try:
        yield loading
    finally:
        loading.join()

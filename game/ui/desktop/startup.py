"""The quickest and leanest way to the first frame."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from threading import Thread

_NOT_YET = [
    *(f"pygame.{part}" for part in ("_debug", "system", "mixer", "mixer_music", "typing")),
    "importlib.resources",  # without it, pygame finds its icon by a plain path
]
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # from glibc's malloc.h
_MEGABYTE = 1 << 20


def share_one_heap() -> None:
    """Before any thread starts. Otherwise each keeps the memory of its largest picture to itself."""
    if sys.platform == "linux" and (tune := getattr(ctypes.CDLL(None), "mallopt", None)):
        tune(_M_ARENA_MAX, 1)
        # Fresh memory is slow to touch, so one picture's is kept for the next.
        tune(_M_MMAP_THRESHOLD, 16 * _MEGABYTE)
        tune(_M_TRIM_THRESHOLD, 32 * _MEGABYTE)


def import_pygame() -> None:
    """pygame takes these parts to be missing. Each can still be imported by its name."""
    held_back = [name for name in _NOT_YET if name not in sys.modules]
    sys.modules.update(dict.fromkeys(held_back))  # type: ignore[arg-type]
    try:
        import_module("pygame")
    finally:
        for name in held_back:
            del sys.modules[name]


@contextmanager
def loading_the_first_screen(at_a_table: bool) -> Iterator[Thread]:
    """The desktop takes as long to answer and open a window, so it is asked meanwhile."""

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

"""The few calls of SDL's own that pygame lacks. Unlike pygame's, they let other threads run."""

import ctypes
import sys
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import pygame

VIDEO = 0x20


@cache
def function(name: str) -> Callable[..., int] | None:
    module = Path(pygame.base.__file__)
    library = module.with_name("SDL2.dll") if sys.platform == "win32" else module
    try:
        return getattr(ctypes.CDLL(str(library)), name, None)
    except OSError:
        return None


def screens() -> list[pygame.Rect]:
    """Where each lies, in a window's units. On a scaled Windows, pygame's own sizes are in pixels."""
    found, bounds = [], (ctypes.c_int * 4)()
    for number in range(pygame.display.get_num_displays()):
        if (measure := function("SDL_GetDisplayBounds")) and not measure(number, bounds):
            found.append(pygame.Rect(*bounds))
    return found or [pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])]


def _call_on(window: pygame.Window, name: str, *arguments: object) -> bool:
    """False if it could not be done."""
    find, call = function("SDL_GetWindowFromID"), function(name)
    if not (find and call):
        return False
    find.restype = ctypes.c_void_p  # type: ignore[attr-defined]
    return not call(ctypes.c_void_p(find(window.id)), *arguments)


def show_areas(window: pygame.Window, areas: Sequence[pygame.Rect]) -> bool:
    """Copy only these to the screen."""
    numbers = (ctypes.c_int * (4 * len(areas)))(*(number for area in areas for number in area))
    return _call_on(window, "SDL_UpdateWindowSurfaceRects", numbers, len(areas))


def opening_place(window: pygame.Window) -> tuple[int, int]:
    """What to ask for, to open where it is now. On X11 that is the corner of its frame."""
    (x, y), top, left = window.position, ctypes.c_int(), ctypes.c_int()
    if pygame.display.get_driver() == "x11":
        _call_on(
            window, "SDL_GetWindowBordersSize", ctypes.byref(top), ctypes.byref(left), None, None
        )
    return x - left.value, y - top.value

"""This module makes the few SDL calls that pygame lacks. Unlike pygame's, they let other threads run."""

import ctypes
import sys
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import pygame

VIDEO = 0x20


@cache
def function(name: str) -> Callable[..., int] | None:
    """Return the SDL function of this name, or None if it cannot be loaded."""
    module = Path(pygame.base.__file__)
    library = module.with_name("SDL2.dll") if sys.platform == "win32" else module
    try:
        return getattr(ctypes.CDLL(str(library)), name, None)
    except OSError:
        return None


def screens() -> list[pygame.Rect]:
    """Return each screen's rectangle, in a window's units.

    On a scaled Windows desktop, pygame's own sizes are in pixels instead.
    """
    found = []
    bounds = (ctypes.c_int * 4)()
    for number in range(pygame.display.get_num_displays()):
        if (measure := function("SDL_GetDisplayBounds")) and not measure(number, bounds):
            found.append(pygame.Rect(*bounds))
    return found or [pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])]


def _call_on(window: pygame.Window, name: str, *arguments: object) -> bool:
    """Call an SDL function on a window, and return whether it succeeded."""
    find, call = function("SDL_GetWindowFromID"), function(name)
    if not (find and call):
        return False
    find.restype = ctypes.c_void_p  # type: ignore[attr-defined]
    return not call(ctypes.c_void_p(find(window.id)), *arguments)


def show_areas(window: pygame.Window, areas: Sequence[pygame.Rect]) -> bool:
    """Copy only these areas of the window to the screen, and return whether that succeeded."""
    numbers = (ctypes.c_int * (4 * len(areas)))(*(number for area in areas for number in area))
    return _call_on(window, "SDL_UpdateWindowSurfaceRects", numbers, len(areas))


def opening_place(window: pygame.Window) -> tuple[int, int]:
    """Return the position that reopens a window where it is now. On X11 that is its frame's corner."""
    (x, y) = window.position
    top = ctypes.c_int()
    left = ctypes.c_int()
    if pygame.display.get_driver() == "x11":
        _call_on(
            window, "SDL_GetWindowBordersSize", ctypes.byref(top), ctypes.byref(left), None, None
        )
    return x - left.value, y - top.value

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
    """Where each lies on the desktop."""
    found, bounds = [], (ctypes.c_int * 4)()
    for number in range(pygame.display.get_num_displays()):
        if (measure := function("SDL_GetDisplayBounds")) and not measure(number, bounds):
            found.append(pygame.Rect(*bounds))
    return found


def show_areas(window: pygame.Window, areas: Sequence[pygame.Rect]) -> bool:
    """Copy only these to the screen. False if that could not be done."""
    find, update = function("SDL_GetWindowFromID"), function("SDL_UpdateWindowSurfaceRects")
    if not (find and update):
        return False
    find.restype = ctypes.c_void_p  # type: ignore[attr-defined]
    numbers = (ctypes.c_int * (4 * len(areas)))(*(number for area in areas for number in area))
    return not update(ctypes.c_void_p(find(window.id)), numbers, len(areas))

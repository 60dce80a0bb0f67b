"""The few calls of SDL's own that pygame lacks. Unlike pygame's, they let other threads run."""

import ctypes
import sys
from collections.abc import Callable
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

"""Importing pygame without the parts that the first frame has no use for."""

import sys
from importlib import import_module

_NOT_YET = ("pygame._debug", "pygame.system", "pygame.mixer", "pygame.mixer_music")


def import_pygame() -> None:
    """pygame takes these parts to be missing. Each can still be imported by its name."""
    held_back = [name for name in _NOT_YET if name not in sys.modules]
    sys.modules.update(dict.fromkeys(held_back))  # type: ignore[arg-type]
    try:
        import_module("pygame")
    finally:
        for name in held_back:
            del sys.modules[name]

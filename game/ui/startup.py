"""The quickest way to the first frame."""

import sys
from importlib import import_module
from threading import Thread

_NOT_YET = [
    *(f"pygame.{part}" for part in ("_debug", "system", "mixer", "mixer_music", "typing")),
    "importlib.resources",  # without it, pygame finds its icon by a plain path
]


def import_pygame() -> None:
    """pygame takes these parts to be missing. Each can still be imported by its name."""
    held_back = [name for name in _NOT_YET if name not in sys.modules]
    sys.modules.update(dict.fromkeys(held_back))  # type: ignore[arg-type]
    try:
        import_module("pygame")
    finally:
        for name in held_back:
            del sys.modules[name]


def open_display_while_importing(modules: list[str]) -> None:
    """The desktop takes as long to answer as these take to load. NoDisplay if there is none."""
    from game.ui.display import start_display

    loading = Thread(target=lambda: [import_module(name) for name in modules])
    loading.start()
    try:
        start_display()
    finally:
        loading.join()

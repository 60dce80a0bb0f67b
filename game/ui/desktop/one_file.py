"""This module loads the one-file build into memory, since a cleaner may empty its temporary folder."""

import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from game.ui.graphics import fonts, images, theme

# These would be read from that folder when first used. The game's own modules are in the program.
_LIBRARIES = (
    *("numpy", "numpy.random", "sqlite3", "csv", "tomllib", "zlib", "_queue"),
    *("statistics", "logging.handlers", "traceback", "unicodedata", "zipfile"),
    *(f"encodings.{name}" for name in ("utf_8_sig", "utf_16_be", "utf_16_le", "cp437", "cp1252")),
)


def is_unpacked() -> bool:
    return Path(getattr(sys, "_MEIPASS", "")).name.startswith("_MEI")


def load_everything() -> None:
    """Read every bundled font, sprite, language and library. This is slow, so call it on a thread.

    A file that has gone already is reported when it is needed.
    """
    from game.training import ready_charts
    from game.ui.services import languages

    with suppress(OSError, ImportError):
        for face in {kind.face for kind in vars(theme).values() if isinstance(kind, theme.Type)}:
            fonts.keep_in_memory(face)
        for name in images.sprite_names():
            images.keep_in_memory(name)
        ready_charts.find("")
        for code in languages.codes():
            languages.catalogue(code)
        for library in _LIBRARIES:
            import_module(library)

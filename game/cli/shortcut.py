"""This module adds the game to the Linux applications menu, and removes it."""

import re
import sys
from importlib.resources import files
from pathlib import Path

import platformdirs

from game.storage.files import write_atomically


def _paths() -> tuple[Path, Path]:
    if sys.platform != "linux":
        raise ValueError(
            "shortcut is for Linux; on this system, pin the program as you would any other"
        )
    data = platformdirs.user_data_path()
    return (
        data / "applications/blackjack.desktop",
        data / "icons/hicolor/scalable/apps/blackjack.svg",
    )


def _escaped(value: str) -> str:
    return (
        value.replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t").replace("\r", "\\r")
    )


def _quoted(argument: str) -> str:
    """Quote one argument of an Exec line, as the Desktop Entry Specification asks."""
    return _escaped('"{}"'.format(re.sub(r'(["`$\\])', r"\\\1", argument).replace("%", "%%")))


def add() -> str:
    entry, icon = _paths()
    command = (
        [sys.executable] if getattr(sys, "frozen", False) else [sys.executable, "-P", "-m", "game"]
    )
    lines = (
        "[Desktop Entry]",
        "Type=Application",
        "Name=Blackjack",
        "Comment=Play blackjack, with a coach that knows the exact odds",
        f"Exec={' '.join(map(_quoted, command))}",
        f"Icon={_escaped(str(icon))}",
        "Terminal=false",
        "Categories=Game;CardGame;",
        "StartupWMClass=blackjack",
    )
    write_atomically(icon, files("sprites").joinpath("icon.svg").read_bytes())
    write_atomically(entry, "\n".join([*lines, ""]).encode(errors="surrogateescape"))
    return f"Blackjack is in the applications menu: {entry}"


def remove() -> str:
    for path in _paths():
        path.unlink(missing_ok=True)
    return "Blackjack is not in the applications menu now."

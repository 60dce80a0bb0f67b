"""This module opens a saved file in the desktop's own program for it."""

import ctypes
import os
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from threading import Thread


def open_in_a_viewer(path: Path) -> None:
    """Start the viewer without the game's bundled libraries. Raise OSError if there is none."""
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetDllDirectoryW(None)
        try:
            os.startfile(path)
        finally:
            ctypes.windll.kernel32.SetDllDirectoryW(getattr(sys, "_MEIPASS", None))
    else:
        viewer = subprocess.Popen(
            ["open" if sys.platform == "darwin" else "xdg-open", path],
            env=desktops_environment(os.environ),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        Thread(target=viewer.wait, daemon=True).start()


def desktops_environment(ours: Mapping[str, str]) -> dict[str, str]:
    """Return the environment as it was before a built game pointed it at its own libraries."""
    environment = dict(ours)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment

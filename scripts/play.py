#!/usr/bin/env python3
"""This script starts the game from a checkout. Run it, or double-click it."""

import os
import stat
import subprocess
import sys
from contextlib import suppress

import bootstrap


def _errors_are_visible() -> bool:
    """Return whether errors reach a terminal, a pipe or a file. After a double click they do not."""
    if sys.stderr is None:
        return False
    mode = os.fstat(sys.stderr.fileno()).st_mode
    return sys.stderr.isatty() or stat.S_ISFIFO(mode) or stat.S_ISREG(mode)


def _show(problem: str) -> None:
    # On Windows a double click gets a console, but it closes with the script.
    if not _errors_are_visible() or (os.name == "nt" and sys.stderr.isatty()):
        with suppress(Exception):
            from tkinter import Tk, messagebox

            Tk().withdraw()
            messagebox.showerror("Blackjack", problem)


if __name__ == "__main__":
    try:
        bootstrap.ensure()
    except SystemExit as failure:
        _show(str(failure))
        raise
    # -P keeps a folder named "game" in the current one from being taken for ours.
    command = [str(bootstrap.PYTHON), "-P", "-m", "game", *sys.argv[1:]]
    if os.name == "nt":
        raise SystemExit(subprocess.call(command))
    os.execv(command[0], command)

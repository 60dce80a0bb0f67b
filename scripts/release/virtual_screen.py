"""This module runs a private Xvfb with a window manager, where xdotool can play the game."""

import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

PACKAGES = {"Xvfb": "xvfb", "openbox": "openbox", "xdotool": "xdotool", "wmctrl": "wmctrl"}
Found = TypeVar("Found")


def missing_packages(programs: Mapping[str, str] = PACKAGES) -> list[str]:
    return [package for program, package in programs.items() if not shutil.which(program)]


def require(programs: Mapping[str, str] = PACKAGES) -> None:
    """Exit if a program is not installed. `programs` maps each program to its package."""
    if missing := missing_packages(programs):
        raise SystemExit(f"This needs the packages: {' '.join(missing)}")


def wait_for(find: Callable[[], Found | None], what: str, seconds: float = 60) -> Found:
    """Call `find` until it returns a true value, and return that, or raise TimeoutError."""
    deadline = time.monotonic() + seconds
    while not (found := find()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds:g} s for {what}")
        time.sleep(0.03)
    return found


class Screen:
    """A screen starts programs on one X display and sends them keys."""

    def __init__(self, display: str) -> None:
        dropped = ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY")
        self.environment = {
            name: value for name, value in os.environ.items() if name not in dropped
        }
        self.environment |= {"DISPLAY": display, "SDL_AUDIODRIVER": "dummy"}

    def run(self, *command: str) -> str:
        return subprocess.run(
            command, env=self.environment, capture_output=True, text=True, timeout=30
        ).stdout

    def windows(self) -> list[str]:
        return [
            line.split()[0] for line in self.run("wmctrl", "-l").splitlines() if "Blackjack" in line
        ]

    def window(self) -> str:
        return wait_for(self.windows, "the window")[0]

    def keys(self, *names: str) -> None:
        self.run("xdotool", "key", "--delay", "40", *names)

    @contextmanager
    def playing(
        self, command: Sequence[str], environment: Mapping[str, str], folder: Path | str = "/"
    ) -> Iterator["subprocess.Popen[str]"]:
        """Start a program, wait until its window has the keyboard, and end it on leaving."""
        wait_for(lambda: not self.windows(), "the last window to go")
        with subprocess.Popen(
            command,
            env={**self.environment, **environment},
            cwd=folder,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
        ) as program:
            try:
                wait_for(lambda: self._activate() or program.poll() is not None, "the window")
                if program.poll() is not None:
                    raise RuntimeError(f"the program ended at once: {program.communicate()[0]}")
                yield program
            finally:
                _end_with_its_children(program)

    def _activate(self) -> bool:
        """Try to give the game's window the keyboard, and return whether it has it."""
        for window in self.windows():
            self.run("xdotool", "windowactivate", window)
            return self.run("xdotool", "getwindowfocus").strip() == str(int(window, 16))
        return False


def _end_with_its_children(program: "subprocess.Popen[str]") -> None:
    """End the program's process group: a one-file build and SDL's message box run as children."""
    if sys.platform != "win32":
        with suppress(ProcessLookupError):
            os.killpg(program.pid, signal.SIGTERM)  # lets a one-file build clear up after itself
            with suppress(subprocess.TimeoutExpired):
                program.wait(5)
            os.killpg(program.pid, signal.SIGKILL)


@contextmanager
def virtual_screen(size: str = "1366x768", *options: str) -> Iterator[Screen]:
    quiet = subprocess.DEVNULL
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{size}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(
        [*command, *options], stdout=subprocess.PIPE, stderr=quiet, text=True
    ) as server:
        try:
            assert server.stdout
            screen = Screen(f":{int(server.stdout.readline())}")
            with subprocess.Popen(
                ["openbox"], env=screen.environment, stdout=quiet, stderr=quiet
            ) as manager:
                try:
                    wait_for(lambda: screen.run("wmctrl", "-m"), "the window manager")
                    yield screen
                finally:
                    manager.kill()
        finally:
            server.terminate()

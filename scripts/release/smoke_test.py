"""This module tests a built game by playing a hand in a real window and asking the coach."""

import json
import subprocess
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from release.virtual_screen import Screen, wait_for

_EXPECTED = "Player wins: 1, dealer wins: 0, pushes: 0\nChips: 1100"


def _finish(program: "subprocess.Popen[str]", expected: str) -> None:
    """Wait for the program to exit, and raise unless it succeeded and printed the expected text."""
    output = program.communicate(timeout=60)[0]
    if program.returncode or expected not in output:
        raise RuntimeError(
            f"expected status 0 and {expected!r}; got {program.returncode} and {output!r}"
        )


def play_a_hand(
    screen: Screen,
    command: Sequence[str],
    home: Path,
    environment: Mapping[str, str],
    folder: Path | str = "/",
    at_the_result: Callable[[], object] = lambda: None,
) -> None:
    """Bet, hit, take a break, load, stand and leave, and raise if any step fails.

    `home` is an empty folder for the game's files.
    """
    home.mkdir(parents=True, exist_ok=True)
    (home / "settings.json").write_text('{"version": 1, "speed": "instant", "coach": true}')
    save = home / "saves/practice.json"

    def saved(field: str, value: Any) -> None:
        wait_for(
            lambda: save.exists() and json.loads(save.read_text())["state"][field] == value,
            f"{field} = {value}",
        )

    arguments = ["--table", "casino", "--cards", "TS 9H 5D 8C 4S"]
    with screen.playing([*command, *arguments], environment, folder) as program:
        saved("phase", "between_rounds")
        time.sleep(0.3)
        screen.keys("1", "0", "0", "Return")
        saved("chips", "900")
        screen.keys("h")
        saved("moves", ["hit"])
        screen.keys("b")
        _finish(program, "Chips: 900")
    before = save.stat().st_mtime_ns
    with screen.playing([*command, "load"], environment, folder) as program:
        wait_for(lambda: save.stat().st_mtime_ns != before, "the game to load")
        time.sleep(0.3)
        screen.keys("s")
        saved("chips", "1100")
        at_the_result()
        screen.keys("0", "Return")
        time.sleep(1.5)
        screen.keys("Return")
        _finish(program, _EXPECTED)
    if list(save.parent.iterdir()):
        raise RuntimeError("cashing out left the save behind")


def check_the_coach(command: Sequence[str], environment: Mapping[str, str]) -> None:
    """Run the coach and the simulator, and raise if either fails, as with a badly bundled numpy."""
    questions = {
        ("odds", "T 6", "T"): "-0.534676",
        ("simulate", "--ramp", "1/4/8", "--rounds", "9000", "--json"): '"rounds": 9000',
    }
    for question, answer in questions.items():
        done = subprocess.run(
            [*command, *question],
            env=environment,
            input="",
            capture_output=True,
            text=True,
            timeout=120,
        )
        if answer not in done.stdout:
            raise RuntimeError(f"{question[0]} gave {done.stdout!r} {done.stderr!r}")

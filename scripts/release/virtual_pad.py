"""This script runs the game, plugs in SDL's virtual pad, and presses its first argument's buttons."""

import ctypes
import sys
import time
from threading import Thread

from game.cli import main
from game.ui.desktop import sdl
from game.ui.toolkit.pad import NAMES

_GAME_CONTROLLER = 0x2000


def _call(name: str, *arguments: object) -> int:
    function = sdl.function(name)
    assert function, name
    if name == "SDL_JoystickOpen":
        function.restype = ctypes.c_void_p  # type: ignore[attr-defined]
    return function(*arguments)


def press(signs: list[str]) -> None:
    while not _call("SDL_WasInit", _GAME_CONTROLLER):
        time.sleep(0.1)
    time.sleep(0.5)
    device = _call("SDL_JoystickAttachVirtual", 1, 6, 15, 0)
    pad = ctypes.c_void_p(_call("SDL_JoystickOpen", device))
    time.sleep(3)  # the game looks for a new pad every two seconds
    numbers = {sign: number for number, sign in NAMES.items()}
    for sign in signs:
        for is_down in (1, 0):
            _call("SDL_JoystickSetVirtualButton", pad, numbers[sign], is_down)
            time.sleep(0.3)


if __name__ == "__main__":
    Thread(target=press, args=(sys.argv[1].split(),), daemon=True).start()
    sys.exit(main(sys.argv[2:]))

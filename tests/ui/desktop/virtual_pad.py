"""Runs the game, plugs SDL's virtual pad in, and presses the buttons that the first argument lists."""

import ctypes
import sys
import time
from threading import Thread

from game.cli import main
from game.ui.desktop import sdl
from game.ui.toolkit.pad import NAMES

GAME_CONTROLLER = 0x2000


def press_buttons():
    while not sdl.function("SDL_WasInit")(GAME_CONTROLLER):
        time.sleep(0.1)
    time.sleep(0.5)
    open_pad = sdl.function("SDL_JoystickOpen")
    open_pad.restype = ctypes.c_void_p
    pad = ctypes.c_void_p(open_pad(sdl.function("SDL_JoystickAttachVirtual")(1, 6, 15, 0)))
    time.sleep(3)
    for wanted in sys.argv[1].split():
        number = next(number for number, sign in NAMES.items() if sign == wanted)
        for is_down in (1, 0):
            sdl.function("SDL_JoystickSetVirtualButton")(pad, number, is_down)
            time.sleep(0.3)


if __name__ == "__main__":
    Thread(target=press_buttons, daemon=True).start()
    sys.exit(main(sys.argv[2:]))

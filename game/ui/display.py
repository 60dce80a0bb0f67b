"""Connecting to the desktop."""

import os
import sys

import pygame

from game.ui import sdl

HEADLESS_DRIVERS = ("offscreen", "dummy")


class NoDisplay(Exception):
    pass


def start_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "blackjack")
    os.environ.setdefault("SDL_VIDEO_WAYLAND_WMCLASS", "blackjack")
    if (
        sys.platform == "linux"
        and os.environ.get("DISPLAY")
        and not os.environ.get("SDL_VIDEODRIVER")
    ):
        # X11 takes finished frames directly; through OpenGL they arrive later, and need a driver.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    if not pygame.display.get_init() and (start := sdl.function("SDL_InitSubSystem")):
        start(sdl.VIDEO)  # it waits for the desktop, and meanwhile the game can load
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay from error
    if pygame.display.get_driver() in HEADLESS_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay
    pygame.display.set_allow_screensaver(True)
    pygame.font.init()

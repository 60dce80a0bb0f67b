"""This module chooses a video driver and connects to the desktop."""

import ctypes
import os
import sys
from collections.abc import Mapping

import pygame

from game.ui.desktop import sdl

HEADLESS_DRIVERS = ("offscreen", "dummy")
# These draw a window's title bar themselves. The others leave it to libdecor.
_DESKTOPS_WITH_TITLE_BARS = (
    "kde",
    "sway",
    "hyprland",
    "wlroots",
    "labwc",
    "wayfire",
    "river",
    "niri",
    "cosmic",
)


class NoDisplay(Exception):
    """This error means that no window can be opened. Its text is fit to show the player."""


def _can_load(library: str) -> bool:
    try:
        return bool(ctypes.CDLL(library))
    except OSError:
        return False


def drivers_to_try(environment: Mapping[str, str]) -> list[str]:
    """Return the names of the video drivers to try, best first.

    An empty name leaves the choice to SDL, which prefers X11, and so is blurred on a scaled Wayland.
    """
    if (
        environment.get("SDL_VIDEODRIVER")
        or sys.platform != "linux"
        or not environment.get("WAYLAND_DISPLAY")
    ):
        return [environment.get("SDL_VIDEODRIVER", "")]
    desktop = environment.get("XDG_CURRENT_DESKTOP", "").lower()
    has_a_title_bar = any(name in desktop for name in _DESKTOPS_WITH_TITLE_BARS) or _can_load(
        "libdecor-0.so.0"
    )
    return (
        ["wayland", "x11"] if has_a_title_bar and _can_load("libEGL.so.1") else ["x11", "wayland"]
    )


def start_display(passing_over: str = "") -> None:
    """Start the display with any driver but `passing_over`, or raise NoDisplay."""
    if pygame.display.get_init() and not passing_over:
        pygame.font.init()
        return
    pygame.display.quit()
    named = os.environ.get("SDL_VIDEODRIVER")
    problem = "it can draw no window"
    for driver in drivers_to_try(os.environ):
        if not pygame.display.get_init() and not (passing_over and driver in (passing_over, "")):
            problem = _start_driver(driver)
    if not pygame.display.get_init() and named:
        raise NoDisplay(
            f"SDL_VIDEODRIVER names the driver {named[:40]!r}, which cannot be used ({problem})"
        )
    if not pygame.display.get_init() or (
        pygame.display.get_driver() in HEADLESS_DRIVERS and not named
    ):
        pygame.display.quit()
        raise NoDisplay("there is no display to open a window on")
    if pygame.display.get_driver() == "x11":
        # X11 takes finished frames directly; through OpenGL they arrive later, and need a driver.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.display.set_allow_screensaver(True)
    pygame.font.init()


def _start_driver(driver: str) -> str:
    """Start a video driver, and return its error message, or "" if it started."""
    chosen = driver and not os.environ.get("SDL_VIDEODRIVER")
    if chosen:
        os.environ["SDL_VIDEODRIVER"] = driver
    try:
        if start := sdl.function("SDL_InitSubSystem"):
            start(sdl.VIDEO)  # it waits for the desktop, and meanwhile the game can load
        pygame.display.init()
    except pygame.error as error:
        return str(error)
    finally:
        if chosen:  # a program that the game opens must make its own choice
            del os.environ["SDL_VIDEODRIVER"]
    return ""

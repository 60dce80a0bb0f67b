"""This module opens gamepads as they are plugged in, and waits for their input cheaply."""

import time
from contextlib import suppress
from typing import Any

import pygame
from pygame import Event

from game.ui.desktop import sdl
from game.ui.desktop.window import wait_for_input

_POLL = 0.02  # seconds
_LAST_EVENT = 0xFFFF


class Gamepads:
    def __init__(self) -> None:
        self._is_started = False
        self._open: list[Any] = []

    def start(self) -> None:
        """Begin to listen for pads. This takes a moment, so it waits for the first frame."""
        from pygame._sdl2 import controller

        if set_hint := sdl.function("SDL_SetHint"):
            # Left to itself, SDL would poll a pad every millisecond.
            set_hint(b"SDL_AUTO_UPDATE_JOYSTICKS", b"0")
        with suppress(pygame.error):
            controller.init()
            self._is_started = True

    def poll(self) -> None:
        """Turn what the pads have done, and any that was plugged in or out, into events."""
        if self._is_started and (update := sdl.function("SDL_JoystickUpdate")):
            update()

    def follow(self, event: Event) -> None:
        from pygame._sdl2 import controller

        if event.type == pygame.CONTROLLERDEVICEADDED:
            with suppress(pygame.error):  # it has gone again
                self._open.append(controller.Controller(event.device_index))
        self._open = [each for each in self._open if each.attached()]

    def wait(self, seconds: float) -> None:
        """Sleep until any event arrives or the time is up."""
        if not self._open:
            wait_for_input(seconds)
            return
        end = time.monotonic() + seconds
        while (left := end - time.monotonic()) > 0:
            wait_for_input(min(left, _POLL))
            self.poll()
            if (has_events := sdl.function("SDL_HasEvents")) and has_events(0, _LAST_EVENT):
                return

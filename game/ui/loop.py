"""This module runs the game's only event loop."""

import gc
import sys
import time
from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame import Event

from game.engine.state import TableState
from game.storage.paths import Home
from game.ui.app import App
from game.ui.desktop import one_file
from game.ui.desktop.gamepads import Gamepads
from game.ui.desktop.keyboard import Keyboard
from game.ui.desktop.window import Window
from game.ui.routes import Routes

_FRAME = 1 / 60
_LONGEST_WAIT = 2.0  # seconds; Python hears Ctrl+C in a terminal only between waits
_WAKE = pygame.event.custom_type()
_REPAINT_EVENTS = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWSHOWN,
)


def run_loop(home: Home, begin: Callable[[Routes], None]) -> TableState | None:
    """Run the game until the player exits, and return the last table played, if any."""
    sys.setswitchinterval(switch_interval())
    app = App(home, _now())
    window = Window(app.services.preferences.current)
    loop = Loop(app, window)
    try:
        begin(app.go)
        loop.turn()
        gc.freeze()  # what was loaded at the start stays, so no collection need look at it
        gc.enable()
        window.finish_opening()
        loop.gamepads.start()
        if one_file.is_unpacked():
            app.services.jobs.submit("counting", one_file.load_everything, lambda nothing: None)
        while app.stack.running:
            try:
                pause = loop.turn()
                if pause and loop.is_animating:
                    time.sleep(pause)
                elif pause:
                    loop.gamepads.wait(pause)
            except KeyboardInterrupt:
                app.stack.stop()
        app.services.preferences.change(**window.to_remember())
    finally:
        window.close()
        app.close()
    return app.services.active.last_state


def switch_interval() -> float:
    """Return the seconds that a frame may wait for the coach's thread. Windows rounds less to 0."""
    return 0.001 if sys.platform == "win32" else 0.0005


def _now() -> float:
    return time.perf_counter() * 1000


class Loop:
    def __init__(self, app: App, window: Window) -> None:
        self.app = app
        self.window = window
        self.is_animating = False
        self._hidden = False
        self._keyboard = Keyboard()
        self.gamepads = Gamepads()
        app.services.jobs.wake = _wake

    def turn(self) -> float:
        """Handle events, draw if need be, and return the seconds to wait until the next turn.

        Input and finished jobs end that wait, so it can be as long as nothing is due.
        """
        app = self.app
        stack = self.app.stack
        began = _now()
        self.gamepads.poll()
        for event in pygame.event.get():
            self._handle(event, began)
        if not stack.running:
            return 0
        drawing = app.update(_now()) and not self._hidden
        self.window.set_full_screen(app.services.preferences.current.full_screen)
        self._keyboard.allow_text(stack.top.wants_text)
        if drawing:
            canvas = self.window.canvas()
            app.draw(canvas)
            self.window.flip(canvas.repainted)
        elif not self._hidden:
            stack.top.prepare(self.window.canvas())
        app.after_frame()
        self.is_animating = drawing and stack.top.moving
        if not stack.running:
            return 0
        if drawing or stack.top.moving or (stack.changed and not self._hidden):
            return max(0.001, _FRAME - (_now() - began) / 1000)
        if app.due is None:
            return _LONGEST_WAIT
        return min(_LONGEST_WAIT, max(_FRAME if self._hidden else 0.004, (app.due - _now()) / 1000))

    def _handle(self, event: Event, now: float) -> None:
        if event.type in _REPAINT_EVENTS:
            self._hidden = False
            self.app.stack.changed = True
            canvas = self.window.canvas()
            canvas.forget_the_last_frame()
            self.app.stack.page = canvas.page
        elif event.type == pygame.WINDOWMINIMIZED:
            self._hidden = True
        elif event.type in (pygame.CONTROLLERDEVICEADDED, pygame.CONTROLLERDEVICEREMOVED):
            self.gamepads.follow(event)
        self.window.follow(event, now)
        for player_event in self._keyboard.meant(self.window.in_pixels(event)):
            self.app.handle(player_event, now)


def _wake() -> None:
    """End the loop's wait. Any thread may call this."""
    with suppress(pygame.error):  # the window has gone
        pygame.event.post(Event(_WAKE))

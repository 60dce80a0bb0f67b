"""The only loop."""

import gc
import sys
import time
from collections.abc import Callable

import pygame
from pygame import Event

from game.engine.state import TableState
from game.storage.paths import Home
from game.ui.app import App
from game.ui.routes import Routes
from game.ui.window import Window, wait_for_input

_FRAME = 1 / 60
_IDLE_POLL = 0.02  # for finished jobs and timed things; input ends any wait at once
_ASLEEP_POLL = 0.25  # only so that Ctrl+C in a terminal is heard
_KEY_REPEAT = (400, 35)  # milliseconds; only in a line of text, since a held move must not repeat
_ASLEEP_AFTER = 2000  # milliseconds; longer than any pause after which a scene acts by itself
_REPAINT_EVENTS = (
    pygame.WINDOWEXPOSED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWSHOWN,
)


def run_loop(home: Home, begin: Callable[[Routes], None]) -> TableState | None:
    """Play until the player exits. Gives the last table played, if any."""
    sys.setswitchinterval(0.0005)  # a frame must not wait long for the coach's thread
    app = App(home, _now())
    window = Window(app.services.preferences.current)
    loop = Loop(app, window)
    try:
        begin(app.go)
        loop.turn()
        gc.freeze()  # what was loaded at the start stays, so no collection need look at it
        gc.enable()
        window.finish_opening()
        while app.stack.running:
            try:
                pause = loop.turn()
                (time.sleep if loop.drew else wait_for_input)(pause)
            except KeyboardInterrupt:
                app.stack.stop()
        app.services.preferences.change(window=window.size)
    finally:
        window.close()
        app.close()
    return app.services.seat.last_state


def _now() -> float:
    return time.perf_counter() * 1000


class Loop:
    def __init__(self, app: App, window: Window) -> None:
        self.app = app
        self.window = window
        self.drew = self._hidden = False
        self._typing = self._repeating = False
        self._last_busy = _now()
        pygame.key.stop_text_input()

    def turn(self) -> float:
        """Handle what has happened and draw if need be. Gives the seconds until the next turn."""
        app, stack, services, began = self.app, self.app.stack, self.app.services, _now()
        for event in pygame.event.get():
            self._handle(event, began)
            self._last_busy = began
        if not stack.running:
            return 0
        if (
            stack.changed
            or stack.notice
            or stack.top.due
            or services.jobs.busy
            or services.audio.is_open
        ):
            self._last_busy = began
        elif began - self._last_busy > _ASLEEP_AFTER:
            self.drew = False
            return _ASLEEP_POLL
        self.window.set_full_screen(services.preferences.current.full_screen)
        self._follow_text_input()
        self.drew = drawing = app.update(_now()) and not self._hidden
        if drawing:
            app.draw(self.window.canvas())
            self.window.flip()
            self._last_busy = began
        elif not self._hidden:
            stack.top.prepare(self.window.canvas())
        app.after_frame()
        pause = _FRAME if drawing else _IDLE_POLL
        return max(0.001, pause - (_now() - began) / 1000)

    def _handle(self, event: Event, now: float) -> None:
        if event.type in _REPAINT_EVENTS:
            self._hidden, self.app.stack.changed = False, True
            canvas = self.window.canvas()
            canvas.forget_the_last_frame()
            self.app.stack.page = canvas.page
        elif event.type == pygame.WINDOWMINIMIZED:
            self._hidden = True
        self.app.handle(self.window.in_pixels(event), now)
        # A key can arrive just before typing is switched on, and then brings no text of its own.
        text = getattr(event, "unicode", "") if event.type == pygame.KEYDOWN else ""
        if text and text.isprintable() and not self._typing:
            self.app.handle(Event(pygame.TEXTINPUT, text=text), now)

    def _follow_text_input(self) -> None:
        """An input method may take over the letter keys, so it is on only where there is typing."""
        if self.app.stack.top.takes_every_letter != self._repeating:
            self._repeating = not self._repeating
            pygame.key.set_repeat(*(_KEY_REPEAT if self._repeating else (0, 0)))
        if self.app.stack.top.wants_text != self._typing:
            self._typing = not self._typing
            (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()

"""This module wires the game's parts together. It needs no window and no clock."""

from pathlib import Path

import pygame
from pygame import Event

from game.language import tr
from game.storage import files
from game.storage.paths import Home
from game.storage.saved_game import latest_first
from game.ui.graphics.canvas import Canvas
from game.ui.pieces.colours import deck_inks
from game.ui.routes import Routes
from game.ui.screens.base import Screen
from game.ui.services.container import Services
from game.ui.speaker import Speaker
from game.ui.toolkit.input_controller import Controller, key_name
from game.ui.toolkit.stack import Stack


class App:
    def __init__(self, home: Home, now: float = 0) -> None:
        home.remove_temporaries()
        self.stack = Stack(now)
        self.services = Services(home, self.stack)
        self.go = Routes(self.services)
        self._controller = Controller(self.stack, self._handle_global_key)
        self._speaker = Speaker(self.services)
        self._progress_shown: list[float] = []
        self._day_shown = self.services.today()
        if latest_first(home) or files.modified(home.history) is not None:
            self.services.history.catch_up(with_saves=True)

    def handle(self, event: Event, now: float) -> None:
        self.stack.now = now
        if event.type == pygame.QUIT:
            self.stack.before_leaving(self.services.active.exit)
        elif event.type == pygame.DROPFILE:
            self.go.add_table_from(Path(event.file))
        elif (event.type == pygame.KEYDOWN and self._speaker.key(key_name(event))) or (
            self.stack.running and self._controller.handle(event)
        ):
            self.stack.changed = True

    def update(self, now: float) -> bool:
        """Bring everything up to the time `now`, and return whether there is a new frame to draw."""
        stack = self.stack
        charts = self.services.charts
        sheets = self.services.sheets
        stack.now = now
        stack.changed |= self.services.jobs.deliver()
        self._speaker.notice_a_missing_voice()
        stack.update()
        screen = next(
            (scene for scene in reversed(stack.scenes) if isinstance(scene, Screen)), None
        )
        charts.want(screen.charts_wanted() if screen else [])
        sheets.want(screen.sheets_wanted() if screen else [])
        progress = [*charts.progress.values(), *sheets.progress.values()]
        stack.changed |= progress != self._progress_shown
        self._progress_shown = progress
        today = self.services.today()
        stack.changed |= today != self._day_shown
        self._day_shown = today
        return stack.changed

    def draw(self, canvas: Canvas) -> None:
        settings = self.services.preferences.current
        canvas.inks = deck_inks(settings.four_colour, settings.card_back)
        with canvas.frame():
            self.stack.draw(canvas)
        self._speaker.follow_the_frame()

    def after_frame(self) -> None:
        if game := self.services.active.game:
            game.defers_copies = True
            game.finish_saving()
        self.services.jobs.start()
        self.services.audio.flush(self.services.preferences.current, self.stack.now)
        self._speaker.speak()

    @property
    def due(self) -> float | None:
        """The time at which there is next work to do, unless input or a finished job comes first."""
        return min(filter(None, (self.stack.due, self.services.audio.due)), default=None)

    def close(self) -> None:
        self.services.close()

    def _handle_global_key(self, name: str) -> bool:
        """Act on a key that works on every screen, and return whether it was one."""
        preferences = self.services.preferences
        active = self.services.active
        if name == "m":
            preferences.toggle("muted")
            self.stack.say(tr("Sound off") if preferences.current.muted else tr("Sound on"))
        elif name == "f11":
            preferences.toggle("full_screen")
        elif name == "f1":
            self.go.open("help")
        elif name == "b" and active.current:
            self.stack.before_leaving(active.take_a_break)
        elif name == "c" and active.game:
            preferences.toggle("coach")
        else:
            return False
        return True

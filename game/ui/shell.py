"""The stack of scenes and all that they share. It needs no window and no clock."""

from collections.abc import Callable
from typing import Any

import pygame
from pygame import Event

from game.engine.rules import Rules
from game.engine.state import TableState
from game.play.live_game import LiveGame, sit
from game.storage import files
from game.storage.paths import PRACTICE, Home
from game.storage.saved_game import most_recent
from game.storage.savefile import SaveError
from game.storage.settings import Settings, SettingsFile
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens import open_scene
from game.ui.services.audio import Audio
from game.ui.services.charts import Desk
from game.ui.services.jobs import Jobs
from game.ui.toolkit.controller import Controller
from game.ui.toolkit.dialog import Choice, Dialog
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import draw_button

_NOTICE_LASTS = 3000  # milliseconds, and more for each letter
_PER_LETTER = 60


class Shell:
    def __init__(self, home: Home, now: float = 0) -> None:
        self.home = home
        self.now = now
        self.page = Page.of(theme.PAGE)
        self.scenes: list[Scene] = []
        self.sitting: LiveGame | None = None
        self.last_state: TableState | None = None
        self.running = True
        self.changed = True
        self.notice = ""
        self._notice_began = self._notice_ends = now
        self._was_moving = False
        self._progress_shown: list[float] = []
        self._exit_question: Scene | None = None
        self.controller = Controller(self)
        self.audio = Audio()
        self.jobs = Jobs()
        self.desk = Desk(home, self.jobs, self.say)
        self._settings = SettingsFile(home.settings)
        self.say(self._settings.notice)
        if most_recent(home) or files.modified(home.history):
            self.desk.history(lambda recorder: recorder.catch_up())

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def settings(self) -> Settings:
        return self._settings.current

    def change_settings(self, **changes: Any) -> None:
        self.changed = True
        try:
            self._settings.change(**changes)
        except OSError as error:
            self.say(f"The settings were not saved: {files.cause(error)}.")

    def say(self, notice: str) -> None:
        if notice:
            self.notice, self.changed, self._notice_began = notice, True, self.now
            self._notice_ends = self.now + _NOTICE_LASTS + _PER_LETTER * len(notice)

    def show(self, *scenes: Scene) -> None:
        self.scenes, self.changed = list(scenes), True
        if self._notice_began < self.now:  # it was about the screen that is going
            self.notice = ""
        self.controller.reset()

    def push(self, scene: Scene) -> None:
        self.scene.covered()
        self.show(*self.scenes, scene)

    def pop(self) -> None:
        self.show(*self.scenes[:-1])

    def handle(self, event: Event, now: float) -> None:
        self.now = now
        if event.type == pygame.QUIT:
            self.exit()
        elif self.running and self.controller.handle(event):
            self.changed = True

    def update(self, now: float) -> bool:
        """True if there is a new frame to draw."""
        self.now = now
        self.changed |= self.jobs.deliver()
        self.scene.update()
        self.desk.want(self.scene.charts_wanted())
        if self.notice and now >= self._notice_ends:
            self.notice, self.changed = "", True
        moving, progress = self.scene.moving, list(self.desk.progress.values())
        self.changed |= moving or self._was_moving or progress != self._progress_shown
        self._was_moving, self._progress_shown = moving, progress
        return self.changed

    def draw(self, canvas: Canvas) -> None:
        self.page, self.changed = canvas.page, False
        canvas.four_colour = self.settings.four_colour
        lowest = max(place for place, scene in enumerate(self.scenes) if not scene.overlay)
        controller, hint = self.controller, ""
        for scene in self.scenes[lowest:]:
            canvas.written.clear()
            scene.draw(canvas)
            buttons, on_top = scene.buttons(canvas.page), scene is self.scene
            hovered = controller.under_pointer(buttons) if on_top else None
            for button in buttons:
                hover, focus = button is hovered, on_top and button.name == controller.focus
                draw_button(
                    canvas, button, hover, hover and button.name == controller.pressed, focus
                )
                hint = hint or (button.why_not if hover or focus else "")
        self.scene.draw_message(canvas, hint)

    def after_frame(self) -> None:
        self.jobs.start()
        self.audio.flush(self.settings, self.now)

    def global_key(self, name: str) -> bool:
        if name == "m":
            self.change_settings(muted=not self.settings.muted)
            self.say("Sound off" if self.settings.muted else "Sound on")
        elif name == "f11":
            self.change_settings(full_screen=not self.settings.full_screen)
        elif name == "f1":
            open_scene(self, "help")
        elif name == "b" and self.sitting:
            self.exit()
        elif name == "c" and self.sitting:
            self.toggle_coach()
        else:
            return False
        return True

    def toggle_coach(self) -> None:
        self.change_settings(coach=not self.settings.coach)

    def open_lobby(self) -> None:
        from game.ui.screens.lobby import Lobby

        self.stand_up()
        self.show(Lobby(self))

    def open_table(self, name: str, rules: Rules | None = None, anew: bool = False) -> None:
        """`rules` become the house rules."""
        if self._sit(lambda: sit(self.home, name, rules, anew)) and rules:
            self.store_house_rules(rules)

    def open_practice(self, table: str, state: TableState) -> None:
        def start() -> LiveGame:
            sitting = LiveGame(self.home, PRACTICE)
            sitting.start(table, state)
            return sitting

        self._sit(start)

    def load(self) -> None:
        name = most_recent(self.home)
        if name:
            self._sit(lambda: sit(self.home, name, must_exist=True))
        else:
            self.open_lobby()
            self.say("There is no saved game yet. Choose a table to start one.")

    def store_house_rules(self, rules: Rules) -> None:
        from game.storage import rulesfile

        try:
            rulesfile.store(self.home.house_rules, rules)
        except OSError as error:
            self.say(f"The house rules were not saved: {files.cause(error)}.")

    def _sit(self, open_sitting: Callable[[], LiveGame]) -> bool:
        self.stand_up()
        try:
            self.sitting = open_sitting()
        except SaveError as error:
            self.open_lobby()
            self.push(
                Dialog(
                    self,
                    "This game cannot be opened",
                    str(error),
                    [Choice("OK", ("enter", "escape"))],
                )
            )
            return False
        self.say(self.sitting.notice)
        self.show_table(self.sitting)
        return True

    def show_table(self, sitting: LiveGame) -> None:
        from game.ui.screens.table import Table

        self.show(Table(self, sitting))

    def stand_up(self) -> None:
        if self.sitting:
            self.last_state = self.sitting.state
            self.sitting.close()
            self.sitting = None

    def once_saved(self, leave: Callable[[], None], label: str) -> Scene | None:
        """Save and leave. If the game cannot be saved, ask first, and give the question."""
        if not self.sitting or self.sitting.save():
            leave()
            return None
        why = (
            f"Saving failed: {self.sitting.save_error}. If you go now, your latest moves are lost."
        )
        self.push(
            Dialog(
                self,
                "The game is not saved",
                why,
                [Choice("Keep playing", ("escape", "enter")), Choice(label, ("y",), leave)],
            )
        )
        return self.scene

    def exit(self) -> None:
        """Break. Asked twice, it goes even without a save."""
        if self.scene is self._exit_question:
            self.stop()
        else:
            self._exit_question = self.once_saved(self.stop, "Exit anyway")

    def stop(self) -> None:
        self.running = False

    def close(self) -> None:
        self.stand_up()
        self.desk.want([])
        self.audio.close()
        self.jobs.close()

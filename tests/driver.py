"""Plays the game's real scenes with scripted input and a clock of its own."""

from datetime import date
from typing import get_args
from unittest.mock import patch

import pygame
from pygame import Event

from game.engine import new_table
from game.engine.rules import BUILT_IN
from game.ui.app import App
from game.ui.graphics import images
from game.ui.graphics.canvas import Canvas
from game.ui.pieces.portraits import Mood
from game.ui.toolkit import pad

TODAY = date(2026, 3, 18)
NAMED = {
    "enter": pygame.K_RETURN,
    "space": pygame.K_SPACE,
    "escape": pygame.K_ESCAPE,
    "backspace": pygame.K_BACKSPACE,
    "delete": pygame.K_DELETE,
    "tab": pygame.K_TAB,
    "left": pygame.K_LEFT,
    "right": pygame.K_RIGHT,
    "up": pygame.K_UP,
    "down": pygame.K_DOWN,
    "home": pygame.K_HOME,
    "end": pygame.K_END,
    "pageup": pygame.K_PAGEUP,
    "pagedown": pygame.K_PAGEDOWN,
    **{f"f{number}": getattr(pygame, f"K_F{number}") for number in (1, 2, 3, 5, 6, 7, 11)},
}


class Ear:
    """Stands in for the system's voice."""

    name = "Ear"

    def __init__(self):
        self.heard, self.hushes = [], 0

    def output(self, text):
        self.heard.append(text)

    def stop(self):
        self.hushes += 1


class Driver:
    def __init__(self, home, size=(800, 600), **settings):
        pygame.display.init()
        pygame.font.init()
        self.now = 0
        self.app = App(home)
        self.ear = self.app.services.voice._backend = Ear()
        self.app.services.today = lambda: TODAY
        self.app.services.preferences.change(**settings)
        self.resize(size)

    @property
    def scene(self):
        return self.app.stack.top

    @property
    def scene_name(self):
        return type(self.scene).__name__.removesuffix("Screen")

    @property
    def state(self):
        return self.app.services.active.game.state

    def practise(self, table, cards="", rules=None, seed=1):
        self.app.go.practice(table, new_table(rules or BUILT_IN[table], seed, cards))
        return self

    def lobby(self):
        self.app.go.lobby()
        return self

    def editor(self, keys=""):
        """Start a new table from the casino's rules, as More tables does."""
        self.app.go.tables("casino")
        return self.play(f"n {keys}")

    def house(self, keys=""):
        self.lobby().app.go.table("house")
        return self.play(keys)

    def record(self):
        return self.lobby().play("d r").finish_jobs()

    def resize(self, size):
        self.canvas = Canvas(pygame.Surface(size, 0, 32))
        self.app.stack.page = self.canvas.page

    def send(self, kind, **fields):
        self.app.handle(Event(kind, **fields), self.now)
        self.app.update(self.now)

    def wait(self, milliseconds):
        self.now += milliseconds
        self.app.update(self.now)
        return self

    def settle(self):
        while self.scene.moving:
            self.wait(100)
        return self

    def finish_jobs(self):
        self.wait(0)
        while self.app.services.jobs.busy:
            self.app.services.jobs.wait()
            self.wait(0)
        return self

    def key(self, name):
        """One key, as SDL reports it: the key, then its text."""
        text = "" if name in NAMED else name
        self.send(pygame.KEYDOWN, key=NAMED.get(name) or ord(name), scancode=0, mod=0, unicode=text)
        if text:
            self.send(pygame.TEXTINPUT, text=text)
        return self

    def pad(self, signs):
        """Buttons of a gamepad, each after the motion of the last has ended."""
        numbers = {sign: number for number, sign in pad.NAMES.items()}
        for sign in signs.split():
            self.send(pygame.CONTROLLERBUTTONDOWN, button=numbers[sign])
            self.settle()
        return self

    def type(self, text):
        for letter in text:
            self.key(letter)
        return self

    def play(self, keys):
        """Keys, each after the motion of the last has ended."""
        for word in keys.split():
            (self.key if word in NAMED else self.type)(word).settle()
        return self

    def button(self, name):
        return {button.name: button for button in self.scene.buttons(self.app.stack.page)}[name]

    def centre_of(self, name):
        x, y = self.button(name).box.center
        return self.canvas.px(x), self.canvas.px(y)

    def click_at(self, place, button=1):
        self.send(pygame.MOUSEBUTTONDOWN, pos=place, button=button)
        self.send(pygame.MOUSEBUTTONUP, pos=place, button=button)
        return self

    def click(self, name):
        return self.wait(510).click_at(self.centre_of(name))

    def frame(self):
        self.wait(0)
        self.app.draw(self.canvas)
        return self.canvas.surface

    def pixels(self):
        return pygame.image.tobytes(self.frame(), "RGB")

    def portraits(self):
        """The names of the rivals and the coach in a fresh frame."""
        return self._pictures("sprite_svg", "rivals")

    def faces(self):
        """The dealer's, with its mood."""
        names = self._pictures("photograph", "dealers")
        return [name for name in names if name.endswith(get_args(Mood))]

    def _pictures(self, kind, folder):
        canvas = Canvas(self.frame().copy())
        with patch.object(images, kind, wraps=getattr(images, kind)) as fetch:
            self.app.draw(canvas)
        names = (call.args[0].partition("/") for call in fetch.call_args_list)
        return [name for where, _, name in names if where == folder]

    def says(self):
        self.frame()
        return " ".join(written.text for written in self.canvas.written if written.text)

    def hears(self, keys=""):
        """All that is said since the last call, through each key and the motion that follows it."""
        self._listen()
        for word in keys.split():
            (self.key if word in NAMED else self.type)(word)._listen()
        heard, self.ear.heard = self.ear.heard, []
        return " ".join(heard)

    def after_frame(self):
        self.app.after_frame()
        self.app.services.voice.wait()

    def _listen(self):
        while True:
            self.finish_jobs().frame()
            self.after_frame()
            if not self.scene.moving:
                return
            self.wait(100)

"""This module handles the speech keys, and decides what is said after each frame."""

from game.language import mark, tr
from game.ui.screens.base import Screen
from game.ui.services.container import Services
from game.ui.services.voice import NO_VOICE
from game.ui.toolkit.narrator import Narrator
from game.ui.wording import speech

_WELCOME = mark(
    "Speech on. F2 turns it off, and F3 reads the screen. At a "
    "table, F5 is your hand, F6 the dealer, and F7 your chips"
)
_TABLE_READINGS = {"f5": speech.hand, "f6": speech.dealer, "f7": speech.standing}


class Speaker:
    def __init__(self, services: Services) -> None:
        self._stack = services.stack
        self._voice = services.voice
        self._preferences = services.preferences
        self._narrator = Narrator(services.stack)
        self._is_on = self._preferences.current.speech
        self._lines: list[str] = []

    def key(self, name: str) -> bool:
        """Interrupt the voice, as any key does, and return whether this key is a speech key."""
        self._voice.hush()
        self._lines = []
        if name == "f2":
            self._stack.notice = ""  # it may say that an earlier try found no voice
            self._preferences.toggle("speech")
        elif self._is_on and name == "f3":
            self._lines = self._narrator.everything()
        elif self._is_on and name in _TABLE_READINGS:
            screens = (scene for scene in reversed(self._stack.scenes) if isinstance(scene, Screen))
            view = next(filter(None, (screen.view_on_show() for screen in screens)), None)
            self._lines = [_TABLE_READINGS[name](view) if view else tr("You are not at a table")]
        return name in ("f2", "f3", *_TABLE_READINGS)

    def follow_the_frame(self) -> None:
        if self._preferences.current.speech != self._is_on:
            self._is_on = not self._is_on
            self._lines = [tr(_WELCOME) if self._is_on else tr("Speech off")]
            self._narrator.forget()
            self._stack.top.announcements()  # discard what happened while speech was off
        if self._is_on:
            self._lines += self._narrator.news()

    def speak(self) -> None:
        """Queue what the last frame gave to say."""
        lines, self._lines = self._lines, []
        if lines:
            self._voice.say(speech.aloud(lines), self._preferences.current.speech_rate)

    def notice_a_missing_voice(self) -> None:
        if self._voice.has_failed:
            self._voice.has_failed = False
            if self._is_on:
                self._is_on = False
                self._preferences.change(speech=False)
                self._stack.say(tr(NO_VOICE))

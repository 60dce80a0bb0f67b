"""This module filters held keys. Those that edit or step repeat, and all the others do not."""

import pygame
from pygame import Event

_REPEATING = (
    pygame.K_BACKSPACE,
    pygame.K_DELETE,
    pygame.K_LEFT,
    pygame.K_RIGHT,
    pygame.K_UP,
    pygame.K_DOWN,
)
_REPEAT_DELAY, _REPEAT_INTERVAL = 400, 45  # milliseconds


class Keyboard:
    def __init__(self) -> None:
        self._held: set[int] = set()
        # The key that the system is repeating, and its text.
        self._last: tuple[int, str] | None = None
        self._text_is_due = False
        self._typing = False
        pygame.key.set_repeat(_REPEAT_DELAY, _REPEAT_INTERVAL)
        pygame.key.stop_text_input()

    def allow_text(self, wanted: bool) -> None:
        """Turn text input on only while it is wanted, since an input method may take the letter keys."""
        if wanted != self._typing:
            self._typing = wanted
            if wanted:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    def meant(self, event: Event) -> list[Event]:
        """Return the events to act on in place of this one: itself, none, or itself and its text."""
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
            if self._last and self._last[0] == event.key:
                self._last = None
        elif event.type == pygame.KEYDOWN:
            return self._pressed(event)
        elif event.type == pygame.TEXTINPUT:
            is_due = self._text_is_due
            self._text_is_due = False
            if self._last and event.text == self._last[1] and not is_due:
                return []
        return [event]

    def _pressed(self, event: Event) -> list[Event]:
        if event.key in self._held:
            return [event] if event.key in _REPEATING else []
        text = getattr(event, "unicode", "")
        self._held.add(event.key)
        self._last = (event.key, text)
        self._text_is_due = self._typing
        # A key can arrive just before typing is switched on, and then brings no text of its own.
        if text and text.isprintable() and not self._typing:
            return [event, Event(pygame.TEXTINPUT, text=text)]
        return [event]

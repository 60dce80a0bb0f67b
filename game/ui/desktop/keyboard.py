"""Held keys. Those that edit or step repeat; digits, moves and all the rest do not."""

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
_DELAY, _INTERVAL = 400, 45  # milliseconds


class Keyboard:
    def __init__(self) -> None:
        self._held: set[int] = set()
        self._last: tuple[int, str] | None = (
            None  # the key that the system is repeating, and its text
        )
        self._text_is_due = self._typing = False
        pygame.key.set_repeat(_DELAY, _INTERVAL)
        pygame.key.stop_text_input()

    def allow_text(self, wanted: bool) -> None:
        """An input method may take over the letter keys, so it is on only where there is typing."""
        if wanted != self._typing:
            self._typing = wanted
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()

    def meant(self, event: Event) -> list[Event]:
        """What the player meant by an event: itself, nothing, or itself and its text."""
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
            if self._last and self._last[0] == event.key:
                self._last = None
        elif event.type == pygame.KEYDOWN:
            return self._pressed(event)
        elif event.type == pygame.TEXTINPUT:
            is_due, self._text_is_due = self._text_is_due, False
            if self._last and event.text == self._last[1] and not is_due:
                return []
        return [event]

    def _pressed(self, event: Event) -> list[Event]:
        if event.key in self._held:
            return [event] if event.key in _REPEATING else []
        text = getattr(event, "unicode", "")
        self._held.add(event.key)
        self._last, self._text_is_due = (event.key, text), self._typing
        # A key can arrive just before typing is switched on, and then brings no text of its own.
        if text and text.isprintable() and not self._typing:
            return [event, Event(pygame.TEXTINPUT, text=text)]
        return [event]

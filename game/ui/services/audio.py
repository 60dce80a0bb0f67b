"""This module plays sounds. Without an audio device the game is silent, and tries again later."""

from functools import cache
from io import BytesIO
from random import choice

import pygame

from game.storage.settings import Settings
from game.ui.graphics.images import sprite_bytes, sprite_names

_KEPT_OPEN = 4000  # milliseconds
_TRIED_AGAIN_AFTER = 5000
_CHANNELS = 16


@cache
def variants(name: str) -> list[str]:
    found = (path.removeprefix("sounds/") for path in sprite_names() if path.startswith("sounds/"))
    return sorted(file for file in found if file.rpartition("-")[0] == name)


class Audio:
    """This class opens the device only while there is sound, since an open one keeps the processor awake."""

    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._queued: set[str] = set()
        self._last_variant: dict[str, str] = {}
        self._last_played = 0.0
        self._failed_at: float | None = None
        self._room_tone: pygame.mixer.Sound | None = None
        self.is_open = False

    @property
    def due(self) -> float | None:
        """The time at which the device is to be closed."""
        return self._last_played + _KEPT_OPEN if self.is_open and not self._room_tone else None

    def play(self, *names: str) -> None:
        self._queued.update(names)

    def flush(self, settings: Settings, now: float) -> None:
        """Play the queued sounds. The loop calls this after a frame, since opening the device can be slow."""
        queued, self._queued = self._queued, set()
        volume = 0 if settings.muted else (settings.volume / 100) ** 1.5
        if volume and (queued or settings.room_tone) and self._open(now):
            self._last_played = now
            due = [self._next_variant(name) for name in queued]
            for sound in self._sounds.values():
                sound.set_volume(volume)
            for sound in due:
                sound.play()
        elif self.is_open and (not volume or now - self._last_played >= _KEPT_OPEN):
            self.close()
        if self.is_open and settings.room_tone and not self._room_tone:
            self._room_tone = self._next_variant("room")
            self._room_tone.set_volume(volume)
            self._room_tone.play(loops=-1, fade_ms=800)
        elif self._room_tone and not settings.room_tone:
            self._room_tone.stop()
            self._room_tone = None

    def close(self) -> None:
        if self.is_open:
            self._sounds = {}
            self._room_tone = None
            self.is_open = False
            pygame.mixer.quit()

    def _next_variant(self, name: str) -> pygame.mixer.Sound:
        """Return a random variant of a sound, but not the last, since a fixed order would be noticed."""
        others = [file for file in variants(name) if file != self._last_variant.get(name)]
        file = self._last_variant[name] = choice(others or variants(name))
        if file not in self._sounds:
            self._sounds[file] = pygame.mixer.Sound(BytesIO(sprite_bytes(f"sounds/{file}")))
        return self._sounds[file]

    def _open(self, now: float) -> bool:
        if not self.is_open and (
            self._failed_at is None or now - self._failed_at >= _TRIED_AGAIN_AFTER
        ):
            try:
                pygame.mixer.init()
                pygame.mixer.set_num_channels(_CHANNELS)
                self.is_open = True
            except pygame.error:
                self._failed_at = now
        return self.is_open

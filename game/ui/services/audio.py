"""Sound. Without an audio device the game plays on in silence."""

from io import BytesIO

import pygame

from game.storage.settings import Settings
from game.ui.graphics.images import sprite_bytes

_NAMES = ("card", "chip", "shuffle", "win", "natural", "loss")


class Audio:
    """The device is open only while there is play: an open one keeps the processor awake."""

    _KEPT_OPEN = 4000

    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._queued: set[str] = set()
        self._last_played = 0.0
        self._no_device = False

    @property
    def is_open(self) -> bool:
        return bool(self._sounds)

    def play(self, name: str) -> None:
        if name:
            self._queued.add(name)

    def flush(self, settings: Settings, now: float) -> None:
        """The loop calls this once a frame is out, since opening the device can be slow."""
        queued, self._queued = self._queued, set()
        if queued and settings.volume and not settings.muted and self._open():
            self._last_played = now
            for name in queued:
                self._sounds[name].set_volume((settings.volume / 100) ** 1.5)
                self._sounds[name].play()
        elif self._sounds and (settings.muted or now - self._last_played > self._KEPT_OPEN):
            self.close()

    def close(self) -> None:
        self._sounds = {}
        pygame.mixer.quit()

    def _open(self) -> bool:
        if not self._sounds and not self._no_device:
            try:
                pygame.mixer.init()
                self._sounds = {
                    name: pygame.mixer.Sound(BytesIO(sprite_bytes(f"sounds/{name}.wav")))
                    for name in _NAMES
                }
            except pygame.error:
                self._no_device = True
        return bool(self._sounds)

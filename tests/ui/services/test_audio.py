import pygame

from game.storage.settings import Settings
from game.ui.services.audio import Audio


def test_with_no_audio_device_it_plays_silently(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    audio = Audio()
    audio.play("card")
    audio.flush(Settings(), 0)
    assert not pygame.mixer.get_init()


def test_sound_plays_unless_muted_and_the_device_is_let_go():
    audio = Audio()
    for muted in (True, False):
        audio.play("shuffle")
        audio.flush(Settings(muted=muted), 0)
        assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) != muted
    audio.flush(Settings(), 60_000)
    assert not pygame.mixer.get_init()


def test_an_audio_device_that_failed_is_tried_again(monkeypatch):
    audio = Audio()
    for driver, now, opens in (("none", 0, False), ("dummy", 1000, False), ("dummy", 6000, True)):
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        audio.play("card")
        audio.flush(Settings(), now)
        assert audio.is_open == opens
    audio.close()

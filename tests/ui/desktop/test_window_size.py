import pygame
import pytest
from pygame import Rect

from game.storage.settings import Settings
from game.ui.desktop.window import Window, fitting_size, screen_with


@pytest.mark.parametrize("size", [(1, 1), (2000, 50), (700, 1200), (3840, 2160)])
def test_clicks_line_up_after_any_resize_in_mid_deal(game, size):
    game.practise("casino", "2S 9H 2D 7C 2C").key("enter").wait(400).resize(size)
    game.frame()
    assert game.settle().click("hit").state.moves == ("hit",)


@pytest.mark.parametrize("remembered", [None, (5000, 3000), (1, 1)])
def test_the_whole_window_fits_a_small_screen(remembered):
    width, height = fitting_size(remembered, (1366, 768))
    assert 800 <= width <= 1366
    assert 600 <= height <= 768 - 64


@pytest.mark.parametrize(
    ("place", "screen"),
    [
        ((100, 50), 0),
        ((2000, 50), 1),
        ((-30, 0), 0),
        ((4000, 50), None),
        ((100, -200), None),
        (None, None),
    ],
)
def test_a_place_returns_only_if_its_screen_is_still_there(place, screen):
    screens = [Rect(0, 0, 1920, 1080), Rect(1920, 0, 1280, 1024)]
    assert screen_with(place, screens) == (None if screen is None else screens[screen])


def test_the_first_window_fits_a_laptop_at_150_per_cent(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    monkeypatch.setattr("game.ui.desktop.sdl.screens", lambda: [Rect(0, 0, 1280, 720)])
    window = Window(Settings())
    assert window.to_remember()["window"] == (1264, 624)
    window.close()

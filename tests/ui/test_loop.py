import sys

import pygame
import pytest

from game.storage.settings import Settings
from game.ui.desktop.window import Window
from game.ui.loop import Loop, switch_interval


def test_nothing_is_redrawn_while_waiting_or_minimised(game, monkeypatch):
    clock, flips = [0], []
    monkeypatch.setattr("game.ui.loop._now", lambda: clock[0])
    monkeypatch.setattr(Window, "flip", lambda window, areas: flips.append(1))
    loop = Loop(game.practise("casino").app, Window(Settings()))

    def frames_in(turns):
        flips.clear()
        for _ in range(turns):
            clock[0] += 20
            loop.turn()
        return len(flips)

    assert frames_in(5) >= 1
    assert frames_in(100) == 0
    assert pygame.display.get_allow_screensaver()
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN))
    assert frames_in(5) == 5
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    assert frames_in(5) == 0
    loop.window.close()


def test_windows_gets_a_switch_interval_that_it_does_not_round_to_nothing(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert int(1000 * switch_interval()) == 1


@pytest.fixture
def turns(game, monkeypatch):
    """Runs the real loop on a clock that jumps through each wait, and gives the times of its turns."""
    monkeypatch.setattr("game.ui.loop._now", lambda: game.now)
    monkeypatch.setattr("game.ui.loop._LONGEST_WAIT", 3600)
    loop = Loop(game.app, Window(Settings()))

    def until(seconds):
        times, end = [], game.now + 1000 * seconds
        while game.now < end and game.app.stack.running:
            times.append(game.now)
            pause = loop.turn()
            game.now += 1 if game.app.services.jobs.busy else 1000 * pause
            game.app.services.jobs.wait()
        return times

    yield until
    loop.window.close()


def test_the_loop_sleeps_until_the_next_timed_thing(game, turns):
    game.practise("casino")
    assert turns(600)[-1] < 2000
    game.app.stack.now = began = game.now
    game.app.stack.say("Hello")
    assert turns(60)[-1] == pytest.approx(began + 3300, abs=20)
    assert not game.app.stack.notice


def test_timed_things_happen_with_no_input(game, turns):
    game.practise("aces-high", "TS TH 7S 9D").play("1000 enter").key("s")
    turns(60)
    assert game.scene_name == "Summary"
    assert not game.app.services.audio.is_open
    game.wait(0).key("b")
    assert turns(60)[-1] < game.now + 1
    assert not game.app.stack.running


def test_a_finished_job_wakes_the_loop(game, turns):
    pygame.event.clear()
    game.app.services.jobs.submit("history", int, lambda answer: None)
    game.app.services.jobs.close()
    assert [event for event in pygame.event.get() if event.type >= pygame.USEREVENT]

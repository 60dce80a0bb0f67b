import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import bootstrap
import freeze
import pygame
import pytest
from pygame import Event, Rect
from virtual_screen import wait_for

from game.cli import main
from game.storage import files
from game.storage.paths import find_home
from game.storage.settings import Settings
from game.ui.desktop import display, one_file
from game.ui.desktop.keyboard import Keyboard
from game.ui.desktop.window import Window, screen_with
from game.ui.graphics import fonts, images
from game.ui.loop import Loop, switch_interval
from game.ui.services.audio import Audio
from game.ui.services.viewer import open_in_a_viewer
from tests.helpers import PROGRAM, ROOT, refuse

EGL, DECOR = "libEGL.so.1", "libdecor-0.so.0"


@pytest.mark.parametrize(
    ("desktop", "libraries", "first"),
    [
        ("sway", {EGL}, "wayland"),
        ("ubuntu:GNOME", {EGL, DECOR}, "wayland"),
        ("GNOME", {EGL}, "x11"),
        ("KDE", {DECOR}, "x11"),
    ],
)
def test_wayland_comes_first_unless_egl_or_a_title_bar_would_be_missing(
    monkeypatch, desktop, libraries, first
):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(display, "_can_load", libraries.__contains__)
    environment = {"WAYLAND_DISPLAY": "wayland-1", "DISPLAY": ":0", "XDG_CURRENT_DESKTOP": desktop}
    assert (tried := display.drivers_to_try(environment))[0] == first
    assert sorted(tried) == ["wayland", "x11"]
    assert display.drivers_to_try(environment | {"SDL_VIDEODRIVER": "x11"}) == ["x11"]


def run_python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.run(
        command, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True
    )


def test_the_framebuffer_hint_is_for_x11_alone():
    code = (
        "import os, game.ui.display as d; d.start_display(); "
        "print(os.environ.get('SDL_FRAMEBUFFER_ACCELERATION'), os.environ['SDL_WINDOWS_DPI_SCALING'])"
    )
    assert run_python(code, DISPLAY=":dead").stdout == "None 1\n"


def test_a_driver_that_does_not_exist_is_named():
    done = subprocess.run(
        PROGRAM,
        cwd=ROOT,
        env=os.environ | {"SDL_VIDEODRIVER": "nosuch"},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "'nosuch'" in done.stderr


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


def test_alt_enter_gives_full_screen(game):
    game.practise("casino").send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=pygame.KMOD_LALT)
    assert (game.scene.settings.full_screen, game.state.hands) == (True, ())


def test_the_macs_full_screen_key_is_left_to_sdls_own_menu(game):
    game.lobby().send(pygame.KEYDOWN, key=pygame.K_f, mod=pygame.KMOD_LCTRL | pygame.KMOD_LGUI)
    assert not game.scene.settings.full_screen


def test_windows_gets_a_switch_interval_that_it_does_not_round_to_nothing(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert int(1000 * switch_interval()) == 1


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        (
            "ERROR: No matching distribution found for prismatoid>=0.18",
            "speech library, has no build",
        ),
        ("NewConnectionError\nERROR: No matching distribution found for setuptools", "internet"),
        ("OSError: [Errno 28] No space left on device", "lines above"),
    ],
)
def test_a_failed_install_names_its_cause(output, cause):
    assert cause in bootstrap.why_not_installed(output)


@pytest.mark.skipif(sys.platform != "linux", reason="it stands in for xdg-open")
@pytest.mark.parametrize("original", ["", "/opt/own"])
def test_a_viewer_does_not_inherit_the_bundles_libraries(tmp_path, monkeypatch, original):
    (tmp_path / "xdg-open").write_text('#!/bin/sh\necho "[$LD_LIBRARY_PATH]" > "$1"\n')
    (tmp_path / "xdg-open").chmod(0o755)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("LD_LIBRARY_PATH", "/tmp/_MEI1")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original)
    open_in_a_viewer(card := tmp_path / "carte de café.pdf")
    assert wait_for(lambda: card.exists() and card.read_text(), "the viewer") == f"[{original}]\n"


def test_windows_opens_a_card_by_its_plain_path(monkeypatch):
    opened, card = [], Path("carte de café.pdf")
    kernel = SimpleNamespace(SetDllDirectoryW=opened.append)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(os, "startfile", opened.append, raising=False)
    open_in_a_viewer(card)
    assert opened == [None, card, None]


def test_an_audio_device_that_failed_is_tried_again(monkeypatch):
    audio = Audio()
    for driver, now, opens in (("none", 0, False), ("dummy", 1000, False), ("dummy", 6000, True)):
        monkeypatch.setenv("SDL_AUDIODRIVER", driver)
        audio.play("card")
        audio.flush(Settings(), now)
        assert audio.is_open == opens
    audio.close()


@pytest.mark.parametrize(
    ("key", "text", "meant"),
    [
        (pygame.K_BACKSPACE, "", 4),
        (pygame.K_LEFT, "", 4),
        (pygame.K_5, "5", 2),
        (pygame.K_h, "h", 2),
        (pygame.K_RETURN, "", 2),
    ],
)
@pytest.mark.parametrize("typing", [True, False])
def test_editing_keys_repeat_and_digits_and_moves_do_not(game, key, text, meant, typing):
    keyboard = Keyboard()
    keyboard.allow_text(typing)
    press = [
        Event(pygame.KEYDOWN, key=key, unicode=text),
        *[Event(pygame.TEXTINPUT, text=text)] * (typing and bool(text)),
    ]
    events = [
        each.type
        for event in (*press * 3, Event(pygame.KEYUP, key=key), *press)
        for each in keyboard.meant(event)
    ]
    assert (events.count(pygame.KEYDOWN), events.count(pygame.TEXTINPUT)) == (
        meant,
        meant * bool(text),
    )


def test_documents_is_looked_up_only_at_an_export(monkeypatch, capsys):
    monkeypatch.delenv("BLACKJACK_HOME")
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: pytest.fail("too early"))
    monkeypatch.setattr(
        "platformdirs.user_data_path", lambda *_, **__: Path(os.environ["XDG_DATA_HOME"])
    )
    assert main(["--version"]) == 0
    monkeypatch.setattr("platformdirs.user_documents_path", refuse)
    assert find_home().exports == find_home().root


@pytest.mark.parametrize(("probe", "remade"), [("pass", False), ("raise SystemExit(1)", True)])
def test_an_environment_whose_python_has_changed_is_remade(tmp_path, monkeypatch, probe, remade):
    commands, real = [], subprocess.run
    monkeypatch.setattr(bootstrap, "VENV", tmp_path)
    monkeypatch.setattr(bootstrap, "_run", lambda command, failure: commands.append(command))
    monkeypatch.setattr(
        subprocess, "run", lambda command, **options: real([sys.executable, "-c", probe])
    )
    bootstrap.ensure()
    commands.clear()
    bootstrap.ensure()
    assert [command[2] for command in commands] == ["venv", "pip"] * remade


def test_once_loaded_the_game_needs_none_of_its_files(launch, monkeypatch):
    monkeypatch.setattr(fonts, "_IN_MEMORY", {})
    one_file.load_everything()
    monkeypatch.setattr(images, "SPRITES", Path("gone"))
    monkeypatch.setattr(fonts, "_folder", lambda package: Path("gone"))
    images.sprite_svg.cache_clear()
    game = launch((1111, 777))
    assert "Play Casino" in game.lobby().says()
    assert "YOU WIN" in game.practise("casino", "KS 9H QD 9C").play("enter s").says()
    game.app.after_frame()
    assert game.app.services.audio.is_open


def test_macos_flushes_the_drive_and_its_archive_names_the_processor(tmp_path, monkeypatch):
    calls = []
    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr("platform.machine", lambda: "arm64")
    monkeypatch.setitem(
        sys.modules,
        "fcntl",
        SimpleNamespace(F_FULLFSYNC=51, fcntl=lambda _, call: calls.append(call)),
    )
    files.write_atomically(tmp_path / "file", b"")
    assert (calls[0], freeze.platform_name()) == (51, "macos-arm64")


def test_a_build_that_leaves_out_what_a_library_imports_is_refused():
    freeze.refuse_needed_exclusions("excluded module named ssl - imported by asyncio (optional)")
    with pytest.raises(SystemExit, match="asyncio"):
        freeze.refuse_needed_exclusions(
            "excluded module named asyncio - imported by prism._dispatch (top-level)"
        )


def test_the_first_window_fits_a_laptop_at_150_per_cent(monkeypatch):
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    monkeypatch.setattr("game.ui.desktop.sdl.screens", lambda: [Rect(0, 0, 1280, 720)])
    window = Window(Settings())
    assert window.to_remember()["window"] == (1264, 624)
    window.close()


def test_the_coach_uses_one_blas_thread_and_leaves_the_callers_number():
    code = """
import numpy, threadpoolctl
from game.coach import evaluate, house_edge
from game.coach.solver import dealer
from game.engine import TABLES
threads = lambda: max((pool["num_threads"] for pool in threadpoolctl.threadpool_info()), default=1)
before, seen, real = threads(), set(), dealer.Dealer.totals
dealer.Dealer.totals = lambda *arguments: seen.add(threads()) or real(*arguments)
house_edge(TABLES["classic"]), evaluate(TABLES["casino"], "2 2", "2")
print(seen, threads() == before)
"""
    assert run_python(code, OPENBLAS_NUM_THREADS="2").stdout == "{1} True\n"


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

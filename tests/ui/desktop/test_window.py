"""The real program, in a real window on Xvfb."""

import json
import os
import shutil
import sys
import time

import pygame
import pytest
from release import smoke_test
from release.virtual_screen import wait_for

from game.storage import savefile
from game.ui.desktop import sdl
from game.ui.desktop.window import wait_for_input
from tests.helpers import PROGRAM, ROOT

SMALL = ["--cards", "2S 9H 2D 7C 2C 3S 3H 3D"]


@pytest.fixture
def environment(home):
    return {"BLACKJACK_HOME": str(home.root), "PYTHONPATH": str(ROOT)}


def saved(home, **fields):
    def matches():
        state = savefile.read(home.save("practice")) if home.save("practice").exists() else None
        return state and all(getattr(state, name) == value for name, value in fields.items())

    wait_for(matches, str(fields), 20)
    time.sleep(0.2)


@pytest.fixture
def instant(home):
    home.root.mkdir()
    home.settings.write_text('{"version": 1, "speed": "instant"}')


def test_bet_hit_break_load_stand_leave(screen, home, environment):
    smoke_test.play_a_hand(screen, PROGRAM, home.root, environment)


def test_from_a_read_only_folder_through_a_symlink_with_an_awkward_home(screen, tmp_path):
    copy, user = tmp_path / "read only", tmp_path / "é 测试"
    for package in ("game", "sprites"):
        shutil.copytree(
            ROOT / package, copy / package, ignore=shutil.ignore_patterns("__pycache__")
        )
    (tmp_path / "link").symlink_to(copy)
    before = sorted(copy.rglob("*"))
    copy.chmod(0o555)
    environment = {"HOME": str(user), "XDG_DATA_HOME": "", "BLACKJACK_HOME": "", "LC_ALL": "C"}
    environment |= {"PYTHONPATH": str(tmp_path / "link"), "PYTHONDONTWRITEBYTECODE": "1"}
    smoke_test.play_a_hand(screen, PROGRAM, user / ".local/share/Blackjack", environment, "/")
    assert sorted(copy.rglob("*")) == before


def test_killed_after_a_hit_it_resumes_and_closing_the_window_saves(
    screen, home, environment, instant
):
    with screen.playing([*PROGRAM, *SMALL], environment) as program:
        saved(home, bet=0)
        screen.keys("Num_Lock", "KP_2", "KP_5", "Num_Lock", "Return")
        saved(home, bet=25)
        screen.run("xdotool", "keydown", "h", "sleep", "1.2", "keyup", "h")
        saved(home, moves=("hit",))
        program.kill()
    with screen.playing([*PROGRAM, "load"], environment) as program:
        time.sleep(1)
        screen.keys("Caps_Lock", "h", "Caps_Lock")
        saved(home, moves=("hit", "hit"))
        screen.run("wmctrl", "-ic", screen.window())
        assert (
            program.communicate(timeout=30)[0]
            == "Player wins: 0, dealer wins: 0, pushes: 0\nChips: 975\n"
        )
    assert program.returncode == 0


def test_the_window_has_a_least_size_goes_full_screen_and_remembers(
    screen, home, environment, instant
):
    def has_size(size):
        wait_for(
            lambda: (
                f"Geometry: {size}" in screen.run("xdotool", "getwindowgeometry", screen.window())
            ),
            size,
            20,
        )
        time.sleep(0.3)

    with screen.playing([*PROGRAM, *SMALL], environment) as program:
        saved(home, bet=0)
        window = screen.window()
        screen.run("xdotool", "windowsize", window, "1", "1")
        has_size("800x600")
        screen.run("xdotool", "mousemove", "--window", window, "350", "560", "click", "1")
        saved(home, bet=5)
        screen.run("xdotool", "windowsize", window, "900", "640")
        has_size("900x640")
        screen.keys("F11")
        has_size("1366x768")
        screen.keys("F11")
        has_size("900x640")
        screen.keys("b")
        program.communicate(timeout=30)
    assert json.loads(home.settings.read_text())["window"] == [900, 640]
    with screen.playing(PROGRAM, environment):
        has_size("900x640")


def test_the_window_has_its_least_size_before_its_first_frame(screen, environment):
    def size():
        return screen.run("xdotool", "getwindowgeometry", screen.window()).split()[-1]

    slow_to_start = (
        "import time; from game.storage.settings import Settings; from game.ui.desktop.window import Window;"
        "window = Window(Settings()); time.sleep(600)"
    )
    with screen.playing([sys.executable, "-c", slow_to_start], environment):
        first = size()
        screen.run("xdotool", "windowsize", screen.window(), "1", "1")
        wait_for(lambda: size() != first, "the window to shrink")
        assert size() == "800x600"


@pytest.mark.parametrize(("arguments", "status"), [("--help", 0), ("--rules none.toml", 2)])
def test_with_no_standard_streams_a_window_has_the_message(screen, environment, arguments, status):
    with screen.playing(
        ["sh", "-c", f'exec "$0" -m game {arguments} >&- 2>&-', sys.executable], environment
    ) as program:
        time.sleep(1)
        screen.keys("Return")
        assert program.wait(30) == status


def test_an_error_at_start_appears_in_a_message_box(screen, home, environment, tmp_path):
    (tmp_path / "sprites").mkdir()
    (tmp_path / "sprites/__init__.py").touch()  # found first, and empty
    with screen.playing(
        PROGRAM, environment | {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT)])}, tmp_path
    ) as program:
        wait_for(home.log.exists, "the log")
        time.sleep(1)
        assert program.poll() is None
        screen.run("wmctrl", "-ic", screen.window())
        assert str(home.log) in program.communicate(timeout=30)[0]
    assert program.returncode == 1


def test_a_message_box_left_open_does_not_outlive_its_trial(screen, environment):
    show = "from game.ui.alerts import show_error; show_error('left open')"
    with screen.playing([sys.executable, "-c", show], environment):
        assert screen.windows()
    assert wait_for(lambda: not screen.windows(), "the box to go", 10)


@pytest.mark.parametrize(
    ("layout", "keys"), [("fr", ["shift+11", "shift+14"]), ("ru", ["11", "14"])]
)
def test_other_keyboard_layouts(screen, home, environment, instant, layout, keys):
    """The numbers are X key codes: the keys in the places of 2, 5 and H."""
    screen.keys("shift")  # X gives the test keyboard a layout of its own when it is first used
    screen.run("setxkbmap", layout)
    try:
        assert layout in screen.run("setxkbmap", "-query")
        with screen.playing([*PROGRAM, *SMALL], environment):
            saved(home, bet=0)
            screen.keys(*keys, "Return")
            saved(home, bet=25)
            screen.keys("43")
            saved(home, moves=("hit",))
    finally:
        screen.run("setxkbmap", "us")


def test_a_wait_for_input_ends_with_an_event_and_leaves_it_to_be_handled():
    pygame.display.init()
    pygame.event.clear()
    assert sdl.function("SDL_WaitEventTimeout")(None, 1) == 0
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_h))
    wait_for_input(3600)
    assert [event.key for event in pygame.event.get(pygame.KEYDOWN)] == [pygame.K_h]


def test_the_windows_class_is_the_menu_entrys(screen, environment):
    with screen.playing(PROGRAM, environment):
        assert " blackjack.blackjack " in screen.run("wmctrl", "-lx")


@pytest.mark.parametrize("state", ["maximized_vert,maximized_horz", "fullscreen"])
def test_the_windows_state_size_and_place_return(screen, home, environment, state):
    def geometry():
        return screen.run("wmctrl", "-lG").split()[2:6]

    def change(*how):
        before = geometry()
        screen.run("wmctrl", "-ir", screen.window(), *how)
        wait_for(lambda: geometry() != before, "the window to change")
        time.sleep(0.8)
        return geometry()

    with screen.playing(PROGRAM, environment) as program:
        time.sleep(0.5)
        usual = change("-e", "0,120,60,900,620")
        large = change("-b", f"add,{state}")
        screen.keys("q")
        assert program.wait(30) == 0
    with screen.playing(PROGRAM, environment):
        wait_for(lambda: geometry() == large, "the same state")
        screen.keys("m")  # once this is answered, the window has finished opening
        wait_for(lambda: '"muted": true' in home.settings.read_text(), "the first key")
        if state == "fullscreen":
            screen.keys("alt+Return")
        else:
            change("-b", f"remove,{state}")
        wait_for(lambda: geometry() == usual, f"{usual} again", 10)


def test_a_held_digit_is_one_digit_and_a_held_backspace_clears(screen, home, environment):
    def hold(key):
        screen.run("xdotool", "keydown", key, "sleep", "1.2", "keyup", key)

    with screen.playing([*PROGRAM, *SMALL], environment):
        saved(home, bet=0)
        time.sleep(0.3)
        screen.keys(*"1234")
        hold("BackSpace")
        hold("7")
        screen.keys("Return")
        saved(home, bet=7)


def test_a_pad_that_is_plugged_in_later_bets_and_plays(screen, home, environment, instant):
    program = [sys.executable, str(ROOT / "scripts/release/virtual_pad.py"), "RB RB A A B", *SMALL]
    with screen.playing(program, environment):
        saved(home, bet=15, moves=("hit", "stand"))

import os
import subprocess
import sys

import pytest

from game.ui.desktop import display
from tests.helpers import PROGRAM, ROOT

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
        "import os, game.ui.desktop.display as d; d.start_display(); "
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

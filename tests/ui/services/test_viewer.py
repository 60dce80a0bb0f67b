import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from release.virtual_screen import wait_for

from game.ui.services.viewer import open_in_a_viewer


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

import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from release import freeze

from game.cli import main
from game.storage import files
from game.storage.paths import find_home
from tests.helpers import refuse


def test_documents_is_looked_up_only_at_an_export(monkeypatch, capsys):
    monkeypatch.delenv("BLACKJACK_HOME")
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: pytest.fail("too early"))
    monkeypatch.setattr(
        "platformdirs.user_data_path", lambda *_, **__: Path(os.environ["XDG_DATA_HOME"])
    )
    assert main(["--version"]) == 0
    monkeypatch.setattr("platformdirs.user_documents_path", refuse)
    assert find_home().exports == find_home().root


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

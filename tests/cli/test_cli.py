import os
import shutil
import subprocess
import sys

import pytest

from game import __version__
from game.cli import crash, main, shortcut
from game.engine import TABLES
from game.storage import rulesfile
from game.storage.history.export import COLUMNS
from tests.helpers import PROGRAM, ROOT

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it is about Linux desktops")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["--tabel", "casino"], "unrecognized"),
        (["--table", "vegas"], "choose from aces-high"),
        (["--table", "casino", "--rules", "x"], "not allowed with"),
        (["--seed", "many"], "--seed"),
        (["--cards", "AS 1X"], "'1X' is not a card"),
        (["--table", "classic", "--cards", "as,AS"], "the shoe holds 1"),
        (["--rules", "none.toml"], "none.toml: no such file"),
        (["lod"], "not a command"),
        (["load", "--seed", "1"], "does not go with load"),
        (["rules"], "rules NAME|FILE"),
        (["rules", "vegas"], "no such file"),
        (["odds", "T", "6", "T"], '"T 6" T'),
        (["odds", "T 9 5", "T"], "no move"),
        (["odds", "T Z", "T"], "not a card"),
        (["shortcut", "move"], "add|remove"),
    ],
)
def test_a_wrong_command_line_gets_one_line_and_status_2(capsys, arguments, said):
    assert main(arguments) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert said in line


def test_help_and_version(capsys):
    assert main(["--help"]) == main(["--version"]) == 0
    printed = capsys.readouterr().out
    assert "odds HAND UPCARD" in printed
    assert f"blackjack {__version__}" in printed


def test_rules_prints_a_file_that_reads_back(capsys, tmp_path):
    assert main(["rules", "Aces_High"]) == 0
    (tmp_path / "mine.toml").write_text(printed := capsys.readouterr().out)
    assert main(["rules", str(tmp_path / "mine.toml")]) == 0
    assert capsys.readouterr().out == printed
    assert rulesfile.parse(printed) == TABLES["aces-high"]


def test_odds_prints_a_small_table(capsys):
    assert main(["odds", "10,6", "--table", "casino", "k"]) == 0
    assert capsys.readouterr().out.splitlines()[1:5] == [
        "hit        -0.534676",
        "stand      -0.540954",
        "double     -1.069351",
        "surrender  -0.500000  best",
    ]


def test_an_empty_history_is_a_header(capsys):
    assert main(["history"]) == 0
    assert capsys.readouterr().out == ",".join(COLUMNS) + "\n"


def test_printing_needs_no_pygame_and_the_window_no_numpy():
    for code, absent in (
        ("from game.cli import main; main(['odds', 'T 6', 'T'])", "pygame"),
        ("import game.ui.loop, game.ui.screens.table, game.ui.screens.lobby", "numpy"),
    ):
        subprocess.run(
            [sys.executable, "-c", f"{code}; import sys; assert '{absent}' not in sys.modules"],
            cwd=ROOT,
            check=True,
        )


@linux_only
def test_no_display_is_one_line(tmp_path):
    environment = {"BLACKJACK_HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)}
    done = subprocess.run(
        PROGRAM, env=environment, cwd=ROOT, capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stderr) == (
        1,
        "blackjack: there is no display to open a window on\n",
    )


@pytest.mark.parametrize(
    ("arguments", "said"), [(["--help"], "usage"), (["--rules", "bad.toml"], "bad.toml")]
)
def test_with_no_streams_the_text_goes_to_a_window(monkeypatch, arguments, said):
    shown = []
    monkeypatch.setattr("game.ui.alerts.show_text", lambda home, text: shown.append(text))
    monkeypatch.setattr("game.cli.streams._parent_console", lambda: None)
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    main(arguments)
    assert said in shown[0]


def test_an_unexpected_exception_keeps_the_save_and_names_the_log(home, monkeypatch, capsys):
    shown = []
    monkeypatch.setattr("game.ui.alerts.show_error", shown.append)
    monkeypatch.setattr("game.ui.screens.table.TableScreen.draw", lambda *_: 1 / 0)
    assert main(["--table", "casino"]) == 1
    assert str(home.log) in shown[0]
    assert "Traceback" not in capsys.readouterr().err
    assert "ZeroDivisionError" in home.log.read_text()
    assert home.save("casino").exists()


def test_the_log_is_capped(home):
    for _ in range(60):
        crash.report(home, ValueError("x" * 50_000), in_a_box=False)
    assert 0 < sum(path.stat().st_size for path in home.root.iterdir()) <= 2 * crash.MOST_LOG_BYTES


@linux_only
def test_the_menu_entry_is_valid_from_an_awkward_path(tmp_path, monkeypatch):
    if not shutil.which("desktop-file-validate") and os.environ.get("CI") != "true":
        pytest.skip("it needs the package desktop-file-utils")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", '/my games/100% "$fun"/blackjack')
    shortcut.add()
    entry = tmp_path / "data/applications/blackjack.desktop"
    checked = subprocess.run(["desktop-file-validate", entry], capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, "")
    assert r'Exec="/my games/100%% \\"\\$fun\\"/blackjack"' in entry.read_text()
    shortcut.remove()
    assert not [path for path in (tmp_path / "data").rglob("*") if path.is_file()]

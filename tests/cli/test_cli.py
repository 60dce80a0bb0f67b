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
        (["lod"], "invalid choice: 'lod'"),
        (["load", "--seed", "1"], "does not go with load"),
        (["rules"], "required: NAME|FILE"),
        (["rules", "vegas"], "no such file"),
        (["odds", "T", "6", "T"], '"T 6" T'),
        (["odds", "T 9 5", "T"], "no move"),
        (["odds", "T Z", "T"], "not a card"),
        (["odds", "soft 22", "T"], "not a card"),
        (["--table", "aces-high", "odds", "soft 18", "9"], "no hand makes soft 18"),
        (["--table", "casino", "odds", "A7", "9", "--rules", "x"], "not allowed with"),
        (["--seed", "1", "history"], "does not go with history"),
        (["shortcut", "move"], "add|remove"),
    ],
)
def test_a_wrong_command_line_gets_one_line_and_status_2(capsys, arguments, said):
    assert main(arguments) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert said in line


def test_help_and_version(capsys):
    assert main(["--help"]) == main(["--version"]) == 0
    text = capsys.readouterr().out
    assert "odds HAND UPCARD" in text
    assert f"blackjack {__version__}" in text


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


def printed(capsys, *arguments):
    assert main(arguments) == 0
    return capsys.readouterr().out


@pytest.mark.parametrize(
    ("typed", "cards", "assumed"),
    [
        ("A7", "A 7", False),
        ("10-6", "10 6", False),
        ("22", "2 2", False),
        ("soft 18", "7 A", True),
        ("16", "10 6", True),
        ("Hard 8", "6 2", True),
        ("pair of 8s", "8 8", True),
        ("aces", "A A", True),
        ("pair of sixes", "6 6", True),
    ],
)
def test_odds_reads_hands_as_players_write_them(capsys, typed, cards, assumed):
    note = f"Taking {typed} to be the cards {cards}.\n\n" if assumed else ""
    assert printed(capsys, "odds", typed, "9") == note + printed(capsys, "odds", cards, "9")


def test_options_count_wherever_and_however_often_they_come(capsys):
    whole = printed(capsys, "odds", "T 6", "T", "--table", "classic", "--seen", "5 5 4")
    assert whole != printed(capsys, "odds", "T 6", "T", "--table", "classic", "--seen", "4")
    assert whole == printed(
        capsys, "odds", "T 6", "T", "--table=classic", "--seen", "5 5", "--seen", "4"
    )
    assert whole == printed(
        capsys, "--table", "classic", "--seen", "5 5", "odds", "T 6", "--seen", "4", "T"
    )


@pytest.mark.parametrize("arguments", [["--table", "house", "--seed", "1"], ["--rules", "{}"]])
def test_rules_that_no_new_game_can_pay_are_refused(home, capsys, arguments):
    home.root.mkdir()
    home.house_rules.write_text("min_bet = 2000\nmax_bet = 0")
    assert main([word.format(home.house_rules) for word in arguments]) == 2
    assert "starting_chips must be at least min_bet (2,000)" in capsys.readouterr().err
    assert "min_bet = 2000" in printed(capsys, "rules", "house")


def test_a_total_is_made_from_cards_that_are_left(capsys):
    assert "cards 9 7." in printed(
        capsys, "odds", "16", "T", "--table", "classic", "--seen", "6 6 6 6"
    )


def test_two_dashes_change_nothing(capsys):
    assert printed(capsys, "--", "rules", "casino") == printed(capsys, "rules", "casino", "--")


def test_an_empty_history_is_a_header(capsys):
    assert main(["history"]) == 0
    assert capsys.readouterr().out == ",".join(COLUMNS) + "\n"


def test_printing_needs_no_pygame_and_the_window_no_numpy():
    for code, absent in (
        ("from game.cli import main; main(['odds', 'T 6', 'T'])", "pygame"),
        (
            "import game.ui.loop, game.ui.screens.play.free_play, game.ui.screens.lobby.screen",
            "numpy",
        ),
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
    monkeypatch.setattr("game.ui.screens.play.free_play.TableScreen.draw", lambda *_: 1 / 0)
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


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        (["16", "v.", "7"], ["16", "7"]),
        (["12 vs 3"], ["12", "3"]),
        (["T", "6", "VS.", "T"], ["T 6", "T"]),
        (["16vA"], ["16", "A"]),
        (["soft 18 against an A"], ["soft 18", "A"]),
        (["pair of sevens", "versus", "a"], ["pair of sevens", "A"]),
    ],
)
def test_odds_takes_a_hand_against_an_upcard_as_players_say_it(capsys, typed, plain):
    printed = [(main(["odds", *words]), capsys.readouterr()) for words in (typed, plain)]
    assert printed[0] == printed[1]
    assert "best" in printed[0][1].out

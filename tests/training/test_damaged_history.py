"""Harm to one part of the history costs that part alone."""

import json
import sqlite3
from contextlib import closing

import pytest

from game.cli import main
from game.storage.history import database, pending, rows
from game.storage.history.database import HistoryError
from game.training import recorder as recording
from tests.helpers import CASINO, play_round, refuse, table_of
from tests.screenshots.shots import play_some_hands


def run(home, statement):
    with closing(sqlite3.connect(home.history)) as connection, connection:
        connection.execute(statement)


@pytest.fixture
def five_rounds(home, recorder):
    play_some_hands(home, 5)
    return table_of(recorder)


@pytest.mark.parametrize(
    "harm",
    [
        """played = replace(played, '"dealer"', '"deaker"')""",
        "played = substr(played, 2)",
        "played = CAST(x'7bff' AS TEXT)",
        "time = 'noon'",
        "rules = 9",
    ],
)
def test_a_bad_round_is_skipped_and_reported(home, recorder, reports, five_rounds, capsys, harm):
    run(home, f"UPDATE rounds SET {harm} WHERE number = 3")
    assert main(["history"]) == 0
    assert capsys.readouterr().err == "blackjack: A damaged round is left out: round 3 at casino.\n"
    assert table_of(recorder) == [row for row in five_rounds if row["round"] != "3"]
    assert [entry.number for entry in recorder.record("casino").recent] == [5, 4, 2, 1]
    assert len(reports) == 2
    play_round(home)
    assert table_of(recorder)[-1]["round"] == "6"


def test_the_record_screen_reports_a_bad_round(home, game, five_rounds):
    run(home, "UPDATE rounds SET played = '' WHERE number < 3")
    assert "2 damaged rounds are left out" in game.record().says()


@pytest.mark.parametrize(
    "harm",
    [
        "DELETE FROM totals",
        "UPDATE totals SET sums = '{'",
        "UPDATE totals SET sums = '{}'",
        "UPDATE rounds SET gain = 'x'",
        "UPDATE mistakes SET cost = -1",
    ],
)
def test_damaged_sums_are_counted_again_from_the_rounds(home, recorder, five_rounds, harm):
    whole = recorder.record("casino")
    assert whole.mistakes
    run(home, harm)
    assert recorder.record("casino") == whole


def test_a_mistake_in_a_query_sets_nothing_aside(home, recorder, five_rounds, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(rows, "ENTRIES", "SELECT nonsense FROM rounds")
        with pytest.raises(HistoryError, match="no such column"):
            table_of(recorder)
    assert table_of(recorder) == five_rounds


def test_a_history_that_has_lost_a_table_is_left_for_the_player_to_clear(
    home, recorder, five_rounds
):
    run(home, "DROP TABLE rounds")
    with pytest.raises(HistoryError, match="no such table"):
        table_of(recorder)
    assert not list(home.root.glob("*damaged*"))
    recorder.clear()
    play_round(home)
    assert len(table_of(recorder)) == 1


def test_a_finished_save_that_names_no_table_belongs_to_its_file(home, recorder, five_rounds):
    play_round(home)
    pending.queue(home)[0].unlink()
    save = json.loads(home.save("casino").read_text())
    del save["table"]
    home.save("casino").write_text(json.dumps(save))
    assert [row["table"] for row in table_of(recorder)] == ["casino"] * (len(five_rounds) + 1)


@pytest.mark.parametrize("harm", ["its review fails", "it is junk"])
def test_a_waiting_round_that_cannot_be_reviewed_blocks_no_other(
    home, recorder, reports, monkeypatch, harm
):
    for bet in (10, 20, 30):
        play_round(home, bet=bet)
    if harm == "it is junk":
        pending.queue(home)[0].write_text("junk")
    else:
        real = recording.review
        monkeypatch.setattr(
            recording, "review", lambda state, chart, *_: real(state, state.bet > 10 and chart)
        )
    assert [row["bet"] for row in table_of(recorder)] == ["20", "30"]
    assert len(reports) == len(list(home.pending.glob("*.damaged-1"))) == 1


def test_a_failed_export_leaves_no_half_file(home, recorder, five_rounds, monkeypatch):
    before = sorted(home.root.iterdir())
    monkeypatch.setattr("game.storage.history.export._rules_cell", refuse)
    with pytest.raises(OSError, match="No space"):
        recorder.export()
    assert sorted(home.root.iterdir()) == before


def test_clearing_frees_the_space(home, recorder, five_rounds):
    size = home.history.stat().st_size
    run(home, "UPDATE rounds SET played = played || hex(zeroblob(500000))")
    assert home.history.stat().st_size > size + 4_000_000
    recorder.clear()
    assert home.history.stat().st_size <= size


def test_an_exit_waits_for_a_locked_history_once(home, launch, five_rounds, monkeypatch):
    game, opened = launch().lobby().finish_jobs(), []
    real = database._open
    monkeypatch.setattr(database, "_open", lambda path: opened.append(path) or real(path))
    with closing(sqlite3.connect(home.history)) as other:
        other.execute("BEGIN EXCLUSIVE")
        for _ in range(10):
            game.app.services.history.use(lambda recorder: recorder.learning(CASINO))
        game.app.close()
    assert len(opened) == 1
    assert database._WAIT_FOR_LOCK < 1


def test_an_exit_does_not_wait_for_a_backlog(home, launch, recorder):
    play_some_hands(home, 5)
    launch().lobby().app.close()
    assert len(pending.queue(home)) == 6
    assert table_of(recorder)[-1]["round"] == "5"

import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from game.coach import advise, evaluate
from game.coach.chart import Cell
from game.coach.decision import best_of
from game.engine import TABLES, Action, Deal, apply, legal_actions, new_table
from game.play.live_game import open_game
from game.storage.history import pending
from game.storage.history.database import HistoryError
from game.storage.history.records import Learning, Totals
from game.training.chart_cache import ChartCache
from game.training.drill import ALL, MISTAKES, Drill
from game.training.fairness import frequencies
from game.training.recorder import Recorder
from game.training.review import review
from game.ui.screens.record.results import parts_of
from tests.helpers import CASINO, ROOT, play_round, refuse_writes, seated, table_of
from tests.screenshots.shots import play_some_hands


def test_a_hand_is_recorded_with_the_coachs_values(home, recorder):
    play_round(home)
    (row,) = table_of(recorder)
    values = evaluate(CASINO, "T 3", "7")
    assert (row["cards"], row["dealer_cards"], row["bet"], row["net"]) == (
        "TS 3D",
        "7H TC",
        "100",
        "-100",
    )
    assert (row["result"], row["moves"], row["best_moves"]) == ("loss", "stand", "hit")
    assert float(row["mistake_cost"]) == pytest.approx(
        100 * (values["hit"] - values["stand"]), abs=1e-4
    )
    assert recorder.record("casino").recent[0].played.moves[0].values == values


def test_split_hands_get_a_row_each_that_a_spreadsheet_leaves_alone(home, recorder):
    play_round(home, "8S AH 8H 7S 3D KS TD", "insure split double stand", 25)
    rows = table_of(recorder)
    assert [(row["net"], row["insurance_net"]) for row in rows] == [("50", "-12.5"), ("0", "0")]
    for row in rows:
        del row["time_utc"]
        for cell in filter(None, row.values()):
            assert (
                cell.lstrip("-").replace(".", "", 1).isdigit()
                or cell[0].isalpha()
                or cell[1] in "SHDC"
            )


@pytest.mark.parametrize("then", ["nothing", "continue", "start anew"])
def test_a_kill_between_the_save_and_the_record_loses_nothing(home, recorder, then):
    play_round(home)
    shutil.rmtree(home.pending)
    if then != "nothing":
        open_game(home, "casino", anew=then == "start anew").close()
    assert len(table_of(recorder)) == 1
    open_game(home, "casino").close()
    assert len(table_of(recorder)) == 1


def test_cleared_hands_do_not_come_back_from_a_save(home, recorder):
    play_round(home)
    recorder.clear()
    open_game(home, "casino").close()
    assert table_of(recorder) == []
    play_round(home)
    assert len(table_of(recorder)) == 1


def test_a_locked_database_is_reported_and_its_hands_wait(home, recorder, game):
    table_of(recorder)
    seated(home, "TS 7H 3D TC").close()
    with closing(sqlite3.connect(home.history)) as other:
        other.execute("BEGIN EXCLUSIVE")
        game.app.go.table("casino")
        assert "locked" in game.play("enter s").finish_jobs().says()
        assert game.state.tally.dealer == 1
    assert len(table_of(recorder)) == 1


@pytest.mark.parametrize("damage", ["not a database", "cut short"])
def test_a_damaged_database_is_set_aside(home, recorder, damage):
    play_round(home)
    table_of(recorder)
    cut = home.history.read_bytes()[:5000]
    home.history.write_bytes(cut if damage == "cut short" else b"junk" * 99)
    damaged = home.history.read_bytes()
    with pytest.raises(HistoryError, match="damaged"):
        recorder.catch_up()
    assert (home.root / "history.sqlite.damaged-1").read_bytes() == damaged
    assert len(table_of(recorder)) == 1


def test_a_newer_database_is_left_alone(home, recorder):
    play_round(home)
    with closing(sqlite3.connect(home.history)) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(HistoryError, match="newer"):
        recorder.catch_up()
    assert len(pending.queue(home)) == 1


def test_a_history_of_the_first_release_opens_whole(home, recorder):
    home.root.mkdir()
    with closing(sqlite3.connect(home.history)) as database:
        database.executescript((ROOT / "tests/fixtures/history-1.sql").read_text())
    assert [row["cards"] for row in table_of(recorder)] == ["8S 3D KS", "8H TD"]
    record = recorder.record("casino")
    assert (str(record.totals.gain), [str(chips) for chips in record.cash_outs]) == (
        "37.5",
        ["1037.5"],
    )
    assert recorder.learning(CASINO)["pair", 8, 1].learnt


def test_practice_stays_out(game, recorder):
    game.practise("casino", "TS 7H 3D TC").play("enter s l").wait(600).key("enter").finish_jobs()
    assert table_of(recorder) == []


def test_the_record_adds_up(home, recorder):
    play_some_hands(home)
    rows, record = table_of(recorder), recorder.record("casino")
    totals = record.totals
    assert totals.hands == len(rows) == record.points[-1].hands
    assert totals.wins == sum(row["result"] == "win" for row in rows)
    assert record.cash_outs == [1000 + totals.gain]
    assert -totals.mistakes == pytest.approx(
        sum(float(row["mistake_cost"]) for row in rows), abs=0.01
    )
    assert totals.edge == pytest.approx(-0.0033026 * 17.5 * 60, abs=1e-3)
    assert all(count.usual for count in frequencies(totals))


def test_a_hand_is_split_into_edge_mistake_and_luck(home, recorder):
    # By the analyzer, T 6 against T is worth -0.540954 stood and -0.5 surrendered. This one wins.
    play_round(home, "TS TH 6D 6C KS")
    recorder.catch_up()
    assert parts_of(recorder.record("casino")) == pytest.approx(
        {"The table's edge": -0.3, "Your mistakes": -4.1, "Luck": 104.4}
    )


def test_luck_is_small_when_bad_play_explains_the_loss(home, recorder):
    live, rounds = seated(home, table="classic"), 200
    for _ in range(rounds):
        live.play(Deal())
        while legal_actions(live.state):
            live.play(Action.HIT)
    live.close()
    recorder.catch_up()
    parts = parts_of(recorder.record("classic"))
    three_deviations = 3 * rounds**0.5  # a round wins or loses 1 at most
    assert abs(parts["Luck"]) < three_deviations < -parts["Your mistakes"] / 2


def test_fairness_notices_a_loaded_shoe():
    totals = Totals(rounds=1000, losses=1000, naturals=5, naturals_expected=47.5)
    totals.ranks = dict.fromkeys(totals.ranks, 400) | {"A": 250}
    assert [count.name for count in frequencies(totals) if not count.usual] == ["A", "Blackjacks"]


def test_a_mistake_in_play_is_drilled_until_it_is_learnt(home, recorder):
    play_round(home)
    recorder.catch_up()
    drill, cell = Drill(CASINO, recorder.learning(CASINO), Random(1)), Cell("hard", 13, 7)
    assert 80 < sum(drill.ask(ALL)[0] == cell for _ in range(400)) < 200
    for _ in range(3):
        asked, decision = drill.ask(MISTAKES)
        assert (asked, decision.hand) == (cell, (10, 3))
        drill.answered(cell, decision.hand, mistake=False)
    assert drill.ask(MISTAKES) is None
    assert sum(drill.ask(ALL)[0] == cell for _ in range(400)) < 5


def test_the_drill_keeps_to_its_kind():
    drill = Drill(CASINO, {}, Random(1))
    assert all(Action.SPLIT in drill.ask("pair")[1].legal for _ in range(50))
    assert all(1 in drill.ask("soft")[1].hand for _ in range(50))
    assert Drill(TABLES["aces-high"], {}, Random(1)).ask("soft") is None
    assert (
        Drill(CASINO, {("hard", 13, 0): Learning(1, 0, (10, 3))}, Random(1)).ask(MISTAKES) is None
    )


def test_no_flipped_bit_in_the_database_stops_play(home, launch, monkeypatch):
    monkeypatch.setattr("game.play.live_game._new_game_id", lambda: "1")
    play_some_hands(home, 3)
    Recorder(home, ChartCache(home.charts)).catch_up()
    whole, random, game, noticed = home.history.read_bytes(), Random(0), launch().lobby(), 0
    used = [at for at, byte in enumerate(whole) if byte]
    for at in random.sample(used, 300):
        home.history.write_bytes(
            whole[:at] + bytes([whole[at] ^ 1 << random.randrange(8)]) + whole[at + 1 :]
        )
        game.play("d r").finish_jobs()
        noticed += "damaged" in game.says()
        for key in ("s", "f", "h", "tab", "enter"):
            game.key(key).frame()
        assert game.lobby().scene_name == "Lobby"
    assert noticed > 50


def test_a_schema_that_is_not_text_is_damage(home, recorder):
    table_of(recorder)
    home.history.write_bytes(
        home.history.read_bytes().replace(b"CREATE TABLE rules", b"CREATE \xd4ABLE rules")
    )
    with pytest.raises(HistoryError, match="damaged"):
        table_of(recorder)


def test_the_record_has_the_live_coachs_values_when_the_shoe_runs_out(kept_charts):
    rules, ran_out = replace(TABLES["classic"], penetration=90), 0
    for seed in range(60):
        state = new_table(rules, seed)
        state, live = (
            apply(replace(state, shoe=replace(state.shoe, discarded=46, dealt=46)), Deal()),
            [],
        )
        while values := advise(state):
            live.append(values)
            state = apply(state, best_of(values))
        assert [
            move.values for move in review(state, ChartCache(kept_charts).get(rules)).moves
        ] == live
        ran_out += bool(state.shoe.ran_out_at)
    assert ran_out > 5


def test_a_round_that_was_not_saved_is_not_recorded_twice(home, recorder, monkeypatch):
    live = seated(home, "TS 7H 3D TC")
    live.play(Deal(10))
    with monkeypatch.context() as patch:
        refuse_writes(patch, home.saves)
        live.play(Action.STAND)
    live.close()
    live = open_game(home, "casino")
    live.play(Action.STAND)
    live.close()
    assert len(table_of(recorder)) == 1


def test_hands_that_cannot_wait_on_disk_are_reported_and_tried_again(home, recorder, game):
    seated(home, "TS 7H 3D TC  TD 7D 3C TH").close()
    home.pending.touch()
    game.app.go.table("casino")
    assert "not reaching your record" in game.play("enter s").says()
    home.pending.unlink()
    game.play("enter s").finish_jobs()
    assert len(table_of(recorder)) == 2

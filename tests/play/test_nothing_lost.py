"""Breaks, kills, damage and failing disks."""

import os
import sys
import time
from dataclasses import replace
from pathlib import Path
from random import Random

import pygame
import pytest

from game.engine import TABLES, Action, Deal, apply, new_table
from game.engine.audit import before_deal
from game.play.live_game import open_game
from game.storage import files, rulesfile, savefile
from game.storage.settings import Settings, SettingsFile
from game.training.chart_cache import ChartCache
from game.training.recorder import Recorder
from tests.helpers import (
    CASINO,
    ROOT,
    lines_until_killed,
    random_move,
    refuse,
    refuse_writes,
    seated,
    table_of,
)


def saved_game(home, cards="TS 9H 2D 7C 3S"):
    live = seated(home, cards)
    live.play(Deal(10))
    live.close()
    return live.state


@pytest.mark.parametrize(
    ("cards", "keys", "wait"),
    [
        ("TS AH 9D 7C", "enter", 9000),
        ("8S 9H 8D 7C 2S 3S", "enter p s", 9000),
        ("TS 2H 9D 2C 2S 3S 9S", "enter s", 600),
        ("TS 9H TD 9C", "enter s", 9000),
    ],
    ids=["insurance", "second split hand", "dealer's draws", "result"],
)
@pytest.mark.parametrize("closing", [False, True], ids=["break", "window closed"])
def test_a_break_returns_to_the_same_table(launch, cards, keys, wait, closing):
    *first, last = keys.split()
    game = launch().practise("casino", cards).play(" ".join(first)).key(last).wait(wait)
    state = game.state
    game.send(pygame.QUIT) if closing else game.key("b").wait(500)
    assert not game.app.stack.running
    game.app.close()
    again = launch()
    again.app.go.load()
    assert again.wait(1000).state == state


def test_reloading_at_each_move_gives_the_same_cards_through_shuffles(home):
    random, live = Random(2), seated(home, table="aces-high")
    unbroken = live.state
    while unbroken.shoe.shuffles < 3:
        move = random_move(random, unbroken)
        unbroken = apply(unbroken, move)
        live.play(move)
        live.close()
        live = open_game(home, "aces-high")
        assert live.state == unbroken
    live.close()


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: b"",
        lambda data: b"\0" * 99,
        lambda data: b"[]",
        lambda data: data.replace(b'"990"', b'"-990"'),
        lambda data: data.replace(b'"2H"', b'"AS"'),
    ],
)
def test_a_damaged_save_is_kept_aside_and_the_fallback_opens(home, game, damage):
    state, path = saved_game(home), home.save("casino")
    damaged = damage(path.read_bytes())
    path.write_bytes(damaged)
    game.app.go.load()
    assert game.state == state
    assert "casino.json is damaged" in game.says()
    assert path.with_name("casino.json.damaged-1").read_bytes() == damaged
    assert savefile.read(path) == state


def test_with_no_good_save_left_every_damaged_file_stays(home, launch):
    for _ in range(2):
        saved_game(home)
        for suffix in ("", ".bak"):
            Path(f"{home.save('casino')}{suffix}").write_text("junk")
        game = launch()
        game.app.go.load()
        assert "damaged" in game.says()
        assert game.key("enter").scene_name == "Lobby"
    assert [path.read_text() for path in home.save("casino").parent.iterdir()] == ["junk"] * 4


def test_a_damaged_save_that_cannot_be_moved_is_not_written_over(home, monkeypatch):
    saved_game(home)
    home.save("casino").write_text("junk")
    monkeypatch.setattr(Path, "rename", refuse)
    live = open_game(home, "casino")
    live.close()
    assert live.save_error
    assert home.save("casino").read_text() == "junk"


@pytest.mark.parametrize("anew", [False, True])
def test_a_newer_save_is_never_written_over(home, game, anew):
    saved_game(home)
    home.save("casino").write_text('{"version": 99}')
    game.app.go.table("casino", anew=anew)
    assert "newer version" in game.says()
    assert home.save("casino").read_text() == '{"version": 99}'


@pytest.mark.parametrize("left_in_the_lock", ["", "junk " * 50])
def test_a_second_copy_is_told(home, launch, left_in_the_lock):
    files.write_atomically(home.lock("casino"), left_in_the_lock.encode())
    first, second = launch(), launch()
    first.app.go.table("casino")
    second.app.go.table("casino")
    assert "another copy" in second.says()
    first.app.close()
    assert second.key("enter").key("3").scene_name == "Table"


class HalfWritten:
    def __init__(self, file):
        self.file = file

    def __enter__(self):
        return self

    def __exit__(self, *details):
        self.file.close()

    def read(self, size):
        return self.file.read(size)

    def write(self, data):
        self.file.write(data[:100])
        refuse()


@pytest.mark.parametrize("step", ["mkdir", "open", "write", "fsync", "replace"])
def test_a_failure_at_each_step_of_a_write_keeps_the_last_save(home, monkeypatch, step):
    before, live, real_open = saved_game(home), open_game(home, "casino"), Path.open
    with monkeypatch.context() as patch:
        if step == "write":
            patch.setattr(Path, "open", lambda path, mode: HalfWritten(real_open(path, mode)))
        else:
            patch.setattr(os if step == "fsync" else Path, step, refuse)
        live.play(Action.HIT)
    assert live.save_error == "no space left on device"
    assert savefile.read(home.save("casino")) == before
    assert not list(home.root.rglob("*.tmp"))
    assert live.save()
    assert savefile.read(home.save("casino")) == apply(before, Action.HIT)
    live.close()


def test_a_brief_refusal_is_retried(tmp_path, monkeypatch):
    attempts = [refuse, Path.replace]
    monkeypatch.setattr(Path, "replace", lambda *paths: attempts.pop(0)(*paths))
    files.write_atomically(tmp_path / "file", b"kept")
    assert (tmp_path / "file").read_bytes() == b"kept"


def test_play_goes_on_unsaved_and_break_asks(game, monkeypatch):
    game.practise("casino", "TS 9H 2D 7C 3S")
    monkeypatch.setattr(Path, "replace", refuse)
    assert "not saved" in game.play("enter h").says()
    assert len(game.state.hands[0].cards) == 3
    assert game.key("b").scene_name == "Dialog"
    assert game.key("enter").app.stack.running
    assert not game.key("b").key("y").app.stack.running


def test_a_home_that_cannot_be_made_still_plays(launch, home):
    home.root.write_text("a file is in the way")
    game = launch().lobby().play("1 enter").finish_jobs()
    assert game.state.hands
    assert "Not saved" in game.says()


def test_changed_rules_wait_for_the_round_to_end(home, launch):
    live = seated(home, "TS 6H 8D AC", "house")
    live.play(Deal(10))
    live.close()
    changed = replace(CASINO, hits_soft_17=True, decks=2, starting_chips=50)
    rulesfile.store(home.house_rules, changed)
    game = launch()
    game.app.go.load()
    assert len(game.play("s").state.dealer) == 2
    assert "18 Beats 17" in game.wait(60_000).says()
    state = game.play("enter").state
    assert (state.rules, state.bet, state.shoe.left, state.shoe.discarded) == (changed, 10, 100, 0)
    assert before_deal(state).chips == 1010
    assert savefile.read(home.save("house")) == state


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"{",
        b'{"version": 1, "volume": 500}',
        b'{"version": 1, "sped": 1}',
        b"[" * 9999,
        b" " * 2_000_000,
    ],
    ids=range(6),
)
def test_damaged_settings_fall_back_with_a_notice(home, launch, data):
    home.root.mkdir()
    home.settings.write_bytes(data)
    game = launch().lobby()
    assert game.app.services.preferences.current == Settings()
    assert "default settings" in game.says()
    game.key("m")
    assert (home.root / "settings.json.damaged-1").read_bytes() == data


def test_newer_settings_are_left_alone(tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 99}')
    SettingsFile(tmp_path / "settings.json").change(muted=True)
    assert (tmp_path / "settings.json").read_text() == '{"version": 99}'


def test_settings_of_the_first_release_open_whole(tmp_path):
    path = tmp_path / "settings.json"
    path.write_bytes((ROOT / "tests/fixtures/settings-1.json").read_bytes())
    assert SettingsFile(path).current == Settings(
        Settings().version, "fast", 30, True, True, True, True, False, (900, 700), coach_odds=True
    )


ENDLESS_PLAY = """
import sys
from random import Random
from game.engine.audit import before_deal
from game.play.live_game import open_game
from game.storage.paths import find_home
from tests.helpers import random_move

live = open_game(find_home(), "classic")
random = Random(int(sys.argv[1]))
while True:
    print(flush=True)
    live.play(random_move(random, live.state))
"""


def test_a_kill_leaves_the_move_before_or_after_and_each_hand_once(home):
    seated(home, table="classic").close()
    state, timing = new_table(TABLES["classic"], 1), Random(0)
    for seed in range(10):
        finished = len(lines_until_killed(ENDLESS_PLAY, 1, timing.uniform(0, 0.04), str(seed))) - 1
        random = Random(seed)
        for _ in range(finished):
            state = apply(state, random_move(random, state))
        found = savefile.read(home.save("classic"))
        assert found in (state, apply(state, random_move(random, state)))
        state = found
    recorder = Recorder(home, ChartCache(home.charts))
    recorder.catch_up()
    totals = recorder.record("classic").totals
    assert (totals.wins, totals.losses, totals.pushes) == tuple(vars(state.tally).values())
    assert totals.hands


@pytest.mark.parametrize(
    ("content", "kept_as"),
    [("junk", ".bak.damaged-1"), ('{"version": 99}', ".bak"), ('{"version": 99, "sta', ".bak")],
)
def test_a_bad_fallback_is_set_aside_and_a_newer_one_left_alone(home, content, kept_as):
    saved_game(home)
    Path(f"{home.save('casino')}.bak").write_text(content)
    live = open_game(home, "casino")
    live.play(Action.STAND)
    live.cash_out()
    live.close()
    assert {path.name: path.read_text() for path in home.saves.iterdir()} == {
        f"casino.json{kept_as}": content
    }


def test_a_round_that_a_corrected_rule_refuses_costs_no_chips(home, game):
    live = seated(home, "8S 9H 8D 7C 3S")
    live.play(Deal(100))
    live.play(Action.SPLIT)
    live.close()
    for path in list(home.saves.iterdir()):
        path.write_text(original := path.read_text().replace('"max_hands": 4', '"max_hands": 1'))
    game.app.go.load()
    assert "You keep your chips" in game.says()
    assert (game.state.chips, game.state.shoe.cards) == (1000, live.state.shoe.cards)
    assert (home.saves / "casino.json.replaced-1").read_text() == original


FOUR_ROUNDS = "TS 9H TD 9C  TH 9S TC 9D  JS 9H JD 9C  JH 9S JC 9D"


@pytest.mark.parametrize("folder", ["", "saves", "pending"], ids=["full disk", "saves", "pending"])
@pytest.mark.parametrize(
    "way_out", ["b", "escape l", "l enter"], ids=["break", "lobby", "cash out"]
)
@pytest.mark.parametrize("then", ["mend it", "go anyway"])
def test_leaving_asks_when_something_cannot_be_written(
    home, launch, recorder, monkeypatch, folder, way_out, then
):
    def leave():
        for key in way_out.split():
            game.wait(600).key(key)
        game.wait(500)

    seated(home, FOUR_ROUNDS).close()
    game = launch(speed="instant")
    game.app.go.table("casino")
    with monkeypatch.context() as patch:
        refuse_writes(patch, home.root / folder)
        game.play("enter s " * 4)
        leave()
        assert game.scene_name == "Dialog"
        assert "no space left on device" in game.says()
        game.key("y" if then == "go anyway" else "escape")
    if then == "go anyway":
        game.app.close()
        game = launch(speed="instant")
        game.app.go.table("casino")
        game.play("enter s " * (4 - game.state.tally.hands))
    elif game.scene_name != "Table":
        game.key("escape")
    assert game.state.chips == 1020
    leave()
    assert not game.app.stack.running or game.scene_name == "Lobby"
    game.app.close()
    kept = 1 if (folder, then) == ("pending", "go anyway") else 4  # the save holds the last
    assert [row["cards"] for row in table_of(recorder)] == ["TS TD", "TH TC", "JS JD", "JH JC"][
        -kept:
    ]
    assert recorder.record("casino").cash_outs == ([1020] if way_out == "l enter" else [])


def test_two_copies_each_write_only_the_settings_that_they_changed(tmp_path):
    first, second = (SettingsFile(tmp_path / "settings.json") for _ in range(2))
    first.change(muted=True)
    second.change(window=(900, 700), muted=False)
    assert SettingsFile(first.path).current == Settings(muted=True, window=(900, 700))


def test_two_writers_at_once_cannot_tear_a_file(tmp_path):
    with files.replacing(tmp_path / "file") as first:
        first.write(b"the first")
        files.write_atomically(tmp_path / "file", b"the second, which is longer")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"the first"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not move a folder that is in use")
@pytest.mark.parametrize("first_to_act", ["the old copy", "the new copy"])
def test_moving_the_home_folder_never_lets_two_copies_play_one_table(home, launch, first_to_act):
    seated(home, FOUR_ROUNDS).close()
    old, new = launch(speed="instant"), launch()
    old.app.go.table("casino")
    home.root.rename(home.root.with_name("moved"))
    if first_to_act == "the old copy":
        old.key("enter")
    new.app.go.table("casino")
    if first_to_act == "the old copy":
        assert "another copy" in new.says()
        return
    assert "another copy" in old.key("enter").says()
    assert savefile.read(home.save("casino")) == (theirs := new.state)
    new.app.close()
    old.key("s")
    assert savefile.read(home.save("casino")) == old.state
    assert savefile.read(home.saves / "casino.json.replaced-1") == theirs


@pytest.mark.parametrize(
    "times", [(2 * 10**9, 2 * 10**9 - 3600), (-1000, -1000), (10**12, 0)], ids=str
)
def test_order_does_not_depend_on_the_clock(home, game, recorder, monkeypatch, times):
    for table, seconds in zip(("casino", "aces-high"), times, strict=True):
        monkeypatch.setattr(time, "time_ns", lambda seconds=seconds: seconds * 10**9)
        live = seated(home, "AS 9H KS 9D", table)
        live.play(Deal(10))
        live.close()
        for path in home.saves.glob(f"{table}.*"):
            os.utime(path, (0, min(max(seconds, 0), 2**31 - 1)))
    assert [row["table"] for row in table_of(recorder)] == ["casino", "aces-high"]
    game.app.go.load()
    assert game.state.rules == TABLES["aces-high"]


def test_a_rounds_last_move_waits_for_two_syncs(home, recorder, monkeypatch):
    live, synced = seated(home, FOUR_ROUNDS), []
    live.play(Deal(10))
    monkeypatch.setattr(os, "fsync", lambda descriptor: synced.append(os.fstat(descriptor).st_ino))
    live.play(Action.STAND)
    live.close()
    assert synced[0] == home.save("casino").stat().st_ino
    assert len(synced) <= 2
    (waiting,) = (path.stat().st_ino for path in home.pending.iterdir())
    recorder.catch_up()
    assert waiting in synced


def test_a_written_file_has_the_usual_permissions(tmp_path):
    (tmp_path / "usual").write_bytes(b"")
    files.write_atomically(tmp_path / "ours", b"")
    assert (tmp_path / "ours").stat().st_mode == (tmp_path / "usual").stat().st_mode

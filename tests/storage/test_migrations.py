import json
import shutil
import sqlite3
import subprocess
import sys
from dataclasses import dataclass, replace

import msgspec
import pytest

from game.engine import Rules
from game.engine.fields import DEALING, FIELDS, Field
from game.play.live_game import open_game
from game.storage import migrations, savefile, settings
from game.storage.settings import SettingsFile
from game.training.chart_cache import strategy_key
from tests.helpers import CASINO, ROOT, table_of

RELEASED = ROOT / "tests/fixtures/release-1/home"


@pytest.fixture
def released(home):
    shutil.copytree(RELEASED, home.root)


def test_a_migrated_save_leaves_the_old_file_beside_it(home, released):
    open_game(home, "casino").close()
    assert json.loads(home.save("casino").read_text())["version"] == savefile.VERSION
    assert (home.saves / "casino.json.v1").read_bytes() == (
        RELEASED / "saves/casino.json"
    ).read_bytes()


@pytest.mark.parametrize("version", range(1, settings.VERSION + 1))
def test_settings_of_each_released_version_open_whole(tmp_path, version):
    path = shutil.copy(ROOT / f"tests/fixtures/settings-{version}.json", tmp_path / "settings.json")
    stored, opened = json.loads(path.read_text()), SettingsFile(path)
    read = json.loads(msgspec.json.encode(opened.current))
    assert not opened.notice
    assert {name: read[name] for name in stored} == stored | {"version": settings.VERSION}


def test_settings_pass_through_their_steps_in_order(home, released, monkeypatch):
    def halve(settings):
        settings["volume"] //= 2

    def add_one(settings):
        settings["volume"] += 1

    monkeypatch.setattr(migrations, "SETTINGS", [*migrations.SETTINGS, halve, add_one])
    SettingsFile(home.settings).change(muted=True)
    assert SettingsFile(home.settings).current.volume == 21
    assert (home.root / "settings.json.v1").read_bytes() == (
        RELEASED / "settings.json"
    ).read_bytes()


# Dies, as by a kill, at the given change to the disk: a rename, or a statement to SQLite.
DYING = """
import itertools, os, sqlite3, sys
from game.play.live_game import open_game
from game.storage.history.database import connect
from game.storage.paths import find_home
from game.storage.settings import SettingsFile

changes = itertools.count()

def change(*_):
    if next(changes) == int(sys.argv[1]):
        os._exit(9)

def traced(*arguments, real=sqlite3.connect, **options):
    database = real(*arguments, **options)
    database.execute("PRAGMA cache_size = 1")  # so that an open transaction reaches the file
    database.set_trace_callback(change)
    return database

sys.addaudithook(lambda event, _: event == "os.rename" and change())
sqlite3.connect = traced
home = find_home()
with connect(home.history):
    open_game(home, "casino").close()
    SettingsFile(home.settings).change(muted=True)
"""


def test_a_kill_at_any_point_of_a_migration_loses_nothing(home, recorder):
    def contents():
        live = open_game(home, "casino")
        live.close()
        settings = SettingsFile(home.settings).current
        return (
            live.state,
            live.notice,
            settings.volume,
            recorder.learning(CASINO),
            table_of(recorder),
        )

    shutil.copytree(RELEASED, home.root)
    whole = contents()
    for kills in range(100):
        shutil.rmtree(home.root)
        shutil.copytree(RELEASED, home.root)
        status = subprocess.call([sys.executable, "-c", DYING, str(kills)], cwd=ROOT)
        assert contents() == whole
        if status != 9:
            break
    assert (status, kills > 15) == (0, True)


def test_an_old_history_that_cannot_be_written_is_still_read(home, released, recorder, monkeypatch):
    def read_only(path, real=sqlite3.connect, **options):
        return real(path if path == ":memory:" else f"{path.as_uri()}?mode=ro", uri=True, **options)

    monkeypatch.setattr(sqlite3, "connect", read_only)
    assert len(recorder.learning(CASINO)) == 14
    assert home.history.read_bytes() == (RELEASED / "history.sqlite").read_bytes()


def test_the_drills_key_outlasts_new_limits_and_new_fields(monkeypatch):
    @dataclass(frozen=True, kw_only=True)
    class Later(Rules):
        jokers: bool = False

    key = strategy_key(CASINO)
    assert key == (
        "betting=True blackjack_pays=3:2 both_bust_push=False dealer_draws_once=False "
        "dealer_stands_on=17 decks=6 double=any double_after_split=True hit_split_aces=False "
        "hits_soft_17=False max_hands=4 naturals=peek resplit_aces=False soft_aces=True "
        "surrender=True win_pays=1:1"
    )
    assert strategy_key(replace(CASINO, max_bet=5000, min_bet=25, penetration=50)) == key
    monkeypatch.setitem(FIELDS, "jokers", Field("jokers", DEALING, "", "", {True: "", False: ""}))
    assert strategy_key(Later(**vars(CASINO))) == key
    assert strategy_key(Later(**vars(CASINO), jokers=True)) != key

"""A whole home folder, as the executable of version 1.0.0 left it after play."""

import json
import shutil
from dataclasses import replace

import msgspec
import pytest

from game.cli import main
from game.engine import TABLES, Action, Rules, apply
from game.engine.rules import DEFAULT_RULES
from game.storage import rulesfile
from game.training.chart_cache import ChartCache
from game.training.recorder import Recorder
from tests.helpers import ROOT

RELEASE = ROOT / "tests/fixtures/release-1"
HOUSE_RULES = replace(DEFAULT_RULES, decks=2, blackjack_pays="6:5", hits_soft_17=True, min_bet=10)
RULES = {**TABLES, "house": HOUSE_RULES}


@pytest.fixture(autouse=True)
def released(home):
    shutil.copytree(RELEASE / "home", home.root)


@pytest.mark.parametrize(
    ("table", "chips", "tally", "hands", "dealer", "coming"),
    [
        ("aces-high", 1000, (1, 1, 1), ["5D JC"], "5H 9H 2C", "AC 4C QS 6S"),
        ("classic", 1000, (3, 2, 0), ["6C 4H 8H"], "3C 7S 6H QD", "7C 9D KC QH"),
        ("casino", 940, (2, 4, 0), ["4S 3H", "4D"], "4H 2H", "2D 5D 9C 5S"),
        ("house", 986, (2, 3, 0), ["AS KD"], "9S 7S", "AD 2S 3D 5H"),
    ],
)
def test_each_table_opens_as_it_was_left(launch, table, chips, tally, hands, dealer, coming):
    for _ in ("as released", "as written since"):
        game = launch().lobby().key(str(1 + list(RULES).index(table)))
        state = game.state
        assert (state.rules, state.chips) == (RULES[table], chips)
        assert (state.tally.player, state.tally.dealer, state.tally.pushes) == tally
        assert [" ".join(hand.cards) for hand in state.hands] == hands
        assert " ".join(state.dealer) == dealer
        assert " ".join(state.shoe.cards[state.shoe.dealt :][:4]) == coming
        game.app.close()


def test_the_split_plays_on(game):
    state = game.lobby().click("casino").state
    assert apply(state, Action.HIT).hands[0].cards == ("4S", "3H", "2D")
    # 7 and 4D 2D stand; the dealer's 6 draws 5D and 9C to 20.
    assert "only as your first move" in game.play("r").says()
    assert game.play("s s").state.chips == 940
    assert game.state.dealer == ("4H", "2H", "5D", "9C")


def test_the_practice_game_loads(home, game):
    for name in RULES:
        for path in home.save(name).parent.glob(f"{name}.*"):
            path.unlink()
    game.app.go.load()
    assert (game.state.rules, game.state.hands[0].cards) == (TABLES["classic"], ("3C", "KC"))


def test_the_settings_hold(game):
    kept = json.loads((RELEASE / "home/settings.json").read_text())
    del kept["version"]
    now = msgspec.json.decode(msgspec.json.encode(game.app.services.preferences.current))
    assert {name: now[name] for name in kept} == kept
    assert not game.app.stack.notice


def test_the_house_rules_and_the_ones_before_are_read(home):
    assert rulesfile.read(home.house_rules) == HOUSE_RULES
    assert rulesfile.read(home.root / "house.previous.toml") == replace(DEFAULT_RULES, min_bet=15)


def test_the_history_prints_as_it_did_with_the_waiting_rounds_in_it(home, capsys):
    assert len(list(home.pending.iterdir())) == 2
    assert main(["history"]) == 0
    printed, problems = capsys.readouterr()
    lines, added = zip(
        *(
            (parts[0], parts[1:])
            for line in printed.splitlines()
            for parts in [line.rsplit(",", 10)]
        ),
        strict=True,
    )
    assert (list(lines), problems) == ((RELEASE / "history.csv").read_text().splitlines(), "")
    assert [cells[0] for cells in added[1:]] == [""] * (len(lines) - 3) + [
        "hi-lo"
    ] * 2  # the waiting two
    assert not list(home.pending.iterdir())


@pytest.mark.parametrize("table", RULES)
def test_the_record_and_the_drill_are_as_the_release_gave_them(home, table):
    recorder = Recorder(home, ChartCache(home.charts))
    recorder.catch_up()
    record = recorder.record(table)
    found = {name: getattr(record, name) for name in ("totals", "points", "mistakes", "cash_outs")}
    found["learning"] = sorted(recorder.learning(RULES[table]).items())

    def read(text):
        return json.loads(text, parse_float=lambda number: round(float(number), 9))

    now, then = (
        read(msgspec.json.encode(found)),
        read((RELEASE / "records.json").read_text())[table],
    )
    added = {name: now["totals"].pop(name) for name in now["totals"].keys() - then["totals"]}
    # A point has since got the gains from betting and from side bets.
    assert {point.pop() for point in now["points"] for _ in range(2)} == {0}
    assert now == then
    assert added.pop("squares") == sum(entry.played.gain**2 for entry in record.recent)
    assert not any(added.values())
    assert found["learning"]


def test_rules_can_be_made_from_the_releases_22_fields():
    fields = json.loads((RELEASE / "home/saves/house.json").read_text())["state"]["rules"]
    assert len(fields) == 22
    assert Rules(**fields) == HOUSE_RULES

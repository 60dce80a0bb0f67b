"""A whole home folder, as version 1.1.0 left it after play."""

import json
import shutil
from dataclasses import replace
from datetime import date

import msgspec
import pytest

from game.cli import main
from game.engine import TABLES
from game.engine.rules import DEFAULT_RULES
from game.matches import standing
from game.matches.contests import HANDS, ROOMS, daily
from game.matches.live_match import LiveMatch
from game.play.tables import Catalogue
from tests.helpers import ROOT
from tests.matches import players

RELEASE = ROOT / "tests/fixtures/release-2"
RIVERBOAT = "friday-at-the-r-mvqf"
RIVERBOAT_RULES = replace(
    DEFAULT_RULES,
    decks=2,
    penetration=65,
    hits_soft_17=True,
    naturals="no_hole",
    original_bets_only=True,
    surrender_against_ace=False,
)
CAFE_RULES = replace(
    DEFAULT_RULES,
    decks=8,
    hits_soft_17=True,
    blackjack_pays="6:5",
    charlie=5,
    double_after_split=False,
    surrender=False,
)
RULES = {**TABLES, RIVERBOAT: RIVERBOAT_RULES}
UNFINISHED = pytest.mark.parametrize(
    ("contest", "finished"), [(ROOMS[2], 5), (daily(date(2026, 3, 18)), 3)], ids=["room", "daily"]
)


@pytest.fixture(autouse=True)
def released(home):
    shutil.copytree(RELEASE / "home", home.root)


def stored(name):
    return json.loads((RELEASE / name).read_text(encoding="utf-8"), parse_float=rounded)


def rounded(number):
    return round(float(number), 9)


def as_json(value):
    return json.loads(msgspec.json.encode(value), parse_float=rounded)


def test_the_players_own_tables_are_whole(home):
    own = [table[:4] for table in Catalogue(home).all() if table.is_own]
    assert own == [
        ("cafe-dbcq", "Café 東京", CAFE_RULES, "ocean"),
        (RIVERBOAT, "Friday at the Riverboat", RIVERBOAT_RULES, "red"),
    ]


@pytest.mark.parametrize(
    ("table", "chips", "tally", "hand", "dealer", "coming"),
    [
        ("casino", 950, (8, 13, 3), "9H 9D", "3C 9H", "KH TC AC JD"),
        ("classic", 1000, (2, 1, 0), "JD KH", "7C QC", "TH TS 6H QD"),
        (RIVERBOAT, 1060, (5, 1, 0), "9C 7H", "6D", "9H AC 9S 5D"),
    ],
)
def test_each_table_opens_as_it_was_left(launch, table, chips, tally, hand, dealer, coming):
    for _ in ("as released", "as written since"):
        game = launch()
        game.app.go.table(table)
        state = game.state
        assert (state.rules, state.chips) == (RULES[table], chips)
        assert (state.tally.player, state.tally.dealer, state.tally.pushes) == tally
        assert [" ".join(each.cards) for each in state.hands] == [hand]
        assert " ".join(state.dealer) == dealer
        assert " ".join(state.shoe.cards[state.shoe.dealt :][:4]) == coming
        assert not game.app.stack.notice
        game.app.close()


def test_load_returns_to_the_counted_round(game):
    game.app.go.load()
    assert game.state.hands[0].cards == ("9H", "9D")
    assert as_json(game.app.services.active.game.snapshot.counted) == {
        **stored("home/saves/casino.json")["counted"],
        "right_hands": [],
        "misled_stake": None,
        "plan": {"system": "zen", "standard": "indices", "indices": 20},
        "answer": None,
    }


def test_the_settings_and_the_drills_scores_hold(game):
    kept = stored("home/settings.json")
    del kept["version"]
    now = as_json(game.app.services.preferences.current)
    assert {name: now[name] for name in kept} == kept
    assert (kept["counting"], kept["ramp"]) == (True, [0, 1, 3, 6, 12])
    assert kept["drill_scores"]["decks"] == {"right": 10, "asked": 10, "best_time": 15000}
    assert not game.app.stack.notice


def test_medals_open_rooms_and_prizes_are_kept(home):
    progress = standing.read_quietly(home)
    assert {name: (each.medal, each.marks) for name, each in progress.results.items()} == {
        "stiff-hands": ("gold", "++++++++++++"),
        "doubling": ("bronze", "+x++x+++++++"),
        "2026-03-16": ("gold", "++++++++++++"),
        "2026-03-17": ("", "xxx+xxxx+xxx"),
    }
    assert [room for room in ROOMS if standing.is_open(progress, room)] == list(ROOMS[:3])
    assert [prize.name for prize in standing.prizes(progress)] == ["sapphire", "midnight"]


@UNFINISHED
def test_an_unfinished_match_keeps_its_moves_and_its_cards_to_come(home, contest, finished):
    for _ in ("as released", "as written since"):
        match = LiveMatch(home, contest)
        match.close()
        assert (match.notice, match.finished_rounds) == ("", finished)
        assert (
            as_json(match.attempt.rounds)
            == stored("home/matches.json")["attempts"][contest.id]["rounds"]
        )
        shoes = (match.table(number).shoe for number in range(HANDS))
        cards = [" ".join(shoe.cards[shoe.dealt :][:16]) for shoe in shoes]
        assert cards == stored("match-cards.json")[contest.id]


@UNFINISHED
def test_an_unfinished_match_can_be_finished(home, game, contest, finished):
    game.app.go.match(contest)
    players.play_to_the_end(game.settle())
    progress = standing.read_quietly(home)
    assert progress.results[contest.id].marks[:finished] == "+?+++"[:finished]
    assert (len(progress.results), len(progress.attempts)) == (5, 1)


def test_the_history_prints_as_it_did(capsys):
    assert main(["history"]) == 0
    printed, problems = capsys.readouterr()
    as_released = [
        line.rsplit(",", 6)[0] for line in printed.splitlines()
    ]  # less the later columns
    assert as_released == (RELEASE / "history.csv").read_text(encoding="utf-8").splitlines()
    assert not problems
    assert printed.count(",zen,") >= 24


@pytest.mark.parametrize("table", RULES)
def test_the_record_and_the_drill_are_as_the_release_gave_them(recorder, table):
    recorder.catch_up()
    record = recorder.record(table)
    found = {name: getattr(record, name) for name in ("totals", "points", "mistakes", "cash_outs")}
    found["learning"] = sorted(recorder.learning(RULES[table]).items())
    now, then = as_json(found), stored("records.json")[table]
    added = [now["totals"].pop(name) for name in now["totals"].keys() - then["totals"]]
    added += [point.pop() for point in now["points"]]  # the gain from side bets
    assert (now, any(added)) == (then, False)

"""A counter's own strategy and plan, through the table, the debrief, Compare and the card."""

from io import BytesIO

import pytest
from pypdf import PdfReader

from game.coach.chart import Cell
from game.storage.history.records import Mistake
from game.storage.settings import SettingsFile
from game.training.leaks import leaks_of
from tests.screenshots.shots import SHOTS, planner, school
from tests.ui.checks import assert_tidy
from tests.ui.screens.test_counting import LOW_CARDS, seated

ELEVEN = "hard 11 1 double high"


def test_an_index_is_unticked_changed_and_kept(game, home):
    school(game, "i 5")
    assert "Ticked: 22 of" in game.says()
    name = "insurance 0 1 insure high"
    assert "Insure at +4 or more Best +3" in game.click(f"higher {name}").says()
    assert "Ticked: 21 of" in game.click(f"tick {name}").says()
    plan = SettingsFile(home.settings).current.plan
    assert (plan.ticks[name], plan.thresholds) == (False, {name: 4})
    assert game.play("2 escape").scene.settings.plan == plan
    assert "Ticked: 5 of" in game.play("2 y").says()


@pytest.mark.parametrize(
    ("own", "mistakes"),
    [({}, 1), ({"ticks": {ELEVEN: False}}, 0), ({"thresholds": {"hi-lo": {ELEVEN: 5}}}, 0)],
)
def test_the_table_judges_by_the_players_own_indices(launch, home, recorder, own, mistakes):
    game = seated(launch, home, LOW_CARDS + "6D AH 5D 7C KD", **own)
    game.play("enter h h s 10 enter n h").finish_jobs()
    assert (
        sum(move.mistake for move in recorder.record("casino").recent[0].played.moves) == mistakes
    )


def test_the_index_drill_asks_only_what_is_ticked(game):
    school(game, "x", indices=0, ticks={ELEVEN: True}).finish_jobs()
    for _ in range(4):
        assert game.scene.index.name == ELEVEN
        game.scene.pose()


def test_the_debrief_lists_a_wrong_bet_and_play_with_costs_and_opens_the_replay(launch, home):
    game = seated(launch, home, LOW_CARDS + "6D AH 5D 7C KD", ramp=(1, 3), ramp_hands=(1, 2))
    assert "your ramp bets 2 hands of 15, not 5" in game.play("enter h h s 5 enter").says()
    game.play("n h").finish_jobs().play("0 enter").wait(2000).key("d").finish_jobs()
    bet, play = game.scene.debrief.slips[-2:]
    played = bet.entry.played
    assert bet.cost == pytest.approx((30 - 5) * (played.advantage - played.edge))
    assert 0 < play.cost == played.cost
    assert "At +1, you bet 5, and your ramp bets 2 hands of 15." in game.says()
    assert "you hit, and your index says double." in game.says()
    assert_tidy(game)
    assert game.click("slip 0").scene_name == "Replay"


def test_the_record_keeps_the_debrief_with_its_wrong_counts(game):
    assert_tidy(SHOTS["debrief"](game))
    assert {slip.kind for slip in game.scene.debrief.slips} == {"count", "bet", "play"}
    assert game.scene.debrief.rounds == 30


def test_leaks_are_named_by_kind_and_ordered_by_cost():
    first, second = leaks_of(
        [
            Mistake("soft", 18, 4, "stand", "double", 1, 3),
            Mistake("hard", 16, 10, "stand", "hit", 2, 2),
            Mistake("pair", 7, 9, "stand", "hit", 1, 2),
        ]
    )
    assert first[:3] == ("You stand too soon on 12 to 16 against a high card", 3, 4)
    assert second.habit == "You miss doubles on soft hands against a low card"
    assert Cell("hard", 13, 8) in first.cells


def test_a_leak_starts_a_drill_of_its_hands(game):
    SHOTS["record-skill"](game)
    leak = leaks_of(game.scene.record.mistakes)[0]
    drill = game.click("leak 0").finish_jobs().scene
    assert set() < set(drill.drill.cells(drill.focus)) <= set(leak.cells)


def test_the_planner_sits_out_and_plays_two_hands_by_mouse(game, home):
    planner(game).click("bet -1 down").click("bet 2 hands")
    assert game.scene.ramp.written() == "-1:0,0:1,1:2,2:2x4,3:6,4:8"
    assert SettingsFile(home.settings).current.ramp_start == -1
    assert game.key("t").click("players 3").scene.settings.rounds_an_hour == 105


def test_compare_keeps_to_each_tables_limits_and_adds_a_counters_figures(game, monkeypatch):
    monkeypatch.setattr("game.training.simulation.ENOUGH_ROUNDS", 1)
    tables = [game.app.services.tables.get(name) for name in ("casino", "classic")]
    game.lobby().scene.go.compare(tables)
    assert "SCORE" not in game.play("right " * 9).finish_jobs().says()
    assert "at its limit of 500" in game.says()
    game.app.services.preferences.change(unit=100)
    game.key("escape").scene.go.compare(tables)
    said = game.wait(0).finish_jobs().wait(0).finish_jobs().wait(0).says()
    assert ["Bets 100 to 500" in said, "SCORE" in said, "Counting cannot help" in said] == [
        True
    ] * 3
    assert_tidy(game)


def test_the_sheet_has_the_ramp_in_chips_and_reads_row_by_row(game, home):
    own = {"ramp": (0, 1, 1, 3), "ramp_start": -1, "ramp_hands": (1, 1, 1, 2), "unit": 25}
    school(game, "i 5 t", **own).finish_jobs().key("p").finish_jobs()
    (path,) = home.exports.glob("*.pdf")
    front, _, back, _ = (
        page.extract_text() for page in PdfReader(BytesIO(path.read_bytes())).pages
    )
    assert "\n17+ S S S S S S S S S S\n" in front
    assert "0 to +1: 25; +2 or more: 2 hands of 75" in back
    places = [back.index(hand) for hand in ("Insure", "Hard 9 ", "Hard 12 ", "Hard 16 ", "Pair of")]
    assert places == sorted(places)


@pytest.mark.parametrize(("first", "second", "said"), [(5, 50, "No cost"), (25, 100, "More risk")])
def test_only_a_bet_that_is_too_large_is_called_more_risk(launch, home, first, second, said):
    game = seated(launch, home, LOW_CARDS + "TD 9H TC 8C", unit=25)
    game.play(f"{first} enter h h s {second} enter s l").wait(2000).key("d").finish_jobs()
    assert [words for words in ("No cost", "More risk") if words in game.says()] == [said]

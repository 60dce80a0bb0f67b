"""The lesson, the tour, the daily match and the hint, through the real scenes."""

import re
from dataclasses import replace
from datetime import date, timedelta

import pygame
import pytest

from game.cli import main
from game.cli.arguments import read_day
from game.coach.chart import Cell
from game.coach.odds import odds_for, parse_decision
from game.coach.verdict import explain
from game.engine import Action, Deal, legal_actions
from game.matches.contests import ROOMS, daily
from game.matches.lesson import PARTS
from game.storage import progress
from game.storage.paths import Home
from game.training import ready_charts
from game.training.chart_cache import strategy_key
from game.ui.graphics import theme
from game.ui.pieces.cards import card_svg
from game.ui.pieces.colours import CARD_BACKS, deck_inks
from game.ui.screens.match_text import MEDAL_RULE, verdict
from game.ui.screens.matches import podium
from game.ui.table import layout
from game.ui.wording.play_text import ACTION_KEYS
from tests.driver import TODAY
from tests.helpers import CASINO, refuse, refuse_writes, seated, table_of
from tests.matches.players import (
    always_hit,
    always_stand,
    best_move,
    enter,
    play_a_hand,
    play_to_the_end,
    with_results,
)
from tests.screenshots.shots import LESSON_UP_TO_THE_BET
from tests.ui.checks import assert_tidy


def lit(game):
    return [button.name for button in game.scene.buttons(game.app.stack.page) if button.lit]


def test_the_main_button_offers_the_lesson_to_a_new_player_and_then_the_tour(game):
    assert "Learn to play" in game.lobby().says()
    assert game.click("main").settle().click("menu").click("lobby").scene_name == "Lobby"
    assert "Learn to play" in game.says()
    game.play(f"{LESSON_UP_TO_THE_BET} enter enter escape")
    assert "Start the tour" in game.says()


def test_the_lesson_is_the_tours_first_step_and_stays_there(game):
    assert game.lobby().play("o enter").scene_name == "Lesson"
    assert game.play("escape l o p").scene_name == "Match"
    assert game.play("escape l o").click("lesson").scene_name == "Lesson"


def test_the_lesson_ends_with_a_bet_and_a_blackjack(game):
    game.lobby().play(LESSON_UP_TO_THE_BET)
    assert "Bet a whole number" in game.play("2 enter").says()
    assert (
        "is a blackjack" in game.play("20").click("chip 5").settle().click("deal").settle().says()
    )
    assert game.scene.state.hands[0].net == 37.5
    assert "called a push" in game.play("enter").says()


def test_the_lesson_lights_each_move_once_as_it_is_introduced(game):
    game.lobby().play("enter")
    shown = []
    for part in PARTS:
        for ask in part.asks:
            shown += lit(game)
            game.play(ACTION_KEYS[ask.move])
        game.play("enter")
    assert shown == ["stand", "hit", "double", "split"]


def test_the_lesson_shows_next_only_when_it_can_be_pressed(game):
    assert "Next" not in game.lobby().play("enter").says()
    assert "Next" in game.play("s").says()


def test_the_lesson_shows_each_wrong_move_and_tries_it_again(game):
    game.lobby().play("enter")
    for part in PARTS:
        for ask in part.asks:
            before = game.scene.state
            for wrong in set(part.moves) & legal_actions(before) - {ask.move}:
                assert ask.if_wrong in game.play(ACTION_KEYS[wrong]).says()
                assert game.scene.state != before
                assert_tidy(game)
                assert (game.play("enter").scene.state, lit(game)) == (before, [ask.move])
            assert ask.says in game.says()
            assert_tidy(game)
            game.play(ACTION_KEYS[ask.move])
        if part.takes_a_bet:
            game.play("enter")
        assert all(hand.outcome.sign > 0 for hand in game.scene.state.hands)
        assert part.moral in game.says()
        game.play("enter")
    assert game.key("enter").scene_name == "Tour"


def test_the_lesson_takes_under_four_minutes_to_read_and_watch(game):
    game.lobby().play("enter")
    words = 0
    for part in PARTS:
        game.play(" ".join([*(ACTION_KEYS[ask.move] for ask in part.asks), "enter"]))
        words += len(" ".join([*(ask.says for ask in part.asks), part.moral]).split())
    assert game.now / 60_000 + words / 120 < 4  # at a slow reader's 120 words a minute


def test_the_whole_tour_can_be_won_and_its_prizes_chosen(home, launch, recorder):
    game = launch(speed="instant", lesson_seen=True).lobby().key("o")
    assert "opens this one" in game.play("right enter").says()
    assert "opens this one" not in game.key("left").says()
    for room in ROOMS:
        assert (game.scene_name, game.scene.contest) == ("Tour", room)
        assert_tidy(game)
        assert "GOLD MEDAL" in play_to_the_end(game.key("enter")).says()
        assert_tidy(game)
        game.key("enter")
    assert "not one mistake" in game.says()
    assert "You won it all" in game.wait(600).key("enter").says()
    assert table_of(recorder) == []
    plain = game.play("3").pixels()
    game.play("escape s").click("Prizes").click("card_back onyx").click("done")
    assert game.pixels() != plain
    assert recorder.learning(ROOMS[0].rules)


def test_prizes_wait_for_their_medals(home, game):
    game.lobby().key("s").click("Prizes")
    assert "takes 1" in game.click("card_back sapphire").says()
    assert game.play("right").scene.settings.card_back == ""
    with_results(home, pairs="bronze", doubling="")
    game.play("escape s").click("Prizes")
    assert [
        button.name
        for button in game.scene.buttons(game.app.stack.page)
        if button.name.startswith(("card_back ", "felt ")) and not button.why_not
    ] == ["card_back ", "card_back sapphire", "felt "]


def test_one_different_move_changes_no_later_round_and_the_rival_has_your_cards(launch, tmp_path):
    games = [enter(launch(at=Home(tmp_path / name)), ROOMS[0]) for name in "ab"]
    play_a_hand(games[0], always_stand)
    play_a_hand(games[1], lambda state: "hit")
    assert all("Mabel stood" in game.says() for game in games)
    one, two = (game.play("enter").scene.match.state for game in games)
    assert one == two


@pytest.mark.parametrize(
    ("choose", "face"), [(best_move, "rex-worried"), (always_hit, "rex-pleased")]
)
def test_the_rivals_face_follows_the_score(game, choose, face):
    assert enter(game, ROOMS[3]).portraits() == ["rex"]
    for _ in range(11):
        play_a_hand(game, choose).play("enter")
    assert game.portraits() == [face]


def test_each_room_has_a_wall_of_its_own_at_the_table(launch):
    game, walls = launch((1067, 600)), set()
    for room in ROOMS:
        enter(game, room).finish_jobs()
        corner = game.canvas.pixels(layout.bay(game.canvas.page, -1)).move_to(size=(70, 70))
        walls.add(pygame.image.tobytes(game.frame().subsurface(corner), "RGB"))
    assert len(walls) == len(ROOMS)


def test_each_prize_back_has_a_design_of_its_own(game):
    designs = set()
    for name in ("", *CARD_BACKS):
        game.canvas.inks = deck_inks(True, name)
        designs.add(re.sub("#[0-9a-f]{6}", "", card_svg(game.canvas, None)))
    assert len(designs) == 4


def test_nothing_of_the_rivals_hand_or_your_mark_shows_before_your_result(game):
    enter(game, ROOMS[0]).key("s").finish_jobs()
    assert "Mabel stood" not in game.says()
    assert "0 You 0 Mabel" in game.says()
    assert "Mabel stood" in game.settle().says()


@pytest.mark.parametrize("way_out", ["b", "close", "escape b", "escape l"])
def test_a_match_resumes_with_its_mistakes_and_hints(launch, way_out):
    game = enter(launch(), ROOMS[1])
    play_a_hand(game, always_stand).play("enter i")
    state = game.scene.match.state
    game.send(pygame.QUIT) if way_out == "close" else game.play(way_out).wait(600)
    assert game.app.stack.running == (way_out == "escape l")
    game.app.close()
    game = launch()
    assert "Continue against Gus" in game.lobby().says()
    game.app.go.load()
    assert (game.finish_jobs().scene.match.state, lit(game)) == (state, [best_move(state)])
    assert play_to_the_end(game).scene.result.marks == "x?" + "+" * 10


def test_load_prefers_whichever_was_played_last(home, game):
    enter(game, ROOMS[0]).play("escape l 3 escape l")
    game.app.go.load()
    assert game.scene_name == "Table"


def test_a_match_left_before_its_last_hand_was_priced_still_gives_its_medal(home, launch):
    game = enter(launch(speed="instant"), ROOMS[0])
    for _ in range(11):
        play_a_hand(game).key("enter")
    game.key("s").app.close()
    game = launch(speed="instant").lobby().key("enter").finish_jobs()
    assert progress.read(home)[0].results[ROOMS[0].id].medal in ("gold", "silver")


def test_an_ending_counts_the_right_hands_and_shows_what_each_medal_takes(launch):
    game = play_to_the_end(enter(launch(speed="instant"), ROOMS[1]), always_stand)
    marks = game.scene.result.marks
    assert f"You {marks.count('+')} hands played right" in game.says()
    assert f"Gus {game.scene.result.rivals_right} hands played right" in game.says()
    assert "No medal" in game.says()
    assert "9 right 11 right 12 right" in game.says()
    assert_tidy(game)


def test_a_match_plays_on_unsaved_and_leaving_asks(home, game, monkeypatch):
    enter(game, ROOMS[0])
    refuse_writes(monkeypatch, home.root)
    assert "This match is not saved" in game.play("s").says()
    assert game.key("b").scene_name == "Dialog"


def test_the_ending_opens_a_deciding_hand_and_another_try_has_new_cards(launch):
    game = play_to_the_end(enter(launch(speed="instant"), ROOMS[1]), always_stand)
    match = game.app.services.active.match
    assert "You stood" in game.says()
    assert "Doubling was better." in game.key("1").says()
    game.play("escape a")
    assert game.scene.match.attempt.seed != match.attempt.seed


def test_a_day_scores_its_first_try_and_copies_a_line_without_spoilers(home, launch, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    game = launch(speed="instant").lobby().play("y right enter")
    assert game.scene.match.contest == daily(TODAY)
    first = play_to_the_end(game, always_stand).scene.result
    assert "your first try stands" in play_to_the_end(game.key("a")).key("c").says()
    assert progress.read(home)[0].results["2026-03-18"] == first
    (line,) = copied
    assert line.startswith("Blackjack daily 2026-03-18 ")
    assert (line.count("🟥"), line.count("🟩")) == (first.marks.count("x"), first.marks.count("+"))
    assert "Played today" in game.play("escape escape").says()
    assert game.play("y e").click("2026-02-14").key("enter").scene.match.contest.id == "2026-02-14"


@pytest.mark.parametrize("typed", ["2024-03-08", "2024/3/8", " 20240308 ", "2024.03.08"])
def test_a_date_is_read_as_people_write_it(typed):
    assert read_day(typed) == date(2024, 3, 8)


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("03/08/2026", "year first"),
        ("2026-02-30", "2026-02-30: day"),
        (str(date.today() + timedelta(2)), "to today"),
    ],
    ids=["ambiguous", "impossible", "future"],
)
def test_a_wrong_date_gets_one_line(typed, said, capsys):
    assert main(["daily", typed]) == 2
    assert said in capsys.readouterr().err


def test_a_hint_lights_one_move_and_leaves_the_coach_off(game):
    game.practise("casino", "5S 6H 3D 9C 2S").play("100 enter")
    assert lit(game.finish_jobs()) == []
    assert "cannot bust you" in game.key("i").finish_jobs().says()
    assert (lit(game), game.app.services.preferences.current.coach) == (["hit"], False)
    assert lit(game.play("h").finish_jobs()) == []


@pytest.mark.parametrize(("keys", "praised"), [("h", True), ("i h", False), ("s", False)])
def test_good_unaided_play_on_a_hard_hand_is_noticed(game, keys, praised):
    game.practise("casino", "TS 2H 2D 9C 3S TD").play("100 enter")
    for key in keys.split():
        game.play(key).finish_jobs()
    assert ("Well played" in game.says()) == praised


def test_the_coach_mentions_a_mistake_that_luck_rescued(launch):
    game = launch(coach=True).practise("casino", "TS 8H 9D 9C AS").play("100 enter h").finish_jobs()
    assert "Standing was better." in game.says()
    assert lit(game) == ["stand"]
    assert_tidy(game)


@pytest.mark.parametrize(
    ("hand", "upcard", "seen", "said"),
    [
        ("6 5", "A", "", "One card gives you 18 or better 54% of the time"),
        (
            "T 3",
            "2",
            "T " * 30,
            "The chart says stand, but the cards left change the play: hitting",
        ),
        ("T 9", "T", "", "wins 48% of the time, pushes 11% and loses 41%"),
        ("6 6", "7", "", "more than splitting"),
    ],
)
def test_the_coach_gives_the_real_reason(hand, upcard, seen, said):
    rules = replace(CASINO, hits_soft_17=True, resplit_aces=True)
    decision = parse_decision(rules, hand, upcard, seen)
    assert said in explain(decision, odds_for(decision), 1, ready_charts.find(strategy_key(rules)))


@pytest.mark.parametrize(
    ("aid", "learnt"), [("", True), ("c", False), ("i", False), ("t escape", False), ("c c", False)]
)
def test_only_what_was_played_unaided_is_learnt(home, game, recorder, aid, learnt):
    seated(home, "TS 6H 3D 9C").close()
    game.lobby().play("3 enter")
    for key in aid.split():
        game.key(key).finish_jobs()
    game.play("s").finish_jobs()
    assert (Cell("hard", 13, 6) in recorder.learning(CASINO)) == learnt


def test_a_hit_where_surrender_is_barred_does_not_learn_the_surrender_cell(home, recorder):
    live = seated(home, "TS 9H 2D 8C 4S 5H")
    for move in (Deal(10), Action.HIT, Action.HIT):
        live.play(move)
    live.close()
    recorder.catch_up()
    assert list(recorder.learning(CASINO)) == [Cell("hard", 12, 9)]


def test_a_mistake_gets_its_reason_and_the_rooms_idea_is_one_key_away(game):
    enter(game, ROOMS[1])
    assert "11 against all but an ace" in game.key("t").says()
    assert " was better. " in play_a_hand(game.key("escape"), always_stand).says()


def test_bad_luck_is_named_and_each_move_of_the_rivals_is_judged(launch):
    game, said = enter(launch(speed="instant"), ROOMS[0]), ""
    for _ in range(11):
        said += play_a_hand(game).says()
        assert_tidy(game)
        game.key("enter")
    assert "The loss was bad luck." in said
    assert "Mabel stood Right" in said
    assert "Mabel stood A mistake" in said


def test_a_medal_that_is_not_saved_is_asked_about_and_saved_when_it_can_be(
    home, launch, monkeypatch
):
    game = enter(launch(speed="instant"), ROOMS[0])
    with monkeypatch.context() as patch:
        patch.setattr(progress.ProgressFile, "write", refuse)
        assert "This result is not saved" in play_to_the_end(game).says()
        assert game.key("enter").scene_name == "Dialog"
    assert game.play("escape enter").scene_name == "Tour"
    assert progress.read(home)[0].results[ROOMS[0].id].medal == "gold"


def test_an_old_results_lead_in_chips_is_never_shown_as_hands(home, game):
    old = progress.Result("", 25, "+++++++xxxxx")
    progress.ProgressFile(home).store(progress.Progress(results={ROOMS[0].id: old}))
    said = game.lobby().play("o left").says()
    assert ("You beat Mabel on chips" in said, "25" in said) == (True, False)


def test_a_daily_played_again_says_nothing_of_medals_and_copied_covers_nothing(launch, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "put_text", lambda text: None)
    game = play_to_the_end(launch(speed="instant").lobby().play("y enter"), always_stand)
    assert "medal" not in game.key("a").says().lower()
    assert "medal" not in play_to_the_end(game).says().lower()
    assert "Copied" in game.key("c").says()
    assert not game.app.stack.notice
    assert_tidy(game)


def test_quitting_a_match_says_that_it_is_saved(game):
    assert "Saved" in enter(game, ROOMS[0]).play("escape b").says()


def test_a_match_without_a_medal_is_read_from_its_verdict(game):
    play_to_the_end(enter(game, ROOMS[0]), always_stand).settle()
    game.frame()
    said = " ".join(written.heard for written in game.canvas.written)
    assert said.index(verdict("Mabel", game.scene.result)) < said.index(MEDAL_RULE)


def test_every_rivals_name_and_last_words_fit_their_pennant(game):
    room = podium._foot_of(podium._PENNANT)
    for rival in (each.rival for each in ROOMS):
        for line in (*rival.lines.victory, *rival.lines.defeat):
            assert game.canvas.height_of(f"“{line}”", theme.FELT_SMALL, room.w) <= room.h


def test_the_date_turns_at_midnight(game):
    assert "Today" in game.lobby().key("y").says()
    assert not game.app.update(game.now)
    game.app.services.today = lambda: TODAY + timedelta(1)
    assert game.app.update(game.now)
    assert "18 March" in game.says()
    assert "Today" in game.click("2026-03-19").says()

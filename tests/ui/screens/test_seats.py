"""Several hands, other players and side bets, through the real scenes."""

import csv
import io
from dataclasses import replace
from decimal import Decimal
from itertools import combinations
from random import Random

import pygame
import pytest

from game.coach.counting.systems import HI_LO, count_at
from game.engine import Action, apply, legal_actions, new_table
from game.engine.moves import reseat
from game.engine.state import DealSeats, hands_of, whose_turn
from game.engine.view import view_of
from game.play.live_game import LiveGame
from game.storage.paths import Home
from game.ui.pieces.cards import CARD_SHAPE
from game.ui.table import layout
from game.ui.wording.play_text import ACTION_KEYS
from tests.helpers import CASINO, random_rules, seated
from tests.matches.players import always_stand, best_move
from tests.screenshots.shots import FIVE_SEATS, SPLITS, as_in_a_casino, full_table
from tests.ui.checks import assert_tidy


def names(game):
    return [button.name for button in game.scene.buttons(game.app.stack.page)]


def finish_the_round(game, choose=always_stand):
    while legal_actions(game.state):
        game.play(ACTION_KEYS[choose(game.state)])
    return game


def at_a_full_table(home, game, cards=FIVE_SEATS):
    seated(home, cards).close()
    return game.lobby().play("3 a 1 f")


@pytest.mark.parametrize("table", ["aces-high", "classic"])
def test_the_two_simple_tables_have_one_seat(game, table):
    assert not [name for name in names(game.practise(table)) if name.startswith(("seat", "circle"))]
    assert "company" not in names(game.key("escape"))


def test_a_seat_can_be_taken_moved_to_and_given_up_and_three_is_the_most(game):
    game.practise("casino").click("seat 0").click("move").settle()
    assert game.state.seats == (0, None, None, None, None)
    game.click("seat 1").click("you").click("seat 4").click("you").click("seat 2")
    assert "you" not in names(game)
    assert game.click("gus").click("player 1").click("leave").state.seats == (0, None, 1, None, 0)
    game.click("player 0").click("leave").click("player 4").click("leave")
    assert "Watch" in game.says()
    assert [hand.seat for hand in game.play("enter").state.hands] == [2]
    assert game.click("player 2").click("leave").state.seats == (None, None, 0, None, None)


def test_a_table_remembers_its_company_and_a_new_game_starts_alone(home, game):
    at_a_full_table(home, game).play("escape l 3")
    assert "Mabel  1,000" in game.says()
    game.play("l").wait(600).play("enter 3")
    assert game.state.seats == (None, None, 0, None, None)


def test_one_bet_goes_on_every_hand_unless_a_circle_is_chosen_and_all_are_offered_again(game):
    full_table(game, FIVE_SEATS, "20").click("circle 2").play("35").click("circle pairs")
    finish_the_round(game.click("chip 1").play("enter"))
    for _ in range(2):
        assert [hand.bet for hand in hands_of(game.state, 0)] == [20, 35]
        assert [(side.kind, side.bet) for side in game.state.side_bets] == [("pairs", 6)]
        finish_the_round(game.play("enter"))
    game.play("10 x x x delete enter")
    assert ([hand.bet for hand in hands_of(game.state, 0)], game.state.side_bets) == ([10, 10], ())


def test_a_side_bet_of_0_does_not_leave_and_one_over_the_first_bet_is_refused(game):
    assert "from 0 to 25" in game.practise("casino").play("25 x 30 enter").says()
    assert game.play("0 enter").scene_name == "Table"
    assert (game.state.bet, game.state.side_bets) == (25, ())


def test_sitting_out_deals_to_the_others_and_records_nothing(home, game, recorder):
    state = at_a_full_table(home, game).play("40 w").finish_jobs().state
    assert (len(state.stakes), state.chips, state.tally.hands) == (3, 1000, 0)
    recorder.catch_up()
    assert recorder.record("casino").totals.rounds == 0
    assert game.play("enter").state.bet == 40


def test_the_count_and_the_coach_use_every_card_that_is_face_up(game):
    full_table(game, FIVE_SEATS, "o 25 enter").finish_jobs()
    assert count_at(view_of(game.state), HI_LO).running == 2
    assert sum(game.scene.coaching.adviser.decision.unseen) == 312 - 11


def test_speech_says_who_plays_and_what_they_draw(launch):
    game = full_table(launch(speech=True), FIVE_SEATS + " 2C", "25")
    game.hears()
    assert "Mabel: 10, 4, for 14. You, hand 1: 8, 8, for 16." in game.hears("enter")
    assert "Rex to play, on 18. Rex, hand 1: split. Rex, hand 1: 2, for 11." in game.hears("s s")


def test_the_record_the_csv_and_the_replay_cover_each_of_your_hands_and_no_others(
    home, game, recorder
):
    at_a_full_table(home, game, SPLITS).play("10").click("circle 2").play("30")
    game.click("circle pairs").play("enter p s s s").finish_jobs()
    recorder.catch_up()
    recorder.write_csv(text := io.StringIO())
    rows = list(csv.DictReader(text.getvalue().splitlines()))
    assert [(row["seat"], row["bet"], row["moves"]) for row in rows] == [
        ("2", "10", "split stand"),
        ("2", "10", "stand"),
        ("3", "30", "stand"),
    ]
    assert [(row["pairs_net"], row["other_players"]) for row in rows][:2] == [
        ("60", "3"),
        ("", "3"),
    ]
    record = recorder.record("casino")
    (entry,) = record.recent
    assert (record.totals.moves, record.totals.side_gain, record.totals.further_seats) == (4, 60, 1)
    assert record.totals.gain == game.state.chips - 1000
    assert record.totals.edge == pytest.approx(-40 * entry.played.edge)
    last = entry.played.moves[-1]
    assert float(rows[2]["mistake_cost"]) == pytest.approx(30 * last.cost, abs=1e-4) != 0
    final = game.state
    assert "staked 5 on side bets" in game.record().says()
    assert_tidy(game)
    game.key("h").click("round 1").play("right right right right")
    assert (game.scene.states[-1].hands, game.scene.states[-1].others) == (
        final.hands,
        final.others,
    )


def test_a_break_resumes_at_the_same_decision(home, launch):
    game = at_a_full_table(home, launch()).type("25").key("enter")
    state = game.key("b").state
    game.app.close()
    game = launch()
    game.app.go.load()
    assert game.state == state
    assert whose_turn(state) == 0


def test_a_save_that_stops_at_a_rivals_turn_plays_on_to_yours(home, game):
    state = reseat(
        new_table(CASINO, 1, "TS 9H 7C 9D 9S"), (1, None, 0, None, None), (Decimal(50),)
    ).state
    live = LiveGame(home, "casino")
    live.start("casino", apply(state, DealSeats(((0, 5), (2, 5)))))
    live.close()
    assert whose_turn(game.lobby().play("3").state) == 0


def test_games_that_differ_only_in_unseen_cards_look_sound_and_are_played_alike(launch, tmp_path):
    def watch(name, hole, rest):
        game = launch(at=Home(tmp_path / name), speech=True, coach=True, coach_odds=True)
        full_table(game, f"TS 5H AD 9S 2C 9D 3H 4D 7C 2H 6H {hole} 4S 5S {rest}", own=(2,))
        game.click("player 2").click("leave").click("player 4").click("leave")
        game.click("seat 4").click("you").click("seat 2").click("duke").settle().hears()
        game.key("enter")
        frames = []
        while game.scene.moving:
            frames.append(game.wait(170).finish_jobs().pixels())
        return frames, game.hears("f3"), game.state.moves

    shown = "TH TD TC KH KD KC"
    first = watch("a", "2D", f"{shown} AS AH")
    assert first == watch("b", "KS", f"{shown} 3S 9C")
    assert len(first[2]) >= 4


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)], ids=str)
def test_every_rank_shows_with_splits_at_every_seat(launch, size):
    page, random = launch(size).app.stack.page, Random(1)
    cards = " ".join(
        ["2S 3S 4S 5S 6S 9S 2H 3H 4H 5H 6H 9H", *(f"{rank}D {rank}C AS 4H" for rank in "23")]
    )
    most = 0
    for seed in range(30):
        state = reseat(new_table(CASINO, seed, cards), (0, 0, 0, 1, 2), (Decimal(500),) * 2).state
        state = apply(state, DealSeats(tuple((seat, 10) for seat in range(5))))
        while legal := legal_actions(state):
            state = apply(
                state,
                "split"
                if "split" in legal
                else random.choice(["hit", "hit", "stand"])
                if "hit" in legal
                else "stand",
            )
            poses = list(layout.card_poses(page, view_of(state)).values())
            for place, pose in enumerate(poses):
                rank = pygame.FRect(
                    pose.box.topleft, (0.26 * CARD_SHAPE * pose.height, 0.3 * pose.box.h)
                )
                assert rank.collidelist([later.box for later in poses[place + 1 :]]) == -1
                assert page.centred(page.width, page.height).contains(pose.box)
        most = max(most, len(state.hands))
    assert most >= 13


def test_no_two_controls_share_a_place_at_a_full_table(game):
    boxes = [(each.name, each.box) for each in full_table(game).scene.buttons(game.app.stack.page)]
    assert [
        (a, b) for (a, one), (b, other) in combinations(boxes, 2) if one.colliderect(other)
    ] == []


def test_any_key_skips_the_others_turns_and_plays_nothing(game):
    full_table(game, FIVE_SEATS, "25").key("enter").wait(300).key("h")
    assert not game.scene.moving
    assert len(game.state.hands[1].cards) == 2


def test_as_in_a_casino_hides_the_totals_sweeps_by_itself_and_asks_all_three_questions(game):
    as_in_a_casino(game)
    assert "shows" not in game.says()
    assert not finish_the_round(game).scene.timeline.final.hands
    game.practise("casino", rules=replace(CASINO, decks=8, penetration=90)).finish_jobs()
    asked = []
    while len(asked) < 3:
        if game.play("enter").scene_name == "CountQuestion":
            count = count_at(view_of(game.state), HI_LO)
            asked.append(game.scene.question)
            answer = {"running": count.running, "decks": count.decks, "true": count.true}[asked[-1]]
            game.type(f"{answer:g}").key("enter")
            assert game.app.stack.notice.startswith("Right")
        finish_the_round(game.settle())
    assert asked == ["running", "decks", "true"]


@pytest.mark.parametrize("seed", range(6))
def test_rivals_play_any_rules_to_the_last_card(launch, seed):
    rules = random_rules(Random(seed), decks=1, penetration=90, starting_chips=1000)
    game = launch(speed="instant", coach=True).practise("house", rules=rules, seed=seed).key("f")
    for _ in range(15):
        finish_the_round(game.key("enter"), best_move).finish_jobs().frame()
    assert game.state.tally.hands >= 15
    assert Action.STAND in game.state.moves or game.state.shoe.shuffles > 3


def test_a_side_bet_says_what_it_is_and_its_loss_is_named_in_the_result(game):
    game.practise("casino", "KS 7H 7D TC").click("circle pairs")
    assert "are a pair. It pays up to 25 to 1." in game.says()
    assert "That includes 5 lost on a side bet." in game.play("enter s").says()


@pytest.mark.parametrize(("keys", "why"), [("f a", "Every seat is taken"), ("w", "someone else")])
def test_a_seats_key_that_has_no_use_says_why_and_leaves_the_bet(game, keys, why):
    assert why in game.practise("casino").play(f"35 {keys}").says()
    assert game.scene.bet.text(view_of(game.state)) == "35"


def test_a_surrendered_hand_at_a_full_table_says_so(game):
    full_table(game, "TS TH TD TC 9S 7H TS TH 6D TC 9S 9H", "25 enter", own=(2,))
    assert "Surrendered" not in game.says()
    assert "Surrendered" in game.play("r").says()

"""The cup and the game among friends, through the real scenes."""

import pygame
import pytest

from game.cli import run
from game.cli.arguments import parse
from game.engine import legal_actions
from game.matches.tournament import play, standings, styles
from game.storage import tournaments
from game.storage.tournaments import Party
from tests.helpers import CASINO, refuse_writes, table_of
from tests.matches.entrants import (
    FRIENDS,
    enter,
    play_to_the_end,
    play_to_the_last_bet,
    take_a_turn,
)
from tests.ui.checks import assert_tidy


def like_a_finalist(table):
    return styles.expert(play.turn_of(table))


def test_a_cup_can_be_won_and_then_stands_in_the_lobby_and_losing_offers_another_try(
    home, launch, recorder
):
    game, verdicts = launch(speed="instant"), set()
    bare = game.lobby().pixels()
    for seed in range(60):
        play_to_the_end(enter(game, seed=seed), like_a_finalist)
        verdicts.add((game.scene._verdict(), game.button("again").label))
        assert_tidy(game)
        if tournaments.read_quietly(home).cups:
            break
    assert {("The cup is yours", "Play again"), ("You are out", "Try again")} <= verdicts
    assert ("On to the final", "Next table") in verdicts
    corner = pygame.Rect(0, 420, 90, 80)
    before = pygame.image.frombytes(bare, (800, 600), "RGB").subsurface(corner)
    now = game.key("escape").frame().subsurface(corner)
    assert pygame.image.tobytes(now, "RGB") != pygame.image.tobytes(before, "RGB")
    assert (table_of(recorder), recorder.learning(CASINO)) == ([], {})


def test_two_friends_are_dealt_in_four_clicks_from_the_lobby(game):
    game.lobby().click("tournament").click("friends").settle().click("deal").settle()
    assert "Player 2 to bet" in game.says()
    assert game.wait(400).click("deal").scene.live.state.hands


def test_names_are_checked_and_remembered_with_their_wins(home, launch):
    game = launch(speed="instant").lobby().play("n r").click("name 0").type("Zoë  Ng").key("enter")
    assert "called zoë ng already" in game.click("name 1").type("zoë ng").says()
    assert "at most 16" in game.type("x" * 11).says()
    game.key("escape").click("name 1").type("{0} 千尋").play("enter f")
    play_to_the_end(game, lambda table: 10 + 10 * len(table.bets))
    winner = game.scene._game.entrants[game.scene._ranking[0]].name
    assert f"{winner}  ·  1 win" in game.play("escape n").says()


@pytest.mark.parametrize("gap", [30, 200, 600])
def test_a_repeated_key_or_click_never_plays_the_next_persons_turn(launch, gap):
    game = enter(launch(), "friends", FRIENDS)
    for _ in range(6):
        game.key("enter").wait(gap)
    assert len(game.scene.game.bets) == 1
    while not legal_actions(game.scene.live.state):
        take_a_turn(game)
    before = game.wait(800).scene.live.state
    for _ in range(6):
        game.click_at(game.centre_of("stand")).wait(gap).key("s").wait(gap)
    assert game.scene.live.state.moves == (*before.moves, "stand")
    assert f"{FRIENDS.names[1]} to play" in game.settle().wait(0).says()
    assert len(game.wait(800).key("s").scene.live.state.moves) >= len(before.moves) + 2


def test_the_standings_do_not_give_a_result_away(game):
    while not legal_actions(enter(game).scene.live.state):
        take_a_turn(game)
    game.key("s")
    assert game.scene.game.history
    assert game.says().count("1,000") >= 5 > game.settle().says().count("1,000")


def test_the_last_hands_hint_sets_a_bet_and_the_ending_compares_it(launch):
    game = play_to_the_last_bet(enter(launch(speed="instant")))
    assert "Last hand" in game.says()
    advice = game.key("i").scene.advice
    assert "Your chance to go on" in game.says()
    game.click(f"bet {advice.best}").play("enter")
    assert f"Last bet {advice.best}: a 43% chance, as good as any." in play_to_the_end(game).says()


@pytest.mark.parametrize("turns", [1, 3, 4, 9])
@pytest.mark.parametrize("way_out", ["b", "escape l"])
def test_leaving_undoes_nothing_and_load_comes_back_to_the_same_turn(home, launch, turns, way_out):
    game = enter(launch(), "friends", FRIENDS)
    for _ in range(turns):
        take_a_turn(game)
    table = game.scene.game
    game.play(way_out).app.close()
    game = launch()
    assert "Continue the tournament" in game.lobby().says()
    game.app.go.load()
    assert game.settle().scene.game == table
    run._first_route(home, parse(["tournament"]))(game.app.go)
    assert game.scene.game == table


def test_the_command_starts_a_cup_and_a_game_among_friends_does_not_end_it(home, game):
    run._first_route(home, parse(["tournament"]))(game.app.go)
    cup = take_a_turn(game.settle()).scene.game
    enter(game, "friends", Party())
    assert (cup.stage, game.lobby().play("n enter").scene.game) == ("heat", cup)


def test_a_tournament_plays_on_unsaved_and_leaving_asks(home, game, monkeypatch):
    enter(game)
    refuse_writes(monkeypatch, home.root)
    assert "not saved" in take_a_turn(game).says()
    assert game.key("b").scene_name == "Dialog"


def test_it_can_be_played_by_ear(launch):
    game = enter(launch(speech=True), "friends", FRIENDS)
    assert "Hand 1 of 12. Standings: Anna 1,000, Björn 1,000" in game.hears()
    said = game.wait(800).hears("120 enter")
    assert "Anna: bet 120" in said
    assert "Björn to bet" in said
    said = game.wait(800).hears("enter") + game.wait(800).hears("enter")
    assert "Anna to play" in said
    assert standings.playing(game.scene.game)[0] == 0


def test_a_hint_in_the_last_hand_says_that_it_ignores_the_standings(launch):
    game = play_to_the_last_bet(enter(launch(speed="instant")))
    game.wait(900).play("enter").wait(900)
    assert "This ignores the standings." in game.key("i").finish_jobs().says()

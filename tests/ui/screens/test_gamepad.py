"""The game, played with a pad alone."""

import pytest

from tests.screenshots.shots import LESSON_UP_TO_THE_BET


@pytest.mark.parametrize(
    ("sign", "move"), [("A", "hit"), ("B", "stand"), ("X", "double"), ("Y", "split")]
)
def test_the_face_buttons_are_the_four_moves(game, sign, move):
    assert game.practise("casino", "4S 6H 4D 9C 2C 3S").pad(f"A {sign}").state.moves == (move,)


def test_the_shoulders_change_the_bet_within_the_limits(game):
    assert game.practise("casino").pad("LB LB RB RB RB RB LB A").state.bet == 20


def test_the_bet_shows_the_shoulders_signs_only_while_the_pad_is_in_use(game):
    assert "LB RB" not in game.practise("casino").says()
    assert "LB RB" in game.pad("RB").says()


def test_a_press_too_many_neither_deals_nor_opens_the_menu(game):
    game.app.services.preferences.change(speed="instant")
    game.practise("casino", "TS 6H TD 9C 9H").pad("A A A B")
    assert (game.scene_name, game.state.tally.hands, game.state.moves) == ("Table", 1, ("hit",))
    assert game.wait(1000).pad("B").scene_name == "Menu"


def test_buttons_show_the_pads_signs_until_a_key_is_pressed(game):
    def shown():
        game.frame()
        return {text.text for text in game.app.stack.words.on_buttons} & set("ABXYHSDP")

    game.practise("casino", "4S 6H 4D 9C").pad("A")
    assert shown() == set("ABXY")
    game.key("tab")
    assert shown() >= set("HSDP")


def test_the_direction_pad_moves_a_slider(game):
    game.lobby().app.go.open("settings")
    game.click("Sound").app.stack.focus = "volume control"
    assert game.pad("left left right left").scene.settings.volume == 70


def test_enter_deals_again_after_a_move_that_was_chosen_with_the_arrows(game):
    game.practise("casino", "TS 6H TD 9C 9H 5S 6D 7C 8H").play("enter right right enter")
    assert game.state.moves == ("stand",)
    assert game.play("enter").state.phase == "playing"


def test_the_focus_never_goes_to_a_move_that_is_under_its_cover(game):
    game.practise("casino")
    reached = {game.pad(way).app.stack.focus for way in ["right"] * 4 + ["down"] * 3}
    assert not reached & {"hit", "stand", "double", "split", "surrender"}


def test_the_shoulders_change_the_lessons_bet(game):
    assert game.lobby().play(LESSON_UP_TO_THE_BET).pad("RB A").scene.state.bet == 15

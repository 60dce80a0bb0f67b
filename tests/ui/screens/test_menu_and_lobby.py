from unittest.mock import patch

import pygame

from game.ui.screens.play import menu
from tests.helpers import refuse_writes


def test_the_menu_shows_the_hand_that_waits_but_not_the_hole_card(game):
    game.practise("casino", "8S 9S 8H TS 3D KS AS").play("25 enter p s escape")
    with patch.object(menu, "draw_row") as draw:
        game.frame()
    assert [call.args[1] for call in draw.call_args_list] == [("9S", None), ("8H", "KS")]


def test_the_lobby_shows_its_keys_under_the_pointer_or_once_a_key_is_pressed(game):
    def keys():
        return [word for word in game.says().split() if word in ("3", "Y", "F1")]

    game.lobby()
    assert keys() == []
    for name, key in (("casino", "3"), ("daily", "Y"), ("help", "F1")):
        game.send(pygame.MOUSEMOTION, pos=game.centre_of(name), rel=(1, 1), buttons=(0, 0, 0))
        assert keys() == [key]
    game.key("tab")
    assert keys() == ["3", "Y", "F1"]


def test_the_menu_does_not_promise_to_keep_a_game_that_is_not_saved(home, game, monkeypatch):
    game.app.go.table("casino")
    assert "keeps your game" in game.key("escape").says()
    refuse_writes(monkeypatch, home.root)
    said = game.play("escape 25 enter escape").says()
    assert "not saved" in said
    assert "keeps your game" not in said

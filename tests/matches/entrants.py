"""Ways to play a tournament through the real scenes."""

from random import Random
from unittest.mock import patch

from game.engine import legal_actions
from game.matches.tournament import play
from game.storage.tournaments import Party
from game.ui.wording.play_text import ACTION_KEYS
from tests.matches.players import best_move

FRIENDS = Party(3, ("Anna", "Björn", "千尋", "", ""))


def enter(game, kind="cup", party=None, seed=1):
    with patch("game.matches.tournament.live.SystemRandom", lambda: Random(seed)):
        game.app.go.tournament(kind, party)
    return game.settle()


def take_a_turn(game, bet=lambda table: 10):
    """One bet, one move or one press of Next, after a pause as between two people."""
    table = game.wait(800).scene.game
    if legal_actions(table.state):
        return game.play(ACTION_KEYS[best_move(table.state)])
    return game.play(f"{bet(table)} enter" if play.is_betting(table) else "enter")


def play_to_the_last_bet(game):
    while not (len(game.scene.game.history) == 11 and play.is_betting(game.scene.game)):
        take_a_turn(game)
    return game.finish_jobs()


def play_to_the_end(game, bet=lambda table: 10):
    while game.scene_name == "Tournament":
        take_a_turn(game, bet)
    return game.finish_jobs().settle().wait(600)

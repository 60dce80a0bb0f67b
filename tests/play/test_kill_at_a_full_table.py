"""A kill at a table with two hands, three other players and side bets."""

from dataclasses import replace
from decimal import Decimal
from random import Random

from game.engine import legal_actions, new_table
from game.engine.state import Action, DealSeats
from game.play.live_game import LiveGame
from game.play.turns import steps_with_others
from game.storage import savefile
from tests.helpers import CASINO, lines_until_killed

ENDLESS_PLAY = """
from game.play.live_game import open_game
from game.storage.paths import find_home
from tests.play.test_kill_at_a_full_table import next_move, others_move

live = open_game(find_home(), "casino")
while True:
    print(flush=True)
    live.play(next_move(live.state), None, others_move)
"""


def next_move(state):
    legal = sorted(legal_actions(state))
    deal = DealSeats(tuple((seat, 10) for seat in range(5)), 5, 5)
    return Random(state.shoe.dealt).choice(legal) if legal else deal


def others_move(view):
    return Action.DECLINE if view.phase.name == "INSURANCE" else Action.STAND


def after_a_move(state):
    return steps_with_others(state, next_move(state), others_move)[-1].state


def test_a_kill_leaves_everyone_as_before_or_after_the_move(home):
    live, timing = LiveGame(home, "casino"), Random(0)
    live.start("casino", new_table(replace(CASINO, starting_chips=100_000), 1))
    live.reseat((1, 0, 0, 2, 3), dict.fromkeys(("Gus", "Rex", "Mabel"), Decimal(100_000)))
    state = live.state
    live.close()
    for _ in range(6):
        finished = len(lines_until_killed(ENDLESS_PLAY, 4, timing.uniform(0, 0.04))) - 1
        for _ in range(finished):
            state = after_a_move(state)
        found = savefile.read(home.save("casino"))
        assert found in (state, after_a_move(state))
        state = found
    assert state.tally.hands

"""This module plays on through the turns of players who are not people."""

from collections.abc import Callable

from game.engine.moves import Step, steps
from game.engine.state import Action, Move, TableState, whose_turn
from game.engine.view import View, view_of

# A chooser sees only a view, so no hidden card can sway it. It returns None at a person's turn.
Chooser = Callable[[View], Action | None]


def steps_with_others(state: TableState, move: Move | None, choose: Chooser | None) -> list[Step]:
    """Return the steps of any move, and of all that follow it until a person is to play."""
    made = steps(state, move) if move else []
    while choose:
        state = made[-1].state if made else state
        player = whose_turn(state)
        if player is None or not (action := choose(view_of(state, player))):
            break
        made += steps(state, action)
    return made

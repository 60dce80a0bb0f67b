"""This package works out the exact worth of each move, for any rules and any unseen cards."""

from game.coach.chart import house_edge
from game.coach.odds import advise, evaluate
from game.coach.side_bets import side_bet_gain

__all__ = ["advise", "evaluate", "house_edge", "side_bet_gain"]

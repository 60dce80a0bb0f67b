"""This package works out the exact worth of each move, for any rules and any unseen cards."""

from game.coach.chart import house_edge
from game.coach.odds import advise, evaluate

__all__ = ["advise", "evaluate", "house_edge"]

"""This package holds the rules of the game, as an immutable table and pure moves on it."""

from game.engine.legality import IllegalAction, legal_actions
from game.engine.moves import apply
from game.engine.rules import TABLES, Rules
from game.engine.state import Action, Deal, TableState, new_table

__all__ = [
    "TABLES",
    "Action",
    "Deal",
    "IllegalAction",
    "Rules",
    "TableState",
    "apply",
    "legal_actions",
    "new_table",
]

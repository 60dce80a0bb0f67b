"""This module reads the built-in tables' charts, which scripts/make.py works out ahead."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from game.coach.chart import UPCARDS, Cell, Chart
from game.engine.state import Action

PATH = Path(__file__).with_name("ready_charts.json")
_MOVES = dict(zip("hsdpr", Action, strict=False))
_LETTERS = {move: letter for letter, move in _MOVES.items()}


def written(chart: Chart) -> dict[str, object]:
    """Return a chart in its stored form.

    A row has a word for each upcard, whose letters are the moves, best first.
    """
    rows = {
        f"{kind} {number}": " ".join(
            "".join(_LETTERS[move] for move in chart.moves[Cell(kind, number, upcard)])
            for upcard in UPCARDS
        )
        for kind, number, _ in chart.moves
    }
    return {"edge": chart.edge, "rows": rows}


@cache
def _all() -> Any:
    return json.loads(PATH.read_bytes())


def find(strategy: str) -> Chart | None:
    if not (found := _all().get(strategy)):
        return None
    moves = {}
    for row, words in found["rows"].items():
        kind, number = row.split()
        for upcard, word in zip(UPCARDS, words.split(), strict=True):
            moves[Cell(kind, int(number), upcard)] = tuple(_MOVES[letter] for letter in word)
    return Chart(found["edge"], moves)

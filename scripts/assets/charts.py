"""This module works out ready_charts.json, so that the built-in tables' charts open at once."""

import json

from game.coach.chart import compute_chart
from game.engine.rules import BUILT_IN
from game.matches.contests import ROOMS
from game.training import ready_charts
from game.training.chart_cache import strategy_key


def make() -> None:
    tables = {
        strategy_key(rules): rules
        for rules in (*BUILT_IN.values(), *(room.rules for room in ROOMS))
    }
    charts = {key: ready_charts.written(compute_chart(rules)) for key, rules in tables.items()}
    ready_charts.PATH.write_text(json.dumps(charts, indent=1) + "\n", encoding="utf-8")

"""Work out game/training/ready_charts.json, so that the game's own tables answer at once."""

import json

from game.coach.chart import compute_chart
from game.engine.rules import BUILT_IN
from game.training import ready_charts
from game.training.chart_cache import strategy_key

if __name__ == "__main__":
    charts = {
        strategy_key(rules): ready_charts.written(compute_chart(rules))
        for rules in BUILT_IN.values()
    }
    ready_charts.PATH.write_text(json.dumps(charts, indent=1) + "\n", encoding="utf-8")

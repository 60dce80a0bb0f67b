from benchmarks.history import lengthen

from game.storage.history.database import connect
from game.storage.paths import Home
from game.training.chart_cache import ChartCache
from game.training.recorder import Recorder
from tests.screenshots.shots import play_some_hands


def test_it_can_lengthen_a_history_of_the_current_format(tmp_path, kept_charts):
    home = Home(tmp_path)
    home.charts = kept_charts
    play_some_hands(home, 4)
    Recorder(home, ChartCache(kept_charts)).catch_up()
    lengthen(tmp_path, 50)
    with connect(home.history) as database:
        assert database.execute("SELECT count(*), max(number) FROM rounds").fetchone() == (50, 50)

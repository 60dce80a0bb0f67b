import os
import sys

import pytest
from hypothesis import settings
from release import virtual_screen

from game import language
from game.storage.paths import Home
from game.training.chart_cache import ChartCache
from game.training.recorder import Recorder

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", OPENBLAS_NUM_THREADS="1")
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--update-screenshots", action="store_true", help="rewrite the baselines")


@pytest.fixture(autouse=True)
def away_from_the_real_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("BLACKJACK_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setattr("pygame.system.get_pref_locales", list)
    language.use(language.ENGLISH)


@pytest.fixture(scope="session")
def kept_charts(tmp_path_factory):
    return tmp_path_factory.mktemp("charts")


@pytest.fixture
def home(tmp_path, kept_charts):
    home = Home(tmp_path / "home")
    home.charts = kept_charts
    return home


@pytest.fixture
def reports():
    return []


@pytest.fixture
def recorder(home, reports):
    return Recorder(home, ChartCache(home.charts), reports.append)


@pytest.fixture
def launch(home):
    """Starts a copy of the game, without a window."""
    from tests.driver import Driver

    started = []

    def start(size=(800, 600), at=None, **chosen):
        started.append(Driver(at or home, size, **chosen))
        return started[-1]

    yield start
    for driver in started:
        driver.app.close()


@pytest.fixture
def game(launch):
    return launch()


@pytest.fixture(scope="session")
def screen():
    if missing := virtual_screen.missing_packages():
        reason = f"the real window needs the packages: {' '.join(missing)}"
        if os.environ.get("CI") == "true" and sys.platform == "linux":
            pytest.fail(reason)
        pytest.skip(reason)
    with virtual_screen.virtual_screen() as screen:
        yield screen

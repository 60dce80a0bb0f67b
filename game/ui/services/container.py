"""This module makes all the services once, to be handed to each screen."""

from datetime import date

from game.play.tables import Catalogue
from game.storage.paths import Home
from game.ui.services.active_game import ActiveGame
from game.ui.services.audio import Audio
from game.ui.services.charts import make_charts, make_sheets
from game.ui.services.history import History
from game.ui.services.jobs import Jobs
from game.ui.services.preferences import Preferences
from game.ui.services.voice import Voice
from game.ui.toolkit.stack import Stack


class Services:
    def __init__(self, home: Home, stack: Stack) -> None:
        self.home = home
        self.stack = stack
        self.today = date.today
        self.tables = Catalogue(home)
        self.preferences = Preferences(home.settings, stack)
        self.audio = Audio()
        self.active = ActiveGame(stack, self.audio, self.tables)
        self.jobs = Jobs()
        self.voice = Voice(lambda: self.jobs.wake())
        self.charts = make_charts(home, self.jobs)
        self.sheets = make_sheets(self.charts, self.jobs)
        self.history = History(home, self.jobs, self.charts, self.sheets, stack.say)

    def close(self) -> None:
        self.active.close()
        self.charts.want([])
        self.sheets.want([])
        self.history.close()
        self.audio.close()
        self.voice.close()
        self.jobs.close()

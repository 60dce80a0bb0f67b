"""The way to each screen. Each is imported when it is first opened, which keeps the launch fast."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.rules import Rules
from game.engine.state import TableState
from game.play.live_game import LiveGame, open_game
from game.play.tables import Table
from game.storage.paths import PRACTICE
from game.storage.saved_game import latest_first
from game.storage.savefile import SaveError
from game.ui.screens.base import Screen, ScreenName
from game.ui.services.bundle import Services
from game.ui.toolkit.dialog import Choice, Dialog

if TYPE_CHECKING:
    from game.coach.chart import Cell
    from game.storage.history.records import Entry, Learning


class Routes:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._stack, self._seat, self._home = services.stack, services.seat, services.home

    def open(self, name: ScreenName) -> None:
        """A screen that needs to be told nothing."""
        from game.ui.screens import drill, editor, help, menu, settings
        from game.ui.screens.record import screen as record
        from game.ui.screens.summary import screen as summary

        screens: dict[ScreenName, type[Screen]] = {
            "drill": drill.DrillScreen,
            "editor": editor.EditorScreen,
            "help": help.HelpScreen,
            "menu": menu.MenuScreen,
            "record": record.RecordScreen,
            "settings": settings.SettingsScreen,
            "summary": summary.SummaryScreen,
            "leave": summary.LeaveScreen,
            "quit": summary.QuitScreen,
        }
        self._stack.push(screens[name](self._services, self))

    def lobby(self) -> None:
        from game.ui.screens.lobby import LobbyScreen

        self._seat.stand_up()
        self._stack.show(LobbyScreen(self._services, self))

    def table(self, name: str, rules: Rules | None = None, anew: bool = False) -> None:
        """`rules` become the house rules."""
        if self._sit(lambda: open_game(self._home, name, rules, anew)) and rules:
            self._stack.say(self._services.tables.store_house_rules(rules))

    def practice(self, table: str, state: TableState) -> None:
        def start() -> LiveGame:
            game = LiveGame(self._home, PRACTICE)
            game.start(table, state)
            return game

        self._sit(start)

    def load(self) -> None:
        known = (*self._services.tables.ids, PRACTICE)
        if saved := [name for name in latest_first(self._home) if name in known]:
            self._sit(lambda: open_game(self._home, saved[0], must_exist=True))
        else:
            self.lobby()
            self._stack.say("There is no saved game yet. Choose a table to start one.")

    def new_game(self) -> None:
        """At the table where the player sits."""
        assert self._seat.game
        try:
            self._seat.game.start_again()
        except SaveError as error:
            self._refuse(error)
        else:
            self.back_to_the_table()

    def back_to_the_table(self) -> None:
        from game.ui.screens.table.screen import TableScreen

        assert self._seat.game
        self._stack.show(TableScreen(self._services, self, self._seat.game))

    def chart(
        self,
        table: Table,
        marked: "Cell | None",
        progress: "Callable[[Cell], Learning] | None" = None,
    ) -> None:
        from game.ui.screens.chart import ChartScreen

        self._stack.push(ChartScreen(self._services, self, table, marked, progress))

    def replay(self, entry: "Entry") -> None:
        from game.ui.screens.replay import ReplayScreen

        self._stack.push(ReplayScreen(self._services, self, entry))

    def text(self, text: str) -> None:
        from game.ui.screens.text import TextScreen

        self._stack.show(TextScreen(self._services, self, text))

    def _sit(self, opened: Callable[[], LiveGame]) -> bool:
        self._seat.stand_up()
        try:
            self._seat.game = opened()
        except SaveError as error:
            self._refuse(error)
            return False
        self._stack.say(self._seat.game.notice)
        self.back_to_the_table()
        return True

    def _refuse(self, error: SaveError) -> None:
        self.lobby()
        choices = [Choice("OK", ("enter", "escape"))]
        self._stack.push(Dialog(self._stack, "This game cannot be opened", str(error), choices))

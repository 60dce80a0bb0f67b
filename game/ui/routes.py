"""This module opens screens. Each is imported when first opened, which keeps the launch fast."""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.legality import IllegalAction
from game.engine.rules import Rules
from game.engine.state import TableState
from game.language import tr
from game.play.live_game import LiveGame, open_game
from game.play.tables import Table, TableError
from game.storage.paths import PRACTICE
from game.storage.saved_game import latest_first
from game.storage.savefile import SaveError
from game.ui.screens.base import Screen, ScreenName
from game.ui.services.container import Services
from game.ui.toolkit.dialog import Choice, Dialog

if TYPE_CHECKING:
    from game.coach.chart import Cell
    from game.coach.decision import Decision
    from game.matches.contests import Contest
    from game.storage.history.records import Entry, Learning
    from game.storage.tournaments import Kind, Party


class Routes:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._stack = services.stack
        self._active = services.active
        self._home = services.home

    def open(self, name: ScreenName) -> None:
        """Open a screen that takes no arguments, over the current one."""
        from game.ui.screens import drill, study
        from game.ui.screens.counting import school
        from game.ui.screens.help.screen import HelpScreen
        from game.ui.screens.play import menu
        from game.ui.screens.record import screen as record
        from game.ui.screens.settings.screen import SettingsScreen
        from game.ui.screens.summary import screen as summary
        from game.ui.screens.tournament.entrance import EntranceScreen

        screens: dict[ScreenName, type[Screen]] = {
            "drill": drill.DrillScreen,
            "help": HelpScreen,
            "menu": menu.MenuScreen,
            "study": study.StudyScreen,
            "school": school.SchoolScreen,
            "record": record.RecordScreen,
            "settings": SettingsScreen,
            "summary": summary.SummaryScreen,
            "last bet": summary.LastBetScreen,
            "tournaments": EntranceScreen,
        }
        self._stack.push(screens[name](self._services, self))

    def lobby(self) -> None:
        from game.ui.screens.lobby.screen import LobbyScreen

        self._active.close()
        self._stack.show(LobbyScreen(self._services, self))

    def table(self, name: str, rules: Rules | None = None, anew: bool = False) -> None:
        """Open the game at a table. If `rules` are given, store them as the house rules."""
        if self._open_table(lambda: open_game(self._home, name, rules, anew)) and rules:
            self._stack.say(self._services.tables.store_house_rules(rules))

    def practice(self, table: str, state: TableState) -> None:
        def start() -> LiveGame:
            game = LiveGame(self._home, PRACTICE)
            game.start(table, state)
            return game

        self._open_table(start)

    def load(self) -> None:
        from game.matches.standing import match_to_continue
        from game.storage import tournaments

        known = (*self._services.tables.ids, PRACTICE)
        stored = tournaments.read_quietly(self._home)
        if kind := tournaments.to_continue(self._home, stored):
            self.tournament(kind)
        elif contest := match_to_continue(self._home):
            self.match(contest)
        elif saved := [name for name in latest_first(self._home) if name in known]:
            self._open_table(lambda: open_game(self._home, saved[0], must_exist=True))
        elif stored.in_progress:
            self.tournament()
        else:
            self.lobby()
            self._stack.say(tr("There is no saved game yet. Choose a table to start one."))

    def new_game(self) -> None:
        """Start a new game at the table where the player sits."""
        assert self._active.game
        try:
            self._active.game.start_again()
        except SaveError as error:
            self._show_open_error(error)
        else:
            self.back_to_the_table()

    def back_to_the_table(self) -> None:
        from game.ui.screens.play.free_play import TableScreen

        assert self._active.game
        self._stack.show(TableScreen(self._services, self, self._active.game))

    def chart(
        self,
        table: Table,
        marked: "Cell | None",
        progress: "Callable[[Cell], Learning] | None" = None,
        with_indices: bool = False,
        is_plain: bool = False,
    ) -> None:
        from game.ui.screens.chart import ChartScreen

        self._stack.push(
            ChartScreen(self._services, self, table, marked, progress, with_indices, is_plain)
        )

    def counting_options(self, table: Table) -> None:
        from game.ui.screens.counting.options import OptionsScreen

        self._stack.push(OptionsScreen(self._services, self, table))

    def strategy(self, table: Table) -> None:
        from game.ui.screens.counting.indices import IndicesScreen

        self._stack.push(IndicesScreen(self._services, self, table))

    def debrief(self, table: Table, game: str = "") -> None:
        """Open the debrief of a counted game, or else of the table's latest."""
        from game.ui.screens.record.debrief import DebriefScreen

        self._stack.push(DebriefScreen(self._services, self, table, game))

    def tables(self, chosen: str = "") -> None:
        from game.ui.screens.table_list import TablesScreen

        self.lobby()
        self._stack.push(TablesScreen(self._services, self, chosen))

    def add_table_from(self, path: Path) -> None:
        """Add a table from a file, and show it if the player is in the lobby or the table list."""
        from game.ui.screens.lobby.screen import LobbyScreen
        from game.ui.screens.table_list import TablesScreen

        try:
            table = self._services.tables.add_from(path)
        except TableError as error:
            self._stack.say(str(error))
            return
        if isinstance(self._stack.top, LobbyScreen | TablesScreen):
            self.tables(table.id)
        self._stack.say(tr("{table} is under More tables.", table=table.title))

    def editor(self, table: Table, as_new: bool = False) -> None:
        from game.ui.screens.editor.screen import EditorScreen

        self._stack.push(EditorScreen(self._services, self, table, as_new))

    def compare(self, tables: Sequence[Table]) -> None:
        from game.ui.screens.compare import CompareScreen

        self._stack.push(CompareScreen(self._services, self, tables))

    def drill_differences(self, tables: Sequence[Table], cells: "Sequence[Cell]") -> None:
        from game.ui.screens.drill import DrillScreen

        self._stack.push(DrillScreen(self._services, self, tables, cells))

    def what_if(self, table: Table, decision: "Decision | None" = None) -> None:
        from game.ui.screens.what_if.screen import WhatIfScreen

        self._stack.push(WhatIfScreen(self._services, self, table, decision))

    def replay(self, entry: "Entry", table: Table | None = None) -> None:
        from game.ui.screens.replay import ReplayScreen

        try:
            self._stack.push(ReplayScreen(self._services, self, entry, table))
        except (ValueError, IllegalAction):
            self._stack.say(tr("The record of that round is damaged."))

    def lesson(self) -> None:
        from game.ui.screens.play.lesson import LessonScreen

        self._active.close()
        self._stack.show(LessonScreen(self._services, self))

    def tour(self, room: "Contest | None" = None) -> None:
        from game.ui.screens.matches.tour import TourScreen

        self._active.close()
        self._stack.show(TourScreen(self._services, self, room))

    def daily(self, day: date | None = None) -> None:
        from game.ui.screens.matches.daily import DailyScreen

        self._active.close()
        self._stack.show(DailyScreen(self._services, self, day))

    def match(self, contest: "Contest") -> None:
        from game.matches.live_match import LiveMatch
        from game.ui.screens.play.match import MatchScreen

        self._active.close()
        try:
            self._active.match = match = LiveMatch(self._home, contest)
        except SaveError as error:
            self._show_open_error(error)
            return
        self._stack.show(MatchScreen(self._services, self, match))
        self._stack.say(match.notice)

    def end_of_match(self) -> None:
        from game.ui.screens.matches.ending import EndingScreen

        assert self._active.match
        self._stack.show(EndingScreen(self._services, self, self._active.match))

    def tournament(self, kind: "Kind | None" = None, party: "Party | None" = None) -> None:
        """Continue or start a tournament. With no kind, it is the one in progress, or else a cup."""
        from game.matches.tournament.live import LiveTournament
        from game.storage import tournaments
        from game.ui.screens.play.tournament import TournamentScreen

        self._active.close()
        kind = kind or tournaments.read_quietly(self._home).in_progress or "cup"
        try:
            self._active.tournament = live = LiveTournament(self._home, kind, party)
        except SaveError as error:
            self._show_open_error(error)
            return
        self._stack.show(TournamentScreen(self._services, self, live))
        self._stack.say(live.notice)

    def end_of_tournament(self) -> None:
        from game.ui.screens.tournament.result import ResultScreen

        assert self._active.tournament
        self._stack.show(ResultScreen(self._services, self, self._active.tournament))

    def text(self, text: str) -> None:
        from game.ui.screens.text import TextScreen

        self._stack.show(TextScreen(self._services, self, text))

    def _open_table(self, make_game: Callable[[], LiveGame]) -> bool:
        """Close the current game and show a new one. Return whether it could be opened."""
        self._active.close()
        try:
            self._active.game = make_game()
        except SaveError as error:
            self._show_open_error(error)
            return False
        self._stack.say(self._active.game.notice)
        self.back_to_the_table()
        return True

    def _show_open_error(self, error: SaveError) -> None:
        self.lobby()
        choices = [Choice(tr("OK"), ("enter", "escape"))]
        self._stack.push(Dialog(self._stack, tr("This game cannot be opened"), str(error), choices))

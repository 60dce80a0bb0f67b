"""This module gives every screen the services and a way to open the other screens."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import TYPE_CHECKING, Literal, Protocol

from game.engine.rules import Rules
from game.engine.view import View
from game.play.tables import Table
from game.storage.settings import Settings
from game.ui.services.charts import SheetFor
from game.ui.services.container import Services
from game.ui.toolkit.dialog import Choice, Dialog, Picture
from game.ui.toolkit.scene import Scene

if TYPE_CHECKING:
    from game.coach.chart import Cell
    from game.coach.decision import Decision
    from game.matches.contests import Contest
    from game.storage.history.records import Entry, Learning
    from game.storage.tournaments import Kind, Party

ScreenName = Literal[
    "drill",
    "help",
    "menu",
    "study",
    "school",
    "record",
    "settings",
    "summary",
    "last bet",
    "tournaments",
]


class Navigator(Protocol):
    """A navigator opens other screens. `game.ui.routes` implements it."""

    def open(self, name: ScreenName) -> None: ...

    def lobby(self) -> None: ...

    def table(self, name: str, rules: Rules | None = None, anew: bool = False) -> None: ...

    def new_game(self) -> None: ...

    def chart(
        self,
        table: Table,
        marked: "Cell | None",
        progress: "Callable[[Cell], Learning] | None" = None,
        with_indices: bool = False,
        is_plain: bool = False,
    ) -> None: ...

    def counting_options(self, table: Table) -> None: ...

    def strategy(self, table: Table) -> None: ...

    def debrief(self, table: Table, game: str = "") -> None: ...

    def tables(self, chosen: str = "") -> None: ...

    def editor(self, table: Table, as_new: bool = False) -> None: ...

    def compare(self, tables: Sequence[Table]) -> None: ...

    def drill_differences(self, tables: Sequence[Table], cells: "Sequence[Cell]") -> None: ...

    def what_if(self, table: Table, decision: "Decision | None" = None) -> None: ...

    def replay(self, entry: "Entry", table: Table | None = None) -> None: ...

    def lesson(self) -> None: ...

    def tour(self, room: "Contest | None" = None) -> None: ...

    def daily(self, day: date | None = None) -> None: ...

    def match(self, contest: "Contest") -> None: ...

    def end_of_match(self) -> None: ...

    def tournament(self, kind: "Kind | None" = None, party: "Party | None" = None) -> None: ...

    def end_of_tournament(self) -> None: ...


class Screen(Scene):
    def __init__(self, services: Services, go: Navigator) -> None:
        self.services = services
        self.stack = services.stack
        self.go = go

    @property
    def settings(self) -> Settings:
        return self.services.preferences.current

    def charts_wanted(self) -> list[Rules]:
        return []

    def sheets_wanted(self) -> list[SheetFor]:
        return []

    def view_on_show(self) -> View | None:
        """Return the table as far as its cards have been shown, or None if there is no table."""
        return None

    def ask(self, title: str, text: str, *choices: Choice, picture: Picture | None = None) -> None:
        self.stack.push(Dialog(self.stack, title, text, list(choices), picture))

    def close(self) -> None:
        self.stack.pop()

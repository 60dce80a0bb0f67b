"""A table, and how its saved game stands."""

from functools import partial
from typing import NamedTuple

from game.engine.state import TableState
from game.play.tables import Table
from game.storage.paths import Home
from game.storage.saved_game import SavedGame
from game.storage.savefile import SaveError
from game.ui.screens.base import Screen
from game.ui.toolkit.dialog import Choice
from game.ui.wording import play_text


class Place(NamedTuple):
    table: Table
    saved: TableState | None
    status: str


def place_of(home: Home, table: Table) -> Place:
    try:
        found = SavedGame(home, table.id).look()
    except SaveError:
        return Place(table, None, "Its save cannot be opened")
    if found.snapshot:
        return Place(table, found.snapshot.state, play_text.standing_in_words(found.snapshot.state))
    return Place(table, None, "The saved game is damaged" if found.damaged else "")


def confirm_new_game(screen: Screen, place: Place) -> None:
    screen.ask(
        "Start a new game?",
        f"This replaces your saved game at {place.table.title} ({place.status}).",
        Choice("Keep it", ("escape", "enter", "n")),
        Choice("Start anew", ("y",), partial(screen.go.table, place.table.id, anew=True)),
    )

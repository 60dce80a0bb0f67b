"""This module reads how a table's saved game stands, and asks before replacing it."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.state import TableState
from game.language import mark, tr
from game.play.tables import Table
from game.storage.paths import Home
from game.storage.saved_game import SavedGame
from game.storage.savefile import SaveError
from game.ui.graphics.canvas import Canvas
from game.ui.pieces.cloth import draw_felt_panel
from game.ui.pieces.holdings import draw_stacks, stacks_of
from game.ui.screens.base import Screen
from game.ui.toolkit.dialog import Choice
from game.ui.wording import play_text


class SavedTable(NamedTuple):
    table: Table
    saved: TableState | None
    trouble: str = ""  # a marked message, if the save cannot be used

    @property
    def status(self) -> str:
        return play_text.standing_in_words(self.saved) if self.saved else tr(self.trouble)


def saved_table(home: Home, table: Table) -> SavedTable:
    try:
        found = SavedGame(home, table.id).look()
    except SaveError:
        return SavedTable(table, None, mark("Its save cannot be opened"))
    if saved := found.content:
        return SavedTable(table, saved.state)
    return SavedTable(table, None, mark("The saved game is damaged") if found.damaged else "")


def confirm_new_game(screen: Screen, place: SavedTable) -> None:
    start = partial(screen.go.table, place.table.id, anew=True)
    stacks = stacks_of(place.saved) if place.saved else []
    screen.ask(
        tr("Start a new game?"),
        tr(
            "This replaces your saved game at {table} ({status}).",
            table=place.table.title,
            status=place.status,
        ),
        Choice(tr("Keep my game"), ("escape", "enter", "n")),
        Choice(tr("Start over"), ("y",), start, loses_something=True),
        picture=partial(_draw_at_stake, place.table.felt, stacks) if stacks else None,
    )


def _draw_at_stake(colour: str, stacks: list[list[str]], canvas: Canvas, box: FRect) -> None:
    felt = draw_felt_panel(canvas, box, colour)
    draw_stacks(canvas, stacks, (felt.centerx, felt.bottom - 36), 54)

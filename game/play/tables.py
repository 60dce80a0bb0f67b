"""The one catalogue of tables."""

from contextlib import suppress
from typing import NamedTuple

from game.engine.parsing import plain_name
from game.engine.rules import DEFAULT_TABLE, TABLES, Rules
from game.storage import files
from game.storage.paths import Home
from game.storage.saved_game import SavedGame, latest_first, played_lately
from game.storage.savefile import SaveError

HOUSE = "house"


class Table(NamedTuple):
    id: str  # its name on the command line, in its files and in the history
    title: str
    rules: Rules
    felt: str
    problem: str = ""  # why its rules file could not be used


_TABLES = {
    table.id: table
    for table in (
        Table("aces-high", "Aces High", TABLES["aces-high"], "red"),
        Table("classic", "Classic", TABLES["classic"], "blue"),
        Table("casino", "Casino", TABLES["casino"], "green"),
        Table(HOUSE, "House", TABLES[DEFAULT_TABLE], "purple"),
    )
}


class Catalogue:
    """It reads the files afresh each time, since the player may edit them."""

    def __init__(self, home: Home) -> None:
        self._home = home

    @property
    def ids(self) -> list[str]:
        return list(_TABLES)

    def all(self) -> list[Table]:
        return [self.get(table) for table in self.ids]

    def built_in(self) -> list[Table]:
        return [_TABLES[table] for table in TABLES]

    def find(self, typed: str) -> Table | None:
        table = plain_name(typed)
        return self.get(table) if table in self.ids else None

    def get(self, table: str) -> Table:
        """An id that is unknown gives the default table."""
        return self._house() if table == HOUSE else _TABLES.get(table, _TABLES[DEFAULT_TABLE])

    def usual(self) -> Table:
        """The one played last."""
        names = played_lately(self._home) + latest_first(self._home)
        played = [table for table in names if table in self.ids]
        return self.get(played[0] if played else DEFAULT_TABLE)

    def store_house_rules(self, rules: Rules) -> str:
        """Gives a notice if they could not be stored."""
        from game.storage import rulesfile

        try:
            rulesfile.store(self._home.house_rules, rules)
        except OSError as error:
            return f"The house rules were not saved: {files.cause(error)}."
        return ""

    def _house(self) -> Table:
        """Its rules are its file's, or else those of its saved game."""
        house = _TABLES[HOUSE]
        if files.modified(self._home.house_rules) is not None:
            from game.storage import rulesfile  # most launches need no TOML parser

            try:
                return house._replace(rules=rulesfile.read(self._home.house_rules))
            except rulesfile.RulesFileError as error:
                house = house._replace(problem=files.cause(error.__cause__ or error))
        with suppress(SaveError):
            if saved := SavedGame(self._home, HOUSE).look().snapshot:
                return house._replace(rules=saved.state.rules)
        return house


def notice_of(table: Table) -> str:
    return f"{table.id}.toml was not used: {table.problem}" if table.problem else ""


def why_unplayable(rules: Rules) -> str:
    """Such rules can be printed and priced, but a new game would be over before it began."""
    if rules.betting and rules.starting_chips < rules.min_bet:
        return f"starting_chips must be at least min_bet ({rules.min_bet:,}) to play"
    return ""

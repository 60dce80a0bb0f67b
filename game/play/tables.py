"""This module holds the one catalogue of tables, both built-in and the player's own."""

import unicodedata
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from game.engine.parsing import plain_name
from game.engine.rules import BUILT_IN, DEFAULT_RULES, DEFAULT_TABLE, TABLES, Rules
from game.language import mark, tr
from game.play.rule_edits import with_changes
from game.storage import files, own_tables
from game.storage.paths import Home
from game.storage.saved_game import SavedGame, latest_first, played_lately
from game.storage.savefile import SaveError

HOUSE = "house"
MOST_OWN = 40
GONE = mark("That table is gone. It may have been deleted in another copy of the game.")


class TableError(ValueError):
    """A change to the tables cannot be made. The error's text is fit to show the player."""


class Table(NamedTuple):
    id: str  # its name on the command line, in its files and in the history
    given_title: str  # in English for a built-in table, and as typed for the player's own
    rules: Rules
    felt: str
    problem: str = ""  # why its file could not be used, in which case `rules` are not its own

    @property
    def title(self) -> str:
        return self.given_title if self.is_own else tr(self.given_title)

    @property
    def is_own(self) -> bool:
        return self.id not in _TABLES

    @property
    def is_editable(self) -> bool:
        return self.is_own or self.id == HOUSE


_TITLES_AND_FELTS = {
    "aces-high": (mark("Aces High"), "red"),
    "classic": (mark("Classic"), "blue"),
    "casino": (mark("Casino"), "green"),
    HOUSE: (mark("House"), "purple"),
    "strip": (mark("Vegas Strip"), "teal"),
    "downtown": (mark("Downtown Vegas"), "brown"),
    "single-deck": (mark("Single Deck"), "olive"),
    "atlantic-city": (mark("Atlantic City"), "navy"),
    "london": (mark("London"), "slate"),
    "amsterdam": (mark("Amsterdam"), "rust"),
    "macau": (mark("Macau"), "crimson"),
    "five-card": (mark("Five-Card Charlie"), "plum"),
}
_SPARE_FELTS = ("ocean", "rose", "forest", "charcoal")
_TABLES = {
    table: Table(table, title, BUILT_IN.get(table, DEFAULT_RULES), felt)
    for table, (title, felt) in _TITLES_AND_FELTS.items()
}
FIRST_FOUR = (*TABLES, HOUSE)


class Catalogue:
    """The catalogue reads its files afresh each time, as the player or another copy may edit them."""

    def __init__(self, home: Home) -> None:
        self._home = home

    @property
    def ids(self) -> list[str]:
        return list(dict.fromkeys([*_TABLES, *own_tables.ids(self._home.tables)]))

    def all(self) -> list[Table]:
        """Return every table. The player's own come last, sorted by title."""
        tables = [self.get(table) for table in self.ids]
        return sorted(tables, key=lambda table: table.title.casefold() if table.is_own else "")

    def house_is_in_use(self) -> bool:
        """Return whether the house table has a rules file or a saved game."""
        return files.modified(self._home.house_rules) is not None or HOUSE in latest_first(
            self._home
        )

    def usable(self) -> list[Table]:
        """Return the tables whose rules are known, leaving out any with a damaged file."""
        return [table for table in self.all() if not table.problem]

    def find(self, typed: str) -> Table | None:
        """Return the table with this id or this title, ignoring case, or None."""
        if plain_name(typed) in self.ids:
            return self.get(plain_name(typed))
        tables = self.all()
        # Given titles come first, as a player's own may be a built-in one in another language.
        titles = [(table.given_title, table) for table in tables]
        titles += [(table.title, table) for table in tables]
        return next(
            (table for title, table in titles if _normalised(title) == _normalised(typed)), None
        )

    def get(self, table: str) -> Table:
        """Return the table with this id, or the default table if the id is unknown."""
        if table in _TABLES:
            return self._house() if table == HOUSE else _TABLES[table]
        try:
            own = own_tables.read(self._home.tables, table)
        except (FileNotFoundError, NotADirectoryError):
            return _TABLES[DEFAULT_TABLE]
        except (OSError, files.BadFile) as error:
            return self._as_last_played(
                Table(table, table, DEFAULT_RULES, "slate", files.cause(error))
            )
        return Table(table, own.title, own.rules, own.felt)

    def usual(self) -> Table:
        """Return the table that was played last."""
        names = played_lately(self._home) + latest_first(self._home)
        known = self.ids
        return self.get(next((table for table in names if table in known), DEFAULT_TABLE))

    def for_study(self, chosen: str) -> Table:
        """Return the chosen table if its rules are known, or else the one played last."""
        tables = [self.get(chosen)] if chosen in self.ids else []
        tables += [self.usual(), _TABLES[DEFAULT_TABLE]]
        return next(table for table in tables if not table.problem)

    def check_title(self, typed: str, of: str = "") -> str:
        """Return a title as it will be stored, or raise TableError.

        `of` is the id of the table that is to have it.
        """
        try:
            title = own_tables.tidy_title(typed)
        except ValueError as error:
            raise TableError(error) from error
        if (other := self.find(title)) and other.id != of:
            raise TableError(tr("There is a table called {title} already.", title=other.title))
        return title

    def free_title(self, wanted: str) -> str:
        """Return the nearest title to the wanted one that no table has."""
        try:
            stem = own_tables.tidy_title(wanted[: own_tables.LONGEST_TITLE - 3])
        except ValueError:
            stem = tr("My table")
        titles = (f"{stem} {number}" if number > 1 else stem for number in count(1))
        return next(title for title in titles if not self.find(title))

    def check_room(self) -> None:
        if len(self.ids) - len(_TABLES) >= MOST_OWN:
            raise TableError(
                tr("You have {most} tables, which is the most. Delete one first.", most=MOST_OWN)
            )

    def add(self, title: str, rules: Rules) -> Table:
        """Add a table of the player's own, with the felt that is least in use."""
        self.check_room()
        known = self.ids
        used = [table.felt for table in self.all()]
        felt = min((*_SPARE_FELTS, *used), key=used.count)
        new_ids = (own_tables.new_id(title) for _ in count())
        return self._store(
            Table(next(new for new in new_ids if new not in known), title, rules, felt)
        )

    def add_from(self, path: Path) -> Table:
        """Add a rules file as a table, under the file's name. The same file twice is one table."""
        from game.storage import rulesfile

        try:
            rules = rulesfile.read(path)
        except rulesfile.RulesFileError as error:
            raise TableError(f"{path.name}: {files.cause(error.__cause__ or error)}") from error
        same = self.find(path.stem)
        return same if same and same.rules == rules else self.add(self.free_title(path.stem), rules)

    def change(self, table: str, **changes: Any) -> Table:
        """Change the title or the felt of one of the player's own tables, and nothing else."""
        if "title" in changes:
            changes["given_title"] = changes.pop("title")
        return self._update(table, lambda stored: stored._replace(**changes))

    def change_rules(self, table: str, rules: Rules, since: Rules | None = None) -> Table:
        """Give a table new rules, or only those of them that differ from `since`."""

        def changed(stored: Table) -> Table:
            if since and not stored.problem:
                return stored._replace(rules=with_changes(stored.rules, since, rules))
            return stored._replace(rules=rules)

        return self._update(table, changed)

    def _update(self, name: str, change: Callable[[Table], Table]) -> Table:
        """Apply a change to a table as its file now has it, since another copy may have written it."""
        from game.storage.lock import held_briefly  # the lobby needs no SQLite

        try:
            with held_briefly(self._home.lock("tables.edit")):
                if name not in self.ids:
                    raise TableError(tr(GONE))
                return self._store(change(self.get(name)))
        except OSError as error:
            raise TableError(
                tr("The table was not saved: {cause}.", cause=files.cause(error))
            ) from error

    def _store(self, table: Table) -> Table:
        if table.id == HOUSE:
            if problem := self.store_house_rules(table.rules):
                raise TableError(problem)
            return table._replace(problem="")
        if table.problem:
            raise TableError(notice_of(table))
        table = table._replace(given_title=self.check_title(table.title, of=table.id))
        content = own_tables.OwnTable(title=table.title, felt=table.felt, rules=table.rules)
        try:
            own_tables.write(self._home.tables, table.id, content)
        except OSError as error:
            raise TableError(
                tr("The table was not saved: {cause}.", cause=files.cause(error))
            ) from error
        return table

    def delete(self, table: Table) -> None:
        """Delete a table and its saved game. Its hands stay in the history."""
        saved = SavedGame(self._home, table.id)
        try:
            saved.claim()
            saved.remove()
            own_tables.remove(self._home.tables, table.id)
        except SaveError as error:
            raise TableError(error) from error
        except OSError as error:
            raise TableError(
                tr("The table was not deleted: {cause}.", cause=files.cause(error))
            ) from error
        finally:
            saved.release()

    def store_house_rules(self, rules: Rules) -> str:
        """Store the house rules. Return a notice if that failed, or else ""."""
        from game.storage import rulesfile

        try:
            rulesfile.store(self._home.house_rules, rules)
        except OSError as error:
            return tr("The house rules were not saved: {cause}.", cause=files.cause(error))
        return ""

    def _house(self) -> Table:
        """Return the house table, with the rules of its file or else those of its saved game."""
        house = _TABLES[HOUSE]
        if files.modified(self._home.house_rules) is not None:
            from game.storage import rulesfile  # most launches need no TOML parser

            try:
                return house._replace(rules=rulesfile.read(self._home.house_rules))
            except rulesfile.RulesFileError as error:
                house = house._replace(problem=files.cause(error.__cause__ or error))
        return self._as_last_played(house)

    def _as_last_played(self, table: Table) -> Table:
        with suppress(SaveError):
            if saved := SavedGame(self._home, table.id).look().content:
                return table._replace(rules=saved.state.rules)
        return table


def _normalised(title: str) -> str:
    return unicodedata.normalize("NFD", " ".join(title.split())).casefold()


def notice_of(table: Table) -> str:
    name = f"{table.id}.json" if table.is_own else f"{table.id}.toml"
    return (
        tr("{file} was not used: {problem}", file=name, problem=table.problem)
        if table.problem
        else ""
    )


def why_unplayable(rules: Rules) -> str:
    """Return why a new game would be over before it began, or "" if it would not.

    Such rules can still be printed and priced.
    """
    if rules.betting and rules.starting_chips < rules.min_bet:
        return tr(
            "starting_chips must be at least min_bet ({least:,}) to play", least=rules.min_bet
        )
    return ""

"""This module writes and reads the history of play."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import suppress
from decimal import Decimal

import msgspec

from game.engine.legality import INSURANCE_ACTIONS
from game.engine.rules import Rules
from game.storage.history import rows, sums
from game.storage.history.database import empty, transaction
from game.storage.history.records import (
    CellKey,
    Entry,
    Learning,
    Mistake,
    PlayedRound,
    Point,
    Record,
    Totals,
)
from game.storage.history.rows import decoded, encoded

_GRAPH_POINTS = 240
_RECENT_ROUNDS = 120
_MAX_FIGURE = 1e70
_GAME = "substr(key, 20, length(key) - 29)"  # a key is a time, a game and a hand's number
_IS_COUNTED = """instr(played, '"counted":{')"""


class History:
    """This class queries the history, and makes each change in one transaction.

    `skipped` lists the damaged rounds that were met.
    """

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        self._run = database.execute
        self.skipped: list[str] = []

    def holds(self, key: str) -> bool:
        query = "SELECT 1 FROM rounds WHERE key = ? UNION ALL SELECT 1 FROM forgotten WHERE key = ?"
        return self._run(query, (key, key)).fetchone() is not None

    def add_round(
        self, key: str, time: int, table: str, rules: Rules, played: PlayedRound, strategy: str
    ) -> None:
        with transaction(self._database):
            if self.holds(key):
                return
            totals = sums.stored(self._database, table) or self._recount(table)
            number = sums.last_number(self._database, table) + 1
            fields = encoded(rules)
            self._run("INSERT OR IGNORE INTO rules (fields) VALUES (?)", (fields,))
            self._run(
                """INSERT INTO rounds (key, time, table_name, number, rules, played)
                   VALUES (?, ?, ?, ?, (SELECT id FROM rules WHERE fields = ?), ?)""",
                (key, time, table, number, fields, encoded(played)),
            )
            sums.add(self._database, totals, Entry(time, table, number, rules, played))
            self._learn_from(strategy, played)

    def learn_from(self, key: str, strategy: str, played: PlayedRound) -> None:
        """Update the drill's progress, once only, from a round that stays out of the record."""
        with transaction(self._database):
            if not self.holds(key):
                self._run("REPLACE INTO forgotten VALUES (?)", (key,))
                self._learn_from(strategy, played)

    def _learn_from(self, strategy: str, played: PlayedRound) -> None:
        for move in played.moves:
            is_the_charts = move.action not in INSURANCE_ACTIONS and not move.standard
            if is_the_charts and (move.mistake or not move.proves_nothing):
                self._learn(strategy, move.cell, move.cards, move.mistake)

    def add_cash_out(self, game: str, table: str, chips: Decimal) -> None:
        self._run("REPLACE INTO cash_outs VALUES (?, ?, ?)", (game, table, encoded(chips)))

    def learn(self, strategy: str, cell: CellKey, hand: tuple[int, ...], mistake: bool) -> None:
        with transaction(self._database):
            self._learn(strategy, cell, hand, mistake)

    def strategies(self) -> list[str]:
        return [str(key) for (key,) in self._run("SELECT DISTINCT strategy FROM learning")]

    def learning(self, strategy: str) -> dict[CellKey, Learning]:
        query = "SELECT kind, number, upcard, progress FROM learning WHERE strategy = ?"
        found = {}
        for row in self._run(query, (strategy,)):
            with suppress(msgspec.ValidationError):
                found[msgspec.convert(row[:3], CellKey)] = decoded(row[3], Learning) or Learning()
        return found

    def clear(self, still_saved: Iterable[str]) -> None:
        """Empty the history. `still_saved` are the keys of rounds that a save would bring back."""
        with transaction(self._database):
            empty(self._database)
            for key in still_saved:
                self._run("REPLACE INTO forgotten VALUES (?)", (key,))
        self._run("VACUUM")

    def length(self) -> int:
        """Return the number of rounds, at every table."""
        return int(self._run("SELECT count(*) FROM rounds").fetchone()[0])

    def entries(self) -> Iterator[Entry]:
        return rows.all_entries(self._database, self.skipped.append)

    def record(self, table: str) -> Record:
        with suppress(msgspec.ValidationError):
            totals = sums.stored(self._database, table)
            if totals and _is_consistent(record := self._record(table, totals)):
                return record
        with transaction(self._database):
            return self._record(table, self._recount(table))

    def rounds_with_mistakes(self, table: str) -> list[Entry]:
        """Return a table's most recent rounds that have a mistake, the latest first."""
        query = f"""{rows.ENTRIES} WHERE table_name = ? AND instr(played, '"mistake":true')
                    ORDER BY number DESC LIMIT {_RECENT_ROUNDS}"""
        return list(rows.entries(self._run(query, (table,)), self.skipped.append))

    def counted_games(self, table: str) -> list[str]:
        """Return the games at a table that have a counted round, the latest first."""
        query = f"""SELECT {_GAME} AS game FROM rounds WHERE table_name = ? AND {_IS_COUNTED}
                    GROUP BY game ORDER BY max(number) DESC"""
        return [str(game) for (game,) in self._run(query, (table,))]

    def counted_rounds(self, table: str, game: str) -> Iterator[Entry]:
        """Yield a game's counted rounds, in the order in which they were played."""
        query = f"""{rows.ENTRIES} WHERE table_name = ? AND {_GAME} = ? AND {_IS_COUNTED}
                    ORDER BY number"""
        return rows.entries(self._run(query, (table, game)), self.skipped.append)

    def cash_outs(self, table: str) -> list[Decimal]:
        """Return a table's three best cash-outs, the best first."""
        cells = self._run("SELECT chips FROM cash_outs WHERE table_name = ?", (table,))
        amounts = (decoded(chips, Decimal) for (chips,) in cells)
        # Earlier releases stored going broke as a cash-out of 0.
        return sorted((chips for chips in amounts if chips and chips.is_finite()), reverse=True)[:3]

    def best_cash_out(self) -> tuple[Decimal, str] | None:
        """Return the best cash-out of all with its table, or None if there is none."""
        tables = [str(table) for (table,) in self._run("SELECT DISTINCT table_name FROM cash_outs")]
        return max(
            ((chips, table) for table in tables for chips in self.cash_outs(table)), default=None
        )

    def _record(self, table: str, totals: Totals) -> Record:
        last = sums.last_number(self._database, table)
        numbers = sorted({-(-last * n // _GRAPH_POINTS) for n in range(1, _GRAPH_POINTS + 1)})
        points = self._run(
            f"""SELECT {", ".join(Point._fields)} FROM rounds WHERE table_name = ? AND hands NOT NULL
                AND number IN ({", ".join("?" * len(numbers))}) ORDER BY number""",
            (table, *numbers),
        ).fetchall()
        mistakes = self._run(
            f"SELECT {', '.join(Mistake._fields)} FROM mistakes WHERE table_name = ?",
            (table,),
        ).fetchall()
        recent = f"{rows.ENTRIES} WHERE table_name = ? ORDER BY number DESC LIMIT {_RECENT_ROUNDS}"
        entries = rows.entries(self._run(recent, (table,)), self.skipped.append)
        return Record(
            totals=totals,
            points=[Point(0, 0, 0, 0, 0, 0), *msgspec.convert(points, list[Point])],
            mistakes=sorted(
                msgspec.convert(mistakes, list[Mistake]), key=lambda mistake: -mistake.cost
            ),
            cash_outs=self.cash_outs(table),
            recent=[entry for entry in entries if entry.table == table and totals.rounds],
        )

    def _recount(self, table: str) -> Totals:
        return sums.recount(self._database, table, self.skipped.append)

    def _learn(self, strategy: str, cell: CellKey, hand: tuple[int, ...], mistake: bool) -> None:
        row = self._run(
            "SELECT progress FROM learning WHERE (strategy, kind, number, upcard) = (?, ?, ?, ?)",
            (strategy, *cell),
        ).fetchone()
        known = (row and decoded(row[0], Learning)) or Learning()
        progress = encoded(known.after(hand, mistake))
        self._run("REPLACE INTO learning VALUES (?, ?, ?, ?, ?)", (strategy, *cell, progress))


def _is_consistent(record: Record) -> bool:
    """Return whether a record's sums make sense, since damage can leave them readable but wrong."""
    totals = record.totals
    return (
        totals.rounds >= len(record.points) - 1
        and all(0 < mistake.cost < _MAX_FIGURE for mistake in record.mistakes)
        and all(abs(figure) < _MAX_FIGURE for point in record.points for figure in point)
        and all(0 <= point.good_moves <= point.moves <= totals.moves for point in record.points)
    )

"""Writing and reading the history of play."""

import sqlite3
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import lru_cache
from typing import Annotated, TypeVar

import msgspec

from game.engine.cards import ACE, TEN, parse_cards, values_of
from game.engine.legality import INSURANCE_ACTIONS
from game.engine.money import EXACT
from game.engine.rules import Rules
from game.storage.history.database import SCHEMA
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

Stored = TypeVar("Stored")
_EntryRow = tuple[
    Annotated[int, msgspec.Meta(ge=0, lt=2**57)],
    Annotated[str, msgspec.Meta(pattern="^[a-z][a-z-]*$")],
    int,
    str,
    str,
]
_GRAPH_POINTS = 240
_RECENT_ROUNDS = 120
_ABSURD = 1e70
_ENTRIES = """SELECT time, table_name, number, fields, played
              FROM rounds JOIN rules ON rules.id = rounds.rules"""


class History:
    """Callers put each write in a transaction."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._run = database.execute

    def holds(self, key: str) -> bool:
        query = "SELECT 1 FROM rounds WHERE key = ? UNION ALL SELECT 1 FROM forgotten WHERE key = ?"
        return self._run(query, (key, key)).fetchone() is not None

    def add_round(
        self, key: str, time: int, table: str, rules: Rules, played: PlayedRound, strategy: str
    ) -> None:
        if self.holds(key):
            return
        totals = self._totals(table)
        _count(totals, rules, played)
        self._run("REPLACE INTO totals VALUES (?, ?)", (table, _json(totals)))
        fields = _json(rules)
        self._run("INSERT OR IGNORE INTO rules (fields) VALUES (?)", (fields,))
        point = Point(
            totals.hands,
            float(totals.gain),
            totals.edge,
            totals.mistakes,
            totals.moves,
            totals.good_moves,
        )
        self._run(
            """INSERT INTO rounds VALUES
               (NULL, ?, ?, ?, ?, (SELECT id FROM rules WHERE fields = ?), ?, ?, ?, ?, ?, ?, ?)""",
            (key, time, table, totals.rounds, fields, _json(played), *point),
        )
        for move in played.moves:
            insuring = move.action in INSURANCE_ACTIONS
            if move.mistake:
                cell = ("insurance", 0, ACE) if insuring else move.cell
                self._run(
                    """INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?, 1, ?)
                       ON CONFLICT (table_name, kind, number, upcard, action, best)
                       DO UPDATE SET times = times + 1, cost = cost + excluded.cost""",
                    (table, *cell, move.action.value, move.best.value, move.cost * played.stake),
                )
            if not insuring:
                self.learn(strategy, move.cell, move.cards, move.mistake)

    def add_cash_out(self, game: str, table: str, chips: Decimal) -> None:
        self._run("REPLACE INTO cash_outs VALUES (?, ?, ?)", (game, table, _json(chips)))

    def learn(self, strategy: str, cell: CellKey, hand: tuple[int, ...], mistake: bool) -> None:
        row = self._run(
            "SELECT progress FROM learning WHERE (strategy, kind, number, upcard) = (?, ?, ?, ?)",
            (strategy, *cell),
        ).fetchone()
        known = _decoded(row[0], Learning) if row else Learning()
        progress = _json(known.after(hand, mistake))
        self._run("REPLACE INTO learning VALUES (?, ?, ?, ?, ?)", (strategy, *cell, progress))

    def learning(self, strategy: str) -> dict[CellKey, Learning]:
        rows = self._run(
            "SELECT kind, number, upcard, progress FROM learning WHERE strategy = ?", (strategy,)
        )
        return {msgspec.convert(row[:3], CellKey): _decoded(row[3], Learning) for row in rows}

    def clear(self, still_saved: Iterable[str]) -> None:
        """`still_saved` are the keys of rounds that a save would otherwise bring back."""
        for name in SCHEMA:
            self._run(f"DELETE FROM {name}")
        for key in still_saved:
            self._run("REPLACE INTO forgotten VALUES (?)", (key,))

    def entries(self) -> Iterator[Entry]:
        """Oldest first, in pages, so that a slow reader does not keep the file locked."""
        (last,) = self._run("SELECT coalesce(max(id), 0) FROM rounds").fetchone()
        for first in range(0, last, 1000):
            query = f"{_ENTRIES} WHERE rounds.id > ? AND rounds.id <= ? ORDER BY rounds.id"
            yield from map(_entry, self._run(query, (first, first + 1000)).fetchall())

    def record(self, table: str) -> Record:
        totals = self._totals(table)
        numbers = sorted(
            {-(-totals.rounds * n // _GRAPH_POINTS) for n in range(1, _GRAPH_POINTS + 1)}
        )
        points = self._run(
            f"""SELECT {", ".join(Point._fields)} FROM rounds
                WHERE table_name = ? AND number IN ({", ".join("?" * len(numbers))}) ORDER BY number""",
            (table, *numbers),
        ).fetchall()
        mistakes = self._run(
            f"""SELECT {", ".join(Mistake._fields)} FROM mistakes WHERE table_name = ?
                ORDER BY times > 1 DESC, cost DESC LIMIT 5""",
            (table,),
        ).fetchall()
        cash_outs = self._run("SELECT chips FROM cash_outs WHERE table_name = ?", (table,))
        recent = f"{_ENTRIES} WHERE table_name = ? ORDER BY number DESC LIMIT {_RECENT_ROUNDS}"
        record = Record(
            totals=totals,
            points=[Point(0, 0, 0, 0, 0, 0), *msgspec.convert(points, list[Point])],
            mistakes=sorted(
                msgspec.convert(mistakes, list[Mistake]), key=lambda mistake: -mistake.cost
            ),
            cash_outs=sorted((_decoded(row[0], Decimal) for row in cash_outs), reverse=True)[:3],
            recent=[_entry(row) for row in self._run(recent, (table,))],
        )
        if not _hangs_together(record, table):
            raise msgspec.ValidationError("the sums do not match the rounds")
        return record

    def _totals(self, table: str) -> Totals:
        row = self._run("SELECT sums FROM totals WHERE table_name = ?", (table,)).fetchone()
        return _decoded(row[0], Totals) if row else Totals()


def _hangs_together(record: Record, table: str) -> bool:
    """SQLite keeps no checksums, so damage can leave a file that reads well and makes no sense."""
    totals = record.totals
    return (
        bool(record.recent) == bool(totals.rounds)
        and all(entry.table == table for entry in record.recent)
        and all(0 < mistake.cost < _ABSURD for mistake in record.mistakes)
        and all(abs(figure) < _ABSURD for point in record.points for figure in point)
        and all(0 <= point.good_moves <= point.moves <= totals.moves for point in record.points)
    )


def _count(totals: Totals, rules: Rules, played: PlayedRound) -> None:
    signs = [hand.outcome.sign for hand in played.hands]
    totals.rounds += 1
    totals.wins += signs.count(1)
    totals.losses += signs.count(-1)
    totals.pushes += signs.count(0)
    cards = parse_cards(played.dealt)
    for card in cards:
        totals.ranks[card.rank] += 1
    totals.naturals += sorted(values_of(cards[0:3:2])) == [ACE, TEN]
    size = 52 * rules.decks
    totals.naturals_expected += 2 * (4 * rules.decks) * (16 * rules.decks) / (size * (size - 1))
    if rules.betting:
        totals.highest_chips = max(totals.highest_chips, played.chips, played.chips - played.gain)
    totals.gain = EXACT.add(totals.gain, played.gain)
    totals.edge -= played.edge * played.stake
    totals.mistakes -= sum(move.cost for move in played.moves) * played.stake
    totals.moves += len(played.moves)
    totals.good_moves += sum(not move.mistake for move in played.moves)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


@lru_cache(maxsize=16)
def _rules(fields: str) -> Rules:
    return msgspec.json.decode(fields, type=Rules)


def _decoded(cell: object, kind: type[Stored]) -> Stored:
    """In a damaged file a cell can hold anything, so even its being text is checked."""
    return msgspec.json.decode(msgspec.convert(cell, str), type=kind)


def _entry(row: object) -> Entry:
    time, table, number, fields, played = msgspec.convert(row, _EntryRow)
    return Entry(time, table, number, _rules(fields), msgspec.json.decode(played, type=PlayedRound))

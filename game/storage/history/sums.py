"""This module keeps a table's running sums and mistakes, which its rounds can always rebuild."""

import sqlite3

from game.engine.cards import ACE, TEN, Card, parse_cards, values_of
from game.engine.legality import INSURANCE_ACTIONS
from game.engine.money import EXACT
from game.engine.rules import Rules
from game.storage.history import rows
from game.storage.history.records import Entry, PlayedRound, Point, Totals

_BLANKS = ", ".join("?" * len(Point._fields))
_SET_POINT = f"UPDATE rounds SET ({', '.join(Point._fields)}) = ({_BLANKS}) WHERE table_name = ?"


def last_number(database: sqlite3.Connection, table: str) -> int:
    query = "SELECT number FROM rounds WHERE table_name = ? AND number < 1e15 ORDER BY number DESC"
    return int((database.execute(f"{query} LIMIT 1", (table,)).fetchone() or (0,))[0])


def stored(database: sqlite3.Connection, table: str) -> Totals | None:
    """Return a table's stored totals, or None if they are damaged or missing."""
    row = database.execute("SELECT sums FROM totals WHERE table_name = ?", (table,)).fetchone()
    if not last_number(database, table):
        return Totals()
    return rows.decoded(row[0], Totals) if row else None


def add(database: sqlite3.Connection, totals: Totals, entry: Entry) -> None:
    """Add a round that is already in `rounds` to its table's totals and mistakes."""
    played = entry.played
    _count(totals, entry.rules, played)
    database.execute("REPLACE INTO totals VALUES (?, ?)", (entry.table, rows.encoded(totals)))
    point = (
        totals.hands,
        float(totals.gain),
        totals.edge,
        totals.mistakes,
        totals.moves,
        totals.good_moves,
        totals.betting,
        float(totals.side_gain),
    )
    database.execute(f"{_SET_POINT} AND number = ?", (*point, entry.table, entry.number))
    for move in played.moves:
        if move.mistake:
            cell = ("insurance", 0, ACE) if move.action in INSURANCE_ACTIONS else move.cell
            database.execute(
                """INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?, 1, ?)
                   ON CONFLICT (table_name, kind, number, upcard, action, best)
                   DO UPDATE SET times = times + 1, cost = cost + excluded.cost""",
                (
                    entry.table,
                    *cell,
                    move.action.value,
                    move.best.value,
                    move.cost * played.stake_of(move),
                ),
            )


def recount(database: sqlite3.Connection, table: str, skipped: rows.Skipped) -> Totals:
    """Rebuild a table's totals from its rounds. An unreadable round gets no point on the graphs."""
    totals = Totals()
    database.execute("DELETE FROM mistakes WHERE table_name = ?", (table,))
    database.execute("REPLACE INTO totals VALUES (?, ?)", (table, rows.encoded(totals)))
    database.execute(_SET_POINT, (*[None] * len(Point._fields), table))
    for entry in rows.all_entries(database, skipped):
        if entry.table == table:
            add(database, totals, entry)
    return totals


def _count(totals: Totals, rules: Rules, played: PlayedRound) -> None:
    signs = [hand.outcome.sign for hand in played.hands]
    totals.rounds += 1
    totals.wins += signs.count(1)
    totals.losses += signs.count(-1)
    totals.pushes += signs.count(0)
    totals.further_seats += len(played.bets) - 1
    for card in parse_cards(played.dealt):
        totals.ranks[card.rank] += 1
    size = 52 * rules.decks
    for cards in played.first_cards:
        totals.naturals += sorted(values_of(map(Card, cards))) == [ACE, TEN]
        totals.naturals_expected += 2 * (4 * rules.decks) * (16 * rules.decks) / (size * (size - 1))
    for side in played.side_bets:
        totals.side_staked += side.bet
        totals.side_gain += side.net
        totals.side_expected += side.expected * side.bet
    if rules.betting:
        totals.highest_chips = max(totals.highest_chips, played.chips, played.chips_before)
    totals.gain = EXACT.add(totals.gain, played.gain)
    totals.edge -= played.edge * sum(bet or 1 for bet in played.bets)
    totals.mistakes -= played.cost
    totals.moves += len(played.moves)
    totals.good_moves += sum(not move.mistake for move in played.moves)
    totals.squares += float(played.gain - played.side_net) ** 2
    if counted := played.counted:
        totals.betting += played.advantage * played.credited_stake
        totals.counted_rounds += 1
        if counted.right_bets:
            totals.bets += 1
        if counted.accepts(played.bets):
            totals.good_bets += 1
        if counted.knew_the_count is not None:
            totals.counts += 1
        if counted.knew_the_count:
            totals.good_counts += 1

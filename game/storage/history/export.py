"""This module exports the history as CSV or as a workbook.

Each text cell starts with a letter or a card.
"""

import csv
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import lru_cache
from typing import IO, TextIO

from game.engine.rules import Rules, stated_rules
from game.engine.side_bets import KINDS
from game.storage.history import workbook
from game.storage.history.records import Entry, PlayedSideBet, RoundCount

COLUMNS = (
    *("time_utc", "table", "round", "hand", "cards", "total", "dealer_cards", "dealer_total"),
    *("bet", "result", "reason", "net", "insurance_net", "chips"),
    *("moves", "best_moves", "mistake_cost", "move_values", "rules"),
    *("count_system", "running_count", "true_count", "cards_left"),
    *("seat", "other_players", "pairs_bet", "pairs_net", "poker_bet", "poker_net"),
)
RESULTS = {1: "win", 0: "push", -1: "loss"}


def write_csv(entries: Iterable[Entry], file: TextIO) -> None:
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(COLUMNS)
    for entry in entries:
        writer.writerows(_rows(entry))


def write_workbook(entries: Iterable[Entry], file: IO[bytes]) -> None:
    """Write the history with typed cells, so that it opens alike in any spreadsheet's language."""
    workbook.write(file, COLUMNS, (row for entry in entries for row in _rows(entry)))


def _rows(entry: Entry) -> Iterator[tuple[object, ...]]:
    played = entry.played
    time = entry.finished.replace(tzinfo=None)
    for place, hand in enumerate(played.hands):
        moves = [move for move in played.moves if move.hand == place]
        insured = hand.insurance_net or (0 if place or played.full_table else played.insurance_net)
        money = (hand.bet, hand.net, insured, played.chips)
        bet, net, insurance_net, chips = money if entry.rules.betting else ("",) * 4
        values = (
            ", ".join(f"{action} {value:.4f}" for action, value in move.values.items())
            for move in moves
        )
        yield (
            *(time, entry.table, entry.number, place + 1),
            *(hand.cards, hand.total, played.dealer, played.dealer_total),
            *(bet, RESULTS[hand.outcome.sign], hand.outcome, net, insurance_net, chips),
            " ".join(move.action for move in moves),
            " ".join(move.best for move in moves),
            Decimal(f"{sum(move.cost * played.stake_of(move) for move in moves):.4f}"),
            " | ".join(values),
            _rules_cell(entry.rules),
            *_count_cells(played.count),
            *(hand.seat + 1, len(played.full_table.others) if played.full_table else 0),
            *_side_cells(() if place else played.side_bets),
        )


def _side_cells(side_bets: Iterable[PlayedSideBet]) -> Iterator[object]:
    placed = {side.kind: (side.bet, side.net) for side in side_bets}
    for kind in KINDS:
        yield from placed.get(kind, ("", ""))


def _count_cells(count: RoundCount | None) -> tuple[object, ...]:
    if not count:
        return ("",) * 4
    return count.system, Decimal(f"{count.running:g}"), count.true, count.cards_left


@lru_cache(maxsize=16)
def _rules_cell(rules: Rules) -> str:
    return " ".join(f"{name}={str(value).lower()}" for name, value in stated_rules(rules).items())

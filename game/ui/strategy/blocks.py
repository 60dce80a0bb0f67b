"""A chart's cells, in blocks of labelled rows."""

from itertools import groupby
from typing import NamedTuple

from game.coach.chart import UPCARDS, Cell, Chart, reading_order
from game.coach.decision import value_name
from game.engine.cards import ACE
from game.engine.state import Action
from game.ui.wording.play_text import ACTION_KEYS

_HEADINGS = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}


class Row(NamedTuple):
    label: str
    kind: str
    numbers: tuple[int, ...]
    plays: tuple[tuple[Action, ...], ...]  # one for each upcard

    def cell(self, upcard: int) -> Cell:
        """Of a merged row, the total nearest to 16, which is the one that is asked about."""
        return Cell(self.kind, min(self.numbers, key=lambda number: abs(number - 16)), upcard)

    def holds(self, cell: Cell) -> bool:
        return cell.kind == self.kind and cell.number in self.numbers


class Block(NamedTuple):
    heading: str
    rows: tuple[Row, ...]
    near_a_charlie: bool = False


def letters(play: tuple[Action, ...]) -> str:
    """The best move's key, and in small the one to make when that is barred."""
    return "".join(ACTION_KEYS[move] for move in play).capitalize()


def blocks_of(chart: Chart, merged: bool = True, also: Cell | None = None) -> list[Block]:
    """Near a Charlie, only the rows that differ are given, and that of `also`."""
    firsts = sorted((cell for cell in chart.moves if cell.upcard == ACE), key=reading_order)
    blocks = []
    for heading, cells in groupby(firsts, _heading):
        rows: list[Row] = []
        for first in cells:
            line = [first._replace(upcard=upcard) for upcard in UPCARDS]
            if also not in line and not (chart.is_needed(first) and _is_news(chart, line)):
                continue
            row = Row("", first.kind, (first.number,), tuple(map(chart.play, line)))
            if merged and rows and _continues(rows[-1], row):
                row = row._replace(numbers=(*rows.pop().numbers, first.number))
            rows.append(row._replace(label=_label(chart, row)))
        if rows:
            blocks.append(Block(heading, tuple(rows), rows[0].cell(ACE).cards > 2))
    return blocks


def _heading(cell: Cell) -> str:
    return f"With {cell.cards} cards" if cell.cards > 2 else _HEADINGS[cell.kind]


def _is_news(chart: Chart, line: list[Cell]) -> bool:
    return line[0].cards == 2 or any(
        chart.moves[cell][0] is not chart.move(cell.plain, (Action.HIT, Action.STAND))
        for cell in line
    )


def _continues(above: Row, row: Row) -> bool:
    return (above.kind, above.plays, above.numbers[-1] + 1) == (row.kind, row.plays, row.numbers[0])


def _label(chart: Chart, row: Row) -> str:
    first, last, cell = row.numbers[0], row.numbers[-1], row.cell(ACE)
    if row.kind == "pair":
        return "–".join(f"{value_name(n)},{value_name(n)}" for n in dict.fromkeys((first, last)))
    to_the_top = cell._replace(number=last + 1) not in chart.moves
    less, start = (11, "A,") if row.kind == "soft" else (0, "")
    if cell.cards > 2:
        start = f"{cell.plain.kind.title()} "
    ending = "" if first == last else "+" if to_the_top else f"–{last - less}"
    return f"{start}{value_name(first - less)}{ending}"


def notes(chart: Chart, insurance: bool) -> list[str]:
    """How to read it."""
    said = {
        "A small second letter is the move when the first is not allowed.": any(
            len(chart.play(cell)) > 1 for cell in chart.moves
        ),
        "With more cards, play the same unless their block has your total.": any(
            cell.cards > 2 for cell in chart.moves
        ),
        "Never take insurance or even money.": insurance,
    }
    return [note for note, holds in said.items() if holds]

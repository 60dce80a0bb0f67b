"""This module arranges a chart's cells in blocks of labelled rows."""

from collections.abc import Collection, Sequence
from functools import reduce
from itertools import groupby
from typing import NamedTuple

from game.coach.chart import UPCARDS, Cell, Chart, reading_order
from game.coach.counting.playbook import INSURANCE, ORDER, Index
from game.coach.decision import value_name
from game.coach.verdict import row_name
from game.engine.cards import ACE
from game.engine.state import Action
from game.engine.verbs import verb
from game.language import Texts, mark, tr, trc
from game.ui.wording import count_text
from game.ui.wording.play_text import ACTION_KEYS, MOVE_NAMES

_MOST_IN_A_NOTE = 3
_LOWEST_THAT_FITS = -9
_HEADINGS = Texts({"hard": mark("Hard totals"), "soft": mark("Soft totals"), "pair": mark("Pairs")})


class Row(NamedTuple):
    label: str
    kind: str
    numbers: tuple[int, ...]
    plays: tuple[tuple[Action, ...], ...]  # one for each upcard

    def cell(self, upcard: int) -> Cell:
        """Return the cell for an upcard. A merged row uses its total nearest 16, which players ask about."""
        return Cell(self.kind, min(self.numbers, key=lambda number: abs(number - 16)), upcard)

    def play(self, upcard: int) -> tuple[Action, ...]:
        return self.plays[UPCARDS.index(upcard)]

    def holds(self, cell: Cell) -> bool:
        return cell.kind == self.kind and cell.number in self.numbers

    @property
    def in_words(self) -> str:
        """The row as speech says it, such as "Hard 12: hit against 2 to 3; stand against 4 to 6; ..."."""
        first, last = (
            row_name(Cell(self.kind, number, ACE)) for number in (self.numbers[0], self.numbers[-1])
        )
        runs = []
        for play, alike in groupby(zip(self.plays, UPCARDS, strict=True), lambda pair: pair[0]):
            upcards = [trc("card", "ace") if upcard == ACE else str(upcard) for _, upcard in alike]
            span = _span(upcards[0], upcards[-1])
            runs.append(tr("{play} against {upcards}", play=play_in_words(play), upcards=span))
        return f"{_span(first, last)}: {'; '.join(runs)}"


def _span(first: str, last: str) -> str:
    return first if first == last else trc("range", "{first} to {last}", first=first, last=last)


class Block(NamedTuple):
    heading: str
    rows: tuple[Row, ...]
    near_a_charlie: bool = False

    @property
    def in_words(self) -> str:
        return ". ".join(row.in_words for row in self.rows)


def play_in_words(play: tuple[Action, ...]) -> str:
    return reduce(
        lambda first, move: tr("{first}, or else {move}", first=first, move=move), map(verb, play)
    )


def caption(play: tuple[Action, ...], capital: bool = False) -> str:
    """Return what a play's letters stand for in brief, such as "double, else hit"."""
    said = MOVE_NAMES[play[0]] if capital else verb(play[0])
    for move in play[1:]:
        said = tr("{first}, else {move}", first=said, move=verb(move))
    return said


def letters(play: tuple[Action, ...]) -> str:
    """Return the best move's key, and in lower case the key to use when that move is barred."""
    return "".join(ACTION_KEYS[move] for move in play).capitalize()


def blocks_of(
    chart: Chart, merged: bool = True, also: Cell | None = None, indexed: Collection[Cell] = ()
) -> list[Block]:
    """Return a chart's rows in blocks. Near a Charlie, keep only those that differ or hold `also`.

    A row with an `indexed` cell is always kept, and is never merged.
    """
    alone = {cell[:2] for cell in indexed}
    firsts = sorted((cell for cell in chart.moves if cell.upcard == ACE), key=reading_order)
    blocks = []
    for heading, cells in groupby(firsts, _heading):
        rows: list[Row] = []
        for first in cells:
            line = [first._replace(upcard=upcard) for upcard in UPCARDS]
            if (
                also not in line
                and first[:2] not in alone
                and not (chart.is_needed(first) and _needs_a_row(chart, line))
            ):
                continue
            row = Row("", first.kind, (first.number,), tuple(map(chart.play, line)))
            apart = alone & {first[:2], (first.kind, first.number - 1)}
            if merged and rows and not apart and _continues(rows[-1], row):
                row = row._replace(numbers=(*rows.pop().numbers, first.number))
            rows.append(row._replace(label=_label(chart, row)))
        if rows:
            blocks.append(Block(heading, tuple(rows), rows[0].cell(ACE).cards > 2))
    return blocks


def _heading(cell: Cell) -> str:
    return tr("With {cards} cards", cards=cell.cards) if cell.cards > 2 else _HEADINGS[cell.kind]


def _needs_a_row(chart: Chart, line: list[Cell]) -> bool:
    return line[0].cards == 2 or any(
        chart.moves[cell][0] is not chart.move(cell.plain, (Action.HIT, Action.STAND))
        for cell in line
    )


def _continues(above: Row, row: Row) -> bool:
    return (above.kind, above.plays, above.numbers[-1] + 1) == (row.kind, row.plays, row.numbers[0])


def _label(chart: Chart, row: Row) -> str:
    first, last = row.numbers[0], row.numbers[-1]
    cell = row.cell(ACE)
    if row.kind == "pair":
        return "–".join(f"{value_name(n)},{value_name(n)}" for n in dict.fromkeys((first, last)))
    to_the_top = cell._replace(number=last + 1) not in chart.moves
    less, start = (11, "A,") if row.kind == "soft" else (0, "")
    ending = "" if first == last else "+" if to_the_top else f"–{last - less}"
    totals = f"{value_name(first - less)}{ending}"
    if cell.cards <= 2:
        return f"{start}{totals}"
    if cell.plain.kind == "soft":
        return trc("row of the chart", "Soft {totals}", totals=totals)
    return trc("row of the chart", "Hard {totals}", totals=totals)


def marked_cells(chart: Chart, indices: Sequence[Index]) -> dict[Cell, Index]:
    """Return the index to show in each cell, which is the one that a player asks about first.

    An index for when the chart's move is barred is left to the notes.
    """
    marked = {
        index.cell: index
        for index in sorted(indices, key=lambda index: (-_asking_order(index.move), index.worth))
        if index.cell in chart.moves and not index.behind and index.threshold >= _LOWEST_THAT_FITS
    }
    # A pair that is neither split nor given up is played as its total.
    for cell, moves in chart.moves.items():
        if cell.kind == "pair" and cell not in marked and moves[0] not in ORDER[:2]:
            total = Cell("hard", 2 * cell.number, cell.upcard)
            shared = [each for each in indices if each.cell == total and each.move in ORDER[2:]]
            if shared and cell.number != ACE:
                marked[cell] = min(
                    shared, key=lambda index: (_asking_order(index.move), -index.worth)
                )
    return marked


def _asking_order(move: Action) -> int:
    return ORDER.index(move) if move in ORDER else 0


def notes(
    chart: Chart, insurance: bool, indices: Sequence[Index] = (), brief: bool = False
) -> list[str]:
    """Return the sentences that explain a chart. A `brief` one has bare numbers for indices."""
    insuring = [f"{count_text.rule(index)}." for index in indices if index.cell == INSURANCE]
    said = {
        tr("A small second letter is the move when the first is not allowed."): any(
            len(chart.play(cell)) > 1 for cell in chart.moves
        ),
        tr("With more cards, play the same unless their block has your total."): any(
            cell.cards > 2 for cell in chart.moves
        ),
        tr("A number is an index: point at it to read it."): bool(indices) and brief,
        tr("Under a move is what to do instead, at those counts."): bool(indices) and not brief,
        tr("Never take insurance or even money."): insurance and not insuring,
    }
    behind = [index for index in indices if index.behind]
    listed = "; ".join(map(count_text.short_rule, behind[:_MOST_IN_A_NOTE]))
    said[tr("If the first move is barred: {indices}.", indices=listed)] = bool(behind)
    return [*(note for note, holds in said.items() if holds), *insuring]

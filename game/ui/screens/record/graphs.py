"""The pictures on the record screen."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil, floor, log10
from typing import NamedTuple

from pygame import FRect

from game.coach.percent import percent
from game.coach.verdict import cell_name
from game.storage.history.records import Point, Record
from game.training.fairness import frequencies
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.table_view.colours import SIGN_COLOURS
from game.ui.toolkit.panels import draw_card_panel, draw_progress
from game.ui.wording import numbers

_MOVES_TO_A_POINT = 15
_LABEL_HEIGHT, _LABEL_ROOM = 15, 62


class Line(NamedTuple):
    """Its dashes and its label tell it from the others, as well as its colour."""

    label: str
    colour: str
    points: Sequence[tuple[float, float]]
    thickness: float = 1.6
    dashes: str = ""

    @property
    def pen(self) -> str:
        dashes = f' stroke-dasharray="{self.dashes}"' if self.dashes else ""
        return (
            f'fill="none" stroke="{self.colour}" '
            f'stroke-width="{self.thickness}" stroke-linejoin="round"{dashes}'
        )


def _ticks(low: float, high: float) -> list[float]:
    rough = max(high - low, 4) / 4
    power = 10 ** floor(log10(rough))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough)
    first = floor(low / step)
    return [step * n for n in range(first, max(ceil(high / step), first + 1) + 1)]


def _plot(
    canvas: Canvas,
    box: FRect,
    lines: list[Line],
    ticks: list[float],
    label: Callable[[float], str],
    hands: int,
) -> None:
    area = FRect(
        box.left + 44, box.top + 6, box.w - 48 - _LABEL_ROOM * bool(lines[0].label), box.h - 28
    )

    def height(value: float) -> float:
        return area.h * (ticks[-1] - value) / (ticks[-1] - ticks[0])

    for tick in ticks:
        y = area.top + height(tick)
        canvas.fill(FRect(area.left, y, area.w, 0.7), theme.RULE if tick else theme.FAINT)
        canvas.text(label(tick), (area.left - 6, y), theme.SMALL_BOLD, theme.MUTED, "right", 48)
    canvas.text("First hand", (area.left, area.bottom + 14), theme.SMALL_BOLD, theme.MUTED)
    canvas.text(
        f"Hand {hands:,}", (area.right, area.bottom + 14), theme.SMALL_BOLD, theme.MUTED, "right"
    )
    body = ""
    for line in lines:
        spots = [(4 + area.w * x / hands, 4 + height(y)) for x, y in line.points]
        route = " ".join(f"{x:.1f},{y:.1f}" for x, y in spots)
        if line is lines[-1]:
            level = 4 + height(max(0, ticks[0]))
            body += (
                f'<polygon points="4,{level:.1f} {route} {spots[-1][0]:.1f},{level:.1f}" '
                f'fill="{line.colour}" opacity="0.12"/>'
            )
        body += f'<polyline points="{route}" {line.pen}/>'
        body += (
            f'<circle cx="{spots[-1][0]:.1f}" cy="{spots[-1][1]:.1f}" r="3" fill="{line.colour}"/>'
        )
    canvas.svg(body, area.inflate(8, 8))
    lowest = area.top - _LABEL_HEIGHT
    for below, line in zip(
        range(len(lines) - 1, -1, -1),
        sorted(lines, key=lambda line: -line.points[-1][1]),
        strict=True,
    ):
        wanted = min(area.top + height(line.points[-1][1]), area.bottom - below * _LABEL_HEIGHT)
        lowest = max(wanted, lowest + _LABEL_HEIGHT)
        canvas.text(line.label, (area.right + 8, lowest), theme.SMALL_BOLD, line.colour)


def parts_of(record: Record) -> dict[str, float]:
    """The gain in three parts, rounded so that they add up to it as shown."""
    totals = record.totals
    edge, mistakes = round(totals.edge, 1), round(totals.mistakes, 1)
    return {
        "The table's edge": edge,
        "Your mistakes": mistakes,
        "Luck": float(totals.gain) - edge - mistakes,
    }


def draw_results(canvas: Canvas, box: FRect, record: Record, betting: bool) -> None:
    totals, points = record.totals, record.points
    graph = FRect(box.topleft, (box.w, box.h - 112))
    inside = draw_card_panel(
        canvas, graph, f"{'Chips won or lost' if betting else 'Wins less losses'}, and why"
    )
    lines = [
        Line("Edge", theme.COOL, [(p.hands, p.edge) for p in points], dashes="9 5"),
        Line("Mistakes", "#f5a35c", [(p.hands, p.mistakes) for p in points], 2, "2 3"),
        Line("Luck", "#c9a8ff", [(p.hands, p.gain - p.edge - p.mistakes) for p in points], 1.1),
        Line("In all", theme.IVORY, [(p.hands, p.gain) for p in points], 2.8),
    ]
    values = [y for line in lines for _, y in line.points]
    plot = FRect(inside.topleft, (inside.w - 176, inside.h))
    _plot(
        canvas,
        plot,
        lines,
        _ticks(min(values), max(values)),
        lambda tick: numbers.signed(tick, 0),
        totals.hands,
    )
    legend = parts_of(record) | {"In all": float(totals.gain)}
    for place, ((name, value), line) in enumerate(zip(legend.items(), lines, strict=True)):
        x, y = inside.right - 160, inside.top + 8 + 60 * place + 8 * (place == 3)
        canvas.svg(f'<path d="M0 3H26" {line.pen}/>', FRect(x, y - 3, 26, 6))
        canvas.text(name, (x + 34, y), theme.SMALL, theme.MUTED)
        ink = SIGN_COLOURS[(value >= 0.05) - (value <= -0.05)]
        canvas.text(
            numbers.signed(value, 1),
            (x + 34, y + 22),
            theme.TITLE if place == 3 else theme.FIGURE,
            ink,
            room=126,
        )
    canvas.fill(FRect(inside.right - 160, inside.top + 176, 160, 1), theme.RULE)

    below = FRect(box.left, graph.bottom + theme.GAP, box.w, 104)
    _draw_counts(canvas, draw_card_panel(canvas, below), record, betting)


def _draw_counts(canvas: Canvas, box: FRect, record: Record, betting: bool) -> None:
    totals, x = record.totals, box.left
    counts = {
        "Wins": (totals.wins, theme.GOOD),
        "Pushes": (totals.pushes, theme.MUTED),
        "Losses": (totals.losses, theme.BAD),
    }
    for count, colour in counts.values():
        width = box.w * count / totals.hands
        if count:
            canvas.panel(FRect(x, box.top + 8, max(2, width - 2), 12), colour, radius=3)
        x += width
    figures = {name: (f"{count:,}", colour, 1.0) for name, (count, colour) in counts.items()}
    figures["Blackjacks"] = (f"{totals.naturals:,}", theme.IVORY, 1)
    if betting:
        figures["Highest chips"] = (numbers.chips(totals.highest_chips), theme.IVORY, 1)
        figures["Best cash-outs"] = (
            " · ".join(map(numbers.chips, record.cash_outs)) or "None yet",
            theme.IVORY,
            2,
        )
    x, unit = box.left, box.w / sum(share for _, _, share in figures.values())
    for name, (figure, colour, share) in figures.items():
        canvas.text(name, (x, box.top + 42), theme.SMALL, theme.MUTED)
        canvas.text(figure, (x, box.top + 65), theme.FIGURE, colour, room=unit * share - 8)
        x += unit * share


def shares_of_best_moves(points: list[Point]) -> list[tuple[float, float]]:
    """The percentage of best moves in each stretch of play."""
    stretch = max(_MOVES_TO_A_POINT, points[-1].moves // 24)
    ends = [points[0]]
    for point in points:
        if point.moves - ends[-1].moves >= stretch and points[-1].moves - point.moves >= stretch:
            ends.append(point)
    return [
        (end.hands, 100 * (end.good_moves - start.good_moves) / (end.moves - start.moves))
        for start, end in pairwise([*ends, points[-1]])
        if end.moves > start.moves
    ]


def draw_skill(canvas: Canvas, box: FRect, record: Record, betting: bool) -> None:
    totals = record.totals
    top = FRect(box.topleft, (box.w, box.h - 196))
    inside = draw_card_panel(canvas, top, "Your share of best moves")
    if shares := shares_of_best_moves(record.points):
        plot = FRect(inside.topleft, (inside.w - 190, inside.h))
        ticks = (
            [0.0, 25, 50, 75, 100]
            if min(share for _, share in shares) < 60
            else [60.0, 70, 80, 90, 100]
        )
        _plot(
            canvas,
            plot,
            [Line("", theme.GOOD, [(0, shares[0][1]), *shares], 2.4)],
            ticks,
            "{:.0f}%".format,
            totals.hands,
        )
        figures = {
            "Lately": shares[-1][1],
            f"Over {numbers.counted(totals.moves, 'move', 'moves')}": 100
            * totals.good_moves
            / totals.moves,
        }
        for place, (name, share) in enumerate(figures.items()):
            x, y = inside.right - 150, inside.top + 24 + 72 * place
            canvas.text(name, (x, y), theme.SMALL, theme.MUTED)
            canvas.text(
                percent(share / 100), (x, y + 26), theme.TITLE, theme.IVORY if place else theme.GOOD
            )
    else:
        canvas.text(
            "You have had no decision to make yet.",
            inside.center,
            theme.BODY,
            theme.MUTED,
            "centre",
        )

    inside = draw_card_panel(
        canvas, FRect(box.left, top.bottom + theme.GAP, box.w, 188), "Your costliest mistakes"
    )
    if not record.mistakes:
        canvas.text("None so far.", inside.center, theme.BODY, theme.MUTED, "centre")
    for place, mistake in enumerate(record.mistakes):
        y = inside.top + 12 + 28 * place
        canvas.text(cell_name(*mistake[:3]), (inside.left, y), theme.BOLD)
        habit = f"You {mistake.action}; {mistake.best} is best"
        canvas.text(habit, (inside.left + 166, y), theme.BODY, theme.MUTED, room=200)
        canvas.text(
            numbers.counted(mistake.times, "time", "times"),
            (inside.left + 440, y),
            theme.SMALL,
            theme.MUTED,
            "right",
        )
        bar = FRect(inside.left + 456, y - 4, inside.w - 560, 8)
        draw_progress(canvas, bar, mistake.cost / record.mistakes[0].cost, theme.BAD)
        cost = (
            f"{numbers.signed(-mistake.cost, 1 if betting else 2)} {'chips' if betting else 'wins'}"
        )
        canvas.text(cost, (inside.right, y), theme.BOLD, theme.BAD, "right", 96)


def draw_fairness(canvas: Canvas, box: FRect, record: Record, betting: bool) -> None:
    inside = draw_card_panel(canvas, box, "How often each card has come")
    counts = frequencies(record.totals)
    odd = [count.name for count in counts if not count.usual]
    verdict = (
        f"Outside the usual range: {', '.join(odd)}."
        if odd
        else "Everything is within the range of a fair shuffle."
    )
    canvas.text(
        verdict,
        (inside.right, box.top + 20),
        theme.BOLD,
        theme.BAD if odd else theme.GOOD,
        "right",
        480,
    )
    pitch, middle, reach = inside.w / (len(counts) + 0.8), inside.top + 150, 92
    for place, count in enumerate(counts):
        x = inside.left + pitch * (place + 0.5 + 0.6 * (count is counts[-1]))
        unit = reach / max(count.high - count.expected, 1)
        top, bottom = middle - reach, middle + unit * min(count.expected - count.low, reach / unit)
        canvas.panel(FRect(x - 11, top, 22, max(4, bottom - top)), "#8fe0a826", "#8fe0a848", 6)
        canvas.fill(FRect(x - 11, middle, 22, 1), theme.MUTED)
        y = middle - max(-1.35 * reach, min(1.35 * reach, unit * (count.seen - count.expected)))
        canvas.panel(
            FRect(x - 6, y - 6, 12, 12), theme.LETTERING if count.usual else theme.BAD, radius=6
        )
        canvas.text(count.name, (x, middle + 142), theme.BOLD, align="centre")
        canvas.text(
            f"{count.seen:,}", (x, middle + 162), theme.SMALL, theme.LETTERING, "centre", pitch - 2
        )
        for bound, at in ((count.high, top - 10), (count.low, bottom + 11)):
            canvas.text(f"{bound:,}", (x, at), theme.SMALL_BOLD, theme.MUTED, "centre", pitch - 2)
    note = (
        "Each dot is your count. Its line is what a fair shuffle gives on average, and its band is "
        "where a fair shuffle nearly always lands. Now and then one dot strays by chance alone."
    )
    canvas.paragraph(note, inside.move_to(top=inside.bottom - 42), theme.SMALL, theme.MUTED)

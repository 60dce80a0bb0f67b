"""This module draws the record's page of skill: best moves and leaks."""

from itertools import pairwise

from pygame import FRect

from game.coach.percent import percent
from game.language import tr, trc, trn
from game.storage.history.records import Point, Record
from game.training.leaks import Leak, leaks_of
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_progress, draw_section
from game.ui.toolkit.plot import Line, draw_plot
from game.ui.wording import numbers

_MOVES_TO_A_POINT = 15
_MOST_LEAKS = 5


def shares_of_best_moves(points: list[Point]) -> list[tuple[float, float]]:
    """Return the hands played and the percentage of best moves, for each stretch of play."""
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
    top = FRect(box.topleft, (box.w, box.h - 196))
    _draw_best_moves(canvas, top, record)
    _draw_leaks(canvas, FRect(box.left, top.bottom + theme.GAP, box.w, 188), record, betting)


def _draw_best_moves(canvas: Canvas, box: FRect, record: Record) -> None:
    totals = record.totals
    inside = draw_section(canvas, box, tr("Your share of best moves"))
    if shares := shares_of_best_moves(record.points):
        plot = FRect(inside.topleft, (inside.w - 190, inside.h))
        ticks = (
            [0.0, 25, 50, 75, 100]
            if min(share for _, share in shares) < 60
            else [60.0, 70, 80, 90, 100]
        )
        draw_plot(
            canvas,
            plot,
            [Line("", theme.GOOD, [(0, shares[0][1]), *shares], 2.4)],
            ticks,
            "{:.0f}%".format,
            totals.hands,
        )
        overall = 100 * totals.good_moves / totals.moves
        figures = {
            tr("Lately"): shares[-1][1],
            trn("Over {n:,} move", "Over {n:,} moves", totals.moves): overall,
        }
        for place, (name, share) in enumerate(figures.items()):
            x, y = inside.right - 150, inside.top + 24 + 72 * place
            canvas.text(name, (x, y), theme.SMALL, theme.MUTED)
            canvas.text(percent(share / 100), (x, y + 26), theme.TITLE, theme.IVORY)
    else:
        canvas.text(
            tr("You have had no decision to make yet."),
            inside.center,
            theme.BODY,
            theme.MUTED,
            "centre",
        )


def leak_lines(box: FRect, record: Record) -> list[tuple[Leak, FRect]]:
    """Return the costliest leaks, each with its line on the page that fills `box`."""
    lines = rows.column([28] * _MOST_LEAKS, box.left + 8, box.bottom - 150, box.w - 16, 0)
    return list(zip(leaks_of(record.mistakes), lines, strict=False))


def _draw_leaks(canvas: Canvas, box: FRect, record: Record, betting: bool) -> None:
    lines = leak_lines(box, record)
    inside = draw_section(
        canvas, box, tr("Your leaks: choose one to drill it") if lines else tr("Your leaks")
    )
    if not lines:
        canvas.text(tr("None so far."), inside.center, theme.BODY, theme.MUTED, "centre")
    for leak, line in lines:
        y = line.centery
        canvas.text(leak.habit, (line.left + 8, y), theme.BOLD, room=440)
        times = trn("{n:,} time", "{n:,} times", leak.times)
        canvas.text(times, (line.left + 520, y), theme.SMALL, theme.MUTED, "right")
        bar = FRect(line.left + 532, y - 4, line.w - 640, 8)
        draw_progress(canvas, bar, leak.cost / lines[0][0].cost, theme.BAD)
        if betting:
            cost = tr("{amount} chips", amount=numbers.signed(-leak.cost, 1))
        else:
            cost = trc("noun", "{amount} wins", amount=numbers.signed(-leak.cost, 2))
        canvas.text(cost, (line.right - 8, y), theme.BOLD, theme.BAD, "right", 96)

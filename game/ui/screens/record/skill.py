"""This module draws the record's page of skill: best moves and mistakes."""

from itertools import pairwise

from pygame import FRect

from game.coach.percent import percent
from game.coach.verdict import cell_name
from game.storage.history.records import Point, Record
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.toolkit.panels import draw_progress, draw_section
from game.ui.toolkit.plot import Line, draw_plot
from game.ui.wording import numbers

_MOVES_TO_A_POINT = 15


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
    _draw_mistakes(canvas, FRect(box.left, top.bottom + theme.GAP, box.w, 188), record, betting)


def _draw_best_moves(canvas: Canvas, box: FRect, record: Record) -> None:
    totals = record.totals
    inside = draw_section(canvas, box, "Your share of best moves")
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
            "Lately": shares[-1][1],
            f"Over {numbers.counted(totals.moves, 'move', 'moves')}": overall,
        }
        for place, (name, share) in enumerate(figures.items()):
            x, y = inside.right - 150, inside.top + 24 + 72 * place
            canvas.text(name, (x, y), theme.SMALL, theme.MUTED)
            canvas.text(percent(share / 100), (x, y + 26), theme.TITLE, theme.IVORY)
    else:
        canvas.text(
            "You have had no decision to make yet.",
            inside.center,
            theme.BODY,
            theme.MUTED,
            "centre",
        )


def _draw_mistakes(canvas: Canvas, box: FRect, record: Record, betting: bool) -> None:
    inside = draw_section(canvas, box, "Your costliest mistakes")
    if not record.mistakes:
        canvas.text("None so far.", inside.center, theme.BODY, theme.MUTED, "centre")
    for place, mistake in enumerate(record.mistakes):
        y = inside.top + 12 + 28 * place
        canvas.text(cell_name(*mistake[:3]), (inside.left, y), theme.BOLD, room=196)
        habit = f"You {mistake.action}; {mistake.best} is best"
        canvas.text(habit, (inside.left + 200, y), theme.BODY, theme.MUTED, room=186)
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

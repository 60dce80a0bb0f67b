"""This module draws the record's page about counting."""

from pygame import FRect

from game.coach.percent import percent
from game.language import mark, tr, trn
from game.storage.history.records import Record
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.pieces.colours import SIGN_COLOURS
from game.ui.screens.record.results import sign_as_shown
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_progress, draw_section
from game.ui.toolkit.plot import Line, draw_plot, round_ticks
from game.ui.wording import numbers


def draw_counting(canvas: Canvas, box: FRect, record: Record, betting: bool) -> None:
    shares, graph = rows.column([140, box.h - 148], *box.topleft, box.w)
    _draw_accuracy(canvas, shares, record)
    _draw_advantage(canvas, graph, record)


def _draw_accuracy(canvas: Canvas, shares: FRect, record: Record) -> None:
    totals = record.totals
    tests = {
        tr("Count accuracy"): (
            totals.good_counts,
            totals.counts,
            mark("{good:,} of {asked:,} counts that you were asked for"),
        ),
        tr("Bet accuracy"): (
            totals.good_bets,
            totals.bets,
            mark("{good:,} of {asked:,} bets were by your ramp"),
        ),
    }
    for (name, (good, asked, words)), place in zip(
        tests.items(), rows.side_by_side(shares, 2), strict=True
    ):
        inside = draw_section(canvas, place, name)
        share = min(1, good / asked) if asked else 0
        canvas.text(
            percent(share) if asked else tr("None yet"),
            (inside.left, inside.top + 18),
            theme.TITLE,
            theme.IVORY if asked else theme.MUTED,
        )
        draw_progress(canvas, FRect(inside.left, inside.top + 44, inside.w, 8), share, theme.GOOD)
        canvas.text(
            tr(words, good=good, asked=asked),
            (inside.left, inside.top + 72),
            theme.BODY,
            theme.MUTED,
            room=inside.w,
        )


def _draw_advantage(canvas: Canvas, graph: FRect, record: Record) -> None:
    totals = record.totals
    inside = draw_section(
        canvas, graph, tr("The advantage that your bets have earned, apart from luck")
    )
    line = Line("", theme.GOOD, [(point.hands, point.betting) for point in record.points], 2.4)
    values = [value for _, value in line.points]
    plot = FRect(inside.topleft, (inside.w - 190, inside.h))
    draw_plot(
        canvas,
        plot,
        [line],
        round_ticks(min(values), max(values)),
        lambda tick: numbers.signed(tick, 0),
        totals.hands,
    )
    x = inside.right - 170
    sign = sign_as_shown(totals.betting)
    canvas.text(
        numbers.signed(totals.betting, 1),
        (x, inside.top + 30),
        theme.TITLE,
        SIGN_COLOURS[sign],
        room=170,
    )
    text = trn(
        "in {n:,} counted round: each bet, up to your ramp's, times what the count "
        "added to your edge. The table's own edge is apart, at {edge} over all your "
        "rounds.",
        "in {n:,} counted rounds: each bet, up to your ramp's, times what the count "
        "added to your edge. The table's own edge is apart, at {edge} over all your "
        "rounds.",
        totals.counted_rounds,
        edge=numbers.signed(totals.edge, 1),
    )
    canvas.paragraph(text, FRect(x, inside.top + 52, 170, 0), theme.BODY, theme.MUTED)

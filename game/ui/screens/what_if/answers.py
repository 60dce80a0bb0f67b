"""This module draws each move's value and the reason for it, the best move first."""

from pygame import FRect

from game.coach.chart import Chart
from game.coach.decision import Decision, Odds
from game.coach.reasons import reason
from game.coach.verdict import explain
from game.language import tr, trc
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.toolkit import rows
from game.ui.wording import numbers, play_text

_STAKE = 100


def draw_moves(
    canvas: Canvas,
    box: FRect,
    decision: Decision,
    odds: Odds,
    fresh: Odds | None,
    chart: Chart | None,
) -> None:
    ranked = sorted(odds.values, key=lambda action: (action is not odds.best, -odds.values[action]))
    lowest, highest = min(0, *odds.values.values()), max(0, *odds.values.values())
    unit = (box.w - 190) / max(highest - lowest, 0.25)
    lines = rows.column(
        [min(104, box.h / len(ranked) - 4)] * len(ranked), box.left - 6, box.top, box.w + 12, 4
    )
    for action, line in zip(ranked, lines, strict=True):
        value = odds.values[action]
        best = action is odds.best
        y = line.top + 18
        canvas.panel(line, theme.CHOSEN if best else theme.STRIPE, theme.BRASS if best else "")
        name = canvas.text(
            play_text.MOVE_NAMES[action],
            (line.left + 10, y),
            theme.HEADING,
            theme.LETTERING if best else theme.IVORY,
        )
        zero = line.left + 128 - lowest * unit
        bar = FRect(min(zero, zero + value * unit), y - 4, max(1.5, abs(value) * unit), 8)
        canvas.panel(bar, theme.BRASS if best else theme.BAD if value < 0 else theme.GOOD, radius=2)
        canvas.fill(FRect(zero, y - 8, 1, 16), theme.MUTED)
        canvas.text(
            numbers.signed(_STAKE * value, 1),
            (line.right - 10, y),
            theme.LABEL,
            theme.IVORY,
            "right",
        )
        if fresh and action in fresh.values:
            worth = numbers.signed(_STAKE * fresh.values[action], 1)
            if action is fresh.best:
                was = tr("Off a fresh shoe {worth}, and best", worth=worth)
            else:
                was = tr("Off a fresh shoe {worth}", worth=worth)
            canvas.text(
                was, (line.right - 10, line.bottom - 10), theme.SMALL_BOLD, theme.COOL, "right"
            )
        if best:
            canvas.text(
                trc("beside a move", "best"), (name.right + 5, y + 1), theme.SMALL_BOLD, theme.HALO
            )
        why = explain(decision, odds, _STAKE, chart) if best else reason(decision, odds, action)
        words = FRect(line.left + 10, y + 14, line.w - 20, 0)
        kind = (
            theme.BODY
            if len(canvas.wrap(why, theme.BODY, words.w)) <= 2 and line.h > 90
            else theme.SMALL
        )
        canvas.paragraph(why, words, kind, theme.IVORY if best else theme.MUTED)

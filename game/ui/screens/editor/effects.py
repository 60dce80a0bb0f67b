"""What the rules do to the edge and the chart."""

from collections.abc import Mapping

from pygame import FRect

from game.coach.chart import Chart, differences
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.lettering import draw_metal
from game.ui.strategy.blocks import blocks_of
from game.ui.strategy.grid import ON_SCREEN, draw_grid, stacked
from game.ui.table_view.preview import draw_edge_gauge
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_card_panel, draw_progress
from game.ui.wording import numbers

_NO_CHANGE = 5e-5


def draw_outcome(
    canvas: Canvas, box: FRect, chart: Chart | None, first: Chart | None, progress: float
) -> None:
    """`first` is the chart before any change. The cells that now differ are ringed."""
    inside = draw_card_panel(canvas, box).inflate(6, -6)
    if not chart:
        canvas.text(
            "Working out the edge and the chart…", box.center, theme.BODY, theme.MUTED, "centre"
        )
        draw_progress(canvas, FRect(box.left + 50, box.centery + 22, box.w - 100, 5), progress)
        return
    left, right = rows.side_by_side(inside, 2, 6)
    blocks = [block for block in blocks_of(chart) if not block.near_a_charlie]
    edge, hard = rows.column([104, left.h - 104], *left.topleft, left.w, 0)
    changed = differences([chart, first]) if first else []
    for some, place in ((blocks[:1], hard), (blocks[1:], right)):
        for grid in stacked(some, place, 19, 46, bare=True):
            draw_grid(canvas, grid, ON_SCREEN)
            for row, upcard, square in grid.squares():
                if any(row.holds(cell) and cell.upcard == upcard for cell in changed):
                    canvas.outline(square.inflate(2, 2), theme.HALO, 1.6, 3)
    _draw_edge(canvas, edge, chart, first)


def _draw_edge(canvas: Canvas, box: FRect, chart: Chart, first: Chart | None) -> None:
    whose = "Your edge" if chart.edge < 0 else "House edge"
    canvas.text(whose, (box.centerx, box.top + 12), theme.BOLD, theme.LETTERING, "centre")
    draw_metal(canvas, f"{abs(chart.edge):.2%}", (box.centerx, box.top + 41), 36, room=box.w)
    draw_edge_gauge(canvas, FRect(box.left + 6, box.top + 68, box.w - 12, 5), chart.edge)
    change, note = first.edge - chart.edge if first else 0, "with best play"
    if abs(change) >= _NO_CHANGE:
        note = f"{change:.2%} better for you" if change > 0 else f"{-change:.2%} worse for you"
    canvas.text(note, (box.centerx, box.top + 89), theme.SMALL, theme.MUTED, "centre")


def draw_choices(canvas: Canvas, box: FRect, changes: Mapping[str, float | None], now: str) -> None:
    """What each choice would add to the house edge, or None while that is worked out."""
    canvas.text(
        "What each choice would do to the house edge",
        (box.left, box.top + 6),
        theme.SMALL,
        theme.MUTED,
    )
    for (label, change), place in zip(
        changes.items(),
        rows.side_by_side(FRect(box.left, box.top + 17, box.w, 37), len(changes), 3),
        strict=False,
    ):
        canvas.panel(
            place,
            theme.CHOSEN if label == now else theme.WELL,
            theme.BRASS if label == now else theme.RULE,
            5,
        )
        canvas.text(
            label, (place.centerx, place.top + 10), theme.SMALL, theme.IVORY, "centre", place.w - 2
        )
        text, ink = "…", theme.MUTED
        if label == now:
            text, ink = "Now", theme.LETTERING
        elif change is not None:
            text = f"{numbers.signed(100 * change, 2)}%"
            ink = (
                theme.MUTED if abs(change) < _NO_CHANGE else theme.BAD if change > 0 else theme.GOOD
            )
        canvas.text(text, (place.centerx, place.bottom - 10), theme.SMALL_BOLD, ink, "centre")

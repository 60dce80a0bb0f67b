"""This module draws what the rules do to the edge and the chart."""

from math import ceil

from pygame import FRect

from game.coach.chart import KINDS, Cell, Chart, differences
from game.language import Texts, mark, number, tr
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.lettering import draw_metal
from game.ui.screens.editor.dial import draw_dial
from game.ui.screens.editor.tiles import NO_CHANGE
from game.ui.strategy.bands import draw_bands, draw_ring
from game.ui.strategy.blocks import Row, blocks_of, caption, letters
from game.ui.strategy.grid import stacked
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_paper, draw_progress

_LEGEND_LINE_HEIGHT = 16
TABLE = "table"
_VIEW_NAMES = (mark("Table"), mark("Hard"), mark("Soft"), mark("Pairs"))
VIEWS = Texts(dict(zip((TABLE, *KINDS), _VIEW_NAMES, strict=True)))


def changed_cells(chart: Chart | None, first: Chart | None) -> list[Cell]:
    """Return the cells in which `chart` differs from `first`, the chart before any change."""
    cells = differences([chart, first]) if chart and first else []
    return [cell for cell in cells if cell.kind in KINDS]


def view_box(panel: FRect) -> FRect:
    """Return the rectangle for the table or the chart, above the dial of the edge."""
    return FRect(panel.left + 14, panel.top + 16, panel.w - 28, panel.h - 120)


def draw_outcome(
    canvas: Canvas, box: FRect, chart: Chart | None, first: Chart | None, progress: float
) -> None:
    inside = box.inflate(-2 * theme.MARGIN, -2 * theme.GAP - 4)
    edge = FRect(inside.left, box.bottom - 84, inside.w, 58)
    if chart:
        _draw_edge(canvas, edge, chart, first)
    else:
        canvas.text(
            tr("Working out the edge…"), edge.move(0, -6).center, theme.BODY, theme.MUTED, "centre"
        )
        draw_progress(canvas, FRect(box.left + 50, edge.centery + 12, box.w - 100, 5), progress)


def draw_kind(canvas: Canvas, box: FRect, chart: Chart, first: Chart | None, kind: str) -> None:
    """Draw the chart for one kind of hand, with a ring on each cell that differs from `first`."""
    draw_paper(canvas, box)
    blocks = [block for block in blocks_of(chart) if block.rows[0].kind == kind]
    changed = changed_cells(chart, first)
    plays = [play for block in blocks for row in block.rows for play in row.plays if play[1:]]
    legend = {letters(play): caption(play) for play in plays}
    if any(cell.kind == kind for cell in changed):
        legend[tr("Ringed")] = tr("changed by you")
    foot = _draw_legend(canvas, box.inflate(-18, -14), legend)
    place = FRect(box.left + 7, box.top + 4, box.w - 18, foot - box.top - 9)
    if not blocks:
        canvas.text(
            tr("This table has no such hands."),
            place.center,
            theme.BODY,
            theme.PAPER_MUTED,
            "centre",
        )

    def differs(row: Row, upcard: int) -> bool:
        return any(row.holds(cell) and cell.upcard == upcard for cell in changed)

    for grid in stacked(blocks, place, 30, 46, bare=True):
        draw_bands(canvas, grid, differs)
        for row, upcard, square in grid.squares():
            if differs(row, upcard):
                draw_ring(canvas, square)


def _draw_legend(canvas: Canvas, box: FRect, meanings: dict[str, str]) -> float:
    """Draw the chart's legend at the foot of the box, and return its top."""
    widths = (canvas.width_of(f"{code} {words}", theme.SMALL) for code, words in meanings.items())
    columns = 2 if max(widths, default=0) < box.w / 2 - 4 else 1
    top = box.bottom - _LEGEND_LINE_HEIGHT * ceil(len(meanings) / columns)
    with canvas.heard_as():
        for place, (code, meaning) in enumerate(meanings.items()):
            x, y = (
                box.left + box.w / 2 * (place % columns),
                top + _LEGEND_LINE_HEIGHT * (place // columns + 0.5),
            )
            right = canvas.text(code, (x, y), theme.SMALL_BOLD, theme.PAPER_INK).right
            canvas.text(meaning, (right + 4, y), theme.SMALL, theme.PAPER_MUTED)
    return top


def _draw_edge(canvas: Canvas, box: FRect, chart: Chart, first: Chart | None) -> None:
    dial, figure = rows.side_by_side(box, 2, 0)
    draw_dial(canvas, dial.move(0, 2).center, chart.edge)
    whose = tr("Your edge") if chart.edge < 0 else tr("House edge")
    canvas.text(whose, (figure.centerx, box.top + 3), theme.BOLD, theme.LETTERING, "centre")
    draw_metal(
        canvas, number(abs(chart.edge), ".2%"), (figure.centerx, box.top + 30), 36, room=figure.w
    )
    change = first.edge - chart.edge if first else 0
    note = tr("with best play")
    ink = theme.MUTED
    if change >= NO_CHANGE:
        note, ink = tr("{change:.2%} better for you", change=change), theme.GOOD
    elif change <= -NO_CHANGE:
        note, ink = tr("{change:.2%} worse for you", change=-change), theme.BAD
    canvas.text(note, (figure.centerx, box.top + 56), theme.BOLD, ink, "centre", figure.w)

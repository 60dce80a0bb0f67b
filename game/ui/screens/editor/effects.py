"""What the rules do to the edge and the chart."""

from collections.abc import Mapping

from pygame import FRect

from game.coach.chart import KINDS, UPCARDS, Cell, Chart, differences
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.lettering import draw_metal
from game.ui.strategy.blocks import Row, blocks_of
from game.ui.strategy.grid import ON_SCREEN, Square, draw_grid, draw_legend, stacked
from game.ui.table_view.colours import MOVE_ENAMELS
from game.ui.table_view.preview import draw_edge_gauge
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_progress
from game.ui.wording import numbers

TABLE = "table"
VIEWS = dict(zip((TABLE, *KINDS), ("Table", "Hard", "Soft", "Pairs"), strict=True))
_NO_CHANGE = 5e-5


def changed_cells(chart: Chart | None, first: Chart | None) -> list[Cell]:
    """`first` is the chart before any change."""
    cells = differences([chart, first]) if chart and first else []
    return [cell for cell in cells if cell.kind in KINDS]


def kind_tabs(box: FRect) -> list[FRect]:
    return rows.side_by_side(FRect(box.left + 20, box.top + 74, box.w - 40, 26), len(VIEWS), 4)


def draw_outcome(
    canvas: Canvas, box: FRect, chart: Chart | None, first: Chart | None, progress: float
) -> FRect:
    """Gives the room under the edge and the tabs."""
    inside = box.inflate(-2 * theme.MARGIN - 8, -2 * theme.GAP)
    edge = FRect(inside.left, inside.top + 3, inside.w, 58)
    if chart:
        _draw_edge(canvas, edge, chart, first)
    else:
        canvas.text(
            "Working out the edge…", edge.move(0, -6).center, theme.BODY, theme.MUTED, "centre"
        )
        draw_progress(canvas, FRect(box.left + 50, edge.centery + 12, box.w - 100, 5), progress)
    top = kind_tabs(box)[0].bottom + 8
    return FRect(inside.left, top, inside.w, inside.bottom - top)


def draw_kind(canvas: Canvas, box: FRect, chart: Chart, first: Chart | None, kind: str) -> None:
    """The cells that differ from the first chart are ringed, and brighter."""
    place = FRect(box.left, box.top, box.w, box.h - 28)
    draw_legend(canvas, chart, (box.left + 2, box.bottom - 13), ON_SCREEN)
    blocks = [block for block in blocks_of(chart) if block.rows[0].kind == kind]
    if not blocks:
        canvas.text(
            "This table has no such hands.", place.center, theme.BODY, theme.MUTED, "centre"
        )
    changed = changed_cells(chart, first)

    def strong(row: Row, upcard: int) -> Square | None:
        differs = any(row.holds(cell) and cell.upcard == upcard for cell in changed)
        move = row.plays[UPCARDS.index(upcard)][0]
        return (MOVE_ENAMELS[move][0], "#ffffff") if differs else None

    for grid in stacked(blocks, place, 30, 46, bare=True):
        draw_grid(canvas, grid, ON_SCREEN, strong)
        for row, upcard, square in grid.squares():
            if strong(row, upcard):
                canvas.outline(square.inflate(2, 2), theme.HALO, 2.5, 4)


def _draw_edge(canvas: Canvas, box: FRect, chart: Chart, first: Chart | None) -> None:
    figure, gauge = rows.row([box.w * 0.36, box.w * 0.64], *box.topleft, box.h, 0)
    whose = "Your edge" if chart.edge < 0 else "House edge"
    canvas.text(whose, (figure.centerx, box.top + 12), theme.BOLD, theme.LETTERING, "centre")
    draw_metal(canvas, f"{abs(chart.edge):.2%}", (figure.centerx, box.top + 39), 34, room=figure.w)
    draw_edge_gauge(canvas, FRect(gauge.left + 8, box.top + 17, gauge.w - 12, 6), chart.edge)
    change, note, ink = first.edge - chart.edge if first else 0, "with best play", theme.MUTED
    if change >= _NO_CHANGE:
        note, ink = f"{change:.2%} better for you", theme.GOOD
    elif change <= -_NO_CHANGE:
        note, ink = f"{-change:.2%} worse for you", theme.BAD
    canvas.text(note, (gauge.centerx, box.top + 42), theme.BOLD, ink, "centre")


def draw_choices(canvas: Canvas, box: FRect, changes: Mapping[str, float | None], now: str) -> None:
    """What each choice would add to the house edge, or None while that is worked out."""
    canvas.text(
        "What each choice would do to the house edge",
        (box.left, box.top + 6),
        theme.SMALL,
        theme.MUTED,
    )
    places = rows.side_by_side(FRect(box.left, box.top + 17, box.w, 38), len(changes), 2)
    for (label, change), place in zip(changes.items(), places, strict=True):
        text, ink = "…", theme.MUTED
        if label == now:
            text, ink = "Chosen", theme.HALO
        elif change is not None:
            text = f"{numbers.signed(100 * change, 2)}%"
            ink = (
                theme.MUTED if abs(change) < _NO_CHANGE else theme.BAD if change > 0 else theme.GOOD
            )
        face, edge = (theme.CHOSEN, theme.BRASS) if label == now else (theme.WELL, theme.RULE)
        canvas.panel(place, face, edge, 6)
        with canvas.heard_as(f"{label}: {text}" if change is not None else ""):
            canvas.text(
                label,
                (place.centerx, place.top + 11),
                theme.SMALL,
                theme.IVORY,
                "centre",
                place.w - 2,
            )
            canvas.text(
                text,
                (place.centerx, place.bottom - 11),
                theme.SMALL_BOLD,
                ink,
                "centre",
                place.w - 2,
            )

"""This screen lists a table's indices, the most valuable first."""

from functools import partial

from pygame import FRect

from game.coach.counting.playbook import Index
from game.coach.percent import percent
from game.coach.verdict import cell_name
from game.play.tables import Table
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator
from game.ui.screens.counting.base import LEARNT, CountingAtATable
from game.ui.screens.page import back_button, draw_heading, footer_boxes
from game.ui.services.container import Services
from game.ui.strategy.grid import FLAT_SQUARES
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_progress, draw_section
from game.ui.toolkit.widgets import Button, tabs
from game.ui.wording import count_text

_ROWS = 10
_ROW_HEIGHT = 35
_OTHER_MOVE_FILL = "#44484b"  # for a move that has no colour on the chart


class IndicesScreen(CountingAtATable):
    def __init__(self, services: Services, go: Navigator, table: Table) -> None:
        super().__init__(services, go, table)
        self._first = 0

    @property
    def _indices(self) -> list[Index]:
        return self.sheet.indices if self.sheet else []

    def scrolled(self, step: int) -> None:
        if 0 <= self._first + step * _ROWS < len(self._indices):
            self._first += step * _ROWS

    def _learn(self, how_many: str) -> None:
        self.services.preferences.change(indices=int(how_many))

    def buttons(self, page: Page) -> list[Button]:
        frame = page.frame
        at_end = self._first + _ROWS >= len(self._indices)
        labels = {str(count): label for count, label in LEARNT.items()}
        learnt = rows.row([96] * len(labels), frame.left + 100, frame.top + 74, 30, 4)
        earlier, later, chart = footer_boxes(page, [110, 110, 210])
        return [
            *tabs(labels, learnt, "1234", str(self.settings.indices), self._learn),
            back_button(page, self.close),
            Button(
                "earlier",
                earlier,
                "Earlier",
                partial(self.scrolled, -1),
                ("left",),
                why_not="" if self._first else "These are the best.",
            ),
            Button(
                "more",
                later,
                "More",
                partial(self.scrolled, 1),
                ("right",),
                why_not="That is all." if at_end else "",
                repeats=True,
            ),
            Button(
                "chart",
                chart,
                "On the chart and card",
                partial(self.go.chart, self.table, None, with_indices=True),
                ("t", "enter"),
                "primary",
            ),
        ]

    def draw(self, canvas: Canvas) -> None:
        frame = canvas.page.frame
        indices = self._indices
        learnt = self.settings.indices
        draw_heading(canvas, f"{self.system.title} indices for {self.table.title}", frame.w)
        inside = draw_section(canvas, FRect(frame.left, frame.top + 62, frame.w, 474))
        canvas.text("You use", (inside.left + 8, frame.top + 89), theme.HEADING, theme.LETTERING)
        if not self.sheet:
            self.draw_waiting(canvas, inside)
            return
        whole = sum(index.worth for index in indices)
        share = sum(index.worth for index in indices[:learnt]) / (whole or 1)
        summary = f"{percent(share)} of what all {len(indices)} are worth"
        canvas.text(summary, (inside.right - 8, frame.top + 89), theme.BOLD, theme.IVORY, "right")
        lines = rows.column([_ROW_HEIGHT] * _ROWS, inside.left, frame.top + 132, inside.w, 0)
        canvas.text(
            "Units in 100 rounds",
            (inside.right - 8, frame.top + 121),
            theme.SMALL,
            theme.MUTED,
            "right",
        )
        for (place, index), line in zip(
            list(enumerate(indices))[self._first :], lines, strict=False
        ):
            with canvas.heard_as(f"{place + 1}. {count_text.rule(index)}"):
                _draw_index(
                    canvas, line, place, index, place < learnt, index.worth / indices[0].worth
                )
        note = f"{count_text.ORDER_OF_ASKING} Worth is an estimate, for bets of 1/2/4/6/8."
        canvas.text(note, (inside.centerx, inside.bottom - 22), theme.SMALL, theme.MUTED, "centre")


def _draw_index(
    canvas: Canvas, line: FRect, place: int, index: Index, in_use: bool, share: float
) -> None:
    if not place % 2:
        canvas.panel(line, theme.STRIPE)
    disc = FRect(0, 0, 32, 24).move_to(midleft=(line.left + 6, line.centery))
    ink = theme.IVORY if in_use else theme.MUTED
    canvas.panel(disc, theme.PRIMARY if in_use else theme.WELL, "" if in_use else theme.RULE, 12)
    canvas.text(str(place + 1), disc.center, theme.BOLD, theme.INK if in_use else ink, "centre")
    canvas.text(cell_name(*index.cell), (disc.right + 12, line.centery), theme.BOLD, ink, room=170)
    fill = FLAT_SQUARES[index.departure][0] if index.departure in FLAT_SQUARES else _OTHER_MOVE_FILL
    advice = FRect(disc.right + 186, line.top + 4, 340, line.h - 8)
    canvas.panel(advice, fill, radius=6)
    canvas.text(
        count_text.advice(index).capitalize(),
        advice.center,
        theme.BOLD,
        theme.WHITE,
        "centre",
        advice.w - 8,
    )
    draw_progress(
        canvas, FRect(advice.right + 20, line.centery - 4, line.right - advice.right - 90, 8), share
    )
    canvas.text(
        f"{100 * index.worth:.3f}" if index.worth >= 5e-6 else "<0.001",
        (line.right - 8, line.centery),
        theme.BODY,
        ink,
        "right",
    )

"""This dialog asks what kind of ramp the planner should propose."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.language import tr
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.counting import stakes
from game.ui.screens.counting.base import CountingAtATable
from game.ui.toolkit import rows
from game.ui.toolkit.form import Row, stacked
from game.ui.toolkit.panels import draw_dialog
from game.ui.toolkit.widgets import Button


class ProposeScreen(stakes.StakesForm):
    """`propose` is told whether to sit out, and whether to play two hands."""

    overlay = True

    def __init__(self, planner: CountingAtATable, propose: Callable[[bool, bool], None]) -> None:
        super().__init__(planner.services, planner.go, planner.table)
        self._propose = propose
        self.sits_out = not all(self.ramp.bets)
        self.two_hands = bool(self.ramp.hands)

    def _rows(self) -> list[Row]:
        return [
            *(stakes.amount_row(self, name, self.table.rules) for name in ("risk", "spread")),
            Row(
                "out", tr("Sit out poor counts"), self.sits_out, partial(setattr, self, "sits_out")
            ),
            Row(
                "two",
                tr("Two hands at good counts"),
                self.two_hands,
                partial(setattr, self, "two_hands"),
            ),
        ]

    def _box(self, page: Page) -> FRect:
        return page.centred(480, 380)

    def _places(self, page: Page) -> dict[str, FRect]:
        box = self._box(page)
        return stacked(self._rows(), box.left + 36, box.top + 80, box.w - 72)

    def _finish(self) -> None:
        self.close()
        self._propose(self.sits_out, self.two_hands)

    def buttons(self, page: Page) -> list[Button]:
        box = self._box(page)
        back, propose = rows.centred_row([130, 180], box.centerx, box.bottom - 66)
        return [
            *self.form.buttons(page),
            Button("back", back, tr("Cancel"), self.close, ("escape",)),
            Button("propose", propose, tr("Propose"), self._finish, ("enter",), "primary"),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_dialog(canvas, self._box(canvas.page), tr("Propose a ramp"))
        self.form.draw(canvas)

"""These screens show the cashier's counter and the receipt, with the ways to go on from there."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.state import has_broken_the_bank, is_broke, is_over
from game.engine.view import view_of
from game.language import tr
from game.storage import files, story
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.easing import ease_out, part
from game.ui.screens.base import Navigator
from game.ui.screens.ceremony import Ceremony
from game.ui.screens.summary import counter
from game.ui.screens.summary.receipt import SIZE, Receipt, draw_receipt
from game.ui.services.container import Services
from game.ui.table import layout
from game.ui.toolkit import rows
from game.ui.toolkit.dialog import Choice
from game.ui.toolkit.widgets import Button

_OPENING_TIME = 1200  # milliseconds
_PRINTING_SHARE = 0.25  # of that time, in which the receipt slides in


class _Option(NamedTuple):
    name: str
    label: str
    press: Callable[[], None]
    key: str


class SummaryScreen(Ceremony):
    """This screen ends a game, and leads to the lobby."""

    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go, _OPENING_TIME)
        assert services.active.game
        self._game = services.active.game
        self._state = services.active.game.state
        self._table = services.tables.get(self._game.table)
        self._new_best = False
        services.audio.play("stamp")
        if (
            self._state.rules.betting
            and self._state.chips > self._state.buy_in
            and not self._game.practice
        ):
            services.history.use(
                lambda recorder: recorder.cash_outs(self._table.id), self._check_for_new_best
            )

    def _check_for_new_best(self, earlier: list[Decimal]) -> None:
        self._new_best = all(self._state.chips > chips for chips in earlier)

    def _title_and_note(self) -> tuple[str, str]:
        if has_broken_the_bank(self._state):
            return tr("You broke the bank"), tr("The house has no more chips to pay you with.")
        if is_broke(self._state):
            return tr("Out of chips"), tr(
                "The smallest bet here is {bet:,}.", bet=self._state.rules.min_bet
            )
        return (
            tr("Cashing out"),
            tr("This ends the game. Going to the lobby from the menu keeps it."),
        )

    def _stamp(self) -> str:
        return tr("NEW BEST") if self._new_best else tr("BROKE") if is_broke(self._state) else ""

    def _options(self) -> list[_Option]:
        """Return the two ways to go on. The second is the main one."""
        to_lobby = partial(self._cash_out, self.go.lobby)
        if is_over(self._state):
            again = self.go.new_game
            if has_broken_the_bank(self._state):  # that is a cash-out to remember
                again = partial(self._cash_out, again)
            return [
                _Option("lobby", tr("Lobby"), to_lobby, "escape"),
                _Option("again", tr("New game"), again, "enter"),
            ]
        return [
            _Option("back", tr("Keep playing"), self.close, "escape"),
            _Option("lobby", tr("Cash out"), to_lobby, "enter"),
        ]

    def _receipt_box(self, page: Page) -> FRect:
        return FRect(layout.at(page, 68, 18), SIZE)

    def buttons(self, page: Page) -> list[Button]:
        other, main = self._options()
        # This screen can open by itself, so its buttons stay above where the moves' buttons were.
        receipt = self._receipt_box(page)
        first, second = rows.column([46, 32], receipt.left, receipt.bottom + 8, receipt.w, 6)
        debrief = []
        if self._game.snapshot.counted and not self._game.practice:
            second, box = rows.row(
                [second.w * 0.58, second.w * 0.42 - 6], *second.topleft, second.h, 6
            )
            press = partial(self.go.debrief, self._table, self._game.snapshot.game)
            debrief = [Button("debrief", box, tr("Debrief"), press, ("d",))]
        return [
            *debrief,
            Button(other.name, second, other.label, other.press, (other.key,)),
            Button(main.name, first, main.label, main.press, (main.key,), "primary"),
        ]

    def _cash_out(self, then: Callable[[], None]) -> None:
        try:
            self._game.cash_out()
        except OSError as error:
            text = tr(
                "Saving failed: {cause}. If you go now, the game stays as it was last "
                "saved, and your latest hands may be lost.",
                cause=files.cause(error),
            )
            self.ask(
                tr("The game has not ended"),
                text,
                Choice(tr("Back"), ("escape", "enter")),
                Choice(tr("Go anyway"), ("y",), then, loses_something=True),
            )
        else:
            self.services.history.catch_up()
            then()

    def draw(self, canvas: Canvas) -> None:
        box = self._receipt_box(canvas.page)
        with canvas.heard_as():
            counter.draw_counter(
                canvas, is_lit=story.standing(self._state) > 0, is_dim=is_broke(self._state)
            )
            counter.draw_last_hand(canvas, view_of(self._state))
            counter.draw_gain(canvas, self._state, self._new_best, self._progress)
        receipt = Receipt(
            self._table.title,
            *self._title_and_note(),
            self._state,
            self._game.snapshot.story,
            self._stamp(),
        )
        draw_receipt(
            canvas,
            box.move(0, -box.bottom * (1 - ease_out(part(self._progress, 0, _PRINTING_SHARE)))),
            receipt,
        )


class LastBetScreen(SummaryScreen):
    """This is the cashier after a bet of 0, which leaves the casino and so closes the program."""

    def _title_and_note(self) -> tuple[str, str]:
        return tr("Cashing out"), tr("A bet of 0 ends this game, and closes the program.")

    def _options(self) -> list[_Option]:
        back, _ = super()._options()
        leave = partial(self._cash_out, self.stack.stop)
        return [back, _Option("exit", tr("Cash out and quit"), leave, "enter")]

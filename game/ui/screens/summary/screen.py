"""The cashier's counter and slip, and the ways on from there."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial

from pygame import FRect

from game.engine.state import has_broken_the_bank, is_broke, is_over
from game.engine.view import view_of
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

_COUNTING_OUT, _PRINTED = 1200, 0.25  # milliseconds, and the share of them that the slip takes
_Way = tuple[str, str, Callable[[], None], str]  # a button's name, label, deed and key


class SummaryScreen(Ceremony):
    """After a bet of 0 or the L key, Enter exits."""

    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go, _COUNTING_OUT)
        assert services.active.game
        self._game, self._state = services.active.game, services.active.game.state
        self._table = services.tables.get(self._game.table)
        self._new_best = False
        services.audio.play("stamp")
        if (
            self._state.rules.betting
            and self._state.chips > self._state.buy_in
            and not self._game.practice
        ):
            services.history.use(lambda recorder: recorder.cash_outs(self._table.id), self._compare)

    def _compare(self, earlier: list[Decimal]) -> None:
        self._new_best = all(self._state.chips > chips for chips in earlier)

    def _words(self) -> tuple[str, str]:
        if has_broken_the_bank(self._state):
            return "You broke the bank", "The house has no more chips to pay you with."
        if is_broke(self._state):
            return "Out of chips", f"The smallest bet here is {self._state.rules.min_bet:,}."
        return (
            "Leaving the table",
            "This ends the game. To keep it for later, go back and take a break.",
        )

    def _stamp(self) -> str:
        return "NEW BEST" if self._new_best else "BROKE" if is_broke(self._state) else ""

    def _endings(self) -> tuple[_Way, _Way]:
        """To the lobby and out, with the keys that they have when they are not the main one."""
        labels = (
            ("Cash out to lobby", "Cash out and exit")
            if self._state.rules.betting
            else ("Finish to lobby", "Finish and exit")
        )
        return (
            ("lobby", labels[0], partial(self._cash_out, self.go.lobby), "o"),
            ("exit", labels[1], partial(self._cash_out, self.stack.stop), "q"),
        )

    def _ways(self) -> list[_Way]:
        """The last is the main one."""
        lobby, out = self._endings()
        if is_over(self._state):
            again = self.go.new_game
            if has_broken_the_bank(self._state):  # that is a cash-out to remember
                again = partial(self._cash_out, again)
            return [
                ("exit", "Exit", out[2], "q"),
                ("lobby", "Lobby", lobby[2], "escape"),
                ("again", "New game", again, "enter"),
            ]
        return [("back", "Back to play", self.close, "escape"), lobby, out]

    def _receipt_box(self, page: Page) -> FRect:
        return FRect(layout.at(page, 68, 18), SIZE)

    def buttons(self, page: Page) -> list[Button]:
        *others, (name, label, press, _) = self._ways()
        # The slip can open by itself, so these stay above the ledge, where the moves' buttons were.
        receipt = self._receipt_box(page)
        main, side = rows.column([46, 32], receipt.left, receipt.bottom + 8, receipt.w, 6)
        boxes = rows.side_by_side(side, len(others), 6)[::-1]
        return [
            *(
                Button(way[0], box, way[1], way[2], (way[3],))
                for way, box in zip(others, boxes, strict=True)
            ),
            Button(name, main, label, press, ("enter",), "primary"),
        ]

    def _cash_out(self, then: Callable[[], None]) -> None:
        try:
            self._game.cash_out()
        except OSError as error:
            text = (
                f"Saving failed: {files.cause(error)}. If you go now, the game stays as it was last "
                "saved, and your latest hands may be lost."
            )
            self.ask(
                "The game has not ended",
                text,
                Choice("Back", ("escape", "enter")),
                Choice("Leave anyway", ("y",), then, loses_something=True),
            )
        else:
            self.services.history.catch_up()
            then()

    def draw(self, canvas: Canvas) -> None:
        box = self._receipt_box(canvas.page)
        with canvas.heard_as():
            counter.draw_cage(
                canvas, is_lit=story.standing(self._state) > 0, is_dim=is_broke(self._state)
            )
            counter.draw_last_hand(canvas, view_of(self._state))
            counter.draw_takings(canvas, self._state, self._new_best, self._progress)
        receipt = Receipt(
            self._table.title, *self._words(), self._state, self._game.snapshot.story, self._stamp()
        )
        draw_receipt(
            canvas,
            box.move(0, -box.bottom * (1 - ease_out(part(self._progress, 0, _PRINTED)))),
            receipt,
        )


class LeaveScreen(SummaryScreen):
    """After a click on Leave, the main button goes to the lobby."""

    def _ways(self) -> list[_Way]:
        back, lobby, out = super()._ways()
        return [back, lobby, out] if is_over(self._state) else [back, out, lobby]


class QuitScreen(SummaryScreen):
    """The same slip, for a game that is kept."""

    def _compare(self, earlier: list[Decimal]) -> None:
        pass

    def key(self, name: str) -> bool:
        self.clicked_nothing()
        return False

    def _words(self) -> tuple[str, str]:
        if self._game.save_error:
            return "Until next time", "This game is not saved."
        return "Until next time", "Your game is saved, and waits for you in the lobby."

    def _ways(self) -> list[_Way]:
        return [
            ("back", "Back to play", self.close, "escape"),
            ("quit", "Quit", self.services.active.exit, "enter"),
        ]

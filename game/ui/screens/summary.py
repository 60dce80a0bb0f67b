"""How the game stands: on leaving, on running out of chips, and on quitting."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.state import has_broken_the_bank, in_play, is_broke, is_over
from game.engine.view import view_of
from game.storage import files
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator, Screen
from game.ui.services.bundle import Services
from game.ui.table_view.chips import draw_bank
from game.ui.table_view.colours import SIGN_COLOURS
from game.ui.table_view.counters import draw_tally_counters
from game.ui.toolkit import rows
from game.ui.toolkit.dialog import Choice
from game.ui.toolkit.widgets import Button, draw_sheet
from game.ui.wording import numbers, play_text

_DEAF_TO_ENTER = 500  # milliseconds; the Enter that opened this must not also end the game


class SummaryScreen(Screen):
    overlay = True
    _quitting = False

    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        assert services.seat.game
        self._game, self._state = services.seat.game, services.seat.game.state
        self._opened = self.stack.now

    def key(self, name: str) -> bool:
        return (
            name == "enter"
            and not self._quitting
            and self.stack.now - self._opened < _DEAF_TO_ENTER
        )

    def _box(self, page: Page) -> FRect:
        return page.centred(600, 380 if self._state.rules.betting else 270)

    def buttons(self, page: Page) -> list[Button]:
        ending = "Cash out" if self._state.rules.betting else "Finish"
        to_lobby, to_exit = (
            partial(self._cash_out, self.go.lobby),
            partial(self._cash_out, self.stack.stop),
        )
        back = ("back", "Back to the table", self.close, "escape")
        choices: list[tuple[str, str, Callable[[], None], str]]
        if self._quitting:
            choices = [back, ("quit", "Quit", self.services.seat.take_a_break, "enter")]
        elif is_over(self._state):
            choices = [("exit", "Exit", to_exit, "q"), ("lobby", "Lobby", to_lobby, "escape")]
            choices.append(("again", "New game", self.go.new_game, "enter"))
        else:
            choices = [back, ("lobby", f"{ending} to lobby", to_lobby, "o")]
            choices.append(("exit", f"{ending} and exit", to_exit, "enter"))
        boxes = rows.centred_row([180] * len(choices), page.width / 2, self._box(page).bottom - 66)
        return [
            Button(name, box, label, press, (key,), "primary" if key == "enter" else "plain")
            for (name, label, press, key), box in zip(choices, boxes, strict=True)
        ]

    def _cash_out(self, then: Callable[[], None]) -> None:
        try:
            self._game.cash_out()
        except OSError as error:
            text = (
                f"Saving failed: {files.cause(error)}. If you go now, the game stays as it was last "
                "saved, and your latest hands may be lost."
            )
            choices = [Choice("Back", ("escape", "enter")), Choice("Leave anyway", ("y",), then)]
            self.ask("The game has not ended", text, *choices)
        else:
            self.services.history.catch_up()
            then()

    def draw(self, canvas: Canvas) -> None:
        state, box = self._state, self._box(canvas.page)
        if self._quitting:
            title, note = "Until next time", "Your game is saved, and waits for you in the lobby."
            note = "This game is not saved." if self._game.save_error else note
        elif has_broken_the_bank(state):
            title, note = "You broke the bank", "The house has no more chips to pay you with."
        elif is_broke(state):
            title, note = "Out of chips", f"The smallest bet here is {state.rules.min_bet:,}."
            if state.hands:
                note = f"{play_text.last_hand(view_of(state))} {note}"
        else:
            title, note = (
                "Leaving the table",
                "This ends the game. To keep it for later, go back and take a break.",
            )
        draw_sheet(canvas, box, title)
        if state.rules.betting:
            staked = in_play(state)
            gain = state.chips + staked - state.buy_in
            figure = f"{numbers.chips(state.chips)} chips"
            shift = 60 if state.chips else 0
            width = min(canvas.width_of(figure, theme.DISPLAY), 400)
            draw_bank(canvas, state.chips, (box.centerx - width / 2 - 20, box.top + 128), 40)
            canvas.text(
                figure,
                (box.centerx + shift, box.top + 112),
                theme.DISPLAY,
                theme.LETTERING,
                "centre",
                400,
            )
            change = (
                f"{numbers.signed(gain)} from {state.buy_in:,}"
                if gain
                else f"Level with your first {state.buy_in:,}"
            )
            if staked:
                change += f", with {staked:,} in play"
            colour = SIGN_COLOURS[(gain > 0) - (gain < 0)]
            canvas.text(
                change, (box.centerx + shift, box.top + 158), theme.BOLD, colour, "centre", 400
            )
        draw_tally_counters(
            canvas, state.tally, (box.centerx + 10, box.bottom - 156), 140, 38, "Dealer wins"
        )
        canvas.text(note, (box.centerx, box.bottom - 90), theme.SMALL, theme.MUTED, "centre")


class QuitScreen(SummaryScreen):
    """The same figures, for a game that is kept."""

    _quitting = True

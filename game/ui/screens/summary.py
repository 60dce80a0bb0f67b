"""How the game stands: on leaving, on running out of chips, and on quitting."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.state import is_broke, total
from game.engine.view import view_of
from game.play.live_game import LiveGame
from game.storage import files
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.shell import Shell
from game.ui.table_view import layout
from game.ui.table_view.cards import draw_bank
from game.ui.table_view.move_buttons import draw_tally_counters
from game.ui.table_view.round import SIGN_COLOURS
from game.ui.toolkit.dialog import Choice, Dialog
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, draw_sheet
from game.ui.wording import rules_text

_DEAF_TO_ENTER = 500  # milliseconds; the Enter that opened this must not also end the game


class Summary(Scene):
    overlay = True

    def __init__(self, shell: Shell, sitting: LiveGame, quitting: bool = False) -> None:
        super().__init__(shell)
        self._sitting, self._state = sitting, sitting.state
        self._quitting = quitting
        self._opened = shell.now

    def key(self, name: str) -> bool:
        return (
            name == "enter"
            and not self._quitting
            and self.shell.now - self._opened < _DEAF_TO_ENTER
        )

    def _box(self, page: Page) -> FRect:
        return page.centred(600, 380 if self._state.rules.betting else 270)

    def buttons(self, page: Page) -> list[Button]:
        shell, ending = self.shell, "Cash out" if self._state.rules.betting else "Finish"
        to_lobby, to_exit = (
            partial(self._cash_out, shell.open_lobby),
            partial(self._cash_out, shell.stop),
        )
        back = ("back", "Back to the table", self.close, "escape")
        choices: list[tuple[str, str, Callable[[], None], str]]
        if self._quitting:
            choices = [back, ("quit", "Quit", shell.exit, "enter")]
        elif is_broke(self._state):
            choices = [("exit", "Exit", to_exit, "q"), ("lobby", "Lobby", to_lobby, "escape")]
            choices.append(("again", "New game", self._again, "enter"))
        else:
            choices = [back, ("lobby", f"{ending} to lobby", to_lobby, "o")]
            choices.append(("exit", f"{ending} and exit", to_exit, "enter"))
        boxes = layout.centred_row(
            [180] * len(choices), page.width / 2, self._box(page).bottom - 66
        )
        return [
            Button(name, box, label, press, (key,), "primary" if key == "enter" else "plain")
            for (name, label, press, key), box in zip(choices, boxes, strict=True)
        ]

    def _cash_out(self, then: Callable[[], None]) -> None:
        try:
            self._sitting.cash_out()
        except OSError as error:
            text = f"The saved game could not be removed ({files.cause(error)}), so it will still be there."
            choices = [Choice("Back", ("escape",)), Choice("Leave anyway", ("y",), then)]
            self.shell.push(Dialog(self.shell, "The game has not ended", text, choices))
        else:
            self.shell.desk.history(lambda recorder: recorder.catch_up(with_saves=False))
            then()

    def _again(self) -> None:
        self._sitting.start_again()
        self.shell.show_table(self._sitting)

    def draw(self, canvas: Canvas) -> None:
        state, box = self._state, self._box(canvas.page)
        if self._quitting:
            title, note = "Until next time", "Your game is saved, and waits for you in the lobby."
            note = "This game is not saved." if self._sitting.save_error else note
        elif is_broke(state):
            title, note = "Out of chips", f"The smallest bet here is {state.rules.min_bet:,}."
            for hand in state.hands[-1:]:
                result = rules_text.result(view_of(state), hand)
                points = total(state.rules, hand.cards).points
                note = (
                    f"Your last hand: {points}{',' * result[0].isupper()} {result.lower()}. {note}"
                )
        else:
            title, note = (
                "Leaving the table",
                "This ends the game. To keep it for later, go back and take a break.",
            )
        draw_sheet(canvas, box, title)
        if state.rules.betting:
            staked = sum(hand.bet for hand in state.hands if not hand.outcome)
            gain = state.chips + staked - state.buy_in
            figure = f"{rules_text.chips(state.chips)} chips"
            shift = 60 * bool(state.chips)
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
                f"{rules_text.signed(gain)} from {state.buy_in:,}"
                if gain
                else f"Level with your first {state.buy_in:,}"
            )
            change += f", with {staked:,} in play" * bool(staked)
            colour = SIGN_COLOURS[(gain > 0) - (gain < 0)]
            canvas.text(
                change, (box.centerx + shift, box.top + 158), theme.BOLD, colour, "centre", 400
            )
        draw_tally_counters(
            canvas, state.tally, (box.centerx + 10, box.bottom - 156), 140, 38, " wins"
        )
        canvas.text(note, (box.centerx, box.bottom - 90), theme.SMALL, theme.MUTED, "centre")

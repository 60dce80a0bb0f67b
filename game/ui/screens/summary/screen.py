"""The cashier's slip beside the last hand, and the ways on from there."""

from collections.abc import Callable
from decimal import Decimal
from functools import partial

from pygame import FRect

from game.engine.state import has_broken_the_bank, in_play, is_broke, is_over
from game.engine.view import view_of
from game.storage import files
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.easing import ease_out
from game.ui.screens.base import Navigator
from game.ui.screens.ceremony import Ceremony
from game.ui.screens.summary.slip import SIZE, Slip, draw_slip
from game.ui.services.bundle import Services
from game.ui.table_view import layout
from game.ui.table_view.celebration import draw_result
from game.ui.table_view.chips import counted_out, draw_pile
from game.ui.table_view.furniture import draw_inlay, draw_table
from game.ui.table_view.plaques import draw_totals
from game.ui.table_view.props import draw_tray
from game.ui.table_view.round import draw_cards
from game.ui.table_view.timeline import Moment
from game.ui.toolkit import rows
from game.ui.toolkit.dialog import Choice
from game.ui.toolkit.widgets import Button
from game.ui.wording.results import Result, result_of

_PRINTING = 300
_MARGIN = 20  # at least, to each side of the slip
_DARK = "#130a08"
_DUSK = "#03050548"  # over all but the last hand
_Way = tuple[str, str, Callable[[], None], str]  # a button's name, label, deed and key


class SummaryScreen(Ceremony):
    """After a bet of 0 or the L key, Enter exits."""

    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go, _PRINTING)
        assert services.seat.game
        self._game, self._state = services.seat.game, services.seat.game.state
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

    def _slip_box(self, page: Page) -> FRect:
        """A lone hand leaves it more room."""
        spare = (page.width - theme.PAGE[0]) / (5 if len(self._state.hands) < 2 else 12)
        return FRect((page.width - SIZE[0] - _MARGIN - spare, page.frame.top + 18), SIZE)

    def buttons(self, page: Page) -> list[Button]:
        *others, (name, label, press, _) = self._ways()
        # The slip can open by itself, so these stay above the ledge, where the moves' buttons were.
        slip = self._slip_box(page)
        main, side = rows.column([46, 32], slip.left, slip.bottom + 8, slip.w, 6)
        boxes = rows.side_by_side(side, len(others), 6)[::-1]  # Back is where Leave was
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
                Choice("Leave anyway", ("y",), then),
            )
        else:
            self.services.history.catch_up()
            then()

    def draw(self, canvas: Canvas) -> None:
        box = self._slip_box(canvas.page)
        with canvas.heard_as():
            self._draw_the_last_hand(canvas, box)
        slip = Slip(
            self._table.title, *self._words(), self._state, self._game.snapshot.story, self._stamp()
        )
        canvas.blit(canvas.sprite("wordmark", 190), (box.centerx, box.bottom + 126), 0.8)
        draw_slip(canvas, box.move(0, -box.bottom * (1 - ease_out(self._progress))), slip)

    def _draw_the_last_hand(self, canvas: Canvas, box: FRect) -> None:
        page, view = canvas.page, view_of(self._state)
        beside = page._replace(width=box.left - (page.width - box.right))
        draw_table(
            canvas, self.settings.felt or self._table.felt, pan=(page.width - beside.width) / 2
        )
        canvas.fill(FRect(0, 0, page.width + 1, page.height + 1), _DUSK)
        _draw_shade(canvas, box)
        draw_tray(canvas, beside)
        ledge = FRect(0, 0, beside.width - 60, 62).move_to(center=layout.at(beside, 0, 562))
        if not self._new_best:
            draw_inlay(canvas, ledge, "Thank you for playing")
        if not view.hands:
            canvas.blit(canvas.sprite("emblem", 190), layout.banner(beside), 0.5)
        elif is_over(self._state):  # otherwise the slip has the news
            draw_result(canvas, result_of(view), layout.result_band(beside, view))
        else:
            words = "Your last hand" if view.hands[-1].outcome else "Your hand will wait"
            middle = layout.result_band(beside, view).center
            canvas.text(words, middle, theme.HEADING, theme.LETTERING, "centre")
        draw_cards(canvas, Moment.still(view), beside)
        draw_totals(canvas, Moment.still(view), beside)
        if view.rules.betting and not in_play(self._state):
            x, y = layout.bet_spot(beside)
            down, most = (16, 4) if len(view.hands) > 1 else (8, 16)  # split hands' totals lie low
            draw_pile(canvas, counted_out(view.chips, most), (x, y + down))
        if self._new_best:  # under the winnings
            band = ledge.inflate(-60, -20).move(0, -36)
            draw_result(canvas, Result("Your best yet", "", 1, size=2), band)


def _draw_shade(canvas: Canvas, slip: FRect) -> None:
    """Behind the slip the room goes dark, which hides where the moved table's picture ends."""
    fade = FRect(slip.left, 0, slip.w / 2, canvas.page.height + 1)
    shade = images.gradient("shade", (f"{_DARK}00", _DARK), across=True)
    canvas.svg(f'{shade}<rect width="{fade.w}" height="{fade.h}" fill="url(#shade)"/>', fade)
    canvas.fill(FRect(fade.right - 1, 0, canvas.page.width - fade.right + 2, fade.h), _DARK)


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
            ("quit", "Quit", self.services.seat.exit, "enter"),
        ]

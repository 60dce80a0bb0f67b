"""This screen sets the options of the counting mode."""

from functools import partial

from pygame import FRect

from game.coach.counting.systems import why_useless
from game.language import Texts, mark, tr
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.counting import stakes
from game.ui.toolkit import rows
from game.ui.toolkit.form import Row, stacked
from game.ui.toolkit.panels import draw_dialog
from game.ui.toolkit.widgets import Button
from game.ui.wording import count_text
from game.ui.wording.sentences import sentence

_STANDARDS = Texts(
    {"chart": mark("The chart"), "indices": mark("Your indices"), "perfect": mark("Perfect play")}
)
_PACES = Texts(
    {
        "": mark("Off"),
        "relaxed": mark("Slow dealer"),
        "normal": mark("Steady dealer"),
        "fast": mark("Fast dealer"),
    }
)
_NOTES = Texts(
    {
        "casino": mark(
            "No totals, a short look at each round, tall discards, and questions on the "
            "decks left and the true count too."
        ),
        "counting": mark(
            "It hides the count and the cards left, asks for the count now and then, and "
            "judges your bets."
        ),
        "standard": mark(
            "The coach lights this move, and a move that meets it is never a mistake."
        ),
    }
)


class OptionsScreen(stakes.StakesForm):
    overlay = True

    def _rows(self) -> list[Row]:
        now = self.settings
        change = self.services.preferences.change
        return [
            Row(
                "counting",
                tr("Counting mode"),
                now.counting,
                lambda on: change(counting=on, has_counted=True),
            ),
            Row(
                "casino",
                tr("As in a casino"),
                now.casino_pace,
                lambda pace: change(casino_pace=pace),
                _PACES,
            ),
            Row(
                "standard",
                tr("Judge my play by"),
                now.standard,
                lambda chosen: change(standard=chosen),
                _STANDARDS,
            ),
            stakes.amount_row(self, "unit", self.table.rules),
        ]

    def _box(self, page: Page) -> FRect:
        return page.centred(520, 560).move(0, 12)

    def _places(self, page: Page) -> dict[str, FRect]:
        box = self._box(page)
        return stacked(self._rows(), box.left + 36, box.top + 80, box.w - 72)

    def _play(self) -> None:
        self.services.preferences.change(counting=True, has_counted=True)
        self.go.table(self.table.id)

    def buttons(self, page: Page) -> list[Button]:
        box = self._box(page)
        indices, ramp = rows.column([38, 38], box.left + 48, box.top + 322, box.w - 96, 8)
        buttons = [
            *self.form.buttons(page),
            self.strategy_button(indices),
            Button(
                "ramp",
                ramp,
                tr("Ramp: {ramp}", ramp=stakes.brief(self.ramp.written(self.ramp_base))),
                partial(stakes.ask_for_a_ramp, self),
                ("r",),
            ),
        ]
        if self.services.active.game:
            (done,) = rows.centred_row([180], box.centerx, box.bottom - 66)
            return [
                *buttons,
                Button("done", done, tr("Done"), self.close, ("escape", "enter"), "primary"),
            ]
        back, play = rows.centred_row([130, 250], box.centerx, box.bottom - 66)
        return [
            *buttons,
            Button("back", back, tr("Back"), self.close, ("escape",)),
            Button("play", play, tr("Turn it on and play"), self._play, ("enter",), "primary"),
        ]

    def draw(self, canvas: Canvas) -> None:
        box = self._box(canvas.page)
        rules = self.table.rules
        now = self.settings
        draw_dialog(canvas, box, tr("Count at the table"))
        self.form.draw(canvas)
        bets = count_text.ramp_in_words(self.ramp.in_chips(now.unit, rules))
        bets = stakes.brief(bets, 80)
        if self.system.pivot:
            note = tr("By running count, {bets}.", bets=bets)
        else:
            note = tr("By true count, {bets}.", bets=bets)
        note = _NOTES.get(self._rows()[self.form.chosen].name, note)
        if why := why_useless(rules, for_bets=True):
            note = sentence(why)
        canvas.paragraph(
            note,
            FRect(box.left + 40, box.top + 422, box.w - 80, 0),
            theme.BODY,
            theme.MUTED,
            "centre",
        )

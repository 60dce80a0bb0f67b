"""This dialog gives the chance that each sensible bet on a tournament's last hand wins."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.coach.percent import percent
from game.language import tr, trc
from game.matches.tournament.chances import EQUAL, Advice
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_dialog, draw_progress
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.stack import Stack
from game.ui.toolkit.widgets import Button, Look, draw_enamel, draw_key

_LINE = 50
_NO_CHANCE = 0.005  # it is shown as 0%


def _label(bet: int) -> str:
    return tr("Bet {bet:,}", bet=bet)


class BetHint(Scene):
    overlay = True

    def __init__(
        self, stack: Stack, title: str, advice: Advice, why: str, choose: Callable[[int], None]
    ) -> None:
        self._stack, self._title, self._choose = stack, title, choose
        self.advice, self._why = advice, why

    def _box(self, page: Page) -> FRect:
        return page.centred(560, 236 + _LINE * len(self.advice.chances))

    def _note(self, bet: int) -> str:
        chances, best = self.advice.chances, self.advice.best
        if chances[best] < _NO_CHANCE:
            return ""
        return (
            trc("bet", "Best")
            if bet == best
            else trc("bet", "As good")
            if chances[best] - chances[bet] < EQUAL
            else ""
        )

    def _take(self, bet: int) -> None:
        self._stack.pop()
        self._choose(bet)

    def buttons(self, page: Page) -> list[Button]:
        box, chances = self._box(page), self.advice.chances
        lines = rows.column([_LINE - 6] * len(chances), box.left + 44, box.top + 148, box.w - 88, 6)
        (back,) = rows.centred_row([160], box.centerx, box.bottom - 70)
        bets = [
            Button(
                f"bet {bet}",
                line,
                f"{_label(bet)}: {percent(chance)}. {self._note(bet)}",
                partial(self._take, bet),
                (str(key),),
                picture=partial(self._draw_bet, bet, str(key)),
            )
            for key, ((bet, chance), line) in enumerate(zip(chances.items(), lines, strict=True), 1)
        ]
        return [*bets, Button("back", back, tr("Back"), self._stack.pop, ("escape", "enter", "i"))]

    def _draw_bet(self, bet: int, key: str, canvas: Canvas, box: FRect, look: Look) -> None:
        chance, note = self.advice.chances[bet], self._note(bet)
        face = draw_enamel(canvas, box, theme.CHOSEN if note else theme.BUTTON, look)
        y = face.centery
        if look.keyed:
            draw_key(canvas, key, (face.left + 12, y))
        canvas.text(_label(bet), (face.left + 38, y), theme.HEADING, theme.IVORY, room=110)
        draw_progress(canvas, FRect(face.left + 156, y - 5, 140, 10), chance)
        canvas.text(percent(chance), (face.left + 364, y), theme.FIGURE, theme.LETTERING, "right")
        canvas.text(note, (face.right - 14, y), theme.BOLD, theme.HALO, "right", 84)

    def draw(self, canvas: Canvas) -> None:
        box = self._box(canvas.page)
        draw_dialog(canvas, box, self._title)
        words = FRect(box.left + 40, box.top + 76, box.w - 80, 66)
        canvas.paragraph_in_the_middle(self._why, words, theme.LARGE, align="centre")

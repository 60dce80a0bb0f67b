"""This module holds what the tour and the calendar share: the chosen match's result, and Play."""

from pygame import FRect

from game.language import tr, trn
from game.matches import standing
from game.matches.contests import HANDS, Contest
from game.matches.scoring import hands_for_medals
from game.storage import progress
from game.storage.progress import Progress
from game.storage.savefile import SaveError
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.pieces.medals import draw_marks, draw_medal
from game.ui.screens import match_text
from game.ui.screens.base import Navigator, Screen
from game.ui.screens.page import footer_boxes
from game.ui.services.container import Services
from game.ui.toolkit.panels import draw_board
from game.ui.toolkit.widgets import Button


class Chooser(Screen):
    contest: Contest

    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        try:
            self.progress, notice = progress.read(services.home)
        except SaveError as error:
            self.progress = Progress()
            notice = str(error)
        self.stack.say(notice)

    def play_button(self, page: Page, why_not: str = "") -> Button:
        name = self.contest.id
        (box,) = footer_boxes(page, [200])
        label = tr("Play again") if name in self.progress.results else tr("Play")
        label = tr("Continue") if name in self.progress.attempts else label
        return Button(
            "play", box, label, lambda: self.go.match(self.contest), ("enter",), "primary", why_not
        )

    def draw_next_prize(self, canvas: Canvas) -> None:
        won = len(standing.medals(self.progress))
        prize = standing.next_prize(self.progress)
        text = trn("{n:,} medal", "{n:,} medals", won)
        if prize:
            text += "  ·  " + tr(
                "{count} more for {prize}", count=prize.medals - won, prize=prize.in_words
            )
        frame = canvas.page.frame
        canvas.text(text, (frame.right, frame.top + 34), theme.BODY, theme.LETTERING, "right")

    def draw_result(self, canvas: Canvas, box: FRect) -> None:
        """Draw the chosen match's result on a board or, until it has one, what each medal takes."""
        draw_board(canvas, box)
        result = self.progress.results.get(self.contest.id)
        x, y = box.center
        if not result:
            self._draw_medals_on_offer(canvas, box)
            return
        if result.medal:
            draw_medal(canvas, result.medal, (x, y - 28), 54)
        y += 16 if result.medal else -12
        words = match_text.score(self.contest.rival.name, result)
        canvas.text(words, (x, y), theme.HEADING, theme.LETTERING, "centre", box.w - 24)
        draw_marks(canvas, result.marks, HANDS, (x, y + 25))

    def _draw_medals_on_offer(self, canvas: Canvas, box: FRect) -> None:
        x, y = box.center
        with canvas.heard_as(tr(match_text.MEDAL_RULE), box.center):
            heading = tr("Medals are for hands played right")
            canvas.text(heading, (x, y - 42), theme.BOLD, theme.LETTERING, "centre")
            for place, (medal, hands) in enumerate(hands_for_medals(HANDS).items(), -1):
                draw_medal(canvas, medal, (x + 80 * place, y), 52)
                at = (x + 80 * place, y + 42)
                canvas.text(tr("{hands} right", hands=hands), at, theme.BOLD, align="centre")

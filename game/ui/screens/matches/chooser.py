"""What the tour and the calendar share: the chosen match's rival and result, and Play."""

from pygame import FRect

from game.matches import standing
from game.matches.contests import HANDS, Contest
from game.storage import progress
from game.storage.progress import Progress
from game.storage.savefile import SaveError
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.base import Navigator, Screen
from game.ui.screens.page import footer_boxes
from game.ui.services.bundle import Services
from game.ui.table_view.honours import draw_marks, draw_medal
from game.ui.toolkit.widgets import Button
from game.ui.wording import match_text, numbers


class Chooser(Screen):
    contest: Contest

    def __init__(self, services: Services, go: Navigator) -> None:
        super().__init__(services, go)
        try:
            self.progress, notice = progress.read(services.home)
        except SaveError as error:
            self.progress, notice = Progress(), str(error)
        self.stack.say(notice)

    def play_button(self, page: Page, why_not: str = "") -> Button:
        name, (box,) = self.contest.id, footer_boxes(page, [200])
        label = "Play again" if name in self.progress.results else "Play"
        label = "Continue" if name in self.progress.attempts else label
        return Button(
            "play", box, label, lambda: self.go.match(self.contest), ("enter",), "primary", why_not
        )

    def draw_next_prize(self, canvas: Canvas) -> None:
        won, prize = len(standing.medals(self.progress)), standing.next_prize(self.progress)
        text = numbers.counted(won, "medal", "medals")
        if prize:
            text = f"{text}  ·  {prize.medals - won} more for {prize.in_words}"
        frame = canvas.page.frame
        canvas.text(text, (frame.right, frame.top + 34), theme.BODY, theme.LETTERING, "right")

    def draw_result(self, canvas: Canvas, box: FRect) -> None:
        """Or what the medal is for, if there is no result yet."""
        result = self.progress.results.get(self.contest.id)
        if not result:
            canvas.paragraph(match_text.MEDAL_RULE, box, theme.SMALL, theme.IVORY)
            return
        left = box.left + 44 * bool(result.medal)
        if result.medal:
            draw_medal(canvas, result.medal, (box.left + 18, box.top + 20), 42)
        words = match_text.against(self.contest.rival.name, result.lead)
        canvas.text(words, (left, box.top + 9), theme.BOLD, theme.LETTERING, room=box.right - left)
        draw_marks(canvas, result.marks, HANDS, (left + 110, box.top + 32))

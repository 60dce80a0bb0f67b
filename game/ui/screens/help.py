"""How to play, for someone who never has."""

from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.screens.page import TableChooser, back_button, draw_heading, header_boxes
from game.ui.toolkit.widgets import Button, draw_card_panel, draw_key
from game.ui.wording import play_text, rules_text

_KEYS = {
    "enter": "Deal",
    "0–9": "Type a bet",
    "l": "Leave the table",
    "b": "Save and exit",
    "c": "Coach",
    "t": "Strategy chart",
    "m": "Mute",
    "f11": "Full screen",
    "escape": "Menu",
    "tab": "Next button",
}


_COACH = (
    "The coach shows what each move gains on average, and the totals that the dealer may end on. "
    "Its Hi-Lo count rises when the cards to come are rich in tens and aces; the true count is that per deck."
)


class HelpScreen(TableChooser):
    def buttons(self, page: Page) -> list[Button]:
        return [
            back_button(page, self.close, "f1", "enter"),
            *self.table_tabs(header_boxes(page, len(self.tables))),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_heading(canvas, "How to play")
        frame = canvas.page.frame
        left = FRect(frame.left, frame.top + 60, frame.w / 2 - 6, 474)
        right = left.move_to(right=frame.right)
        canvas.paragraph(
            _COACH,
            FRect(frame.left + 130, frame.bottom - 51, frame.w - 130, 0),
            theme.SMALL,
            theme.MUTED,
        )
        self._draw_lesson(canvas, draw_card_panel(canvas, left))
        self._draw_moves(
            canvas, draw_card_panel(canvas, FRect(right.topleft, (right.w, 306)), "Your moves")
        )
        self._draw_keys(
            canvas,
            draw_card_panel(canvas, FRect(right.left, right.top + 318, right.w, 156), "Other keys"),
        )

    def _draw_lesson(self, canvas: Canvas, box: FRect) -> None:
        lesson = rules_text.lesson(self.rules)
        lines = sum(len(canvas.wrap(text, theme.BODY, box.w)) for text in lesson.values())
        kind = theme.BODY if lines <= 15 else theme.SMALL
        y = box.top + 12
        for heading, text in lesson.items():
            canvas.text(heading, (box.left, y), theme.BOLD, theme.BRASS)
            y = canvas.paragraph(text, box.move_to(top=y + 11), kind) + 20

    def _draw_moves(self, canvas: Canvas, box: FRect) -> None:
        y = box.top
        for action, text in rules_text.move_lessons(self.rules).items():
            draw_key(canvas, play_text.ACTION_KEYS[action], (box.left, y + 8))
            canvas.text(action.title(), (box.left + 24, y + 8), theme.SMALL_BOLD, theme.LETTERING)
            y = canvas.paragraph(text, FRect(box.left + 94, y, box.w - 94, 0), theme.SMALL) + 11

    def _draw_keys(self, canvas: Canvas, box: FRect) -> None:
        keys = [(key, text) for key, text in _KEYS.items() if self.rules.betting or key != "0–9"]
        for place, (key, text) in enumerate(keys):
            x, y = box.left + box.w / 2 * (place // 5), box.top + 8 + 22 * (place % 5)
            draw_key(canvas, key, (x, y))
            canvas.text(text, (x + 44, y), theme.SMALL)

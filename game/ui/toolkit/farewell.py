"""A last word, shown for a moment before the window goes."""

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.lettering import draw_metal
from game.ui.toolkit.panels import draw_frame, draw_rule
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.stack import Stack
from game.ui.toolkit.widgets import Button

_SHOWN = 500  # milliseconds


class Farewell(Scene):
    """Any key or click cuts it short."""

    overlay = True

    def __init__(self, stack: Stack, word: str, detail: str, note: str) -> None:
        self._stack, self._word, self._detail, self._note = stack, word, detail, note
        self._ends = stack.now + _SHOWN

    @property
    def due(self) -> float:
        return self._ends

    def update(self) -> None:
        if self._stack.now >= self._ends:
            self._stack.stop()

    def key(self, name: str) -> bool:
        self._stack.stop()
        return True

    def clicked_nothing(self) -> None:
        self._stack.stop()

    def buttons(self, page: Page) -> list[Button]:
        return []

    def draw(self, canvas: Canvas) -> None:
        box = canvas.page.centred(400, 190)
        canvas.blur()
        draw_frame(canvas, box)
        draw_metal(canvas, self._word, (box.centerx, box.top + 66), 48)
        draw_rule(canvas, (box.centerx, box.top + 106), 110)
        canvas.text(
            self._detail,
            (box.centerx, box.top + 130),
            theme.HEADING,
            theme.LETTERING,
            "centre",
            box.w - 60,
        )
        canvas.text(self._note, (box.centerx, box.bottom - 34), theme.BODY, theme.MUTED, "centre")

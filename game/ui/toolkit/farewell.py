"""This module shows a parting message for a moment before the window closes."""

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.lettering import sign_type
from game.ui.toolkit.panels import draw_rule
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.stack import Stack
from game.ui.toolkit.widgets import Button

_SHOWN_FOR = 500  # milliseconds
_TICKET_BORDER = "#a87a22"
_STUB_WIDTH = 104


class Farewell(Scene):
    """This scene ends the game after a moment, or at once on a key or a click."""

    overlay = True

    def __init__(self, stack: Stack, word: str, detail: str, note: str) -> None:
        self._stack = stack
        self._word = word
        self._detail = detail
        self._note = note
        self._ends = stack.now + _SHOWN_FOR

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
        """Draw the message as a cloakroom ticket."""
        box = canvas.page.centred(440, 170)
        canvas.blur()
        canvas.shadow(box, 24)
        canvas.svg(_ticket_svg(box.w, box.h), box)
        canvas.blit(canvas.sprite("emblem", 78), (box.left + _STUB_WIDTH / 2, box.centery))
        x = (box.left + _STUB_WIDTH + box.right) / 2
        room = box.w - _STUB_WIDTH - 40
        canvas.text(
            self._word, (x, box.top + 52), sign_type(self._word, 56), theme.WINE[0], "centre", room
        )
        draw_rule(canvas, (x, box.top + 88), 110)
        canvas.text(
            self._detail, (x, box.top + 110), theme.HEADING, theme.PAPER_INK, "centre", room
        )
        canvas.text(self._note, (x, box.top + 136), theme.BODY, theme.PAPER_MUTED, "centre", room)


def _ticket_svg(wide: float, tall: float) -> str:
    notch = "a12 12 0 0 0"
    stub = f"M{_STUB_WIDTH} 0H12a12 12 0 0 1 -12 12V{tall - 12}a12 12 0 0 1 12 12H{_STUB_WIDTH}Z"
    rest = f"M{_STUB_WIDTH} 0H{wide - 12}{notch} 12 12V{tall - 12}{notch} -12 12H{_STUB_WIDTH}Z"
    return (
        f"{images.gradient('paper', theme.PAPER)}{images.gradient('wine', theme.WINE)}"
        f'<path d="{stub}" fill="url(#wine)"/><path d="{rest}" fill="url(#paper)"/>'
        f'<path d="M{_STUB_WIDTH} 0V{tall}" stroke="{theme.PAPER[1]}" '
        'stroke-width="5" stroke-dasharray="5 5"/>'
        f'<rect x="{_STUB_WIDTH + 13}" y="13" width="{wide - _STUB_WIDTH - 28}" height="{tall - 26}" '
        f'fill="none" stroke="{_TICKET_BORDER}"/>'
    )

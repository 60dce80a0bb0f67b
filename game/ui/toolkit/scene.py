"""What every screen has."""

from typing import TYPE_CHECKING

from pygame import FRect

from game.engine.rules import Rules
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.toolkit.widgets import Button, draw_message

if TYPE_CHECKING:
    from game.ui.shell import Shell


class Scene:
    """`buttons` and `draw` change nothing, so a frame is a function of state, time and size."""

    overlay = False  # whether the screen below shows through

    def __init__(self, shell: "Shell") -> None:
        self.shell = shell

    def buttons(self, page: Page) -> list[Button]:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_message(self, canvas: Canvas, hint: str) -> None:
        """`hint` is the reason of a dimmed button under the pointer or the focus."""
        if text := hint or self.shell.notice:
            line = FRect(
                theme.MARGIN,
                canvas.page.frame.bottom - 88,
                canvas.page.width - 2 * theme.MARGIN,
                26,
            )
            draw_message(canvas, line, text, theme.LETTERING)

    def activate(self, button: Button) -> None:
        if button.why_not:
            self.shell.say(button.why_not)
        else:
            button.press()

    def key(self, name: str) -> bool:
        """Sees each key before the buttons do. True if it was used."""
        return False

    def typed(self, text: str) -> None:
        pass

    def clicked_nothing(self) -> None:
        pass

    def update(self) -> None:
        """Called on the top scene on each turn of the loop."""

    def prepare(self, canvas: Canvas) -> None:
        """Spare time, in which to fill the caches."""

    def covered(self) -> None:
        pass

    def charts_wanted(self) -> list[Rules]:
        return []

    @property
    def moving(self) -> bool:
        return False

    @property
    def wants_text(self) -> bool:
        return False

    def close(self) -> None:
        self.shell.pop()

"""What the stack asks of everything that it shows."""

from collections.abc import Callable

from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.toolkit.panels import draw_message
from game.ui.toolkit.widgets import Button


class Scene:
    """`buttons` and `draw` change nothing, so a frame is a function of state, time and size."""

    overlay = False  # whether the scene below shows through
    takes_every_letter = False  # as text, so that none is a command

    def buttons(self, page: Page) -> list[Button]:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_over_buttons(self, canvas: Canvas) -> None:
        pass

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        """`hint` is the reason of a dimmed button under the pointer or the focus."""
        if text := hint or notice:
            page = canvas.page
            line = FRect(theme.MARGIN, page.frame.bottom - 88, page.width - 2 * theme.MARGIN, 26)
            draw_message(canvas, line, text, theme.LETTERING)

    def spoken(self, written: list[str]) -> list[str]:
        """How things stand, for speech, which says the lines that are new. `written` is what it drew."""
        return written

    def introduction(self) -> list[str]:
        """More for speech, when it opens or is read out, that `announcements` keeps up to date."""
        return []

    def announcements(self) -> list[str]:
        """What has happened since this was last called, for speech."""
        return []

    def key(self, name: str) -> bool:
        """Sees each key before the buttons do. True if it was used."""
        return False

    def typed(self, text: str) -> None:
        pass

    def pressed_dimmed(self, button: Button) -> bool:
        """True if the scene has answered, so that the button's reason need not be given."""
        return False

    def clicked_nothing(self) -> None:
        pass

    def update(self) -> None:
        """Called on the top scene on each turn of the loop."""

    def prepare(self, canvas: Canvas) -> None:
        """Spare time, in which to fill the caches."""

    def scrolled(self, step: int) -> None:
        """The mouse's wheel: 1 is down."""

    def question_before_leaving(self, leave: Callable[[], None]) -> "Scene | None":
        """Return a question to ask first, if leaving now would lose work."""
        return None

    def covered(self) -> None:
        pass

    @property
    def moving(self) -> bool:
        return False

    @property
    def due(self) -> float | None:
        """When it next acts by itself, though nothing moves until then."""
        return None

    @property
    def wants_text(self) -> bool:
        return False

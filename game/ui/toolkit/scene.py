"""This module defines what the stack asks of everything that it shows."""

from collections.abc import Callable

from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.toolkit.panels import draw_message
from game.ui.toolkit.widgets import Button


class Scene:
    """A scene is a screen or a dialog.

    `buttons` and `draw` change nothing, so a frame is a function of state, time and size.
    """

    overlay = False  # whether the scene below shows through
    takes_every_letter = False  # as text, so that none is a command

    def buttons(self, page: Page) -> list[Button]:
        raise NotImplementedError

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def draw_over_buttons(self, canvas: Canvas) -> None:
        pass

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        """Draw `hint`, which says why the hovered or focused button is dimmed, or else the notice."""
        if text := hint or notice:
            page = canvas.page
            line = FRect(theme.MARGIN, page.frame.bottom - 88, page.width - 2 * theme.MARGIN, 26)
            draw_message(canvas, line, text, theme.LETTERING)

    def spoken(self, written: list[str]) -> list[str]:
        """Return lines that describe the scene, given the text it drew. Speech says the new ones."""
        return written

    def introduction(self) -> list[str]:
        """Return extra lines to say when the scene opens or is read out.

        After that, `announcements` tells the player how they change.
        """
        return []

    def announcements(self) -> list[str]:
        """Return lines for speech that say what has happened since the last call."""
        return []

    def key(self, name: str) -> bool:
        """Handle a key before the buttons see it, and return whether it was used."""
        return False

    def typed(self, text: str) -> None:
        pass

    def pressed_dimmed(self, button: Button) -> bool:
        """Handle a press of a dimmed button. Return True if its reason then need not be shown."""
        return False

    def clicked_nothing(self) -> None:
        pass

    def update(self) -> None:
        """Advance the scene. The loop calls this on the top scene on each turn."""

    def prepare(self, canvas: Canvas) -> None:
        """Use spare time between frames to fill the caches."""

    def scrolled(self, step: int) -> None:
        """Handle a step of the mouse wheel, where 1 is down and -1 is up."""

    def shouldered(self, step: int) -> None:
        """Handle a pad's shoulder button, where 1 is the right one. It acts as the wheel does."""
        self.scrolled(step)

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
        """The time at which the scene next acts by itself, though nothing moves until then."""
        return None

    @property
    def wants_text(self) -> bool:
        return False

"""This module keeps the open scenes, the notice over them, and which button is pressed or focused."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page, Point, Written
from game.ui.toolkit import pad
from game.ui.toolkit.focus import is_skipped
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.widgets import Button, draw_button

_NOTICE_LASTS = 3000  # milliseconds, and more for each letter
_PER_LETTER = 60


class Words(NamedTuple):
    """This holds the text that the top scene drew in the last frame."""

    body: list[Written]
    on_buttons: list[Written]
    message: list[Written]


class Stack:
    def __init__(self, now: float) -> None:
        self.now = now
        self.page = Page.of(theme.PAGE)
        self.scenes: list[Scene] = []
        self.running = True
        self.changed = True  # there is a new frame to draw
        self.notice = ""
        self.words = Words([], [], [])
        self.pointer: Point | None = None
        self.uses_the_keyboard = self.uses_the_pad = False
        self.pressed = self.focus = ""  # names of buttons
        # The dimmed button that the pointer last moved on, and its reason.
        self.asked_about = ("", "")
        self._notice_began = self._notice_ends = now
        self._was_moving = False
        self._leaving_question: Scene | None = None
        self._buttons_drawn: tuple[list[Button], object] = ([], None)

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def show(self, *scenes: Scene) -> None:
        self.scenes = list(scenes)
        self.changed = True
        if self._notice_began < self.now:  # it was about the scene that is going
            self.notice = ""
        self.clear_focus()

    def push(self, scene: Scene) -> None:
        self.top.covered()
        self.show(*self.scenes, scene)

    def pop(self) -> None:
        self.show(*self.scenes[:-1])

    def before_leaving(self, leave: Callable[[], None]) -> None:
        """Leave, unless any scene, even a covered one, has a question to ask first."""
        if self.top is self._leaving_question:
            self.pop()
        questions = (scene.question_before_leaving(leave) for scene in reversed(self.scenes))
        self._leaving_question = next(filter(None, questions), None)
        if self._leaving_question:
            self.push(self._leaving_question)
        else:
            leave()

    def stop(self) -> None:
        self.running = False

    def say(self, notice: str) -> None:
        if notice:
            self.notice = notice
            self.changed = True
            self._notice_began = self.now
            self._notice_ends = self.now + _NOTICE_LASTS + _PER_LETTER * len(notice)

    def clear_focus(self) -> None:
        """Release the pressed button, and clear the focus."""
        self.pressed = self.focus = ""

    def under_pointer(self, buttons: list[Button]) -> Button | None:
        for button in reversed(buttons):
            if self.pointer and button.box.collidepoint(self.pointer):
                return button
        return None

    @property
    def due(self) -> float | None:
        """The time at which there is next something to do, if nothing happens before."""
        return min(
            filter(None, (self.top.due, self._notice_ends if self.notice else None)), default=None
        )

    def update(self) -> None:
        self.top.update()
        if self.focus and any(
            button.name == self.focus and is_skipped(button)
            for button in self.top.buttons(self.page)
        ):
            self.focus, self.changed = "", True  # so that Enter deals once the moves have gone
        if self.notice and self.now >= self._notice_ends:
            self.notice = ""
            self.changed = True
        moving = self.top.moving
        self.changed |= moving or self._was_moving
        self._was_moving = moving

    def draw(self, canvas: Canvas) -> None:
        self.page = canvas.page
        self.changed = False
        lowest = max(place for place, scene in enumerate(self.scenes) if not scene.overlay)
        hint = ""
        for scene in self.scenes[lowest:]:
            canvas.written.clear()
            buttons = scene.buttons(canvas.page)
            canvas.pad_signs = pad.signs(buttons) if self.uses_the_pad else None
            scene.draw(canvas)
            body = len(canvas.written)
            on_top = scene is self.top
            hovered = self.under_pointer(buttons) if on_top else None
            focus = self.focus if on_top else ""
            if buttons is not self._buttons_drawn[0]:
                self._buttons_drawn = (buttons, object())
            # A scene that gives the very same list again has not changed its buttons' looks.
            state = (
                self._buttons_drawn[1],
                hovered and hovered.name,
                self.pressed,
                focus,
                self.uses_the_keyboard,
            )
            canvas.repeat(state, partial(self._draw_buttons, canvas, buttons, hovered, focus))
            scene.draw_over_buttons(canvas)
            # A reason is not given to a pointer that merely rests where a button has dimmed.
            asked = (
                hovered if hovered and (hovered.name, hovered.why_not) == self.asked_about else None
            )
            reasons = (
                button.why_not for button in buttons if button is asked or button.name == focus
            )
            hint = next(filter(None, reasons), "")
        rest = len(canvas.written)
        self.top.draw_message(canvas, self.notice, hint)
        self.words = Words(canvas.written[:body], canvas.written[body:rest], canvas.written[rest:])

    def _draw_buttons(
        self, canvas: Canvas, buttons: list[Button], hovered: Button | None, focus: str
    ) -> None:
        for button in buttons:
            hover = button is hovered
            pressed = hover and button.name == self.pressed
            draw_button(
                canvas, button, hover, pressed, button.name == focus, self.uses_the_keyboard
            )

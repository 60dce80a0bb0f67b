"""A question that is answered with a line of text."""

from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_sheet
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.stack import Stack
from game.ui.toolkit.widgets import Button

_MOST_KEPT = 300  # more than any answer may have, so that one too long is refused and never cut


def clipboard() -> str:
    with suppress(pygame.error, UnicodeError):
        return " ".join(pygame.scrap.get_text()[: 10 * _MOST_KEPT].split())
    return ""


class Prompt(Scene):
    """`check` gives a remark on the text so far, or raises ValueError with what is wrong."""

    overlay = takes_every_letter = True

    def __init__(
        self,
        stack: Stack,
        title: str,
        text: str,
        check: Callable[[str], str],
        accept: Callable[[str], object],
    ) -> None:
        self._stack, self._title, self._check, self._accept = stack, title, check, accept
        self._set(text)
        self._selected = bool(text)  # typing replaces it

    @property
    def wants_text(self) -> bool:
        return True

    def _set(self, text: str) -> None:
        self.text, self._selected = text[:_MOST_KEPT], False
        try:
            self._remark, self._problem = self._check(self.text), ""
        except ValueError as error:
            self._remark = self._problem = str(error)

    def typed(self, text: str) -> None:
        self._set(text if self._selected else self.text + text)

    def key(self, name: str) -> bool:
        if name == "paste":
            self._paste()
        elif name in ("backspace", "delete"):
            self._set("" if self._selected or name == "delete" else self.text[:-1])
        elif name in ("left", "right") and self._selected:
            self._selected = False
        else:
            return name == "f1"
        return True

    def _paste(self) -> None:
        if text := clipboard():
            self.typed(text)

    def _finish(self) -> None:
        self._stack.pop()
        self._accept(self.text)

    def _box(self, page: Page) -> FRect:
        return page.centred(560, 290)

    def buttons(self, page: Page) -> list[Button]:
        box = self._box(page)
        cancel, paste, done = rows.centred_row([150] * 3, box.centerx, box.bottom - 66)
        return [
            Button("ok", done, "OK", self._finish, ("enter",), "primary", self._problem),
            Button("paste", paste, "Paste", self._paste),
            Button("cancel", cancel, "Cancel", self._stack.pop, ("escape",)),
        ]

    def draw(self, canvas: Canvas) -> None:
        box = self._box(canvas.page)
        draw_sheet(canvas, box, self._title)
        field = FRect(box.left + 36, box.top + 86, box.w - 72, 42)
        canvas.panel(field, theme.WELL, theme.BAD if self._problem and self.text else theme.BRASS)
        shown = self.text
        while canvas.width_of(shown, theme.LARGE) > field.w - 28:  # the end stays in sight
            shown = shown[1 + len(shown) // 50 :]
        words = FRect(field.left + 12, field.top + 9, canvas.width_of(shown, theme.LARGE), 24)
        if self._selected:
            canvas.panel(words.inflate(6, 2), theme.CHOSEN, radius=3)
        canvas.text(shown, words.midleft, theme.LARGE)
        canvas.fill(FRect(words.right + 2, words.top + 1, 1.5, 22), theme.IVORY)
        colour = theme.BAD if self._problem and self.text else theme.MUTED
        remark = FRect(field.left, field.bottom + 10, field.w, 0)
        kind = theme.BODY if len(self._remark) < 200 else theme.SMALL
        canvas.paragraph(self._remark, remark, kind, colour, "centre")

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        """The remark has said it."""

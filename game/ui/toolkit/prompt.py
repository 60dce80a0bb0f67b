"""This module provides a dialog that asks for a line of text."""

from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame import FRect

from game.language import tr
from game.ui.graphics import fonts, theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_dialog
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.stack import Stack
from game.ui.toolkit.widgets import Button, Look

_MOST_KEPT = 300  # more than any answer may have, so that one too long is refused and never cut


def clipboard() -> str:
    with suppress(pygame.error, UnicodeError):
        return " ".join(pygame.scrap.get_text()[: 10 * _MOST_KEPT].split())
    return ""


class Prompt(Scene):
    """A prompt checks its text as it is typed.

    `check` returns a remark on the text so far, or raises ValueError with what is wrong.
    """

    overlay = True
    takes_every_letter = True

    def __init__(
        self,
        stack: Stack,
        title: str,
        text: str,
        check: Callable[[str], str],
        accept: Callable[[str], object],
    ) -> None:
        self._stack = stack
        self._title = title
        self._check = check
        self._accept = accept
        self._set(text)
        self._selected = bool(text)  # typing replaces it

    @property
    def wants_text(self) -> bool:
        return True

    def _set(self, before: str, after: str = "") -> None:
        """Set the text from its parts before and after the caret, and check it."""
        self.text = (before + after)[:_MOST_KEPT]
        self._selected = False
        self._caret = min(len(before), _MOST_KEPT)
        try:
            self._remark = self._check(self.text)
            self._problem = ""
        except ValueError as error:
            self._remark = self._problem = str(error)

    @property
    def _halves(self) -> tuple[str, str]:
        return ("", "") if self._selected else (self.text[: self._caret], self.text[self._caret :])

    def typed(self, text: str) -> None:
        before, after = self._halves
        self._set(before + text, after)

    def key(self, name: str) -> bool:
        (before, after) = self._halves
        end = len(self.text)
        carets = {"left": self._caret - 1, "right": self._caret + 1, "home": 0, "end": end}
        if name == "paste":
            self._paste()
        elif name == "select all":
            self._selected = True
            self._caret = end
        elif name == "backspace":
            self._set(before[:-1], after)
        elif name == "delete":
            self._set(before, after[1:])
        elif name in carets and not self._stack.focus:
            self._caret = max(0, min(carets[name], end))
            self._selected = False
        else:
            return name == "f1"
        return True

    def _width(self, text: str) -> float:
        scale = self._stack.page.scale
        return fonts.width(text, theme.LARGE.face, round(theme.LARGE.size * scale)) / scale

    def _visible_range(self, room: float) -> range:
        """Return the range of the text that fits in `room` and includes the caret."""
        first = next(
            n for n in range(self._caret + 1) if self._width(self.text[n : self._caret]) <= room
        )
        last = next(
            n for n in range(len(self.text), -1, -1) if self._width(self.text[first:n]) <= room
        )
        return range(first, last)

    def _place_caret(self, share: float) -> None:
        room = self._line(self._stack.page).w
        seen = self._visible_range(room)
        places = range(seen.start, seen.stop + 1)
        self._caret = min(
            places, key=lambda n: abs(self._width(self.text[seen.start : n]) - share * room)
        )
        self._selected = False

    def _line(self, page: Page) -> FRect:
        box = self._box(page)
        return FRect(box.left + 48, box.top + 86, box.w - 96, 42)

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
            Button("ok", done, tr("OK"), self._finish, ("enter",), "primary", self._problem),
            Button(
                "text",
                self._line(page),
                "",
                lambda: None,
                tab_stop=False,
                picture=self._draw_text,
                slide=self._place_caret,
            ),
            Button("paste", paste, tr("Paste"), self._paste),
            Button("cancel", cancel, tr("Cancel"), self._stack.pop, ("escape",)),
        ]

    def draw(self, canvas: Canvas) -> None:
        box = self._box(canvas.page)
        draw_dialog(canvas, box, self._title)
        field = self._line(canvas.page).inflate(24, 0)
        canvas.panel(field, theme.WELL, theme.BAD if self._problem and self.text else theme.BRASS)
        said = tr("Text: {text}", text=self.text) if self.text else tr("Text: empty")
        canvas.describe(said, field.center)
        colour = theme.BAD if self._problem and self.text else theme.MUTED
        remark = FRect(field.left, field.bottom + 10, field.w, 0)
        kind = theme.BODY if len(self._remark) < 200 else theme.SMALL
        canvas.paragraph(self._remark, remark, kind, colour, "centre")

    def _draw_text(self, canvas: Canvas, line: FRect, look: Look) -> None:
        seen = self._visible_range(line.w)
        shown = self.text[seen.start : seen.stop]
        if self._selected:
            canvas.panel(
                FRect(line.left - 3, line.top + 8, self._width(shown) + 6, 26),
                theme.CHOSEN,
                radius=3,
            )
        canvas.text(shown, line.midleft, theme.LARGE)
        x = line.left + self._width(self.text[seen.start : self._caret])
        canvas.fill(FRect(x, line.top + 10, 1.5, 22), theme.IVORY)

    def draw_message(self, canvas: Canvas, notice: str, hint: str) -> None:
        """Draw nothing, since the remark under the field already gives the reason."""

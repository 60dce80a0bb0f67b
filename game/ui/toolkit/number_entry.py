"""This module provides a field for a small signed number, which can be typed or stepped."""

import re
from functools import partial

from pygame import FRect

from game.language import number, tr
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.toolkit import rows
from game.ui.toolkit.widgets import Button, Look

_MOST_CHARACTERS = 7
_SPELLINGS = str.maketrans({"−": "-", "–": "-", ",": ".", "½": ".5", " ": ""})
_STEPS = {"up": 1, "right": 1, "down": -1, "left": -1}


class NumberEntry:
    """This field keeps whatever was typed, so that a typing mistake never becomes another number."""

    def __init__(self, step: float, signed: bool = True) -> None:
        self._step = step
        self._signed = signed
        self.text = ""
        self._stepped = False

    @property
    def value(self) -> float | None:
        text = self.text.translate(_SPELLINGS)
        return float(text) if re.fullmatch(r"[+-]?(\d+\.?\d*|\.\d+)", text) else None

    @property
    def why_not(self) -> str:
        return tr("Type a number, or use − and +.") if self.value is None else ""

    def typed(self, text: str) -> None:
        if text.isalpha() and (self._stepped or not self.text):
            return  # it was meant for the table
        self.text = (("" if self._stepped else self.text) + text)[:_MOST_CHARACTERS]
        self._stepped = False

    def key(self, name: str) -> bool:
        if name in _STEPS:
            self._move(_STEPS[name])
        elif name in ("backspace", "delete"):
            self.text = self.text[:-1] if name == "backspace" else ""
            self._stepped = False
        else:
            return False
        return True

    def _move(self, steps: int) -> None:
        value = max(-999 if self._signed else 0, min(999, (self.value or 0) + steps * self._step))
        self.text = (
            number(value, "+g") if value and self._signed else number(abs(value), "g")
        ).replace("-", "−")
        self._stepped = True

    def buttons(self, box: FRect) -> list[Button]:
        less, field, more = rows.row([box.h, box.w - 2 * box.h - 12, box.h], *box.topleft, box.h, 6)
        return [
            Button("less", less, "−", partial(self._move, -1), tab_stop=False, repeats=True),
            Button("number", field, "", partial(self._move, 0), tab_stop=False, picture=self._draw),
            Button("more", more, "+", partial(self._move, 1), tab_stop=False, repeats=True),
        ]

    def _draw(self, canvas: Canvas, box: FRect, look: Look) -> None:
        wrong = self.value is None and self.text.translate(_SPELLINGS).strip("+-.")
        canvas.panel(box, theme.WELL, theme.BAD if wrong else theme.BRASS)
        ink = theme.IVORY if self.text else theme.FAINT
        canvas.text(
            self.text.replace("-", "−") or "?", box.center, theme.TITLE, ink, "centre", box.w - 8
        )

"""This module makes the button that copies a daily match's result, for sharing."""

from functools import partial

import pygame
from pygame import FRect

from game.language import tr
from game.matches.contests import Contest
from game.storage.progress import Result
from game.ui.screens import match_text
from game.ui.toolkit.stack import Stack
from game.ui.toolkit.widgets import Button


class Copier:
    """A copier's button says when it has copied, since a notice would cover the result."""

    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self._copied = ""

    def button(self, box: FRect, contest: Contest, result: Result) -> Button:
        line = match_text.to_share(contest.id, contest.rival.name, result)
        label = tr("Copied") if line == self._copied else tr("Copy result")
        return Button("copy", box, label, partial(self._copy, line), ("c",))

    def spoken(self) -> list[str]:
        return [tr("Copied: {text}", text=self._copied)] if self._copied else []

    def _copy(self, line: str) -> None:
        try:
            pygame.scrap.put_text(line)
        except pygame.error:
            self._stack.say(tr("The clipboard cannot be used here."))
        else:
            self._copied = line

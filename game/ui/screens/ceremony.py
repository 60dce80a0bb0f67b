"""This module holds the base class of screens that open with an animation."""

from game.ui.graphics.easing import part
from game.ui.screens.base import Navigator, Screen
from game.ui.services.container import Services
from game.ui.table.timeline import PACE

_ENTER_IGNORED_FOR = 500  # milliseconds; the Enter that opened this must not also leave it


class Ceremony(Screen):
    """This screen opens with an animation, which any key or click finishes at once."""

    def __init__(self, services: Services, go: Navigator, lasts: float) -> None:
        super().__init__(services, go)
        self._opened = self.stack.now
        self._ends = self._opened + lasts * PACE[self.settings.speed]

    @property
    def moving(self) -> bool:
        return self.stack.now < self._ends

    @property
    def _progress(self) -> float:
        return part(self.stack.now, self._opened, self._ends) if self.moving else 1

    def clicked_nothing(self) -> None:
        self._ends = self._opened

    def key(self, name: str) -> bool:
        self.clicked_nothing()
        return name == "enter" and self.stack.now - self._opened < _ENTER_IGNORED_FOR

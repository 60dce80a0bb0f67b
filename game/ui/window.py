"""The window: its size, full screen, and pixels against points."""

import time

import pygame
from pygame import Event

from game.storage.settings import Settings
from game.ui import sdl
from game.ui.display import start_display
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas

TITLE = "Blackjack"
_FIRST_SIZE = (1280, 800)
_FRAME_AND_TASKBAR = (16, 96)
_POLL = 0.02
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


def wait_for_input(seconds: float) -> None:
    """SDL's own wait. pygame's polls every millisecond, which costs more than a slow poll of ours."""
    if wait := sdl.function("SDL_WaitEventTimeout"):
        wait(None, max(1, round(1000 * seconds)))
    else:
        time.sleep(min(seconds, _POLL))


def fitting_size(remembered: tuple[int, int] | None, desktop: tuple[int, int]) -> tuple[int, int]:
    zoom = max(1, desktop[1] / 1080)
    wanted = remembered or (round(_FIRST_SIZE[0] * zoom), round(_FIRST_SIZE[1] * zoom))
    width, height = (
        max(1, min(max(side, least), screen - frame))
        for side, least, screen, frame in zip(
            wanted, theme.PAGE, desktop, _FRAME_AND_TASKBAR, strict=True
        )
    )
    return width, height


class Window:
    def __init__(self, settings: Settings) -> None:
        start_display()
        self.size = fitting_size(settings.window, pygame.display.get_desktop_sizes()[0])
        self._window = pygame.Window(TITLE, self.size, resizable=True, allow_high_dpi=True)
        self._full_screen = False
        self._canvas: Canvas | None = None
        self.set_full_screen(settings.full_screen)

    def finish_opening(self) -> None:
        """These wait for the desktop, so they follow the first frame."""
        self._window.minimum_size = (
            min(theme.PAGE[0], self.size[0]),
            min(theme.PAGE[1], self.size[1]),
        )
        self._window.set_icon(images.rasterise(images.sprite_svg("icon"), (128, 128)))

    def set_full_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen = wanted
            if wanted:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def canvas(self) -> Canvas:
        surface = self._window.get_surface()
        if not self._full_screen:
            self.size = self._window.size
        if self._canvas is None or self._canvas.size != surface.size:
            self._canvas = Canvas(surface)
        self._canvas.surface = surface
        return self._canvas

    def in_pixels(self, event: Event) -> Event:
        """On macOS the surface is in pixels and the mouse in points."""
        if event.type in _POINTER_EVENTS and self._canvas:
            density = self._canvas.size[0] / max(1, self._window.size[0])
            event.pos = (event.pos[0] * density, event.pos[1] * density)
        return event

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()

"""This module manages the window: its size, full screen, and the density of its pixels."""

import sys
import time
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Event, Rect

from game.storage.settings import Settings
from game.ui.desktop import sdl
from game.ui.desktop.display import start_display
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas

TITLE = "Blackjack"
_FIRST_SIZE = (1280, 800)
_FRAME_AND_TASKBAR = (16, 96)
_POLL_SECONDS = 0.02
_TITLE_BAR_GRIP = (60, 20)
_SETTLES_AFTER = 400  # milliseconds
_GEOMETRY_EVENTS = (
    pygame.WINDOWMOVED,
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWRESTORED,
)
_POINTER_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)


def wait_for_input(seconds: float) -> None:
    """Sleep until an event arrives or the time is up.

    This uses SDL's wait, because pygame's polls every millisecond, which costs more than a slow poll.
    """
    if wait := sdl.function("SDL_WaitEventTimeout"):
        wait(None, max(1, round(1000 * seconds)))
    else:
        time.sleep(min(seconds, _POLL_SECONDS))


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


class Geometry(NamedTuple):
    size: tuple[int, int]
    place: tuple[int, int]


def screen_with(place: tuple[int, int] | None, screens: list[Rect]) -> Rect | None:
    """Return the screen on which a window at this place has a title bar to grab, if there is one."""
    grip = place and Rect(place, _TITLE_BAR_GRIP)
    return next(
        (
            screen
            for screen in screens
            if grip and screen.contains(grip.move(_TITLE_BAR_GRIP[0], 0))
        ),
        None,
    )


class Window:
    def __init__(self, settings: Settings) -> None:
        start_display()
        try:
            self._open(settings)
        except pygame.error:  # as where Wayland's EGL is there, but has no driver
            start_display(passing_over=pygame.display.get_driver())
            self._open(settings)
        self._full_screen = False
        self._maximised = settings.maximised
        self._canvas: Canvas | None = None
        self._latest: tuple[Geometry, float] | None = None  # and since when
        self.set_full_screen(settings.full_screen)

    def _open(self, settings: Settings) -> None:
        screen = screen_with(settings.window_place, sdl.screens())
        size = fitting_size(settings.window, (screen or sdl.screens()[0]).size)
        place = (
            settings.window_place
            if screen and settings.window_place
            else pygame.WINDOWPOS_UNDEFINED
        )
        self._window = pygame.Window(
            TITLE,
            size,
            place,
            resizable=True,
            allow_high_dpi=True,
            maximized=settings.maximised,
            hidden=True,
        )
        # Before it is shown, because SDL puts back the size it last knew, undoing any resize.
        self._window.minimum_size = (min(theme.PAGE[0], size[0]), min(theme.PAGE[1], size[1]))
        self._window.show()
        self._window.get_surface()
        self._usual = Geometry(
            size, place if isinstance(place, tuple) else sdl.opening_place(self._window)
        )

    def follow(self, event: Event, now: float) -> None:
        """Track the window's size and place, so that they can be remembered.

        A desktop resizes a window before it says why, so only a size that lasts counts as the usual one.
        """
        if event.type not in _GEOMETRY_EVENTS:
            return
        if self._latest and now - self._latest[1] > _SETTLES_AFTER:
            self._usual = self._latest[0]
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._maximised = event.type == pygame.WINDOWMAXIMIZED
        is_usual = not (self._maximised or self._fills_a_screen)
        self._latest = (
            (Geometry(self._window.size, sdl.opening_place(self._window)), now)
            if is_usual
            else None
        )

    @property
    def _fills_a_screen(self) -> bool:
        """Whether the window fills a screen. SDL does not say when the desktop's own key did that."""
        return self._full_screen or (
            not self._maximised
            and any(self._window.size == screen.size for screen in sdl.screens())
        )

    def to_remember(self) -> dict[str, object]:
        size, place = self._latest[0] if self._latest else self._usual
        kept: dict[str, object] = {"window": size, "maximised": self._maximised}
        # Wayland tells no window where it is, and may tile it.
        if pygame.display.get_driver() != "wayland":
            kept |= {"window_place": place, "full_screen": self._fills_a_screen}
        return kept

    def finish_opening(self) -> None:
        """Set the window's icon, which is slow to draw and so follows the first frame."""
        # The macOS bundle has a finer icon of its own.
        if not (sys.platform == "darwin" and getattr(sys, "frozen", False)):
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
        if self._canvas is None or self._canvas.size != surface.size:
            self._canvas = Canvas(surface)
        self._canvas.surface = surface
        return self._canvas

    def in_pixels(self, event: Event) -> Event:
        """Convert a mouse event's position from points to pixels, which differ on a dense screen."""
        if event.type in _POINTER_EVENTS and self._canvas:
            density = self._canvas.size[0] / max(1, self._window.size[0])
            event.pos = (event.pos[0] * density, event.pos[1] * density)
        return event

    def flip(self, changed: Sequence[Rect]) -> None:
        whole = self._window.get_surface().get_rect()
        areas = [area for area in map(whole.clip, changed) if area]
        if areas and not sdl.show_areas(self._window, areas):
            self._window.flip()

    def close(self) -> None:
        self._window.destroy()

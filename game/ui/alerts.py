"""This module shows the player a message when there is no console to print it on."""

import textwrap
from contextlib import suppress

import pygame

from game.storage.paths import Home
from game.ui.desktop.display import HEADLESS_DRIVERS, NoDisplay, start_display
from game.ui.desktop.window import TITLE
from game.ui.graphics.fonts import drawable


def show_error(message: str) -> None:
    """Show an error in the system's own box, which works even when the game's drawing does not."""
    with suppress(NoDisplay, pygame.error):
        start_display()
        if pygame.display.get_driver() not in HEADLESS_DRIVERS:
            lines = textwrap.fill(drawable(message), 80, break_on_hyphens=False)
            pygame.display.message_box(TITLE, lines, "error")


def show_text(home: Home, text: str) -> None:
    from game.ui.loop import run_loop

    with suppress(NoDisplay):
        run_loop(home, lambda go: go.text(text))

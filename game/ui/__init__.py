"""This package is the game's window and all that it shows. Importing it opens nothing."""

import os

# Before pygame is imported, since it sets some of these itself.
for name, value in {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_WMCLASS": "blackjack",
    "SDL_VIDEO_WAYLAND_WMCLASS": "blackjack",
}.items():
    os.environ.setdefault(name, value)

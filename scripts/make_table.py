"""Render table.jpg: all around the felt. It needs Blender: see docs/development.md.

Give it `draft` for a quick look.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from make_art import SPRITES
from models import seat, studio

from game.ui.graphics.images import shaded
from game.ui.table_view.room import PICTURE


def render(folder: Path, fineness: float) -> None:
    studio.clear("#2e2822", samples=24)
    studio.look_down(PICTURE[0])
    studio.lamp((0, 40, 520), (0, 0, 0), 300, 0.62)
    studio.lamp((0, -620, 420), (0, -280, 0), 500, 0.2, "#ffe0b8")
    for side in (-1, 1):  # these gleam along the rail
        studio.lamp((side * 330, 120, 420), (side * 480, 40, 0), 200, 0.2, spread=90)
        studio.lamp((side * 640, -260, 380), (side * 450, -60, 0), 260, 0.16, "#ffd9a8", 100)
    table = seat.table()
    seat.surroundings(folder)
    size = (round(PICTURE[0] * fineness), round(PICTURE[1] * fineness))
    studio.show_only([thing for thing in studio.everything() if thing not in table])
    picture = shaded(studio.bloomed(studio.take(size)), "#b4a89c")
    studio.show_only(table)
    picture.blit(studio.take(size))
    picture = studio.finished(picture, {0: 0.3, 0.045: 0.42, 0.062: 1}, {0.84: 1, 0.96: 0.7, 1: 0})
    pygame.image.save(picture, SPRITES / "table.jpg")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        render(Path(scratch), 1 if "draft" in sys.argv else 2.2)

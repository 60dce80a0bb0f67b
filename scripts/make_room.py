"""Render lobby.jpg. It needs Blender: see docs/development.md. Give it `draft` for a quick look."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from make_art import SPRITES
from models import hall, shapes, studio, tables
from models.hands import SCENES
from pygame import Surface

from game.ui.table_view import room

_EYE = (0, -4200, 2650)
_APART = 1080  # the tables
_HORIZON = -316  # points down the picture


def _picture(fineness: float) -> Surface:
    """The camera is level and its lens is shifted, so that the walls stay upright."""
    wide, tall = room.LOBBY
    lens = studio.camera(_EYE, (0, 0, _EYE[2]))
    lens.lens = lens.sensor_width * -_EYE[1] / _APART * room.TABLES_APART / wide
    lens.shift_y = (_HORIZON - tall / 2) / wide
    taken = studio.bloomed(studio.take((round(wide * fineness), round(tall * fineness))))
    return studio.finished(
        taken, {0: 0.5, 62.4 / tall: 1, 330 / tall: 1, 1: 0.3}, {0.68: 1, 0.94: 0.6, 1: 0}
    )


def render(folder: Path, fineness: float) -> None:
    studio.clear("#3a322c", samples=32)
    hall.hall(folder)
    places = (-_APART, 0, _APART)
    for x in places:
        studio.lamp((x, -160, 1350), (x, -40, tables.HEIGHT), 120, 0.15, spread=62)
        studio.lamp((x, -900, 1350), (x, -250, 200), 260, 0.08, "#ffdca8", 60)
        studio.lamp((x, -1100, 260), (x, -100, 160), 300, 0.14, "#ffc890", 90)  # on its base
    studio.lamp((0, -2600, 1500), (0, 0, 300), 2200, 0.2, "#ffe0b8")
    studio.lamp((0, -1100, 1500), (0, -900, 0), 400, 0.3, "#ffc890", 130)  # on the floor in front
    for x, colour in zip(places, SCENES, strict=True):
        shapes.placed(tables.table(colour, folder), (x, 0, 0))
    pygame.image.save(_picture(fineness), SPRITES / "lobby.jpg")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        render(Path(scratch), 0.9 if "draft" in sys.argv else 2.05)

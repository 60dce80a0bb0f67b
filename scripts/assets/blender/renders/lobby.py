"""This module renders sprites/lobby.jpg."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from pygame import Surface

from assets import SPRITES
from assets.blender import hall, lobby_tables, shapes, studio
from assets.blender.lobby_hands import SCENES
from game.ui.screens.lobby.room import LOBBY, TABLES_APART

_EYE = (0, -4200, 2650)
_APART = 1080  # the distance between tables
_HORIZON = -287  # points down the picture


def _picture(resolution: float) -> Surface:
    wide, tall = LOBBY
    studio.look_level(_EYE, wide * _APART / TABLES_APART / -_EYE[1], (_HORIZON - tall / 2) / wide)
    taken = studio.bloomed(
        studio.render_picture((round(wide * resolution), round(tall * resolution)))
    )
    return studio.retouched(
        taken,
        {0: 0.8, 130 / tall: 1, 350 / tall: 1, 395 / tall: 0.6, 1: 0.4},
        {0.68: 1, 0.94: 0.7, 1: 0},
    )


def render(folder: Path, resolution: float) -> None:
    studio.clear("#1c1714", samples=32)
    hall.hall(folder)
    places = (-_APART, 0, _APART)
    for x in places:
        studio.lamp((x, -160, 1350), (x, -40, lobby_tables.HEIGHT), 120, 0.16, spread=58)
        studio.lamp((x, -1100, 260), (x, -100, 160), 300, 0.1, "#ffc890", 90)  # on its base
        studio.lamp((x, -520, 1500), (x, -420, 0), 200, 0.06, "#ffc890", 62)  # on the floor
    studio.lamp((0, -300, 1450), (0, 720, 1000), 900, 0.3, "#ffc890", 120)  # behind the title
    studio.lamp((0, -2600, 1500), (0, 0, 300), 2200, 0.08, "#ffe0b8")
    for x, colour in zip(places, SCENES, strict=True):
        shapes.placed(lobby_tables.table(colour, folder), (x, 0, 0))
    pygame.image.save(_picture(resolution), SPRITES / "lobby.jpg")


def make(draft: bool) -> None:
    with TemporaryDirectory() as scratch:
        render(Path(scratch), 0.9 if draft else 2.05)

"""This module models the room behind the dealer, as the player sees it."""

from pathlib import Path

from pygame import Surface

from assets.blender import bar, furnishings, hall, studio
from assets.blender.hall import WALL
from assets.blender.shapes import placed
from game.ui.table.scenery.rooms import PICTURE

_EYE = (0, -2800, 1000)
_AMBER = (("#c89050", "#4a1c08"), ("#a06c34", "#301004"))


def _lounge(folder: Path, apart: float) -> None:
    hall.shell(folder)
    placed(hall.window(_AMBER, 90), (0, WALL - 46, 400), scale=0.8)
    for side in (-1, 1):
        for x in (470, 1370):
            hall.pilaster(side * (x + apart))
        bar.bar(side * (920 + apart), 252)
        placed(
            furnishings.palm(), (side * (1640 + apart), WALL - 220, 0), 40 * side, 0.9 - side / 12
        )
        studio.lamp((side * 1400, -500, 1100), (side * 1560, 400, 250), 300, 0.34, "#ffd9a0", 70)
    studio.lamp((0, -500, 1400), (0, WALL, 400), 2400, 0.2, "#ffc890")


def picture(
    folder: Path, units: float, foot_of_the_wall: float, resolution: float = 1, apart: float = 0
) -> Surface:
    """Render the lounge, with the foot of its wall `foot_of_the_wall` points down the picture.

    One point covers `units` of the wall. `apart` moves the lamps and bars outwards, to leave room
    for words.
    """
    studio.clear("#241c18", samples=16)
    _lounge(folder, apart)
    wide, tall = PICTURE
    horizon = foot_of_the_wall - _EYE[2] / units
    studio.look_level(_EYE, wide * units / (WALL - _EYE[1]), (horizon - tall / 2) / wide)
    return studio.render_picture((round(wide * resolution), round(tall * resolution)))

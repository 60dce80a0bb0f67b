"""The room behind the dealer, as the player sees it."""

from pathlib import Path

from pygame import Surface

from game.ui.table_view.room import PICTURE
from models import hall, studio
from models.hall import WALL
from models.shapes import placed

_EYE = (0, -2800, 1000)
_AMBER = (("#d8a868", "#6a2c0c"), ("#b88448", "#481806"))


def _lounge(folder: Path, apart: float) -> None:
    hall.shell(folder)
    placed(hall.window(_AMBER, 90), (0, WALL - 46, 430), scale=0.8)
    for side in (-1, 1):
        for x in (640, 1560):
            hall.pilaster(side * (x + apart))
        hall.bottles(side * (1100 + apart), (250, 385), "#a85c24")
        studio.lamp((side * 1400, -900, 1100), (side * 1450, -400, 100), 300, 0.3, "#ffd9a0", 80)
    studio.lamp((0, -500, 1400), (0, WALL, 400), 2400, 0.2, "#ffc890")


def picture(
    folder: Path, units: float, foot_of_the_wall: float, blur: float, apart: float = 0
) -> Surface:
    """A point of it is so many `units` at the wall, whose foot lies so many points down.

    The lamps and shelves stand further `apart` to leave room for words.
    """
    studio.clear("#241c18", samples=24)
    _lounge(folder, apart)
    (wide, tall), horizon = PICTURE, foot_of_the_wall - _EYE[2] / units
    studio.look_level(_EYE, wide * units / (WALL - _EYE[1]), (horizon - tall / 2) / wide)
    return studio.bloomed(studio.out_of_focus(studio.take(PICTURE), blur))

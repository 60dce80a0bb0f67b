"""This module renders sprites/lounge.jpg, the background at the end of a match."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

from assets import SPRITES
from assets.blender import lounge, studio


def make() -> None:
    with TemporaryDirectory() as scratch:
        room = lounge.picture(Path(scratch), units=1.9, foot_of_the_wall=440, apart=420)
    room = studio.bloomed(studio.out_of_focus(room, 6))
    picture = studio.retouched(
        room, {0: 0.6, 0.2: 1, 0.55: 1, 0.66: 0.5}, {0.66: 1.1, 0.8: 0.7, 0.94: 0.6, 1: 0}
    )
    pygame.image.save(studio.enlarged(picture, 1.5), SPRITES / "lounge.jpg")

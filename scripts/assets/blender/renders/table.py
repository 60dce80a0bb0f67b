"""This module renders sprites/table.jpg, which is everything around the felt."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from pygame import Surface

from assets import SPRITES
from assets.blender import lounge, player_table, studio
from game.ui.table.scenery.rooms import PICTURE


def _room(folder: Path, resolution: float) -> Surface:
    room = lounge.picture(folder, units=2.7, foot_of_the_wall=232, resolution=resolution)
    return studio.retouched(
        studio.bloomed(studio.out_of_focus(room, resolution * 0.9)),
        {0: 0.5, 0.07: 0.7, 0.13: 0.85, 0.5: 1, 0.85: 0.8},
        {0.06: 1.25, 0.16: 0.85},
    )


def _table(size: tuple[int, int]) -> Surface:
    studio.clear("#2e2822", samples=24)
    studio.look_down(PICTURE[0])
    studio.lamp((0, 40, 520), (0, 0, 0), 300, 0.62)
    studio.lamp((0, -620, 420), (0, -280, 0), 500, 0.2, "#ffe0b8")
    for side in (-1, 1):  # these gleam along the rail
        studio.lamp((side * 330, 120, 420), (side * 480, 40, 0), 200, 0.2, spread=90)
        studio.lamp((side * 640, -260, 380), (side * 450, -60, 0), 260, 0.16, "#ffd9a8", 100)
    studio.lamp(
        studio.page_to_world(612, 316, -30), studio.page_to_world(612, 352, -70), 30, 0.8, "#ffb860"
    )
    studio.lamp((-660, -200, 260), (-610, -50, -80), 120, 0.22, "#ffd9a8", 60)
    player_table.table()
    return studio.render_picture(size)


def render(folder: Path, resolution: float) -> None:
    size = (round(PICTURE[0] * resolution), round(PICTURE[1] * resolution))
    picture = _room(folder, resolution)
    picture.blit(_table(size))
    picture = studio.retouched(picture, {0: 1}, {0.96: 1, 1: 0})
    pygame.image.save(picture, SPRITES / "table.jpg")


def make(draft: bool) -> None:
    with TemporaryDirectory() as scratch:
        render(Path(scratch), 1 if draft else 2.2)

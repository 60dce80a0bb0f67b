"""This module renders sprites/cashier.jpg."""

import pygame

from assets import SPRITES
from assets.blender import cashier_counter, studio
from game.ui.screens.summary.counter import WINDOW
from game.ui.table.scenery.rooms import PICTURE


def render(resolution: float) -> None:
    studio.clear("#2e2822", samples=24)
    studio.look_down(PICTURE[0], cashier_counter.TILT)
    cashier_counter.build()
    studio.lamp((WINDOW, 10, 620), (WINDOW, 20, 0), 260, 0.27, spread=80)
    studio.lamp((0, -900, 60), (0, -340, -40), 900, 0.3, "#ffc880")  # on the counter's front
    studio.lamp((WINDOW, -640, 260), (WINDOW, 40, 140), 900, 0.3, "#ffe0b8")
    for x in (-600, 600):
        studio.lamp((x, -320, 520), (0.75 * x, 40, 0), 400, 0.42, "#ffd9a8", 120)
    studio.lamp((380, 60, 520), (430, 40, 0), 520, 0.22, "#fff0d0", 70)  # on the bell and the pen
    taken = studio.render_picture((round(PICTURE[0] * resolution), round(PICTURE[1] * resolution)))
    picture = studio.retouched(
        taken, {0: 0.6, 0.12: 1, 0.94: 1, 1: 0.5}, {0.68: 1, 0.95: 0.5, 1: 0}
    )
    pygame.image.save(picture, SPRITES / "cashier.jpg")


def make(draft: bool) -> None:
    render(1 if draft else 2)

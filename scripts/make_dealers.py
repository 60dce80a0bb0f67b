"""Render the dealers into sprites/dealers/. It needs Blender: see docs/development.md.

Give it `arms`, or the colour of a dealer's felt, to render only those.
"""

import sys
from collections.abc import Iterator, Sequence
from math import cos, radians, sin
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

import pygame
from make_art import SPRITES
from models import heads, studio, uniform
from models.shapes import Thing
from pygame import FRect, Surface

from game.ui.graphics.images import blank, shaded
from game.ui.table_view import dealer, layout
from game.ui.table_view.honours import Mood

_FINENESS = 3  # pixels to a point
_SIZE, _EYES = 0.86, 35  # points to a unit of the model, and down the page
_TILT = radians(7)

Pictures = Iterator[tuple[str, Surface]]


def _light() -> None:
    """From the lamp over the table, off the felt, and from the window behind."""
    studio.clear("#8c7c72", samples=32)
    studio.lamp((-90, -520, 400), (0, 0, -30), 380, 0.62, "#fff2e0")
    studio.lamp((160, -600, -120), (0, 0, -30), 600, 0.26, "#ffeedc")
    for side in (-1, 1):
        studio.lamp((side * 380, 420, 200), (0, 0, -20), 260, 1.1, "#ffb860")


def _take(box: FRect, shown: Sequence[Thing], in_the_way: Sequence[Thing] = ()) -> Surface:
    x, up = box.centerx / _SIZE, (_EYES - box.centery) / _SIZE / cos(_TILT)
    lens = studio.camera((x, -2000 * cos(_TILT), up + 2000 * sin(_TILT)), (x, 0, up))
    lens.type, lens.ortho_scale = "ORTHO", max(box.size) / _SIZE
    studio.show_only(shown, in_the_way)
    return studio.take((round(box.w * _FINENESS), round(box.h * _FINENESS)))


def _figure(felt: str, folder: Path) -> Pictures:
    for mood in get_args(Mood):
        _light()
        head, body = heads.head(felt, mood, folder), uniform.body(felt)
        yield f"{felt}-{mood}", _take(dealer.HEAD, head, body)
        if mood == "calm":
            yield felt, _take(dealer.BODY, body)


def _with_its_shadow(arm: Surface) -> Surface:
    """What lies over the table darkens it."""
    shadow, edge = (
        shaded(arm, "#000000a0"),
        round((layout.BACK_EDGE - layout.BACK_RAIL - dealer.ARM.top) * _FINENESS),
    )
    picture = blank(arm.size)
    picture.blit(pygame.transform.gaussian_blur(shadow, 2 * _FINENESS), (0, 3 * _FINENESS))
    picture.fill((0, 0, 0, 0), (0, 0, arm.width, edge))
    picture.blit(arm)
    return picture


def _arms() -> Pictures:
    reaches = {"rest": uniform.REST}
    for gesture, end in uniform.GESTURES.items():
        for share in (step / dealer.STEPS for step in range(1, dealer.STEPS + 1)):
            reaches[dealer.arm_at(gesture, share)] = uniform.REST.towards(end, share)
    for name, reach in reaches.items():
        _light()
        waistcoat = uniform.waistcoat("green")
        yield f"arm-{name}", _with_its_shadow(_take(dealer.ARM, uniform.arm(reach), [waistcoat]))


if __name__ == "__main__":
    (SPRITES / "dealers").mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        for wanted in sys.argv[1:] or (*dealer.DEALERS, "arms"):
            pictures = _arms() if wanted == "arms" else _figure(wanted, Path(scratch))
            for name, picture in pictures:
                studio.save(picture, SPRITES / "dealers" / f"{name}.png")

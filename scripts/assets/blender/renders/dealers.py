"""This module renders the dealers into sprites/dealers/."""

from collections.abc import Iterator, Sequence
from itertools import chain
from math import cos, radians, sin
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import get_args

import pygame
from imagequant import quantize_pil_image
from PIL import Image
from pygame import FRect, Surface

from assets import SPRITES
from assets.blender import arms, heads, outfits, studio
from assets.blender.shapes import SceneObject
from game.ui.graphics.images import blank, shaded
from game.ui.table import layout
from game.ui.table.scenery import dealer, dealer_poses

_RESOLUTION = 3  # pixels to a point
_SIZE = 1.12  # points to a unit of the model
_EYES = 46  # points down the page
_TILT = radians(7)

Pictures = Iterator[tuple[str, Surface]]


def _light() -> None:
    """Start a scene that is lit by the table's lamp, the felt and the window behind."""
    studio.clear("#8c7c72", samples=32)
    studio.lamp((-90, -520, 400), (0, 0, -30), 380, 0.62, "#fff2e0")
    studio.lamp((160, -600, -120), (0, 0, -30), 600, 0.26, "#ffeedc")
    for side in (-1, 1):
        studio.lamp((side * 380, 420, 200), (0, 0, -20), 260, 1.1, "#ffb860")


def _render_part(
    box: FRect, shown: Sequence[SceneObject], in_the_way: Sequence[SceneObject] = ()
) -> Surface:
    """Render the part of the dealer that lies within a rectangle of the page."""
    x, up = box.centerx / _SIZE, (_EYES - box.centery) / _SIZE / cos(_TILT)
    lens = studio.camera((x, -2000 * cos(_TILT), up + 2000 * sin(_TILT)), (x, 0, up))
    lens.type = "ORTHO"
    lens.ortho_scale = max(box.size) / _SIZE
    studio.show_only(shown, in_the_way)
    return studio.render_picture((round(box.w * _RESOLUTION), round(box.h * _RESOLUTION)))


def _figure(felt: str, folder: Path) -> Pictures:
    for mood in get_args(dealer_poses.Face):
        _light()
        head = heads.head(felt, mood, folder)
        body = outfits.body(felt)
        yield f"{felt}-{mood}", _render_part(dealer.HEAD, head, body)
        if mood == "calm":
            yield felt, _render_part(dealer.BODY, body)


def _with_its_shadow(arm: Surface) -> Surface:
    """Return the arm's picture with the shadow that it casts on the table."""
    shadow = shaded(arm, "#000000a0")
    edge = round((layout.BACK_EDGE - layout.BACK_RAIL - dealer.ARM.top) * _RESOLUTION)
    picture = blank(arm.size)
    picture.blit(pygame.transform.gaussian_blur(shadow, 2 * _RESOLUTION), (0, 3 * _RESOLUTION))
    picture.fill((0, 0, 0, 0), (0, 0, arm.width, edge))
    picture.blit(arm)
    return picture


def _arms(felt: str) -> Pictures:
    _light()
    body = outfits.body(felt)
    for pose in dealer_poses.every_arm():
        arm = arms.arm(felt, arms.reach_of(pose))
        yield f"{felt}-arm-{pose.picture}", _with_its_shadow(_render_part(dealer.ARM, arm, body))
        for thing in arm:
            thing.hide_render = True


def _save(picture: Surface, path: Path) -> None:
    """Save a picture in 256 colours, which suit its flat tones and take a third of the space."""
    image = Image.frombytes("RGBA", picture.size, pygame.image.tobytes(picture, "RGBA"))
    quantize_pil_image(image, dithering_level=0.3).save(path, optimize=True)


def make(felts: Sequence[str]) -> None:
    """Render the dealers of these felts, or every dealer if none is named."""
    (SPRITES / "dealers").mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        for felt in felts or dealer.DEALERS:
            for name, picture in chain(_figure(felt, Path(scratch)), _arms(felt)):
                _save(picture, SPRITES / "dealers" / f"{name}.png")

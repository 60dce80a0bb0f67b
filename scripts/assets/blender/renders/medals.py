"""This module renders the medals into sprites/medals/."""

from assets import SPRITES
from assets.blender import medals, shapes, studio

_SIZE = (140, 180)
_RESOLUTION = 2.6


def make() -> None:
    for name in medals.MEDALS:
        studio.clear("#8a7c68", samples=48)
        studio.look_down(_SIZE[1], tilt=0)
        studio.lamp((-150, 210, 420), (0, 0, 0), 380, 0.75)
        studio.lamp((-420, 300, 60), (0, 0, 0), 420, 0.6)  # on the rim and the leaves
        studio.lamp((380, -300, 380), (0, 0, 0), 400, 0.3, "#ffd9a8")
        shapes.placed(medals.medal(name), (0, -23, 0))
        picture = studio.render_picture(
            (round(_SIZE[0] * _RESOLUTION), round(_SIZE[1] * _RESOLUTION))
        )
        studio.save(picture, SPRITES / "medals" / f"{name}.png")

"""This module models each of the lobby's tables, with its dealer and a round in play."""

from math import atan2
from pathlib import Path
from random import Random

import pygame

from assets.blender import arms, furnishings, heads, materials, outfits, props
from assets.blender.arms import REST, Reach
from assets.blender.lobby_hands import SCENES
from assets.blender.shapes import Point2, SceneObject, hoop, placed, rod, rounded, slab
from assets.svg.courts.geometry import evened
from game.ui.graphics import images, theme
from game.ui.pieces import discard_tray, shoe
from game.ui.pieces.portraits import Mood
from game.ui.table import layout

HEIGHT = 330
_WELCOME = Reach((84, -30, -58), (0.7, -0.2, 0.65), (0, 0.9, -0.2), (0.3, 0.1, -0.9))
# Each dealer has a mood, and poses for the arms on the left and the right.
_STANCES: dict[str, tuple[Mood, Reach, Reach]] = {
    "red": ("calm", REST, _WELCOME),
    "blue": ("pleased", REST, REST),
    "green": ("calm", _WELCOME, REST),
}


def _edge(outwards: float) -> list[Point2]:
    """Return the outline of the game's table as seen from above, grown by `outwards`."""
    plan = layout.curve(72, taper=0)
    return [((452 + outwards) * across, 206 - (442 + outwards) * down) for across, down in plan]


def card(name: str, folder: Path) -> list[SceneObject]:
    picture = folder / f"{name}.png"
    face = images.rasterise(images.sprite_svg(f"cards/{name}"), (400, 560))
    pygame.image.save(images.shaded(face, "#b0b0b0"), picture)  # or the lamp would bleach it
    return [slab(rounded(25, 35, 3.5), 0, 0.5, materials.printed(picture))]


def stack(name: str, count: int) -> list[SceneObject]:
    random = Random(count)
    chips = (placed(props.chip(name, random.uniform(0, 60)), (0, 0, 2.6 * n)) for n in range(count))
    return [thing for chip in chips for thing in chip]


def _base() -> list[SceneObject]:
    """Add the table's round base, on which the game draws its name plate."""
    wood = materials.wood((0.3, 0.3, 0.012), "#8f5a30")
    brass = materials.brass()
    drum = [(0.9 * x, 0.82 * y) for x, y in _edge(0)]
    things = [slab(drum, -HEIGHT, -40, materials.matte("#160a05"))]
    things += [rod([(x, y, -HEIGHT), (x, y, -40)], 12, wood) for x, y in evened(drum, 54)]
    plinth = [(1.05 * x, 1.08 * y) for x, y in drum]
    things.append(slab(plinth, -HEIGHT, 40 - HEIGHT, materials.lacquer("#0c0806")))
    return things + [hoop(plinth, up - HEIGHT, 5, brass) for up in (6, 40)]


def body(colour: str) -> list[SceneObject]:
    brass = materials.brass()
    rail = materials.leather("#1c0d07", "#331a0e", 0.24)
    things = [
        slab(_edge(0), -4, 0, materials.baize(theme.felt(colour).lit)),
        hoop(_edge(0), 1, 4, brass),
        rod([(x, y, 2) for x, y in _edge(24)], 23, rail),
        rod([(x, y, 2) for x, y in _edge(30)[::72]], 11, materials.wood()),
        slab(_edge(26), -46, -5, materials.wood()),
        hoop(_edge(27), -45, 3.5, brass),
        *_base(),
    ]
    ink = materials.matte(theme.BRASS)
    return [*things, rod([(x, y, -1) for x, y in _edge(-34)[3:-3]], 2, ink)]


def _in_play(colour: str, folder: Path) -> list[SceneObject]:
    hand, chips = SCENES[colour]
    whole_shoe = [*props.shoe_back(), *props.shoe_slope(), *props.shoe_front()]
    for step in range(shoe.STEPS):
        whole_shoe += props.shoe_cards(shoe.FIRST + step * shoe.STEP)
    top, high = shoe.on_the_slope(0)
    foot, low = shoe.on_the_slope(1)
    next_card = placed(
        placed(card("back", folder), turn=90), ((top + foot) / 2, 0, (high + low) / 2 + 0.4)
    )
    next_card[0].parent.parent.rotation_euler.y = -atan2(high - low, top - foot)
    things = placed(whole_shoe + next_card, (315, 125, 0), shoe.TURN, 1.1)
    things += placed(
        [*props.holder_back(), *props.holder_front()], (-325, 125, 0), discard_tray.TURN, 1.1
    )
    if chips:
        things += placed(props.tray(), (0, 176, 0), scale=1.1)
    for side, name, dealers in zip((-1, 1), hand.split(), ("9D", "back"), strict=True):
        things += placed(card(name, folder), (36 * side, -92, 2 + side), -9 * side, 1.9)
        things += placed(card(dealers, folder), (42 * side, 70, 1), side, 1.6)
    for side, chip in zip((-1, 1), chips, strict=False):
        things += placed(stack(chip, 7), (232 * side, -72, 0), scale=1.7)
        things += placed(stack(chip, 3), (184 * side, -110, 0), scale=1.7)
    if not chips:
        things += placed(furnishings.whisky(), (240, -80, 0), scale=1.2)
    return things


def _dealer(colour: str, folder: Path) -> list[SceneObject]:
    mood, *reaches = _STANCES[colour]
    left, right = (placed(arms.arm(colour, reach)) for reach in reaches)
    left[0].parent.scale.x = -1
    head = heads.head(colour, mood, folder, lifted=22)  # the lobby is seen from above
    figure = head + outfits.body(colour) + left + right
    placed(figure)[-1].parent.parent.scale.z = 0.87  # the lobby's level lens stretches it
    return placed(figure, (0, 312, 256), scale=3.1)


def table(colour: str, folder: Path) -> list[SceneObject]:
    things = body(colour) + _in_play(colour, folder) + _dealer(colour, folder)
    return placed(things, (0, 0, HEIGHT))

"""Cards and chips."""

from decimal import Decimal
from functools import partial
from math import cos, pi
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.engine.cards import Card
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point

CARD_SHAPE = 5 / 7
DENOMINATIONS = tuple(int(name) for name in theme.CHIP_COLOURS if name.isdigit())
_CHIP_RISE = 0.11  # of a chip's width
_MOST_OF_A_KIND = 20  # reached only by fortunes of many millions
_SMOOTH_UP_TO = 240  # pixels; larger cards in flight are scaled the quick way


class Pose(NamedTuple):
    x: float
    y: float
    height: float
    angle: float = 0

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    @property
    def box(self) -> FRect:
        size = (self.height * CARD_SHAPE, self.height)
        return FRect((0, 0), size[::-1] if self.angle else size).move_to(center=(self.x, self.y))


def _card_svg(card: Card | None, four_colour: bool) -> str:
    svg = images.sprite_svg(f"cards/{card or 'back'}")
    if card and four_colour and card.suit in theme.FOUR_COLOUR:
        return svg.replace(theme.SUIT_COLOURS[card.suit][0], theme.FOUR_COLOUR[card.suit])
    return svg


def card_image(canvas: Canvas, card: Card | None, height: float) -> Surface:
    """A card with its shadow. None is the back."""
    tall = canvas.px(height)

    def make() -> Surface:
        face = images.rasterise(_card_svg(card, canvas.four_colour), (tall, tall))
        blur = max(1, tall // 18)
        image = canvas.kept(
            ("card shadow", tall), lambda: images.shadow(face.size, blur, 150)
        ).copy()
        image.blit(face, (blur, blur * 2 // 3))
        return image

    return canvas.kept((card, tall, canvas.four_colour), make)


def draw_card(
    canvas: Canvas, card: Card | None, pose: Pose, turn: float = 1, size: float = 0
) -> None:
    """`turn` runs from 0, face down, to 1. A moving card is scaled from its resting `size`."""
    size = size or pose.height
    image = card_image(canvas, card if turn >= 0.5 else None, size)
    grown, squeezed = pose.height / size, abs(cos(turn * pi))
    smooth = image.height <= _SMOOTH_UP_TO
    target = (max(1, round(image.width * grown * squeezed)), max(1, round(image.height * grown)))
    if target != image.size:
        image = (pygame.transform.smoothscale if smooth else pygame.transform.scale)(image, target)
    if pose.angle == 90 and grown == squeezed == 1:
        key = ("sideways", turn >= 0.5 and card, size, canvas.four_colour)
        image = canvas.kept(key, partial(pygame.transform.rotate, image, 90))
    elif pose.angle % 90 and smooth:
        image = pygame.transform.rotozoom(image, pose.angle, 1)
    elif pose.angle:
        image = pygame.transform.rotate(image, pose.angle)
    canvas.blit(image, (pose.x, pose.y))


def draw_fan(canvas: Canvas, cards: tuple[Card, ...], centre: Point, height: float) -> None:
    """Cards held in a fan. They are turned as vectors, which keeps them sharp."""
    box = FRect(0, 0, 1.7 * height, 1.3 * height).move_to(center=centre)
    body = ""
    for place, card in enumerate(cards):
        lean = place - (len(cards) - 1) / 2
        face = _card_svg(card, canvas.four_colour).partition("\n")[2].removesuffix("</svg>\n")
        shade = '<rect x="-7" y="0" width="262" height="362" rx="24" opacity="0.28"/>'
        moved = f"translate({box.w / 2 + lean * height * 0.36} {box.h / 2}) rotate({lean * 17})"
        body += (
            f'<g transform="{moved} scale({height / 350}) translate(-125 -175)">{shade}{face}</g>'
        )
    canvas.svg(body, box)


def chips_for(amount: Decimal, spread: bool = False) -> list[str]:
    """Chips that add up to the amount, largest first. `spread` keeps some small ones for betting."""
    left = int(amount)
    counts = dict.fromkeys(DENOMINATIONS, 0)
    for value in DENOMINATIONS[1:] if spread else ():
        counts[value] = min(left // value, 5 if value == 5 else 3)
        left -= counts[value] * value
    for value in reversed(DENOMINATIONS):
        more, left = divmod(left, value)
        counts[value] = min(counts[value] + more, _MOST_OF_A_KIND)
    chips = [str(value) for value in reversed(DENOMINATIONS) for _ in range(counts[value])]
    return chips + ["change"] * (amount != int(amount))


def draw_column(
    canvas: Canvas, chips: list[str], foot: Point, width: float, opacity: float = 1
) -> None:
    """One stack, standing on `foot`."""
    if not chips:
        return
    rise = width * _CHIP_RISE

    def make() -> Surface:
        sides = [
            canvas.sprite(f"chips/{name}-{'ab'[n % 2]}", width) for n, name in enumerate(chips)
        ]
        pad, step = max(1, canvas.px(3)), max(1, canvas.px(rise))
        wide, tall = sides[0].width + 2 * pad, sides[0].height + 2 * pad
        image = images.blank((wide, tall + step * (len(chips) - 1)))
        radii = f'rx="{wide * 0.48}" ry="{tall * 0.38}"'
        oval = f'<ellipse cx="{wide / 2}" cy="{tall * 0.6}" {radii} opacity="0.3"/>'
        image.blit(
            images.rasterise(images.drawing(oval, wide, tall), (wide, tall)),
            (0, image.height - tall),
        )
        for n, side in enumerate(sides):
            image.blit(side, (pad, pad + step * (len(chips) - 1 - n)))
        return image

    image = canvas.kept((tuple(chips), width), make)
    canvas.blit(
        image, (foot[0], foot[1] + 0.34 * width + 3 - image.height / canvas.page.scale / 2), opacity
    )


def draw_stake(canvas: Canvas, amount: Decimal | int, foot: Point, opacity: float = 1) -> None:
    """A bet: mixed chips with the largest at the bottom, in as many low stacks as it needs."""
    chips = chips_for(Decimal(amount))
    tallest = max(4, -(-len(chips) // 3))
    columns = [chips[at : at + tallest] for at in range(0, len(chips), tallest)]
    for place, column in enumerate(columns):
        side = place - (len(columns) - 1) / 2
        draw_column(canvas, column, (foot[0] + side * 26, foot[1] + 3 * (place % 2)), 38, opacity)


def draw_bank(canvas: Canvas, amount: Decimal, foot: Point, width: float = 31) -> None:
    """The player's chips, sorted into a cluster of five stacks at most."""
    chips = chips_for(amount, spread=True)
    columns = [[chip for chip in chips if chip == kind] for kind in dict.fromkeys(chips)]
    while len(columns) > 5:
        place = min(range(len(columns) - 1), key=lambda n: len(columns[n]) + len(columns[n + 1]))
        columns[place : place + 2] = [columns[place] + columns[place + 1]]
    middle = (len(columns) - 1) / 2
    for place in sorted(range(len(columns)), key=lambda n: n % 2):
        at = (foot[0] + (place - middle) * width * 0.48, foot[1] + (place % 2 - 0.5) * width * 0.42)
        draw_column(canvas, columns[place], at, width)

"""A card's picture, at rest and in flight."""

from functools import partial
from math import cos, pi
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.engine.cards import Card
from game.ui.graphics import images
from game.ui.graphics.canvas import Canvas, Point

CARD_SHAPE = 5 / 7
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


def _card_svg(canvas: Canvas, card: Card | None) -> str:
    svg = images.sprite_svg(f"cards/{card or 'back'}")
    for ink, stand_in in canvas.inks:
        svg = svg.replace(ink, stand_in)
    return svg


def card_image(canvas: Canvas, card: Card | None, height: float) -> Surface:
    """A card with its shadow. None is the back."""
    tall = canvas.px(height)

    def make() -> Surface:
        face = images.rasterise(_card_svg(canvas, card), (tall, tall))
        blur = max(1, tall // 18)
        image = canvas.kept(
            ("card shadow", tall), lambda: images.shadow(face.size, blur, 150)
        ).copy()
        image.blit(face, (blur, blur * 2 // 3))
        return image

    return canvas.kept((card, tall, canvas.inks), make)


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
        key = ("sideways", turn >= 0.5 and card, size, canvas.inks)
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
        face = _card_svg(canvas, card).partition("\n")[2].removesuffix("</svg>\n")
        shade = '<rect x="-7" y="0" width="262" height="362" rx="24" opacity="0.28"/>'
        moved = f"translate({box.w / 2 + lean * height * 0.36} {box.h / 2}) rotate({lean * 17})"
        body += (
            f'<g transform="{moved} scale({height / 350}) translate(-125 -175)">{shade}{face}</g>'
        )
    canvas.svg(body, box)

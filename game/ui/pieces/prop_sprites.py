"""This module draws props that stand on the felt, from pictures rendered from the player's seat."""

from math import cos, radians, sin
from typing import NamedTuple

import pygame
from pygame import FRect

from game.ui.graphics import images
from game.ui.graphics.canvas import Canvas, Point
from game.ui.pieces.cards import card_body
from game.ui.pieces.perspective import TILT

Spot = tuple[float, float, float]  # to the thing's right, to its back, and up from the felt
FINENESS = 4  # of the pictures, in pixels to a point


class PropSprite(NamedTuple):
    canvas: Canvas
    centre: Point
    turn: float = 0  # degrees anticlockwise, as in its pictures
    grown: float = 1

    def _offset(self, spot: Spot) -> Point:
        (right, back, up) = spot
        turn = radians(self.turn)
        tilt = radians(TILT)
        away = right * sin(turn) + back * cos(turn)
        return (
            self.grown * (right * cos(turn) - back * sin(turn)),
            -self.grown * (away * cos(tilt) + up * sin(tilt)),
        )

    def _at(self, spot: Spot) -> Point:
        x, y = self._offset(spot)
        return self.centre[0] + x, self.centre[1] + y

    def draw(self, piece: str, spot: Spot = (0, 0, 0)) -> None:
        """Draw one piece of the prop, with its origin, which is its picture's middle, at `spot`."""
        zoom = self.grown * self.canvas.page.scale / FINENESS

        def make() -> pygame.Surface:
            picture = images.picture(f"props/{piece}.bmp")
            return pygame.transform.smoothscale(
                picture, [max(2, 2 * round(side * zoom / 2)) for side in picture.size]
            )

        self.canvas.blit(self.canvas.lasting_cache.cached((piece, zoom), make), self._at(spot))

    def draw_flat(self, body: str, size: Point, middle: Spot, wide: Spot, tall: Spot) -> None:
        """Draw SVG of `size`, laid so that its top edge runs along `wide` and its side along `tall`."""
        (a, b), (c, d) = self._offset(wide), self._offset(tall)
        box = FRect(0, 0, abs(a) + abs(c) + 2, abs(b) + abs(d) + 2)
        matrix = (a / size[0], b / size[0], c / size[1], d / size[1])
        matrix_text = " ".join(
            f"{term:.3f}" for term in (*matrix, (box.w - a - c) / 2, (box.h - b - d) / 2)
        )
        self.canvas.svg(
            f'<g transform="matrix({matrix_text})">{body}</g>', box.move_to(center=self._at(middle))
        )

    def draw_card_back(self, middle: Spot, wide: Spot, tall: Spot) -> None:
        self.draw_flat(card_body(self.canvas, None), (250, 350), middle, wide, tall)

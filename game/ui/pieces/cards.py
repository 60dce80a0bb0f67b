"""This module draws playing cards: at rest, in flight and turning over."""

from collections.abc import Sequence
from math import cos, pi, radians, sin
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.engine.cards import RANKS, SUITS, Card
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point, repeatable
from game.ui.graphics.easing import along_arc
from game.ui.graphics.theme import Colour
from game.ui.pieces.colours import CUT_CARD, back_of
from game.ui.pieces.perspective import NARROWING, laid_roughly, laid_smoothly, squashed
from game.ui.wording import speech

CARD_SHAPE = 5 / 7
CARD_HEIGHT = 116
# In pixels. A smaller card is turned from a picture twice its size, to stay sharp.
_DOUBLED_UP_TO = 240
# In pixels. A card is laid on the felt from a picture of at least this height.
_LAID_FROM = 200
_SLICES = 24  # of a card that is turning over, or slanting in flight
_EDGE_PAPER = "#f1e9d2"
_EDGE_LINE = "#8d8266"
_DIMMEST = (224, 220, 208)  # warm, as ivory is in shade


class Pose(NamedTuple):
    x: float
    y: float
    height: float
    angle: float = 0
    lying: float = 0  # 1 on the felt, and 0 when it faces the player
    slant: float = 0  # see perspective.slant_at

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def flown_towards(self, other: "Pose", share: float) -> "Pose":
        """Return the pose that is a share of the way to another, along an arc."""
        x, y = along_arc((self.x, self.y), (other.x, other.y), share, 0.14)
        return self.towards(other, share)._replace(x=x, y=y)

    @property
    def box(self) -> FRect:
        """The rectangle that the card appears to fill, ignoring its skew and slant."""
        size = (self.height * CARD_SHAPE, self.height)
        wide, tall = size[::-1] if abs(self.angle) > 45 else size
        return FRect(0, 0, wide, tall * squashed(self.lying)).move_to(center=(self.x, self.y))


def card_svg(canvas: Canvas, card: Card | None) -> str:
    svg = images.sprite_svg(f"cards/{card or back_of(canvas.inks)}")
    for ink, replacement in canvas.inks:
        svg = svg.replace(ink, replacement)
    return svg


def card_body(canvas: Canvas, card: Card | None) -> str:
    """Return a card's SVG elements, 250 by 350, to go inside another drawing."""
    return card_svg(canvas, card).partition("\n")[2].removesuffix("</svg>\n")


def card_image(canvas: Canvas, card: Card | None) -> Surface:
    """Return the picture from which every size and angle of a card is made. None is the back."""
    tall = max(2, canvas.px(CARD_HEIGHT))
    tall *= 2 if tall <= _DOUBLED_UP_TO else 1

    def make() -> Surface:
        face = images.rasterise(card_svg(canvas, card), (tall, tall))
        image = images.blank((face.width + 4, face.height + 4))  # a clear edge turns smoothly
        image.blit(face, (2, 2))
        return image

    return canvas.lasting_cache.cached((card, tall, canvas.inks), make)


def _zoom(canvas: Canvas, image: Surface, height: float) -> float:
    return canvas.px(height) / (image.height - 4)


def _turned_height(canvas: Canvas, pose: Pose) -> int:
    return max(canvas.px(pose.height), _LAID_FROM if pose.lying else 0)


def turned_image(canvas: Canvas, card: Card | None, pose: Pose) -> Surface:
    """Return a card scaled and rotated, which is the first half of the work of `resting_image`."""
    tall = _turned_height(canvas, pose)

    def make() -> Surface:
        image = card_image(canvas, card)
        return pygame.transform.rotozoom(image, pose.angle, tall / (image.height - 4))

    return canvas.cached((card, tall, pose.angle, canvas.inks), make)


def resting_image(canvas: Canvas, card: Card | None, pose: Pose) -> Surface:
    def make() -> Surface:
        turned = turned_image(canvas, card, pose)
        zoom = canvas.px(pose.height) / _turned_height(canvas, pose)
        return laid_smoothly(turned, pose.slant, canvas.page.scale, pose.lying, zoom)

    key = (card, canvas.px(pose.height), pose.angle, pose.lying, pose.slant, canvas.inks)
    return canvas.cached(key, make) if pose.lying else turned_image(canvas, card, pose)


def draw_halo(canvas: Canvas, pose: Pose, colour: Colour, blur: float, opacity: float = 1) -> None:
    """Draw light or shade around a card, in its shape."""
    size = (canvas.px(pose.height * CARD_SHAPE) + 1, canvas.px(pose.height) + 1)
    angle, slant = 5 * round(pose.angle / 5), round(pose.slant * 25) / 25

    def make() -> Surface:
        halo = images.shadow(size, max(1, canvas.px(blur)), colour)
        return _roughly_posed(canvas, halo, pose._replace(angle=angle, slant=slant))

    key = ("halo", size, angle, slant, pose.lying, colour, blur)
    canvas.blit(canvas.cached(key, make), (pose.x, pose.y), opacity)


def _roughly_posed(canvas: Canvas, image: Surface, pose: Pose) -> Surface:
    """Rotate a picture and lay it on the felt, quickly and without smoothing."""
    if abs(pose.angle) > 2.5:
        image = pygame.transform.rotate(image, pose.angle)
    if not pose.lying:
        return image
    image = pygame.transform.scale_by(image, (1, squashed(pose.lying)))
    narrowing = pose.lying * NARROWING / canvas.page.scale
    return laid_roughly(image, pose.slant, narrowing, -(-image.height // _SLICES))


@repeatable
def draw_resting(
    canvas: Canvas, card: Card | None, pose: Pose, dimmed: float = 0, shadow: bool = True
) -> None:
    def make_dim() -> Surface:
        red, green, blue = (255 - (255 - level) * shade // 2 for level in _DIMMEST)
        return images.shaded(image, (red, green, blue))

    image = resting_image(canvas, card, pose)
    if shade := round(2 * dimmed):
        image = canvas.cached((image, shade), make_dim)
    if shadow:
        draw_halo(canvas, pose._replace(x=pose.x - 0.5, y=pose.y + 2), theme.SHADOW, 5)
    canvas.blit(image, (pose.x, pose.y))


def draw_moving(
    canvas: Canvas, card: Card | None, pose: Pose, turn: float = 1, lift: float = 0, cards: int = 1
) -> None:
    """Draw a card in motion, unsmoothed, since the eye cannot tell and a frame has no time for it.

    `turn` runs from 0, face down, to 1, and `lift` from the felt to the top of a flight.
    """
    image = card_image(canvas, card if turn >= 0.5 else None)
    flat = abs(cos(turn * pi))
    lift = max(lift, sin(turn * pi))
    zoom = _zoom(canvas, image, pose.height * (1 + 0.07 * lift))
    size = (max(1, round(image.width * zoom * flat)), max(1, round(image.height * zoom)))
    if abs(pose.angle) < 25 or abs(pose.angle) > 65:
        under = pose._replace(height=8 * round(pose.height / 8), lying=round(pose.lying)).box
        under.scale_by_ip(max(0.2, round(flat * 5) / 5), 1)
        canvas.shadow(under.move(8 * lift, 8 * lift), 6 if lift < 0.2 else 12, 1 - 0.3 * lift)
    if flat < 0.98:
        image = _tilted(image, size, 0.09 * sin(turn * pi) * (1 if turn < 0.5 else -1))
    else:
        image = pygame.transform.scale(image, size)
    image = _roughly_posed(canvas, image, pose)
    for depth in reversed(range(cards)):
        canvas.blit(image, (pose.x + 1.5 * depth, pose.y - 3 * lift + 2.5 * depth))


def _tilted(image: Surface, size: tuple[int, int], nearer: float) -> Surface:
    """Return a card in mid-turn: one edge is `nearer` and so taller, and it darkens as it stands up."""
    flat = pygame.transform.scale(image, size)
    result = images.blank((size[0], round(size[1] * (1 + abs(nearer))) + 1))
    step = -(-size[0] // _SLICES)
    for left in range(0, size[0], step):
        width = min(step, size[0] - left)
        height = max(1, round(size[1] * (1 + nearer * (2 * left / size[0] - 1))))
        target = result.subsurface((left, (result.height - height) // 2, width, height))
        pygame.transform.scale(flat.subsurface((left, 0, width, size[1])), target.size, target)
    light = round(255 * (1 - 2.4 * abs(nearer)))
    return images.shaded(result, (light, light, light))


def draw_edges(canvas: Canvas, pose: Pose, thickness: float) -> None:
    """Draw the edges of a packet of cards at `pose`. Its top card belongs `thickness` higher."""
    wide = pose.height * CARD_SHAPE
    lean = -pose.angle
    box = FRect(0, 0, 1.5 * wide, 1.2 * pose.height).move_to(center=(pose.x, pose.y))

    def make() -> Surface:
        card = f'<rect x="{-wide / 2}" y="{-pose.height / 2}" width="{wide}" height="{pose.height}" rx="6"'
        paper = f'fill="{_EDGE_PAPER}" stroke="{_EDGE_LINE}" stroke-width="0.7"'
        placed = f"scale({canvas.page.scale}) translate({box.w / 2} {box.h / 2}) rotate({lean})"
        size = canvas.pixels(box).size
        one_card = images.rasterise(
            images.drawing(f'{card} {paper} transform="{placed}"/>', *size), size
        )
        return laid_smoothly(one_card, pose.slant, canvas.page.scale)

    def stacked() -> Surface:
        one_card = canvas.cached(("edge", pose.height, lean), make)
        step = max(1, canvas.px(2.2))
        image = images.blank((one_card.width, one_card.height + rise))
        image.fblits((one_card, (0, up)) for up in range(rise, 0, -step))
        return image

    rise = canvas.px(thickness)
    image = canvas.cached(("edges", pose.height, lean, rise), stacked)
    canvas.blit(image, (pose.x, pose.y - thickness / 2))


def draw_cut_card(canvas: Canvas, pose: Pose) -> None:
    pose = pose._replace(height=4 * round(pose.height / 4), angle=7 * round(pose.angle / 7))

    def make() -> Surface:
        size = (canvas.px(2 * pose.height * CARD_SHAPE), canvas.px(2 * pose.height))
        card = images.blank((size[0] + 8, size[1] + 8))
        card.blit(images.rounded(size, canvas.px(8), CUT_CARD[0]), (4, 4))
        card.blit(images.rounded(size, canvas.px(8), CUT_CARD[1], max(1, canvas.px(2))), (4, 4))
        inner = (max(1, size[0] - canvas.px(14)), max(1, size[1] - canvas.px(14)))
        line = images.rounded(inner, canvas.px(4), CUT_CARD[1], max(1, canvas.px(1.5)))
        logo = images.shaded(canvas.sprite("emblem", 1.05 * pose.height), CUT_CARD[1])
        for mark in (line, logo):
            card.blit(mark, mark.get_rect(center=card.get_rect().center))
        return laid_smoothly(pygame.transform.rotozoom(card, pose.angle, 0.5), 0, canvas.page.scale)

    draw_halo(canvas, pose._replace(y=pose.y + 1.5, slant=0), theme.SHADOW, 4, 0.7)
    canvas.blit(canvas.cached(("cut card", pose.height, pose.angle), make), (pose.x, pose.y))


def draw_small(canvas: Canvas, card: Card | None, pose: Pose) -> None:
    """Draw a card for an illustration. It is rotated as a vector, which keeps it sharp at any size."""
    lean = abs(sin(radians(pose.angle)))
    wide, tall = pose.height * (CARD_SHAPE + lean + 0.09), pose.height * (1.1 + CARD_SHAPE * lean)
    shade = "".join(
        f'<rect x="{-out}" y="{4 - out}" width="{250 + 2 * out}" '
        f'height="{350 + 2 * out}" rx="{17 + out}" opacity="0.11"/>'
        for out in (10, 6, 3)
    )
    moved = (
        f"translate({wide / 2:.1f} {tall / 2:.1f}) rotate({-pose.angle}) "
        f"scale({pose.height / 350}) translate(-125 -175)"
    )
    canvas.svg(
        f'<g transform="{moved}">{shade}{card_body(canvas, card)}</g>',
        FRect(0, 0, wide, tall).move_to(center=(pose.x, pose.y)),
    )


def faces(values: Sequence[int], first_suit: int) -> tuple[Card, ...]:
    """Return cards with these values, to illustrate a hand whose suits do not matter."""
    return tuple(
        Card(RANKS[value - 1] + SUITS[(first_suit + place) % len(SUITS)])
        for place, value in enumerate(values)
    )


def draw_row(
    canvas: Canvas, cards: tuple[Card | None, ...], centre: Point, height: float, room: float
) -> None:
    canvas.describe(speech.cards(cards), centre)
    step = min(0.52 * height, (room - height * CARD_SHAPE) / max(len(cards) - 1, 1))
    for place, card in enumerate(cards):
        x = centre[0] + step * (place - (len(cards) - 1) / 2)
        draw_small(canvas, card, Pose(x, centre[1], height, 1.5 if place % 2 else -1.5))

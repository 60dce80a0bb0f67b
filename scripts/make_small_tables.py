"""Paint sprites/tables/: the game's own table, seen from across the room under its lamp."""

import numpy as np
import pygame
from make_art import SPRITES
from numpy.typing import NDArray
from pygame import Surface

from game.engine.cards import parse_cards
from game.ui.graphics import images
from game.ui.graphics.canvas import Canvas, Point
from game.ui.table_view import layout
from game.ui.table_view.cards import Pose, draw_small
from game.ui.table_view.chips import draw_column
from game.ui.table_view.discards import draw_holder
from game.ui.table_view.furniture import draw_table
from game.ui.table_view.shoe import draw_shoe

Pixels = NDArray[np.float64]  # by x, y and channel, from 0 to 1, with colour already times opacity
# For each felt: the dealer's cards, the hands in front, and the chips that they stake.
SCENES = {
    "red": ("QS", ("KD 9C", "AH KC", "JS TH"), ("25", "100", "5")),
    "blue": ("KH", ("9S TD", "QD KS", "JC 8H"), ()),
    "green": ("KS", ("8H 8C", "JH AS", "QD TC"), ("5", "500", "100")),
}
_SEATS = ((-275, 290, -24), (0, 340, 0), (275, 290, 24))  # right, down and turn
WIDTH, HEIGHT = 1200, 760  # it is painted at twice its final size
_TOP_VIEW = (1600, 900)
# The camera: its distance from the far edge, its lens, its horizon and its height above the felt.
_EYE, _LENS, _HORIZON, _ELEVATION = 1700, 1720, -830, 870
_SKIRT = 50


def _pixels(image: Surface) -> Pixels:
    alpha = pygame.surfarray.array_alpha(image)[..., None] / 255
    return np.concatenate([pygame.surfarray.array3d(image) / 255 * alpha, alpha], axis=2)


def _surface(pixels: Pixels) -> Surface:
    image = images.blank((pixels.shape[0], pixels.shape[1]))
    colour = pixels[..., :3] / np.maximum(pixels[..., 3:], 1e-6)
    pygame.surfarray.pixels3d(image)[:] = np.clip(colour * 255, 0, 255)
    pygame.surfarray.pixels_alpha(image)[:] = np.clip(pixels[..., 3] * 255, 0, 255)
    return image


def _over(top: Pixels, under: Pixels) -> Pixels:
    blended: Pixels = top + under * (1 - top[..., 3:])
    return blended


def _drawn(body: str, blur: int = 0) -> Pixels:
    image = images.rasterise(images.drawing(body, WIDTH, HEIGHT), (WIDTH, HEIGHT))
    return _pixels(pygame.transform.gaussian_blur(image, blur) if blur else image)


def _seen_at(right: float, down: float) -> Point:
    """Where a point of the felt falls in the picture."""
    distance = _EYE - down
    return WIDTH / 2 + _LENS * right / distance, _HORIZON + _ELEVATION * _LENS / distance


def _from_above(colour: str) -> tuple[Pixels, float]:
    canvas = Canvas(Surface(_TOP_VIEW, 0, 32))
    page = canvas.page
    draw_table(canvas, colour)
    for inset in (205, 235):
        arc = [(x * page.scale, y * page.scale) for x, y in layout.outline(page, -inset)[4:-4]]
        pygame.draw.lines(canvas.surface, "#c9a95e", False, arc, 3)
    canvas.blit(canvas.sprite("props/tray", 360), layout.at(page, 0, 76))
    draw_shoe(canvas, layout.at(page, 340, 150), 0.8, 0.6, 1.25)
    draw_holder(canvas, layout.at(page, -345, 160), 0.3, 6, 1.15)
    upcard, hands, _ = SCENES[colour]
    for lean, card in zip((-1, 1), (*parse_cards(upcard), None), strict=True):
        draw_small(canvas, card, Pose(*layout.at(page, 48 * lean, 170), 124))
    for (across, down, turn), hand in zip(_SEATS, hands, strict=True):
        for lean, card in zip((-1, 1), parse_cards(hand), strict=True):
            at = layout.at(page, across + 34 * lean, down - 0.55 * turn * lean)
            draw_small(canvas, card, Pose(*at, 150, turn - 5 * lean))
    edge = [
        (x, y + 12 * (y < layout.BACK_EDGE + 5)) for x, y in layout.outline(page, layout.RAIL - 1)
    ]
    (left, _), (right, _), back = edge[0], edge[-1], layout.BACK_EDGE - 11
    mask = images.blank(_TOP_VIEW)
    shape = [
        (left + 14, back + 7),
        (left + 40, back),
        (right - 40, back),
        (right - 14, back + 7),
        *edge[::-1],
    ]
    pygame.draw.polygon(mask, "white", [(x * page.scale, y * page.scale) for x, y in shape])
    pixels = _pixels(mask)
    pixels[..., :3] *= (pygame.surfarray.array3d(canvas.surface) / 255) ** 0.84  # a lamp of its own
    return pixels, page.scale


def _in_perspective(top: Pixels, scale: float) -> Pixels:
    across, down = np.meshgrid(np.arange(WIDTH), np.arange(HEIGHT), indexing="ij")
    distance = _ELEVATION * _LENS / (down - _HORIZON)
    x = top.shape[0] / 2 + (across - WIDTH / 2) * distance / _LENS * scale
    y = (_EYE - distance) * scale
    seen: Pixels = top[
        np.clip(x, 0, top.shape[0] - 1).astype(int), np.clip(y, 0, top.shape[1] - 1).astype(int)
    ]
    return seen


def _pool(x: float, y: float, wide: float, tall: float) -> Pixels:
    across, down = np.meshgrid(np.arange(WIDTH), np.arange(HEIGHT), indexing="ij")
    pool: Pixels = np.exp(-(((across - x) / wide) ** 2) - ((down - y) / tall) ** 2)[..., None]
    return pool


def _skirt(top: Pixels) -> Pixels:
    """Polished wood between two brass lines, hanging from the rail."""
    skirt, sheen = np.zeros_like(top), 0.3 + 0.9 * _pool(WIDTH * 0.44, HEIGHT * 0.6, 330, 9000)
    grain = np.random.default_rng(4).uniform(0.86, 1.08, _SKIRT + 1)
    for drop in range(_SKIRT, 0, -1):
        brass = drop in (13, 14, 15) or drop > _SKIRT - 4
        paint = np.array([0.86, 0.7, 0.36] if brass else [0.4, 0.21, 0.09]) * grain[drop]
        alpha = np.roll(top[..., 3:], drop, axis=1)
        light = sheen * (0.25 if drop < 11 else 1)
        skirt = _over(np.concatenate([alpha * paint * light, alpha], axis=2), skirt)
    return skirt


def _pedestal() -> str:
    flutes = "".join(f"M{600 + 56 * n} 480V{662 - 1.3 * n * n}" for n in range(-4, 5))
    return (
        images.gradient("drum", ("#1c0e06", "#6e3f1e", "#160a04"), across=True)
        + '<path d="M320 420V622Q600 712 880 622V420Z" fill="url(#drum)"/>'
        f'<path d="{flutes}" stroke="#000000" stroke-width="5" opacity="0.5"/>'
        '<path d="M316 622Q600 712 884 622" fill="none" stroke="#8a6c34" stroke-width="11"/>'
    )


def _stool(x: float, seat: float, size: float) -> str:
    """Buttoned leather on a brass column."""
    return (
        images.gradient("brass", ("#3a280c", "#f3dc9a", "#a87d32", "#2e2008"), across=True)
        + images.gradient("side", ("#2a060b", "#8c1a28", "#5a0f19", "#1c0407"), across=True)
        + images.gradient("seat", ("#d2414c", "#9c1e2c"))
        + f'<g transform="translate({x} {seat}) scale({size})">'
        '<ellipse cy="166" rx="74" ry="19" opacity="0.5"/>'
        '<ellipse cy="158" rx="56" ry="16" fill="url(#brass)"/>'
        '<rect x="-9" y="40" width="18" height="118" fill="url(#brass)"/>'
        '<ellipse cy="112" rx="46" ry="13" fill="none" stroke="#b98f3c" stroke-width="6"/>'
        '<ellipse cy="34" rx="80" ry="35" fill="url(#brass)"/>'
        '<path d="M-84 0V24A84 37 0 0 0 84 24V0Z" fill="url(#side)"/>'
        '<ellipse rx="84" ry="37" fill="url(#seat)" stroke="#e6777a" stroke-width="2"/>'
        '<path d="M-58 0H58M-30 -21L30 21M30 -21L-30 21" stroke="#5a0f19" stroke-width="3" opacity="0.5"/>'
        '<ellipse rx="8" ry="4.5" fill="#e2bd6b"/></g>'
    )


def small_table(colour: str) -> Surface:
    top = _in_perspective(*_from_above(colour))
    top[..., :3] = np.minimum(
        top[..., :3] * (1.0 + 0.2 * _pool(600, 250, 400, 230) * [1, 0.95, 0.8]), top[..., 3:]
    )
    scene = _drawn('<ellipse cx="600" cy="630" rx="520" ry="74" opacity="0.85"/>', blur=26)
    for layer in (
        _drawn(_pedestal()),
        _drawn('<ellipse cx="600" cy="480" rx="290" ry="70"/>', 22),
        _skirt(top),
        top,
        _drawn(
            _stool(150, 478, 1)
            + _stool(1050, 478, 1)
            + _stool(420, 552, 1.08)
            + _stool(780, 552, 1.08)
        ),
    ):
        scene = _over(layer, scene)
    stacks = Canvas(images.blank((WIDTH, HEIGHT)))
    places = ((-160, 385), (118, 425), (190, 370))
    for chip, place, height in zip(SCENES[colour][2], places, (4, 6, 3), strict=False):
        x, y = _seen_at(*place)
        draw_column(stacks, [chip] * height, (x / stacks.page.scale, y / stacks.page.scale), 48)
    scene = _over(_pixels(stacks.surface), scene)
    return pygame.transform.smoothscale_by(_surface(scene), 0.5)


if __name__ == "__main__":
    pygame.font.init()
    (SPRITES / "tables").mkdir(exist_ok=True)
    for colour in SCENES:
        pygame.image.save(small_table(colour), SPRITES / "tables" / f"{colour}.bmp")

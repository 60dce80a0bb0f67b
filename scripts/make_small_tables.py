"""Paint sprites/tables/: the game's own table, seen from across the room under its lamp."""

import numpy as np
import pygame
from make_art import SPRITES
from numpy.typing import NDArray
from pygame import Surface

from game.engine.cards import parse_cards
from game.engine.rules import DEFAULT_TABLE
from game.ui.graphics import images
from game.ui.graphics.canvas import Canvas, Point
from game.ui.table_view import layout
from game.ui.table_view.cards import Pose, draw_small
from game.ui.table_view.chips import draw_column
from game.ui.table_view.discards import draw_holder
from game.ui.table_view.furniture import draw_table
from game.ui.table_view.shoe import draw_shoe

Pixels = NDArray[np.float64]  # by x, y and channel, from 0 to 1, with colour already times opacity
# For each felt: its table, a good hand there, and its stacks of chips.
SCENES = {
    "red": ("aces-high", "AH KC", ("100", "25", "5")),
    "blue": ("classic", "QD KS", ()),
    "green": (DEFAULT_TABLE, "JH AS", ("500", "100", "25")),
    "purple": (DEFAULT_TABLE, "KD AC", ("100", "500", "5")),
}
WIDTH, HEIGHT = 1200, 860  # it is painted at twice its final size
_TOP_VIEW = (1600, 900)
# The camera: its distance from the far edge, its lens, its horizon and its height above the felt.
_EYE, _LENS, _HORIZON, _ELEVATION = 1700, 1720, -640, 870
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


def _from_above(colour: str, hand: str) -> tuple[Pixels, float]:
    canvas = Canvas(Surface(_TOP_VIEW, 0, 32))
    page = canvas.page
    draw_table(canvas, colour)
    for inset in (70, 120):
        arc = [(x * page.scale, y * page.scale) for x, y in layout.outline(page, -inset)[4:-4]]
        pygame.draw.lines(canvas.surface, "#c9a95e", False, arc, 3)
    canvas.blit(canvas.sprite("props/tray", 360), layout.at(page, 0, 76))
    draw_shoe(canvas, layout.at(page, 340, 150), 0.8, 0.6, 1.25)
    draw_holder(canvas, layout.at(page, -345, 160), 0.3, 6, 1.15)
    for lean, card in zip((-1, 1), parse_cards(hand), strict=True):
        draw_small(canvas, card, Pose(*layout.at(page, 72 * lean, 288), 290, -9 * lean))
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
    skirt, sheen = np.zeros_like(top), 0.3 + 0.9 * _pool(WIDTH * 0.44, HEIGHT * 0.8, 330, 9000)
    grain = np.random.default_rng(4).uniform(0.86, 1.08, _SKIRT + 1)
    for drop in range(_SKIRT, 0, -1):
        brass = drop in (13, 14, 15) or drop > _SKIRT - 4
        paint = np.array([0.86, 0.7, 0.36] if brass else [0.4, 0.21, 0.09]) * grain[drop]
        alpha = np.roll(top[..., 3:], drop, axis=1)
        light = sheen * (0.25 if drop < 11 else 1)
        skirt = _over(np.concatenate([alpha * paint * light, alpha], axis=2), skirt)
    return skirt


def _pedestal() -> str:
    stops = "".join(
        f'<stop offset="{at}%" stop-color="{colour}"/>'
        for at, colour in ((0, "#24130a"), (42, "#8a5229"), (100, "#1c0e06"))
    )
    flutes = "".join(f"M{600 + 56 * n} 700V{812 - 1.3 * n * n}" for n in range(-4, 5))
    return (
        f'<linearGradient id="drum" x1="0%" y1="0%" x2="100%" y2="0%">{stops}</linearGradient>'
        '<path d="M320 620V772Q600 862 880 772V620Z" fill="url(#drum)"/>'
        f'<path d="{flutes}" stroke="#000000" stroke-width="5" opacity="0.5"/>'
        '<path d="M316 772Q600 862 884 772" fill="none" stroke="#8a6c34" stroke-width="11"/>'
    )


def _lamp() -> str:
    def blend(name: str, *colours: str) -> str:
        stops = "".join(
            f'<stop offset="{100 * n // (len(colours) - 1)}%" stop-color="{colour}"/>'
            for n, colour in enumerate(colours)
        )
        return f'<linearGradient id="{name}" x1="0%" y1="0%" x2="100%" y2="0%">{stops}</linearGradient>'

    return (
        blend("brass", "#4a3410", "#d9b25c", "#fff0bd", "#b98c3a", "#7a5a22", "#2e2008")
        + '<rect x="594" y="40" width="12" height="250" fill="url(#brass)"/>'
        + '<ellipse cx="600" cy="116" rx="128" ry="20" fill="#fff6d8"/>'
        + '<path d="M468 116Q480 44 580 34V18H620V34Q720 44 732 116Q600 84 468 116Z" fill="url(#brass)"/>'
        + '<circle cx="600" cy="16" r="12" fill="url(#brass)"/>'
    )


def small_table(colour: str) -> Surface:
    _, hand, chips = SCENES[colour]
    top = _in_perspective(*_from_above(colour, hand))
    top[..., :3] = np.minimum(
        top[..., :3] * (1.0 + 0.16 * _pool(600, 440, 400, 230) * [1, 0.95, 0.8]), top[..., 3:]
    )
    scene = _drawn('<ellipse cx="600" cy="770" rx="500" ry="62" opacity="0.85"/>', blur=26)
    for layer in (
        _drawn(_pedestal()),
        _drawn('<ellipse cx="600" cy="660" rx="270" ry="66"/>', 22),
        _skirt(top),
    ):
        scene = _over(layer, scene)
    scene = _over(top, _over(_drawn(_lamp()), scene))
    stacks = Canvas(images.blank((WIDTH, HEIGHT)))
    for chip, place, height in zip(
        chips, ((-290, 300), (300, 280), (250, 350)), (6, 7, 4), strict=False
    ):
        x, y = _seen_at(*place)
        draw_column(stacks, [chip] * height, (x / stacks.page.scale, y / stacks.page.scale), 66)
    scene = _over(_pixels(stacks.surface), scene)
    beam = _drawn('<path d="M490 120H710L960 400H240Z" fill="#ffffff"/>', blur=30)[..., 3:]
    glow = 0.3 * beam * _pool(600, 110, 9000, 190) + 0.55 * _pool(600, 122, 150, 34)
    scene = _over(glow * [1, 0.88, 0.6, 1], scene)
    return pygame.transform.smoothscale_by(_surface(scene), 0.5)


if __name__ == "__main__":
    pygame.font.init()
    (SPRITES / "tables").mkdir(exist_ok=True)
    for colour in SCENES:
        pygame.image.save(small_table(colour), SPRITES / "tables" / f"{colour}.bmp")

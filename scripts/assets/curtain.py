"""This module shades sprites/curtain.png, the velvet curtain at the sides of a wide window."""

import numpy as np
import pygame

from assets import SPRITES

WIDE, TALL = 400, 1100
_FINER = 2  # it is worked out larger, and shrunk
_TIE = 0.64  # how far down the rope lies
_GATHERED = 0.46  # the cloth's width at the rope
_HEM = 0.66  # its width at the floor
_FOLDS = 8.5
_VELVET, _SHEEN, _GOLD = np.array([[0.4, 0.025, 0.05], [0.9, 0.26, 0.2], [0.95, 0.7, 0.28]])


def _edge(down: np.ndarray) -> np.ndarray:
    """Return how far across the cloth reaches at each height. It is narrowest at the rope."""
    above = _GATHERED + (0.93 - _GATHERED) * np.sqrt(np.clip(1 - (down / _TIE) ** 2, 0, 1)) ** 1.3
    below = _GATHERED + (_HEM - _GATHERED) * np.tanh(7 * np.clip(down - _TIE, 0, 1))
    return np.asarray(np.where(down < _TIE, above, below))


def _velvet(along: np.ndarray, down: np.ndarray) -> np.ndarray:
    """Return the cloth's colour at each point, with every fold lit from the table's side."""
    uneven = 1.1 * np.sin(11 * along + 1) + 0.7 * np.sin(23 * along + 3 * down)
    phase = np.pi * _FOLDS * along + 0.5 * uneven
    ridge = np.abs(np.sin(phase))
    slope = -np.cos(phase) * np.sign(np.sin(phase))
    lit = (0.1 + 0.9 * ridge**0.9) * (0.62 + 0.38 * slope)
    lamp = (0.3 + 0.7 * along**1.4) * (0.35 + 0.75 * np.exp(-(((down - 0.36) / 0.42) ** 2)))
    lamp *= 1 - 0.6 * np.exp(-(((down - _TIE) / 0.035) ** 2))
    sheen = np.exp(-(((slope - 0.6) / 0.28) ** 2))
    cloth = np.multiply.outer(1.25 * lit * lamp, _VELVET)
    return np.asarray(cloth + np.multiply.outer(0.2 * sheen * lamp**2, _SHEEN))


def curtain() -> pygame.Surface:
    across, down = np.meshgrid(*(np.linspace(0, 1, _FINER * side) for side in (WIDE, TALL)))
    along = across / _edge(down)
    colour = _velvet(np.clip(along, 0, 1), down)
    cloth = along < 1

    def gild(where: np.ndarray, shine: np.ndarray) -> None:
        colour[where] = np.multiply.outer(shine[where], _GOLD)
        cloth[where] = True

    braid = (along - 0.975) / 0.025
    gild(np.abs(braid) < 1, (0.52 + 0.14 * np.sin(520 * down + 2 * braid)) * (1.1 - 0.7 * down))
    reach = across / (_GATHERED + 0.02)
    for strand in (-1, 1):
        rope = (down - _TIE + 0.035 * (1 - reach) ** 2 - 0.007 * strand) / 0.007
        twist = np.abs(np.sin(95 * across + 1.2 * rope))
        rope = np.hypot(rope, np.clip(reach - 0.93, 0, 1) / 0.07)  # it turns out of sight
        roundness = np.sqrt(np.clip(1 - rope**2, 0, 1))
        gild(
            (np.abs(rope) < 1) & (reach < 1), roundness * (0.3 + 0.6 * twist) * (0.3 + 0.7 * reach)
        )
    hang = (down - _TIE - 0.012) / 0.14
    knob = 0.036 * np.sqrt(np.clip(1 - ((hang - 0.34) / 0.1) ** 2, 0, 1))
    half = np.maximum(np.where(hang < 0.43, 0.008, 0.02 + 0.036 * np.abs(hang) ** 0.7), knob)
    tassel = (across - _GATHERED + 0.03) / half
    threads = np.where(hang > 0.44, 0.7 + 0.3 * np.sin(19 * tassel), 1)
    shine = np.sqrt(np.clip(1 - tassel**2, 0, 1)) * (0.62 + 0.25 * tassel) * threads
    gild((hang > 0) & (hang < 1) & (np.abs(tassel) < 1), shine)

    shadow = 0.6 * np.clip(1 - (across - _edge(down)) / 0.07, 0, 1) ** 2
    pixels = np.dstack([colour * cloth[..., None], np.where(cloth, 1, shadow)])
    data = (255 * np.clip(pixels, 0, 1)).astype(np.uint8).tobytes()
    large = pygame.image.frombytes(data, (_FINER * WIDE, _FINER * TALL), "RGBA")
    return pygame.transform.smoothscale(large, (WIDE, TALL))


def make() -> None:
    pygame.image.save(curtain(), SPRITES / "curtain.png")

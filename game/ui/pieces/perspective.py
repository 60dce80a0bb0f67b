"""This module lays pictures on the felt as the player sees it: foreshortened, and narrower far away."""

from math import cos, radians, tanh

import pygame
from pygame import Surface

from game.ui.graphics import images

TILT = 33  # degrees, of the view from straight down
FORESHORTENED = cos(radians(TILT))
NARROWING = 0.00085  # the share of its width that a thing loses with each point up the page
_MOST_SLANT = 0.18  # any more, and an index is hard to read
_FINER = 3  # a row is placed to this part of a pixel, which keeps a slanting edge smooth


def slant_at(right: float) -> float:
    """Return the slant of a line that runs towards the player, so far `right` of the table's middle."""
    return round(_MOST_SLANT * tanh(right * NARROWING / _MOST_SLANT), 2)


def laid_roughly(
    image: Surface, slant: float, narrowing: float, strip: int, finer: int = 1
) -> Surface:
    """Return a picture in perspective, made by stretching and sliding each `strip` of rows.

    `narrowing` is the share of its width that is lost with each pixel upwards.
    """
    (wide, tall) = image.size
    middle = image.height / 2
    reach = finer * round((wide * (1 + narrowing * middle) + abs(slant) * tall) / 2 + 1)
    laid = images.blank((2 * reach, tall))
    scale = pygame.transform.scale
    for top in range(0, tall, strip):
        rows = min(strip, tall - top)
        down = top + rows / 2 - middle
        centre = reach + finer * slant * down
        half = finer * wide * (1 + narrowing * down) / 2
        left = round(centre - half)
        place = laid.subsurface(left, top, max(1, round(centre + half) - left), rows)
        scale(image.subsurface(0, top, wide, rows), place.size, place)
    return laid


def squashed(lying: float) -> float:
    """Return the share of its height that a thing shows. `lying` is 1 on the felt, and 0 upright."""
    return 1 - (1 - FORESHORTENED) * lying


def laid_smoothly(
    image: Surface, slant: float, scale: float, lying: float = 1, zoom: float = 1
) -> Surface:
    """Return a picture as it looks on the felt, shrunk by `zoom`, at `scale` pixels to a point."""
    tall = squashed(lying)
    slant = slant * tall
    narrowing = lying * NARROWING * tall * zoom / scale
    steepest = abs(slant) + narrowing * image.width / 2  # of its two sides
    fine = laid_roughly(image, slant, narrowing, max(1, round(1 / (_FINER * steepest))), _FINER)
    size = (round(fine.width * zoom / _FINER), round(fine.height * zoom * tall))
    return pygame.transform.smoothscale(fine, size)

"""This module draws chips, singly and in stacks."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import accumulate, pairwise
from math import inf

import pygame
from pygame import Surface

from game import language
from game.language import trc
from game.ui.graphics import fonts, images, theme
from game.ui.graphics.canvas import Canvas, Point, repeatable
from game.ui.graphics.easing import along_arc
from game.ui.pieces import colours
from game.ui.pieces.colours import CHIP_TILT

DENOMINATIONS = tuple(int(name) for name in colours.CHIP_COLOURS if name.isdigit())
CHIP_WIDTH = 44
_BANK_CHIP_WIDTH = 30
_RISE_IN_THE_BANK = 11  # a taller stack would cross the console's edge
_FEWEST_STACKS = 3  # the bank's stacks are not joined into fewer
_CHIP_RISE = 0.1  # of a chip's width
CHIP_THICKNESS = CHIP_WIDTH * _CHIP_RISE
_MOST_OF_A_KIND = 20  # reached only by fortunes of many millions
# A payout is not broken into chips that are more than this many times smaller than it.
_MOST_TIMES_SMALLER = 20
_IN_SHADE = "#8c8072"
_TALLEST_PAID = 6
# Where the stacks stand in a pile of two kinds of chip, and in one of three.
_PILE_OFFSETS = (((-19, -3), (19, 4)), ((-33, -4), (33, -4), (0, 7)))


def chips_for(amount: Decimal, spread: bool = False) -> list[str]:
    """Return chips that add up to the amount, largest first. `spread` keeps small ones for betting."""
    return list(_chips_for(amount, spread))


@lru_cache(maxsize=64)
def _chips_for(amount: Decimal, spread: bool) -> tuple[str, ...]:
    left = int(amount)
    counts = dict.fromkeys(DENOMINATIONS, 0)
    for value in DENOMINATIONS[1:] if spread else ():
        counts[value] = min(left // value, 5 if value == 5 else 3)
        left -= counts[value] * value
    for value in reversed(DENOMINATIONS):
        more, left = divmod(left, value)
        counts[value] = min(counts[value] + more, _MOST_OF_A_KIND)
    chips = [str(value) for value in reversed(DENOMINATIONS) for _ in range(counts[value])]
    return (*chips, "change") if amount != int(amount) else tuple(chips)


def counted_out(amount: Decimal, most: int) -> list[str]:
    """Return the amount in mixed chips, up to `most` of them, so that a large win is a large pile.

    It is not broken into chips that would look tiny beside it.
    """
    chips = Counter(chips_for(amount))
    fine = [
        larger
        for value, larger in pairwise(DENOMINATIONS[1:])
        if value * _MOST_TIMES_SMALLER >= amount
    ]
    while large := [value for value in fine if chips[str(value)]]:
        broken = max(large, key=lambda value: (chips[str(value)], value))
        smaller = DENOMINATIONS[DENOMINATIONS.index(broken) - 1]
        if chips.total() + broken // smaller - 1 > most:
            break
        chips.update({str(broken): -1, str(smaller): broken // smaller})
    return sorted(chips.elements(), key=lambda chip: -int(chip) if chip.isdigit() else 0)


def _chip_label(chip: str) -> str:
    if not chip.isdigit():
        return {
            "change": "½",
            "tally-win": trc("initial of Wins, on a chip", "W"),
            "tally-loss": trc("initial of Dealer, on a chip", "D"),
            "tally-push": trc("initial of Pushes, on a chip", "P"),
        }[chip]
    return f"{language.number(int(chip) / 1000, 'g')}K" if int(chip) >= 1000 else chip


def _with_value(
    canvas: Canvas, sprite: str, chip: str, width: float, tilt: float, middle: float
) -> Surface:
    """Return a chip's sprite with its value printed on it.

    `middle` is how far down the face's centre lies, as a share of the width.
    """

    def make() -> Surface:
        image = canvas.sprite(sprite, width).copy()
        text = _chip_label(chip)
        large = fonts.font(theme.LABEL.face, 48).render(text, True, theme.INK)
        large = large.subsurface(large.get_bounding_rect())
        tall = image.width * (0.29 if tilt == 1 else 0.25)
        wide = min(0.5 * image.width, tall * large.width / large.height * (1 if tilt == 1 else 1.1))
        value = pygame.transform.smoothscale(large, (max(1, round(wide)), max(1, round(tall))))
        image.blit(value, value.get_rect(center=(image.width / 2, image.width * middle)))
        return image

    return canvas.lasting_cache.cached(("valued", sprite, width, language.current()), make)


def prepare_chip(canvas: Canvas, chip: str) -> None:
    """Cache a chip's pictures in spare time, so that no animated frame has to make them."""
    for width in (CHIP_WIDTH, _BANK_CHIP_WIDTH):
        for turn in "ab":
            _with_value(canvas, f"chips/{chip}-{turn}", chip, width, CHIP_TILT, CHIP_TILT / 2)


def draw_column(
    canvas: Canvas,
    chips: Sequence[str],
    foot: Point,
    width: float = CHIP_WIDTH,
    opacity: float = 1,
    rise: float = inf,
    zoom: float = 1,
) -> None:
    """Draw one stack standing on `foot`, with thinner chips if it would be taller than `rise`.

    A `zoom` is for a stack in motion, and is not smoothed.
    """
    if not chips:
        return
    thickness = min(width * _CHIP_RISE, rise / max(len(chips) - 1, 1))
    pad = max(1, canvas.px(5))
    step = max(1, canvas.px(thickness))

    def contact_shadow() -> Surface:
        wide, tall = canvas.px(width) + 2 * pad, canvas.px(width * (CHIP_TILT + 0.12)) + 2 * pad
        ovals = "".join(
            f'<ellipse cx="{wide / 2}" cy="{tall * 0.58}" '
            f'rx="{wide * size / 2}" ry="{tall * size * 0.42}" opacity="0.2"/>'
            for size in (1, 0.92, 0.85)
        )
        return images.rasterise(images.drawing(ovals, wide, tall), (wide, tall))

    def make() -> Surface:
        names = [f"chips/{name}-{'ab'[n % 2]}" for n, name in enumerate(chips)]
        sides = [canvas.sprite(name, width) for name in names[:-1]]
        sides.append(_with_value(canvas, names[-1], chips[-1], width, CHIP_TILT, CHIP_TILT / 2))
        shadow = canvas.cached(("contact shadow", width), contact_shadow)
        image = images.blank((shadow.width, shadow.height + step * (len(chips) - 1)))
        image.blit(shadow, (0, image.height - shadow.height))
        for n, side in enumerate(sides):
            image.blit(
                side, (pad + (n * 7 % 3 - 1) * (step // 5), pad + step * (len(chips) - 1 - n))
            )
        return image

    image = canvas.cached((tuple(chips), width, step), make)
    if zoom < 1:
        image = pygame.transform.scale_by(image, zoom)
    bottom = canvas.px(foot[1] + zoom * width * (CHIP_TILT + 0.12) / 2) + pad
    canvas.put(image, (canvas.px(foot[0]) - image.width // 2, bottom - image.height), opacity)


def _zigzag(stacks: list[slice], left: Point) -> list[tuple[slice, Point]]:
    """Return each stack of a pile with the place where it stands, the back ones first."""
    raised = 3 if len(stacks) > 1 else 0
    places = [
        (stack, (left[0] + 34 * n, left[1] + (n % 2) * 9 - raised))
        for n, stack in enumerate(stacks)
    ]
    return sorted(places, key=lambda place: place[1][1])


def _low_stacks(count: int, middle: Point) -> list[tuple[slice, Point]]:
    tallest = max(4, -(-count // 4))
    stacks = [slice(start, start + tallest) for start in range(0, count, tallest)]
    return _zigzag(stacks, (middle[0] - 17 * (len(stacks) - 1), middle[1]))


def places_by_kind(chips: Sequence[str], left: Point) -> list[tuple[slice, Point]]:
    """Divide chips, sorted by kind, into stacks, and return each stack with its place.

    Each kind gets a stack or two, so that every value shows, but a few chips of many kinds share one.
    """
    if len(set(chips)) > 2 and len(chips) <= _TALLEST_PAID:
        return _zigzag([slice(None)], left)
    heights: list[int] = []
    for count in Counter(chips).values():
        heights += [count // 2, count - count // 2] if count > _TALLEST_PAID else [count]
    return _zigzag([slice(*stack) for stack in pairwise(accumulate(heights, initial=0))], left)


def draw_pile(
    canvas: Canvas, chips: Sequence[str], foot: Point, opacity: float = 1, zoom: float = 1
) -> None:
    """Draw a pile of chips. If there are few kinds, they stand side by side to show their values."""
    kinds = Counter(chips)
    if 1 < len(kinds) <= len(_PILE_OFFSETS) + 1 and max(kinds.values()) <= 8:
        stacks: list[tuple[Sequence[str], Point]] = [
            ([kind] * count, (foot[0] + x, foot[1] + y))
            for (kind, count), (x, y) in zip(
                kinds.items(), _PILE_OFFSETS[len(kinds) - 2], strict=True
            )
        ]
    else:
        stacks = [(chips[some], place) for some, place in _low_stacks(len(chips), foot)]
    for stack, place in stacks:
        draw_column(canvas, stack, along_arc(foot, place, zoom, 0), opacity=opacity, zoom=zoom)


def draw_bank(canvas: Canvas, amount: Decimal, foot: Point, room: float) -> None:
    """Draw the player's chips in a row. The lowest stacks join, larger chips on top, until it fits."""
    chips = chips_for(amount, spread=True)
    columns = [[chip for chip in chips if chip == kind] for kind in dict.fromkeys(chips)]
    while len(columns) > max(_FEWEST_STACKS, room // (_BANK_CHIP_WIDTH + 2)):
        place = min(range(len(columns) - 1), key=lambda n: len(columns[n]) + len(columns[n + 1]))
        columns[place : place + 2] = [columns[place + 1] + columns[place]]
    step = min(_BANK_CHIP_WIDTH + 3, (room - _BANK_CHIP_WIDTH) / max(len(columns) - 1, 1))
    for place, column in enumerate(columns):
        right = (place - (len(columns) - 1) / 2) * step
        draw_column(
            canvas, column, (foot[0] + right, foot[1]), _BANK_CHIP_WIDTH, rise=_RISE_IN_THE_BANK
        )


def _flat_chip(canvas: Canvas, value: int, width: float) -> Surface:
    return _with_value(canvas, f"chips/{value}", str(value), width, 1, 0.485)


@repeatable
def draw_flat_chip(
    canvas: Canvas, value: int, at: Point, width: float, in_shade: bool = False
) -> None:
    lit = _flat_chip(canvas, value, width)
    canvas.blit(
        canvas.cached((lit, "shade"), lambda: images.shaded(lit, _IN_SHADE)) if in_shade else lit,
        at,
    )

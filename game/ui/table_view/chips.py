"""Chips, singly and in stacks."""

from decimal import Decimal

from pygame import Surface

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.table_view import colours

DENOMINATIONS = tuple(int(name) for name in colours.CHIP_COLOURS if name.isdigit())
_CHIP_RISE = 0.11  # of a chip's width
_MOST_OF_A_KIND = 20  # reached only by fortunes of many millions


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


def draw_flat_chip(value: int, width: float, canvas: Canvas, at: Point, live: bool) -> None:
    canvas.blit(canvas.sprite(f"chips/{value}", width), at, 1 if live else 0.3)
    ink = theme.FAINT if not live else theme.INK if value == 1 else "#ffffff"
    canvas.text(str(value), at, theme.SMALL_BOLD, ink, "centre")

"""This module draws medals, and the marks for a match's hands."""

import pygame
from pygame import FRect, Surface

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point

_METALS = {
    "gold": ("#fff3b8", "#e9b63a", "#9a6a12"),
    "silver": ("#ffffff", "#c3c8cf", "#737a85"),
    "bronze": ("#f3c09a", "#b96f3a", "#6b3718"),
}
# One, two or three stars, so that colour is never the only sign.
_STARS = {
    "gold": ((20, 25.5), (15.3, 33), (24.7, 33)),
    "silver": ((15.3, 30), (24.7, 30)),
    "bronze": ((20, 30),),
}
_RIBBON_BACK = "#7d1824"
_RIBBON_FRONT = "#b52a37"
_STAR = "M0-5L1.3-1.6L4.8-1.5L2 .7L3 4L0 2.2L-3 4L-2 .7L-4.8-1.5L-1.3-1.6Z"
# A disc's highlight, rim and ink. The dark one matches the coin of a lost hand.
_BRIGHT = ("#fffbe8", theme.ENGRAVING, theme.INK)
_DARK = ("#a3323c", "#d99a7c", "#ffe2d8")
_MARKS = {
    "+": (theme.BRASS, _BRIGHT, "M4 8.5L7 11.5L12 5"),
    "x": ("#6e1620", _DARK, "M5.6 5.6L10.4 10.4M10.4 5.6L5.6 10.4"),
    "?": (theme.COOL, _BRIGHT, "M5.8 6C5.8 3 10.4 3 10.2 6C10 7.6 8 7.4 8 9.4M8 12V12.1"),
    ".": (theme.MUTED, _BRIGHT, "M5 8H11"),
}


def draw_medal(
    canvas: Canvas, medal: str, centre: Point, height: float, opacity: float = 1
) -> None:
    light, middle, dark = _METALS[medal]
    stars = "".join(
        f'<path transform="translate({x} {y}) scale(0.92)" d="{_STAR}"/>' for x, y in _STARS[medal]
    )
    body = (
        f'<g transform="scale({height / 46})">{images.gradient("medal", (light, middle, dark))}'
        f'<path d="M8 0H18L25 17H15Z" fill="{_RIBBON_BACK}"/>'
        f'<path d="M22 0H32L25 17H15Z" fill="{_RIBBON_FRONT}"/>'
        f'<circle cx="20" cy="30" r="15" fill="url(#medal)" stroke="{dark}" stroke-width="0.8"/>'
        f'<circle cx="20" cy="30" r="12" fill="{middle}" stroke="{light}" stroke-width="0.8"/>'
        f'<g fill="{light}" stroke="{dark}" stroke-width="0.6">{stars}</g></g>'
    )
    canvas.svg(body, FRect(0, 0, height * 40 / 46, height).move_to(center=centre), opacity)


def draw_large_medal(
    canvas: Canvas, medal: str, centre: Point, height: float, grown: float = 1
) -> None:
    """Draw a medal from its rendered picture, where `draw_medal` uses SVG."""

    def make() -> Surface:
        image = images.picture(f"medals/{medal}.png").convert(images.blank((1, 1)))
        return pygame.transform.smoothscale_by(image, canvas.px(height) / image.height)

    image = canvas.cached(("medal", medal, height), make)
    if grown != 1:
        image = pygame.transform.scale_by(image, grown)
    canvas.blit(image, centre)


def draw_marks(
    canvas: Canvas, marks: str, count: int, centre: Point, side: float = 16, playing: int = -1
) -> None:
    """Draw a disc for each hand: played well, with a mistake, with a hint, or with no move to make."""
    for number in range(count):
        box = FRect(0, 0, side, side).move_to(
            center=(centre[0] + (number - (count - 1) / 2) * side * 1.16, centre[1])
        )
        if number < len(marks):
            colour, (light, rim, ink), sign = _MARKS[marks[number]]
            body = (
                f"{images.gradient('face', (light, colour, colour))}"
                f'<circle cx="8" cy="8" r="7.5" fill="url(#face)" stroke="{rim}" stroke-width="0.7"/>'
                f'<circle cx="8" cy="8" r="6.3" fill="none" stroke="{theme.ENGRAVING}" '
                'stroke-width="0.3"/>'
                f'<path d="{sign}" fill="none" '
                f'stroke="{ink}" stroke-width="1.6" stroke-linecap="round"/>'
            )
        else:
            fill = theme.IVORY if number == playing else theme.WELL
            body = f'<circle cx="8" cy="8" r="6.6" fill="{fill}" stroke="{theme.OUTLINE}"/>'
        canvas.svg(f'<g transform="scale({side / 16})">{body}</g>', box)

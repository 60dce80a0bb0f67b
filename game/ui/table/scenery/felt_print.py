"""This module draws the rules and the brass arc that are printed on the felt."""

from math import cos, degrees, sin

import pygame
from pygame import FRect, Surface

from game.engine.rules import Rules
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point, repeatable
from game.ui.graphics.fonts import font
from game.ui.graphics.lettering import sign_type
from game.ui.graphics.theme import Type
from game.ui.table import layout
from game.ui.wording import rules_text

_ARC_RADIUS = 900
_ARC_ROOM = 460
_BETWEEN = "  ·  "


@repeatable
def draw_rules(canvas: Canvas, rules: Rules) -> None:
    x, y = layout.banner(canvas.page)
    headline = rules_text.headline(rules).upper()
    lines = _in_lines(canvas, rules_text.small_print(rules))
    lowest, size = (y - 10, 22) if len(lines) == 1 else (y - 15, 18)
    draw_along_an_arc(canvas, headline, sign_type(headline, size), (x, lowest), spacing=3)
    for number, line in enumerate(lines):
        at = (x, y + 11 if len(lines) == 1 else y + 1 + 14 * number)
        draw_along_an_arc(canvas, line, theme.FELT_SMALL, at, spacing=0.3)


def _in_lines(canvas: Canvas, clauses: list[str]) -> list[str]:
    """Join the clauses into one line, or else into two that are as even as can be."""

    def width(lines: list[str]) -> float:
        return max(canvas.width_of(line, theme.FELT_SMALL) for line in lines)

    if width(whole := [_BETWEEN.join(clauses)]) <= _ARC_ROOM - 30:
        return whole
    parted = ((clauses[:cut], clauses[cut:]) for cut in range(1, len(clauses)))
    return min((list(map(_BETWEEN.join, two)) for two in parted), key=width, default=whole)


def draw_arc(canvas: Canvas) -> None:
    """Draw the brass line under the printed rules, which fades at both ends."""
    middle, y = layout.banner(canvas.page)
    half = 330
    rise = _ARC_RADIUS - (_ARC_RADIUS**2 - half**2) ** 0.5
    place = canvas.pixels(FRect(middle - half, y + 24.5 - rise, half, rise + 3))
    stops = (f"{theme.BRASS}00", f"{theme.BRASS}99", f"{theme.BRASS}99")
    line = f"M0 1A{_ARC_RADIUS} {_ARC_RADIUS} 0 0 0 {half + 1} {rise + 1}"
    body = (
        f'{images.gradient("fade", stops, across=True)}<path transform="scale({canvas.page.scale})" '
        f'd="{line}" fill="none" stroke="url(#fade)" stroke-width="1.1"/>'
    )
    left = images.rasterise(images.drawing(body, *place.size), place.size)
    canvas.put(left, place.topleft)
    canvas.put(pygame.transform.flip(left, True, False), place.topright)


def draw_along_an_arc(
    canvas: Canvas,
    text: str,
    kind: Type,
    lowest: Point,
    spacing: float,
    room: float = _ARC_ROOM,
    radius: float = _ARC_RADIUS,
) -> None:
    def make() -> Surface:
        # It is drawn large and shrunk, so that letters can sit between pixels.
        zoom = canvas.page.scale * max(1, round(2.8 / canvas.page.scale))
        face = font(kind.face, round(kind.size * zoom))
        glyphs = {letter: face.render(letter, True, theme.LETTERING) for letter in set(text)}
        widths = [glyphs[letter].width / zoom + spacing for letter in text]
        fit = min(1, room / sum(widths))
        half = sum(widths) * fit / 2
        box = FRect(0, 0, 2 * half + 8, radius * (1 - cos(half / radius)) + 2 * kind.size)
        image = images.blank((round(box.w * zoom), round(box.h * zoom)))
        image.fill((*pygame.Color(theme.LETTERING)[:3], 0))
        along = -half
        for letter, width in zip(text, widths, strict=True):
            angle = (along + width * fit / 2) / radius
            along += width * fit
            if letter != " ":
                glyph = pygame.transform.rotozoom(glyphs[letter], degrees(angle), fit)
                x = image.width / 2 + zoom * radius * sin(angle)
                y = image.height - zoom * (kind.size + radius * (1 - cos(angle)))
                image.blit(glyph, glyph.get_rect(center=(round(x), round(y))))
        return pygame.transform.smoothscale(image, canvas.pixels(box).size)

    image = canvas.lasting_cache.cached((text, kind, spacing, room, radius), make)
    foot = canvas.px(lowest[0]), canvas.px(lowest[1] + kind.size)
    canvas.put(image, image.get_rect(midbottom=foot).topleft)

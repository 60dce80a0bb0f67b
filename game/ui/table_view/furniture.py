"""The table in its room: all that stays still. It is painted once for each size."""

from itertools import pairwise
from math import cos, pi, sin

import pygame
from pygame import FRect, Surface

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Page, Point
from game.ui.table_view import apron, felt, layout
from game.ui.toolkit.panels import draw_rule

_CORNER = 22  # the radius of the felt at the dealer's side
_CUT_OUT = (255, 0, 255)
# Across the padded rail, from the felt outwards: a share of its width, and the leather there.
_LEATHER = (
    (0, "#120a07"),
    (0.14, "#3d2519"),
    (0.36, "#8a5c3f"),
    (0.5, "#5f3b28"),
    (0.82, "#2f1c13"),
    (1, "#0d0705"),
)
_WOOD = ("#74431f", "#5c3215", "#44230e", "#2e180b")


def draw_table(canvas: Canvas, colour: str, pan: float = 0) -> None:
    """`pan` moves it to the left."""

    def make() -> Surface:
        page = canvas.page
        table = Canvas(
            felt.cloth(canvas.size, theme.felt(colour), _light_on_the_felt(page), page.scale)
        )
        half = _left_of_the_room(canvas.size)
        table.surface.blit(half)
        table.surface.blit(
            pygame.transform.flip(half, True, False), (canvas.size[0] - half.width, 0)
        )
        _trim(table, theme.felt(colour))
        return table.surface

    if not pan:
        canvas.backdrop(("table", colour), make)
    else:
        whole = canvas.kept(("table", colour), make)
        foot = canvas.px(layout.at(canvas.page, 0, 522)[1])
        canvas.put(whole, (0, 0))
        above_the_ledge = canvas.kept(
            (whole, "pan"), lambda: whole.subsurface(0, 0, whole.width, min(foot, whole.height))
        )
        canvas.put(above_the_ledge, (-canvas.px(pan), 0))


def draw_inlay(canvas: Canvas, box: FRect, words: str) -> None:
    """Brass in the ledge, where it has no buttons."""

    def draw() -> None:
        kind = theme.TITLE._replace(size=22)
        written = canvas.text(words.upper(), box.center, kind, "#c9a56a", "centre", box.w - 12)
        if box.w - written.w > 110:
            for x in (written.left - 30, written.right + 30):
                canvas.blit(canvas.sprite("spade", 18), (x, box.centery), 0.6)
        for y in (box.top + 8, box.bottom - 8):
            draw_rule(canvas, (box.centerx, y), min(box.w / 2, written.w / 2 + 70))

    canvas.repeat(("inlay", words, tuple(box)), draw)


def _route(points: list[Point]) -> str:
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in points)


def _light_on_the_felt(page: Page) -> Surface:
    lamp = felt.pool(
        page,
        layout.at(page, 0, 265),
        layout.half_width(page) * 1.13,
        380,
        felt.BRIGHTEST,
        felt.DARKEST,
    )
    rails_shadow = (
        f'<polygon points="{_route(layout.outline(page, 4, 24))}" '
        'fill="none" stroke="black" stroke-width="26" opacity="0.6"/>'
    )
    return felt.light_map(page, lamp + rails_shadow)


def _left_of_the_room(size: tuple[int, int]) -> Surface:
    """The floor, the ledge and the rail, with a hole for the felt. The right is its mirror."""
    page = Page.of(size)
    side = max(2, round(44 * page.scale))
    tile = Surface((side, side), 0, 32)
    tile.blit(images.rasterise(images.sprite_svg("props/carpet"), (side, side)))
    half = (-(-size[0] // 2), size[1])
    room = Canvas(images.tiled(tile, half))
    room.page = page
    _ledge(room)
    _rail(room)
    lamp = felt.pool(
        page, layout.at(page, 0, 310), layout.half_width(page) * 1.75, 640, "#ffffff", "#282020"
    )
    top = layout.at(page, 0, layout.BACK_EDGE - 24)[1]
    shade = f'<rect width="{page.width}" height="{top}" opacity="0.6"/>'
    shade += (
        f'<polyline points="{_route(layout.outline(page, layout.RAIL + 10, 24))}" '
        'fill="none" stroke="black" stroke-width="22" opacity="0.5"/>'
    )
    light = felt.light_map(page, lamp + shade)
    light = light.subsurface((0, 0, light.width // 2, light.height))
    light = pygame.transform.smoothscale(light, (half[0] // 2 + 1, half[1] // 2 + 1))
    room.surface.blit(pygame.transform.scale_by(light, 2), special_flags=pygame.BLEND_RGB_MULT)
    pygame.draw.polygon(room.surface, _CUT_OUT, _in_pixels(page, _left_edge(page)))
    room.surface.set_colorkey(_CUT_OUT)
    return room.surface


def _in_pixels(page: Page, points: list[Point]) -> list[Point]:
    return [(x * page.scale, y * page.scale) for x, y in points]


def _left_edge(page: Page, outwards: float = 0) -> list[Point]:
    """From the middle of the dealer's side, where the rail is narrow, round to the player's."""
    left, top = layout.at(page, _CORNER - layout.half_width(page), layout.BACK_EDGE + _CORNER)
    wide, tall = _CORNER + outwards, _CORNER + outwards * 0.4
    corner = [(left - wide * sin(pi * n / 16), top - tall * cos(pi * n / 16)) for n in range(9)]
    curve = layout.outline(page, outwards)[2:38]
    return [(page.width / 2 + 4, top - tall), *corner, *curve]


def _ledge(room: Canvas) -> None:
    box = apron.ledge(room.page)
    place = room.pixels(box)
    wood = images.vertical_blend(place.size, *_WOOD)
    for specks, levels in (((9, 84), 20), ((5, 21), 12)):  # specks, drawn out into a grain
        wood.blit(
            pygame.transform.smoothscale(images.noise(specks, levels, 4), place.size),
            special_flags=pygame.BLEND_RGB_SUB,
        )
    room.shadow(box, 22)
    room.put(wood, place.topleft)
    for top in (box.top, box.bottom - 4):
        room.panel(FRect(box.left, top, box.w, 4), ("#f0d48c", "#8a6a2c", "#2a1a08"), radius=0)


def _rail(room: Canvas) -> None:
    page = room.page
    inner, outer = (_in_pixels(page, _left_edge(page, outwards)) for outwards in (0, layout.RAIL))

    def across(share: float) -> list[Point]:
        return [
            (a + (x - a) * share, b + (y - b) * share)
            for (a, b), (x, y) in zip(inner, outer, strict=True)
        ]

    for (start, first), (end, second) in pairwise(_LEATHER):
        bands = max(1, min(8, round((end - start) * layout.RAIL * page.scale / 1.6)))
        thick = round((end - start) * layout.RAIL * page.scale / bands * 1.5) + 2
        for band in range(bands):  # lines that overlap, which are much faster than polygons
            line = across(start + (end - start) * (band + 0.5) / bands)
            colour = pygame.Color(first).lerp(second, (band + 1) / bands)
            pygame.draw.lines(room.surface, colour, False, line, thick)
    pygame.draw.aalines(room.surface, _LEATHER[-1][1], False, outer)
    seam = _in_pixels(page, layout.outline(page, layout.RAIL * 0.74, 330)[2:166])
    for at in range(0, len(seam) - 1, 2):
        pygame.draw.aaline(room.surface, "#8f6c45", seam[at], seam[at + 1])


def _trim(table: Canvas, cloth: theme.Felt) -> None:
    """Brass hides the edge of the hole, and two printed lines follow it."""
    page = table.page
    for inset, strength in ((15, 0.42), (19, 0.22)):
        ink = pygame.Color(cloth.dark).lerp(cloth.lit, 0.5).lerp(theme.BRASS, strength)
        curve = layout.outline(page, -inset, 144)
        for side in (curve[2:57], curve[88:-2]):
            pygame.draw.aalines(table.surface, ink, False, _in_pixels(page, side))
    pixel = 1 / page.scale
    strokes = max(2, round(2.2 * page.scale))
    for stroke in range(2 * strokes):
        colour = pygame.Color("#f0d48c").lerp("#5f4820", stroke / (2 * strokes))
        line = _left_edge(page, (stroke / 2 - 1) * pixel)
        pygame.draw.aalines(table.surface, colour, False, _in_pixels(page, line))
        mirrored = [(page.width - x, y) for x, y in line]
        pygame.draw.aalines(table.surface, colour, False, _in_pixels(page, mirrored))

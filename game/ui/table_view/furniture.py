"""The table in its room: all that stays still. It is painted once for each size."""

from itertools import pairwise

import pygame
from pygame import FRect, Surface

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Page, Point
from game.ui.table_view import apron, felt, layout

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


def draw_table(canvas: Canvas, colour: str) -> None:
    def make() -> Surface:
        page = canvas.page
        table = Canvas(
            felt.cloth(canvas.size, theme.FELTS[colour], _light_on_the_felt(page), page.scale)
        )
        half = _left_of_the_room(canvas.size)
        table.surface.blit(half)
        table.surface.blit(
            pygame.transform.flip(half, True, False), (canvas.size[0] - half.width, 0)
        )
        _trim(table)
        return table.surface

    canvas.backdrop(("table", colour), make)


def _route(points: list[Point]) -> str:
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in points)


def _light_on_the_felt(page: Page) -> Surface:
    lamp = felt.pool(
        page, layout.at(page, 0, 265), layout.half_width(page) * 1.22, 400, felt.BRIGHTEST, "black"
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
        page, layout.at(page, 0, 380), layout.half_width(page) * 1.6, 500, "white", "#141418"
    )
    top = layout.at(page, 0, layout.BACK_EDGE - 10)[1]
    shade = f'<rect width="{page.width}" height="{top}" opacity="0.6"/>'
    shade += (
        f'<polyline points="{_route(layout.outline(page, layout.RAIL + 10, 24))}" '
        'fill="none" stroke="black" stroke-width="18" opacity="0.45"/>'
    )
    light = felt.light_map(page, lamp + shade)
    light = light.subsurface((0, 0, light.width // 2, light.height))
    light = pygame.transform.smoothscale(light, (half[0] // 2 + 1, half[1] // 2 + 1))
    room.surface.blit(pygame.transform.scale_by(light, 2), special_flags=pygame.BLEND_RGB_MULT)
    pygame.draw.polygon(room.surface, _CUT_OUT, _in_pixels(page, layout.outline(page)))
    room.surface.set_colorkey(_CUT_OUT)
    return room.surface


def _in_pixels(page: Page, points: list[Point]) -> list[Point]:
    return [(x * page.scale, y * page.scale) for x, y in points]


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
    inner, outer = (
        _in_pixels(page, layout.outline(page, outwards)[:38]) for outwards in (0, layout.RAIL)
    )

    def across(share: float) -> list[Point]:
        return [
            (a + (x - a) * share, b + (y - b) * share)
            for (a, b), (x, y) in zip(inner, outer, strict=True)
        ]

    last = inner
    for (start, first), (end, second) in pairwise(_LEATHER):
        bands = max(1, min(8, round((end - start) * layout.RAIL * page.scale / 1.6)))
        for band in range(1, bands + 1):
            line = across(start + (end - start) * band / bands)
            pygame.draw.polygon(
                room.surface, pygame.Color(first).lerp(second, band / bands), last + line[::-1]
            )
            last = line
    pygame.draw.aalines(room.surface, _LEATHER[-1][1], False, outer)
    seam = _in_pixels(page, layout.outline(page, layout.RAIL * 0.74, 330)[:166])
    for at in range(0, len(seam) - 1, 2):
        pygame.draw.aaline(room.surface, "#8f6c45", seam[at], seam[at + 1])


def _trim(table: Canvas) -> None:
    """Brass hides the edge of the hole, and wood closes the dealer's side."""
    page = table.page
    pixel = 1 / page.scale
    strokes = max(2, round(2.2 * page.scale))
    for stroke in range(2 * strokes):
        colour = pygame.Color("#f0d48c").lerp("#5f4820", stroke / (2 * strokes))
        line = layout.outline(page, (stroke / 2 - 1) * pixel)
        pygame.draw.aalines(table.surface, colour, False, _in_pixels(page, line))
    reach = layout.half_width(page) + layout.RAIL
    edge = FRect(layout.at(page, -reach, layout.BACK_EDGE - 7), (2 * reach, 9))
    table.panel(edge, ("#7a4a28", "#3a1f0e"), radius=3)
    table.fill(
        FRect(edge.left + layout.RAIL, edge.bottom - 1, edge.w - 2 * layout.RAIL, 1),
        theme.DARK_BRASS,
    )

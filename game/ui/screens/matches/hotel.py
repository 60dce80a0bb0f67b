"""This module draws the tour's rooms as the floors of a hotel with its front taken off."""

from pygame import BLEND_RGB_MULT, FRect

from game.language import Texts, mark
from game.matches.contests import ROOMS, Contest
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Page
from game.ui.pieces.medals import draw_medal
from game.ui.pieces.portraits import draw_bust
from game.ui.table.scenery.rooms import WIDTH_OF_A_WALL
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_board, draw_plate

ON_A_FLOOR = 5
_ROOM_HEIGHT = 140
_WALL = 7
_UNLIT = "#6a6274"
_UNCHOSEN = "#e8e2dc"
_PADLOCK = (
    f'<path d="M4 9V5.5a4 4 0 0 1 8 0V9" fill="none" stroke="{theme.BRASS}" stroke-width="1.8"/>'
    f'<rect x="1.5" y="8" width="13" height="10" rx="2" fill="{theme.BRASS}"/>'
    f'<path d="M8 11.5V15" stroke="{theme.INK}" stroke-width="1.8"/>'
)
_TABLE_RAIL = "#3a1d0e"
_ROPE_STRANDS = (("#20040a", 7.5), ("#a8202f", 5.5), ("#d9505a", 1.4))  # colours and widths
_NAMES_ON_PLATES = Texts(
    {
        "stiff-hands": mark("Tea Room"),
        "doubling": mark("Back Room"),
        "soft-hands": mark("Velvet Lounge"),
        "pairs": mark("Ballroom"),
        "surrender": mark("Counting House"),
        "aces-high": mark("Steamer"),
        "no-hole-card": mark("Mayfair Club"),
        "charlie": mark("Arcade"),
        "close-calls": mark("Library"),
        "cards-gone": mark("Penthouse"),
    }
)


def building(page: Page) -> FRect:
    return FRect(
        page.frame.left, page.frame.top + 58, page.frame.w, 2 * _ROOM_HEIGHT + 3 * _WALL + 4
    )


def places(page: Page) -> list[FRect]:
    """Return the rectangle of each room, in the order of the tour."""
    inside = building(page).inflate(-2 * _WALL - 4, -2 * _WALL - 4)
    floors = rows.column([_ROOM_HEIGHT] * 2, inside.left, inside.top, inside.w, _WALL)
    return [place for floor in floors for place in rows.side_by_side(floor, ON_A_FLOOR, _WALL)]


def draw_building(canvas: Canvas) -> None:
    draw_board(canvas, building(canvas.page))


def draw_room(
    canvas: Canvas, box: FRect, room: Contest, is_open: bool, is_lit: bool, medal: str
) -> None:
    def draw_inside() -> None:
        canvas.blit(canvas.sprite(f"rooms/{room.rival.portrait}", WIDTH_OF_A_WALL), box.center)
        draw_bust(canvas, room.rival.portrait, box.move(0, 105).midtop)
        canvas.svg(_table(box, theme.felt(room.felt)), box)
        if not (is_open and is_lit):
            canvas.surface.fill(_UNCHOSEN if is_open else _UNLIT, special_flags=BLEND_RGB_MULT)
        if not is_open:
            canvas.svg(_rope(box), box)

    canvas.layer((room.id, is_open, is_lit), box, draw_inside)
    canvas.outline(box.inflate(2, 2), theme.DARK_BRASS, 1.2, 2)
    plate = FRect(0, 0, 136, 23).move_to(midbottom=box.move(0, -5).midbottom)
    draw_plate(canvas, plate)
    label = f"{ROOMS.index(room) + 1}. {_NAMES_ON_PLATES[room.id]}"
    ink = theme.LETTERING if is_open else theme.MUTED
    canvas.text(label, plate.center, theme.FELT_SMALL, ink, "centre", plate.w - 10)
    corner = FRect(0, 0, 30, 30).move_to(topright=box.move(-5, 5).topright)
    if not is_open:
        draw_plate(canvas, corner, 15)
        canvas.svg(_PADLOCK, FRect(0, 0, 16, 19).move_to(center=corner.move(0, -1).center))
    elif medal:
        draw_medal(canvas, medal, corner.move(-2, 3).center, 46)


def draw_choice(canvas: Canvas, box: FRect) -> None:
    canvas.outline(box.inflate(9, 9), theme.HALO, 4.5, 5)
    canvas.outline(box.inflate(5, 5), theme.WHITE, 1, 3)


def _table(box: FRect, felt: theme.Felt) -> str:
    edge = f'<path transform="translate({box.w / 2})" d="M-78 104H78Q96 140 0 140Q-96 140-78 104Z"'
    return (
        f'{edge} fill="{felt.lit}" stroke="{_TABLE_RAIL}" stroke-width="6"/>'
        f'{edge} fill="none" stroke="{theme.BRASS}" stroke-width="0.7"/>'
    )


def _rope(box: FRect) -> str:
    """Return the SVG of a velvet rope between two brass posts."""
    left = 11
    right = box.w - 11
    top = box.h - 62
    rope = f'<path d="M{left} {top + 7}Q{box.w / 2} {top + 46} {right} {top + 7}" fill="none"'
    posts = (
        f'<path d="M{x - 2} {top}h4V{box.h}h-4Z"/><circle cx="{x}" cy="{top}" r="5"/>'
        for x in (left, right)
    )
    return (
        "".join(f'{rope} stroke="{ink}" stroke-width="{width}"/>' for ink, width in _ROPE_STRANDS)
        + images.gradient("brass", (*theme.GOLD[1:3], theme.DARK_BRASS), across=True)
        + f'<g fill="url(#brass)" stroke="{theme.ENGRAVING}" stroke-width="0.7">'
        f"{''.join(posts)}</g>"
    )

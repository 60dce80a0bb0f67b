"""This module draws the console, and the covers that show figures over controls not in use."""

from decimal import Decimal
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from pygame import FRect

from game.language import tr, trc
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, repeatable
from game.ui.pieces.total_coins import OF_SIGN, face_and_ink
from game.ui.table.controls import console_layout
from game.ui.toolkit import rows
from game.ui.wording import numbers

_MOST_RESULTS = 10
_BARE = 2 / 3  # of a lid's closing: the controls have gone, and its words have not come
_LEATHER = ("#0a1411", "#1b302a", "#13231e", "#0a1411")
GILT = "#c9a56a"
_SEAM = (f"{GILT}00", f"{GILT}aa", f"{GILT}00")
_BEAD, _BEAD_GAP = 26, 6
_METER, _ROOM_FOR_BOTH = 150, 370
_SOCKET = ("#070e0c", "#13231e", "#2c463e")
Box = tuple[float, ...]
_FRAMES_EDGE = "#1a0d05"


class Meter(NamedTuple):
    name: str
    figure: str
    sign: int = 0  # a gain is green and a loss red


def gain_meter(name: str, gain: Decimal) -> Meter:
    return Meter(name, numbers.signed(gain), numbers.sign_of(gain))


def _opening(controls: Box) -> FRect:
    return FRect(*controls).inflate(5, 5)


def draw_console(canvas: Canvas) -> None:
    """Draw the empty console, which is let into the ledge and holds every control."""
    controls = console_layout.whole(canvas.page)
    end = (canvas.page.width - controls.w) / 2 - 10  # of a very wide window's console
    inside = _opening(tuple(controls.inflate(2 * end, 0)))
    canvas.shadow(inside.inflate(4, 4), 8)
    canvas.panel(inside.inflate(8, 8), theme.BEZEL, _FRAMES_EDGE, 11)
    canvas.panel(inside.inflate(2, 2), theme.BLACK, radius=8)
    draw_lid(canvas, inside)
    if end > 100:
        for left in (controls.left - end, controls.right):
            _draw_ornament(canvas, FRect(left, controls.top, end, controls.h))
        for seam in (controls.left - 4, controls.right + 4):
            draw_seam(canvas, seam, controls)


def draw_lid(canvas: Canvas, box: FRect) -> None:
    """Draw a blank cover, which cannot be told from the console."""
    canvas.panel(box, _LEATHER, radius=7)


def draw_seam(canvas: Canvas, x: float, beside: FRect) -> None:
    canvas.panel(FRect(x, beside.top + 4, 1, beside.h - 8), _SEAM, radius=0)


@repeatable
def draw_cover(
    canvas: Canvas,
    controls: Box,
    closed: float,
    results: tuple[int, ...] | None = None,
    meters: tuple[Meter, ...] = (),
) -> None:
    """Draw a cover over some controls, `closed` from 0 to 1, with its meters and recent results.

    A result is 1 for a win, 0 for a push and -1 for a loss, and the latest is last.
    """
    box = _opening(controls)
    if closed > _BARE:
        _draw_face(canvas, box, results, meters)
    if 0 < closed < 1:  # it fades by way of a bare lid, so that words never lie on words
        opacity = min(closed / _BARE, (1 - closed) / (1 - _BARE))
        canvas.layer("lid", box, partial(draw_lid, canvas, box), opacity)


def _draw_face(
    canvas: Canvas, box: FRect, results: tuple[int, ...] | None, meters: tuple[Meter, ...]
) -> None:
    """Draw what a closed cover shows. Beside results, meters show only where there is room."""
    draw_lid(canvas, box)
    with canvas.heard_as():
        if results is not None:
            if meters and box.w >= _ROOM_FOR_BOTH:
                _draw_meters(canvas, FRect(box.topleft, (_METER, box.h)), meters)
                box = FRect(box.left + _METER, box.top, box.w - _METER, box.h)
                draw_seam(canvas, box.left, box.inflate(0, -12))
            _draw_results(canvas, box, results)
        elif meters:
            _draw_meters(canvas, box, meters)
        else:
            _draw_ornament(canvas, box)


def _draw_ornament(canvas: Canvas, box: FRect) -> None:
    canvas.blit(canvas.sprite("spade", 30), box.center, 0.7)
    _draw_wings(canvas, box, 29)


def _draw_meters(canvas: Canvas, box: FRect, meters: tuple[Meter, ...]) -> None:
    places = rows.side_by_side(box.inflate(-20, 0), len(meters), 6)
    for meter, place in zip(meters, places, strict=True):
        face = place.inflate(min(0, 150 - place.w), 0)
        canvas.layer(meter, face, partial(_draw_meter, canvas, face, *meter))
        if place is not places[0]:
            draw_seam(canvas, place.left - 3.5, box.inflate(0, -12))


def _draw_meter(canvas: Canvas, box: FRect, name: str, figure: str, sign: int) -> None:
    canvas.text(name.upper(), (box.centerx, box.top + 18), theme.FELT_SMALL, GILT, "centre", box.w)
    kind = theme.TITLE if len(figure) < 8 else theme.BOLD
    ink = {1: theme.GOOD, -1: theme.BAD}.get(sign, theme.LETTERING)
    canvas.text(figure, (box.centerx, box.top + 44), kind, ink, "centre", box.w - 8)


def _draw_results(canvas: Canvas, box: FRect, results: tuple[int, ...]) -> None:
    """Draw the last rounds as beads. Each is cached alone, so that a new one repaints little."""
    heading = FRect(0, 0, 116, 20).move_to(center=(box.centerx, box.top + 17))
    write = partial(
        canvas.text, tr("LAST ROUNDS"), heading.center, theme.FELT_SMALL, GILT, "centre"
    )
    canvas.layer("last rounds", heading, write)
    _draw_wings(canvas, box.move_to(centery=heading.centery), 58)
    count = min(_MOST_RESULTS, int((box.w - 16) / (_BEAD + _BEAD_GAP)))
    beads = rows.centred_row([_BEAD] * count, box.centerx, box.top + 31, _BEAD, _BEAD_GAP)
    for bead, sign in zip_longest(beads, results[-count:]):
        canvas.layer(("bead", sign), bead, partial(_draw_bead, canvas, bead, sign))


def _draw_bead(canvas: Canvas, bead: FRect, sign: int | None) -> None:
    if sign is None:
        canvas.panel(bead.inflate(-3, -3), _SOCKET, f"{GILT}70", _BEAD / 2)
        return
    face, ink = face_and_ink(OF_SIGN[sign])
    canvas.panel(bead, theme.BEZEL, radius=_BEAD / 2)
    canvas.panel(bead.inflate(-4, -4), face, theme.ENGRAVING, _BEAD / 2)
    letters = {
        1: trc("initial of a win", "W"),
        0: trc("initial of a push", "P"),
        -1: trc("initial of a loss", "L"),
    }
    canvas.text(letters[sign], bead.center, theme.SMALL_BOLD, ink, "centre")


def _draw_wings(canvas: Canvas, box: FRect, clear: float) -> None:
    """Draw an ornament to each side of a box's middle, from `clear` outwards, if there is room."""
    reach = min(box.w / 2 - 22 - clear, 110)
    ribs = "".join(
        f"M{3 * abs(rib) - reach / 2:.1f} {4 * rib - 1.1}l{reach * (1 - 0.3 * abs(rib)):.1f} 1.1"
        f"L{3 * abs(rib) - reach / 2:.1f} {4 * rib + 1.1}Z"
        for rib in range(-1, 2)
    )
    for side in (-1, 1) if reach > 20 else ():
        wing = FRect(0, 0, reach, 12).move_to(center=box.center).move(side * (clear + reach / 2), 0)
        turned = f"translate({reach / 2} 6) scale({side} 1)"
        body = f'<path transform="{turned}" d="{ribs}" fill="{GILT}" opacity="0.55"/>'
        canvas.svg(body, wing)

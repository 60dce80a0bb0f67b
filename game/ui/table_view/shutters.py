"""Each half of the ledge has a lid over controls that are not in use. They show how play stands."""

from functools import partial

from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, repeatable
from game.ui.graphics.easing import part
from game.ui.table_view.medallions import OF_SIGN, face_and_ink
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_leather

MOST_RESULTS = 10
_HIDE = ("#15251f", "#070e0c")
_GILT = "#c9a56a"
_SEAM = (f"{_GILT}00", f"{_GILT}aa", f"{_GILT}00")
_BEAD, _BEAD_GAP = 26, 6
_UNPLAYED = f'<path d="M13 8L17 13L13 18L9 13Z" fill="{_GILT}" opacity="0.5"/>'
_LETTERS = {1: "W", 0: "P", -1: "L"}
Box = tuple[float, ...]
Meter = tuple[str, str]  # a name and a figure


def _opening(controls: Box) -> FRect:
    return FRect(*controls).inflate(5, 5)


@repeatable
def draw_bay(canvas: Canvas, controls: Box) -> None:
    """The hollow in the wood that lies behind the lid."""
    box = _opening(controls)
    canvas.panel(box.inflate(3, 3), ("#0c0502", "#1c0e06", "#7a4c28"), radius=9)
    canvas.panel(box, ("#050302", "#1d110a"), radius=8)


def draw_lid(canvas: Canvas, box: FRect) -> None:
    draw_leather(canvas, box, 8, _HIDE)
    canvas.outline(box.inflate(-8, -8), f"{_GILT}55", 0.8, 5)


@repeatable
def draw_shutter(
    canvas: Canvas,
    controls: Box,
    closed: float,
    results: tuple[int, ...] | None = None,
    meters: tuple[Meter, ...] = (),
) -> None:
    """A result is 1 for a win, 0 for a push and -1 for a loss, and the latest comes last."""
    box = _opening(controls)

    def draw() -> None:
        if meters:
            _draw_meters(canvas, box, meters)
        elif results is not None:
            _draw_results(canvas, box, results)
        else:
            canvas.blit(canvas.sprite("spade", 30), box.center, 0.7)
            _draw_wings(canvas, box, 29)

    if closed:
        with canvas.heard_as():
            # The words come after the lid, so that they never lie on the buttons' words.
            canvas.layer("lid", box, partial(draw_lid, canvas, box), part(closed, 0, 0.75))
            canvas.layer(("lid", results, meters), box, draw, part(closed, 0.6, 1))


def _draw_meters(canvas: Canvas, box: FRect, meters: tuple[Meter, ...]) -> None:
    places = rows.side_by_side(box.inflate(-20, 0), len(meters), 6)
    for (name, figure), place in zip(meters, places, strict=True):
        canvas.text(
            name.upper(), (place.centerx, box.top + 18), theme.FELT_SMALL, _GILT, "centre", place.w
        )
        if place is not places[0]:
            canvas.panel(FRect(place.left - 3.5, box.top + 10, 1, box.h - 20), _SEAM, radius=0)
        kind = theme.TITLE if len(figure) < 8 else theme.BOLD
        ink = {"+": theme.GOOD, "−": theme.BAD}.get(figure[0], theme.LETTERING)
        canvas.text(
            figure, (place.centerx, box.top + 44), kind, ink, "centre", min(place.w, 150) - 8
        )


def _draw_results(canvas: Canvas, box: FRect, results: tuple[int, ...]) -> None:
    canvas.text("LAST ROUNDS", (box.centerx, box.top + 17), theme.FELT_SMALL, _GILT, "centre")
    _draw_wings(canvas, box.move_to(centery=box.top + 17), 58)
    count = min(MOST_RESULTS, int((box.w - 16) / (_BEAD + _BEAD_GAP)))
    beads = rows.centred_row([_BEAD] * count, box.centerx, box.top + 31, _BEAD, _BEAD_GAP)
    for bead in beads:
        canvas.svg(_UNPLAYED, bead)
    for sign, bead in zip(results[-count:], beads, strict=False):
        face, ink = face_and_ink(OF_SIGN[sign])
        canvas.panel(bead, theme.BEZEL, radius=_BEAD / 2)
        canvas.panel(bead.inflate(-4, -4), face, "#2a1a06", _BEAD / 2)
        canvas.text(_LETTERS[sign], bead.center, theme.SMALL_BOLD, ink, "centre")


def _draw_wings(canvas: Canvas, box: FRect, clear: float) -> None:
    """To each side of the middle, from `clear` outwards, if there is room."""
    reach = min(box.w / 2 - 22 - clear, 110)
    ribs = "".join(
        f"M{clear + 3 * abs(rib):.1f} {4 * rib - 1.1}l{reach * (1 - 0.3 * abs(rib)):.1f} 1.1"
        f"L{clear + 3 * abs(rib):.1f} {4 * rib + 1.1}Z"
        for rib in range(-1, 2)
    )
    for side in (-1, 1) if reach > 20 else ():
        turned = f"translate({box.w / 2} {box.h / 2}) scale({side} 1)"
        canvas.svg(f'<path transform="{turned}" d="{ribs}" fill="{_GILT}" opacity="0.55"/>', box)

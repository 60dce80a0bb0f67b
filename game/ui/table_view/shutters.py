"""The console, and its lids over controls that are not in use. They show how play stands."""

from functools import partial

from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, repeatable
from game.ui.graphics.easing import part
from game.ui.table_view import apron
from game.ui.table_view.medallions import OF_SIGN, face_and_ink
from game.ui.toolkit import rows

MOST_RESULTS = 10
_HIDE = ("#0a1411", "#1b302a", "#13231e", "#0a1411")
GILT = "#c9a56a"
_SEAM = (f"{GILT}00", f"{GILT}aa", f"{GILT}00")
_BEAD, _BEAD_GAP = 26, 6
_SOCKET = ("#070e0c", "#13231e", "#2c463e")
_LETTERS = {1: "W", 0: "P", -1: "L"}
Box = tuple[float, ...]
Meter = tuple[str, str]  # a name and a figure


def _opening(controls: Box) -> FRect:
    return FRect(*controls).inflate(5, 5)


def draw_console(canvas: Canvas) -> None:
    """It is let into the ledge, and holds every control."""
    inside = _opening(tuple(apron.whole(canvas.page)))
    canvas.shadow(inside.inflate(4, 4), 8)
    canvas.panel(inside.inflate(8, 8), theme.BEZEL, "#1a0d05", 11)
    canvas.panel(inside.inflate(2, 2), "#000000", radius=8)
    draw_lid(canvas, inside)


def draw_lid(canvas: Canvas, box: FRect) -> None:
    """When it is shut, it cannot be told from the console."""
    canvas.panel(box, _HIDE, radius=7)


def draw_seam(canvas: Canvas, x: float, beside: FRect) -> None:
    canvas.panel(FRect(x, beside.top + 4, 1, beside.h - 8), _SEAM, radius=0)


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
            name.upper(), (place.centerx, box.top + 18), theme.FELT_SMALL, GILT, "centre", place.w
        )
        if place is not places[0]:
            draw_seam(canvas, place.left - 3.5, box.inflate(0, -12))
        kind = theme.TITLE if len(figure) < 8 else theme.BOLD
        ink = {"+": theme.GOOD, "−": theme.BAD}.get(figure[0], theme.LETTERING)
        canvas.text(
            figure, (place.centerx, box.top + 44), kind, ink, "centre", min(place.w, 150) - 8
        )


def _draw_results(canvas: Canvas, box: FRect, results: tuple[int, ...]) -> None:
    canvas.text("LAST ROUNDS", (box.centerx, box.top + 17), theme.FELT_SMALL, GILT, "centre")
    _draw_wings(canvas, box.move_to(centery=box.top + 17), 58)
    count = min(MOST_RESULTS, int((box.w - 16) / (_BEAD + _BEAD_GAP)))
    beads = rows.centred_row([_BEAD] * count, box.centerx, box.top + 31, _BEAD, _BEAD_GAP)
    for bead in beads:
        canvas.panel(bead.inflate(-3, -3), _SOCKET, f"{GILT}70", _BEAD / 2)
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
        canvas.svg(f'<path transform="{turned}" d="{ribs}" fill="{GILT}" opacity="0.55"/>', box)

"""Each half of the ledge has a lid over controls that are not in use, which shows the last results."""

from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, repeatable
from game.ui.table_view.medallions import OF_SIGN, face_and_ink
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_leather

MOST_RESULTS = 12
_HIDE = ("#2b150b", "#150905")
_GILT = "#c9a56a"
_BEAD, _BEAD_GAP = 26, 6
_LETTERS = {1: "W", 0: "P", -1: "L"}
Box = tuple[float, ...]


def _opening(controls: Box) -> FRect:
    return FRect(*controls).inflate(5, 5)


@repeatable
def draw_bay(canvas: Canvas, controls: Box) -> None:
    """The hollow in the wood that lies behind the lid."""
    box = _opening(controls)
    canvas.panel(box.inflate(3, 3), ("#0c0502", "#1c0e06", "#7a4c28"), radius=9)
    canvas.panel(box, ("#050302", "#1d110a"), radius=8)


@repeatable
def draw_shutter(
    canvas: Canvas, controls: Box, closed: float, results: tuple[int, ...] | None = None
) -> None:
    """A result is 1 for a win, 0 for a push and -1 for a loss, and the latest comes last."""
    box = _opening(controls)
    places = min(MOST_RESULTS, int((box.w - 24) / (_BEAD + _BEAD_GAP)))

    def draw() -> None:
        draw_leather(canvas, box, 8, _HIDE)
        canvas.outline(box.inflate(-8, -8), f"{_GILT}55", 0.8, 5)
        if results is None or places < 5:
            canvas.blit(canvas.sprite("emblem", 52), box.center, 0.8)
        else:
            _draw_results(canvas, box, results[-places:], places)

    if closed:
        with canvas.heard_as():
            canvas.layer(("shutter", results), box, draw, closed)


def _draw_results(canvas: Canvas, box: FRect, results: tuple[int, ...], places: int) -> None:
    canvas.text("LAST ROUNDS", (box.centerx, box.top + 17), theme.FELT_SMALL, _GILT, "centre")
    beads = rows.centred_row([_BEAD] * places, box.centerx, box.top + 31, _BEAD, _BEAD_GAP)
    for bead in beads[len(results) :]:
        canvas.panel(bead, ("#030201", "#1c0f08"), f"{_GILT}60", _BEAD / 2)
    for sign, bead in zip(results, beads, strict=False):
        face, ink = face_and_ink(OF_SIGN[sign])
        canvas.panel(bead, theme.BEZEL, radius=_BEAD / 2)
        canvas.panel(bead.inflate(-4, -4), face, "#2a1a06", _BEAD / 2)
        canvas.text(_LETTERS[sign], bead.center, theme.SMALL_BOLD, ink, "centre")

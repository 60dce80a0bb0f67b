"""Each half of the ledge has a lid, which slides over controls that are not in use."""

from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, repeatable
from game.ui.toolkit.panels import draw_leather

_HIDE = ("#2b150b", "#150905")
_GILT = "#b8945a"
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
def draw_shutter(canvas: Canvas, controls: Box, closed: float, words: str = "") -> None:
    box = _opening(controls)

    def draw() -> None:
        draw_leather(canvas, box, 8, _HIDE)
        canvas.outline(box.inflate(-10, -10), f"{_GILT}55", 0.8, 4)
        if words:
            kind = theme.TITLE._replace(size=20)
            middle = canvas.text(words.upper(), box.center, kind, _GILT, "centre", box.w - 40).w
        else:
            middle = 30
            canvas.blit(canvas.sprite("spade", middle), box.center, 0.7)
        canvas.svg(_tooling(box.w, box.h, middle / 2 + 14), box)

    if closed:
        whole = canvas.picture_of(("shutter", words), box, draw)
        rows = round(whole.height * closed)
        foot = canvas.kept(
            (whole, rows), lambda: whole.subsurface(0, whole.height - rows, whole.width, rows)
        )
        canvas.put(foot, canvas.pixels(box).topleft)


def _tooling(wide: float, tall: float, clear: float) -> str:
    """A stepped wing to each side of the middle, if there is room."""
    reach = min(wide / 2 - 22 - clear, 110)
    wing = "".join(
        f"M{clear + 3 * abs(rib):.1f} {5 * rib - 1.1}L{clear + reach * (1 - 0.27 * abs(rib)):.1f} {5 * rib}"
        f"L{clear + 3 * abs(rib):.1f} {5 * rib + 1.1}Z"
        for rib in range(-2, 3)
    )
    return "".join(
        f'<path transform="translate({wide / 2} {tall / 2}) scale({side} 1)" d="{wing}" '
        f'fill="{_GILT}" opacity="0.55"/>'
        for side in ((-1, 1) if reach > 20 else ())
    )

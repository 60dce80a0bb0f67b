"""Things that stand up from the felt, drawn as SVG from the player's seat."""

from collections.abc import Sequence
from functools import partial
from math import cos, radians, sin
from typing import NamedTuple

from game.ui.graphics import images
from game.ui.graphics.canvas import Canvas, Point
from game.ui.table_view.colours import USUAL_BACK

Spot = tuple[float, float, float]  # along the thing, across it, and up from the felt
_DEPTH, _RISE = 1, 0.3  # how much the felt, and heights, are foreshortened
WOOD, TRIM = ("#96592b", "#5c2e12", "#2a1408"), "#d9b562"
PAPER, PAPER_SHADE, PAPER_LINE = "#f1e9d2", "#cfc4a6", "#8d826680"
_ROSETTE = "L".join(  # as on the back of a card
    f"{25 + reach * cos(radians(15 * n)):.1f} {35 + reach * sin(radians(15 * n)):.1f}"
    for n, reach in enumerate((8.5, 3.5) * 12)
)


def ring(first: float, last: float, half: float, up: float) -> list[Spot]:
    return [(first, -half, up), (last, -half, up), (last, half, up), (first, half, up)]


class Piece(NamedTuple):
    svg: str
    box: tuple[int, int, int, int]  # around all that it holds


def draw_pieces(canvas: Canvas, pieces: Sequence[Piece], corner: Point, grown: float) -> None:
    """Each is a picture of its own, so that when one changes the others need not be drawn again."""
    x, y = canvas.px(corner[0]), canvas.px(corner[1])
    for piece in pieces:
        zoom = grown * canvas.page.scale
        left, top, right, foot = (round(side * zoom) for side in piece.box)
        body = f'<g transform="translate({-left} {-top}) scale({zoom})">{piece.svg}</g>'
        for ink, stand_in in canvas.inks:
            body = body.replace(ink, stand_in)
        size = (max(2, right - left), max(2, foot - top))
        image = canvas.kept(
            (piece, zoom, canvas.inks), partial(images.rasterise, images.drawing(body, *size), size)
        )
        canvas.put(image, (x + left, y + top))


class Sketch:
    """Draw the far faces first."""

    def __init__(self, origin: Point, angle: float) -> None:
        self._origin, self._cos, self._sin = origin, cos(radians(angle)), sin(radians(angle))
        self._points: list[Point] = []
        self.svg = ""

    def piece(self) -> Piece:
        """All that has been drawn since the last piece."""
        across, down = zip(*self._points or [self._origin], strict=True)
        box = (int(min(across)) - 3, int(min(down)) - 3, int(max(across)) + 3, int(max(down)) + 3)
        piece, self.svg, self._points = Piece(self.svg, box), "", []
        return piece

    def at(self, spot: Spot) -> Point:
        along, across, up = spot
        point = (
            self._origin[0] + along * self._cos - across * self._sin,
            self._origin[1] + (along * self._sin + across * self._cos) * _DEPTH - up * _RISE,
        )
        self._points.append(point)
        return point

    def face(
        self,
        corners: Sequence[Spot],
        fill: str | tuple[str, ...],
        edge: str = "",
        width: float = 0.8,
    ) -> None:
        """Several colours blend from the face's top left to its foot."""
        pen = (
            f'{images.paint("stroke", edge)} stroke-width="{width}" stroke-linejoin="round"'
            if edge
            else ""
        )
        paint = images.paint("fill", fill) if isinstance(fill, str) else self._blend(corners, fill)
        self.svg += f'<path d="{self._route(corners)}Z" {paint} {pen}/>'

    def lines(self, lines: Sequence[Sequence[Spot]], colour: str, width: float) -> None:
        if lines:
            route = "".join(map(self._route, lines))
            self.svg += (
                f'<path d="{route}" fill="none" '
                f'{images.paint("stroke", colour)} stroke-width="{width}"/>'
            )

    def card_back(self, corner: Spot, wide: Spot, tall: Spot) -> None:
        """Lying in the plane of three of its corners."""
        (x, y), (a, b), (c, d) = map(self.at, (corner, wide, tall))
        self._points.append((a + c - x, b + d - y))
        matrix = (
            f"{(a - x) / 50:.3f} {(b - y) / 50:.3f} "
            f"{(c - x) / 70:.3f} {(d - y) / 70:.3f} {x:.1f} {y:.1f}"
        )
        self.svg += (
            f'<g transform="matrix({matrix})"><rect width="50" height="70" rx="3.5" fill="#fbf6e9"/>'
            f'<rect x="2.5" y="2.5" width="45" height="65" rx="2" fill="{USUAL_BACK[0]}"/>'
            '<g fill="none" stroke="#d9a93f" stroke-width="0.9"><rect x="5" y="5" width="40" height="60"/>'
            '<path d="M25 14L40 35L25 56L10 35Z"/><circle cx="25" cy="35" r="9.5"/></g>'
            f'<path d="M{_ROSETTE}Z" fill="#d9a93f"/></g>'
        )

    def _blend(self, corners: Sequence[Spot], colours: tuple[str, ...]) -> str:
        name, (across, down) = f"blend{len(self.svg)}", zip(*map(self.at, corners), strict=True)
        line = (
            f'x1="{min(across):.0f}" y1="{min(down):.0f}" '
            f'x2="{(min(across) + max(across)) / 2:.0f}" y2="{max(down):.0f}"'
        )
        self.svg += (
            f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" {line}>'
            f"{images.stops(*colours)}</linearGradient>"
        )
        return f'fill="url(#{name})"'

    def _route(self, spots: Sequence[Spot]) -> str:
        return "M" + "L".join("{:.1f} {:.1f}".format(*self.at(spot)) for spot in spots)

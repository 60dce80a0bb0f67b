"""This module builds sprites/marquee.ttf from the alphabet. It needs fontTools and Shapely."""

from itertools import product
from typing import Any

import shapely
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path

from assets import SPRITES
from assets.svg.alphabet import HEIGHT, LETTERS, THIN, Letter
from assets.svg.courts.geometry import Line, lines

Shape = Any  # a Shapely geometry
_UNIT = 8.2  # font units to one unit of the alphabet
_ASCENT = 1036  # this and the descent match the serif font's
_DESCENT = 335
_SMALL = 0.8  # capitals stand in for small letters
_MARGIN = 5.8
_SPACE = 32
_WEIGHT = 0.8


def _points(path: str) -> list[Line]:
    pen = SVGPathPen(None, lambda number: f"{number:.3f}")
    parse_path(path, pen)  # this turns arcs into curves
    return lines(pen.getCommands())


def _shape(letter: Letter, size: float) -> Shape:
    """Return a letter's outline in the font's units, standing on y = 0."""
    parts = [shapely.Polygon(outline).buffer(0) for outline in _points(letter.thick)]
    parts += [
        shapely.LineString(line).buffer(THIN / 2, cap_style="flat", join_style="mitre")
        for line in _points(letter.thin)
    ]
    shape = shapely.union_all(parts)
    if letter.thin and not {"A", "C"} & set(letter.thin):  # slanting strokes end level
        shape = shapely.clip_by_rect(shape, -20, 0, 200, HEIGHT)
    for outline in _points(letter.accent):
        shape = shape.union(shapely.Polygon(outline).buffer(0))
    shape = shape.buffer(_WEIGHT / size**2, join_style="mitre", mitre_limit=2)
    return shapely.transform(
        shape, lambda at: ((at - (0, HEIGHT)) * (size, -size) + (_MARGIN, 0)) * _UNIT
    )


def _glyph(shape: Shape) -> object:
    pen = TTGlyphPen(None)
    for ring in shapely.get_rings(
        shapely.get_parts(shapely.orient_polygons(shape, exterior_cw=True))
    ):
        first, *others = ring.coords[:-1]
        pen.moveTo(first)
        for point in others:
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


def _kerning(left: Shape, advance: int, right: Shape) -> int:
    """Return the kerning that closes about half of the spare gap in a pair such as A and V."""
    gap = left.distance(shapely.transform(right, lambda at: at - (-advance, 0)))
    return -round(min(0.55 * (gap - 2 * _MARGIN * _UNIT), 90))


def build() -> FontBuilder:
    shapes = {".notdef": shapely.box(50, 0, 400, 650)}
    advances = {".notdef": 450}
    sizes = {sign: (letter, 1.0) for sign, letter in LETTERS.items()}
    sizes |= {sign.lower(): (letter, _SMALL) for sign, letter in LETTERS.items() if sign.isalpha()}
    names = {sign: f"uni{ord(sign):04X}" for sign in [*sizes, " "]}
    for sign, (letter, size) in sizes.items():
        shapes[names[sign]] = _shape(letter, size)
        advances[names[sign]] = round((letter.width * size + 2 * _MARGIN) * _UNIT)
    # In capitals, a sharp s is written as two.
    small_s = names["s"]
    second = shapely.transform(shapes[small_s], lambda at: at - (-advances[small_s], 0))
    names["ß"] = sharp_s = "germandbls"
    shapes[sharp_s], advances[sharp_s] = shapes[small_s].union(second), 2 * advances[small_s]
    metrics = {name: (advances[name], round(shape.bounds[0])) for name, shape in shapes.items()}
    glyphs = {name: _glyph(shape) for name, shape in shapes.items()}
    font = FontBuilder(1000, isTTF=True)
    font.setupGlyphOrder([*glyphs, names[" "]])
    font.setupCharacterMap({ord(sign): name for sign, name in names.items()})
    font.setupGlyf(glyphs | {names[" "]: TTGlyphPen(None).glyph()})
    font.setupHorizontalMetrics(metrics | {names[" "]: (round(_SPACE * _UNIT), 0)})
    font.setupHorizontalHeader(ascent=_ASCENT, descent=-_DESCENT)
    font.setupNameTable({"familyName": "Marquee", "styleName": "Regular"})
    font.setupOS2()
    font.setupPost()
    pairs = (
        f"pos {a} {b} {closer};"
        for a, b in product([name for sign, name in names.items() if sign.isalpha()], repeat=2)
        if (closer := _kerning(shapes[a], advances[a], shapes[b])) < -15
    )
    font.addOpenTypeFeatures(f"feature kern {{ {' '.join(pairs)} }} kern;")
    return font


def make() -> None:
    build().save(SPRITES / "marquee.ttf")

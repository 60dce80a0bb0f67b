"""The jack, queen and king. Each function draws the upper half of a double-headed figure."""

from art.marks import suit_shape
from art.svg import (
    DARK_GOLD,
    GOLD,
    INK,
    IVORY,
    PALE_GOLD,
    around,
    circle,
    double_headed,
    mirrored,
    path,
    placed,
)

_SKIN, _BLUSH, _LIPS, _STEEL = "#f8dfc0", "#f0b79c", "#b5413f", "#dfe3e6"
# The frame steps around the two corner indices.
_FRAME = (
    "M72 16H226Q234 16 234 24V222Q234 230 226 230H194Q186 230 186 238V326Q186 334 178 334"
    "H24Q16 334 16 326V128Q16 120 24 120H56Q64 120 64 112V24Q64 16 72 16Z"
)
_SHOULDERS = "M30 175C32 146 58 134 100 122H150C192 134 218 146 220 175Z"


def court(rank: str, suit: str, main: str, second: str, tint: str) -> str:
    figure = {"J": _jack, "Q": _queen, "K": _king}[rank](main, second)
    halo = circle(125, 84, 55, PALE_GOLD) + circle(125, 84, 55, stroke=GOLD, width=1.2)
    studs = "".join(placed(x, 175, 0.07, suit_shape("D", second)) for x in range(40, 215, 17))
    belt = path("M28 168H222V182H28Z", GOLD, INK) + studs
    medal = circle(125, 175, 21, GOLD, INK) + circle(125, 175, 16.5, IVORY, INK, 1)
    pip = placed(125, 175, 0.22, suit_shape(suit, main))
    return path(_FRAME, tint, DARK_GOLD) + double_headed(halo + figure) + belt + medal + pip


def _shape(data: str, fill: str) -> str:
    return path(data, fill, INK)


def _face(outline: str, brow: str) -> str:
    eye = path("M106 85Q112 79.5 119 85Q112 89 106 85Z", IVORY, INK, 1.2) + circle(
        113, 84.4, 2.5, INK
    )
    side = circle(108, 97, 5, _BLUSH) + eye + path(brow, stroke=INK, width=1.9)
    nose = path("M124 86L121 99Q125 102 129 99", stroke=INK, width=1.4)
    return _shape(outline, _SKIN) + mirrored(side) + nose


def _hand(x: float, y: float) -> str:
    fingers = path("M-1-3H8M-1 2H8", stroke=INK, width=1)
    return placed(
        x, y, 1, _shape("M-9-3Q-9-8-3-8H5Q9-8 9-4V4Q9 8 5 8H-3Q-9 8-9 3Z", _SKIN) + fingers
    )


def _king(main: str, second: str) -> str:
    ermine = _shape("M100 120C84 124 70 129 60 134L88 175H114Z", IVORY) + "".join(
        placed(x, y, 0.07, suit_shape("S", INK))
        for x, y in ((79, 137), (94, 133), (89, 151), (101, 147), (99, 163))
    )
    sleeve = path("M42 168Q46 154 58 146M54 170Q57 161 65 156", stroke=GOLD, width=3)
    robe = (
        _shape(_SHOULDERS, main)
        + _shape("M98 122H152L138 175H112Z", second)
        + mirrored(sleeve + ermine)
    )
    hair = mirrored(_shape("M100 66C88 78 90 94 86 106C82 120 100 126 106 114Z", _STEEL))
    beard = _shape(
        "M99 92C104 106 112 106 125 106C138 106 146 106 151 92C156 122 142 140 125 151C108 140 94 122 99 92Z",
        IVORY,
    )
    beard += mirrored(
        path("M109 118Q110 129 116 136M119 122Q119 132 122 140", stroke="#9a9aa2", width=1.2)
    )
    mouth = path("M118 111Q125 118 132 111Z", _LIPS)
    moustache = mirrored(
        _shape("M125 103C117 100 112 108 103 108C108 116 121 113 125 108Z", _STEEL)
    )
    crown = _shape("M102 60C100 32 150 32 148 60Z", main)
    crown += _shape(
        "M97 64L88 35L104 50L108 32L118 48L125 27L132 48L142 32L146 50L162 35L153 64Z", GOLD
    )
    crown += _shape("M96 61H154V72H96Z", second) + "".join(
        circle(x, 66.5, 2.7, PALE_GOLD) for x in range(103, 150, 11)
    )
    crown += "".join(
        circle(x, y, 3.4, IVORY, INK, 1.2)
        for x, y in ((88, 34), (108, 31), (125, 26), (142, 31), (162, 34))
    )
    sword = _shape("M203 26L211 42V126H195V42Z", _STEEL) + path("M203 42V124", stroke="#8d939b")
    sword += _shape("M199 130H207V160H199Z", second) + _shape(
        "M183 122Q203 130 223 122V130Q203 138 183 130Z", GOLD
    )
    face = _face("M100 68H150V98C150 128 100 128 100 98Z", "M104 78L119 77")
    return robe + hair + face + beard + mouth + moustache + crown + sword + _hand(203, 147)


def _queen(main: str, second: str) -> str:
    hair = _shape(
        "M125 50C88 50 88 84 86 100C84 116 72 122 78 140H172C178 122 166 116 164 100C162 84 162 50 125 50Z",
        second,
    )
    hair += mirrored(path("M94 92C94 110 84 118 86 130", stroke=GOLD, width=1.4))
    gown = _shape("M32 175C36 148 66 138 104 128H146C184 138 214 148 218 175Z", main)
    gown += mirrored(
        "".join(
            placed(x, y, 0.09, suit_shape("D", PALE_GOLD))
            for x, y in ((52, 160), (66, 151), (68, 163), (82, 158))
        )
    )
    collar = _shape("M78 134C88 176 162 176 172 134L146 127H104Z", GOLD)
    neck = _shape("M116 108V122Q112 128 92 131C102 163 148 163 158 131Q138 128 134 122V108Z", _SKIN)
    pearls = "".join(
        circle(125 + 5.6 * n, 140 - 1.2 * n * n, 2.6, IVORY, INK, 0.9) for n in range(-3, 4)
    )
    face = _face(
        "M102 70H148V90C148 108 134 119 125 119C116 119 102 108 102 90Z", "M105 79Q112 74 119 78"
    )
    lips = path("M118 107.500Q122 104 125 106Q128 104 132 107.500Q125 114 118 107.500Z", _LIPS)
    fringe = mirrored(
        _shape("M125 60C122 70 108 70 101 90C94 70 102 58 125 58Z", second)
        + circle(100, 104, 3.4, GOLD, INK, 1)
    )
    tiara = _shape(
        "M99 64L92 42Q105 50 110 52Q114 36 125 27Q136 36 140 52Q145 50 158 42L151 64Q125 54 99 64Z",
        GOLD,
    )
    tiara += placed(125, 46, 0.15, suit_shape("D", main)) + "".join(
        circle(x, y, 3.4, IVORY, INK, 1.2) for x, y in ((92, 41), (125, 26), (158, 41))
    )
    stem = path("M204 84Q198 120 201 160", stroke=INK, width=3)
    stem += _shape(
        "M201 124Q204 106 222 104Q220 122 201 124ZM201 114Q186 112 184 98Q199 100 201 114Z", second
    )
    petal = _shape("M0 0C-15-10-11-23 0-20C11-23 15-10 0 0Z", main)
    rose = around(205, 68, range(0, 360, 72), petal) + around(
        205,
        68,
        range(36, 360, 72),
        placed(0, 0, 0.58, _shape("M0 0C-15-10-11-23 0-20C11-23 15-10 0 0Z", IVORY)),
    )
    rose += circle(205, 68, 4.5, GOLD, INK, 1.2)
    return (
        hair
        + gown
        + collar
        + neck
        + pearls
        + face
        + lips
        + fringe
        + tiara
        + stem
        + rose
        + _hand(201, 148)
    )


def _jack(main: str, second: str) -> str:
    tunic = _shape(_SHOULDERS, second) + _shape("M88 126L100 122H150L162 126L156 175H94Z", main)
    tunic += mirrored(
        path(
            "M44 170Q46 156 55 147M58 170Q60 150 69 140M73 170Q73 148 81 135",
            stroke=GOLD,
            width=3.4,
        )
    )
    tunic += path(
        "M98 140L125 154L152 140M99 153L112 160M151 153L138 160", stroke=PALE_GOLD, width=2.6
    )
    hair = _shape(
        "M100 62C88 76 94 94 88 106C88 120 104 120 110 112H140C146 120 162 120 162 106C156 94 162 76 150 62Z",
        GOLD,
    )
    hair += mirrored(path("M97 84Q99 98 95 108", stroke=DARK_GOLD))
    neck = _shape("M115 110H135V132H115Z", _SKIN)
    collar = mirrored(_shape("M113 117L125 131L110 143L96 123Z", IVORY))
    face = _face(
        "M101 66H149V94C149 108 137 120 125 120C113 120 101 108 101 94Z", "M105 78Q112 75 119 78"
    )
    mouth = path("M117 108Q125 112 133 107", stroke=_LIPS, width=2.2)
    feather = _shape("M146 58C138 34 108 18 74 26C84 32 84 36 94 38C100 46 122 52 146 58Z", IVORY)
    feather += path("M144 56Q118 30 84 28", stroke=DARK_GOLD, width=1.3)
    cap = _shape("M98 68C78 62 86 46 112 41C138 32 172 38 168 54Q165 62 152 66Z", main)
    band = _shape("M97 64Q124 56 153 60V69Q124 66 98 74Z", second) + circle(
        145, 59, 5.5, GOLD, INK, 1.3
    )
    halberd = _shape("M200 50H206V168H200Z", DARK_GOLD) + _shape(
        "M203 22L210 44L203 54L196 44Z", _STEEL
    )
    halberd += _shape(
        "M206 62Q216 62 222 52Q233 72 222 92Q216 80 206 80ZM200 64L185 71L200 78Z", _STEEL
    )
    halberd += _shape("M198 84H208L211 102H195Z", main)
    return (
        tunic
        + hair
        + neck
        + collar
        + face
        + mouth
        + cap
        + feather
        + band
        + halberd
        + _hand(203, 147)
    )

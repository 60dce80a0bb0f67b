"""The shuffle: the cards gather, part, riffle together, spread in a ribbon and go to the shoe."""

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.easing import along_arc, ease, ease_out, hump, part
from game.ui.table_view import layout
from game.ui.table_view.cards import CARD_HEIGHT, Pose, draw_edges, draw_moving, draw_resting

_LEAVES = 22
_APART, _LEAN = 150, 12
_IN_THE_RIBBON, _RIBBON_STEP = 19, 27
_GATHERED, _PARTED, _RIFFLED, _CLOSED = 0.1, 0.19, 0.54, 0.88  # shares of the whole
_THICKNESS = 1  # of a leaf


def _packet(canvas: Canvas, pose: Pose, leaves: int) -> None:
    """Each leaf stands for several cards, whose edges show below the top one."""
    if leaves:
        canvas.shadow(pose.box, 8)
        draw_edges(canvas, pose, _THICKNESS * leaves)
        draw_resting(canvas, None, pose._replace(y=pose.y - _THICKNESS * leaves), shadow=False)


def _carry(canvas: Canvas, pose: Pose, leaves: int) -> None:
    """A packet in motion has no time for fine edges."""
    pose = pose._replace(height=8 * round(pose.height / 8))
    thickness = round(_THICKNESS * leaves * pose.height / CARD_HEIGHT)
    canvas.panel(pose.box, ("#f1e9d2", "#cfc4a6"), "#8d8266", 5)
    draw_moving(canvas, None, pose._replace(y=pose.y - thickness))


def draw_riffle(canvas: Canvas, progress: float, brief: bool) -> None:
    """A `brief` shuffle has no time for the ribbon."""
    page, riffled = canvas.page, _CLOSED if brief else _RIFFLED
    x, y = layout.banner(page)
    whole, mouth = Pose(x, y + 20, CARD_HEIGHT), layout.shoe_mouth(page)._replace(angle=0)
    if progress < _GATHERED:
        for start in (Pose(*layout.discards(page), 56), mouth):
            _carry(canvas, start.towards(whole, ease_out(progress / _GATHERED)), _LEAVES // 2)
    elif progress < riffled:
        parted = ease_out(part(progress, _GATHERED, _PARTED))
        _interleave(canvas, whole, parted, part(progress, _PARTED, riffled))
    elif progress < _CLOSED:
        _spread(canvas, whole, hump(part(progress, riffled, _CLOSED)))
    else:
        _carry(canvas, whole.towards(mouth, ease(part(progress, _CLOSED, 1))), _LEAVES)


def _interleave(canvas: Canvas, whole: Pose, parted: float, progress: float) -> None:
    """The leaves spring in turn from the two halves, on to the pile between them."""
    starts = [0.72 * leaf / (_LEAVES - 1) for leaf in range(_LEAVES)]
    leaps = [part(progress, start, start + 0.28) for start in starts]
    halves = [
        whole._replace(x=whole.x + side * _APART * parted, angle=side * _LEAN * round(parted))
        for side in (-1, 1)
    ]
    _packet(canvas, whole, leaps.count(1))
    for side, half in enumerate(halves):
        _packet(canvas, half, 2 * leaps[side::2].count(0))
    for leaf, leap in enumerate(leaps):
        if 0 < leap < 1:
            half = halves[leaf % 2]
            start = (half.x, half.y - _THICKNESS * (_LEAVES - leaf))
            x, y = along_arc(start, (whole.x, whole.y - _THICKNESS * leaf), leap, 0)
            lean = half.angle * round(3 - 3 * leap) / 3
            draw_resting(canvas, None, Pose(x, y - 62 * hump(leap), CARD_HEIGHT, lean))


def _spread(canvas: Canvas, whole: Pose, opened: float) -> None:
    """It follows the curve of the table."""
    thickness = _THICKNESS * round(_LEAVES * max(0, 1 - 2 * opened))
    if thickness:
        draw_edges(canvas, whole, thickness)
    for card in range(_IN_THE_RIBBON):
        right = (card - _IN_THE_RIBBON // 2) * _RIBBON_STEP * opened
        down = whole.y - thickness + 20 * opened - right**2 / 1150
        pose = Pose(whole.x + right, down, CARD_HEIGHT, 4 * round(right / 42))
        draw_resting(canvas, None, pose, shadow=False)

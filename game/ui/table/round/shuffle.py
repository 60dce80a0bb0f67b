"""This module draws a shuffle: the cards gather, riffle, spread and go to the shoe."""

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.easing import ease, ease_out, hump, part
from game.ui.pieces.cards import CARD_HEIGHT, Pose, draw_edges, draw_moving, draw_resting
from game.ui.pieces.discard_tray import TURN
from game.ui.table import layout

_LEAVES = 22
_APART, _MESHED = 66, 34  # how far each half is from the middle
_LEAN = 10  # degrees
_HELD_UP = 30
_IN_THE_RIBBON = 19
_RIBBON_STEP = 21
_GATHERED, _PARTED, _RIFFLED, _CLOSED, LOADED = 0.1, 0.18, 0.48, 0.74, 0.88  # shares of the whole
_PUSHED_OUT = 76  # the ribbon, from under the dealer's hands and clear of the shoe
_THICKNESS = 1.5  # of a leaf


def _carry(canvas: Canvas, pose: Pose, nearness: float) -> None:
    """Draw the whole pack in motion, with only a few edges, since a frame has no time for more."""
    draw_moving(
        canvas, None, pose._replace(y=pose.y - 24 * nearness), cards=3 + round(4 * nearness)
    )


def draw_shuffle(canvas: Canvas, progress: float, brief: bool) -> None:
    """Draw the shuffle at one moment. A `brief` one leaves out the spread."""
    page = canvas.page
    riffled = _CLOSED if brief else _RIFFLED
    x, y = layout.dealers_cards(page)
    whole = Pose(x, y + 34, CARD_HEIGHT, lying=1)
    if progress < _GATHERED:
        gathered = ease(progress / _GATHERED)
        held = 64 * layout.prop_scale(page)
        for start in (Pose(*layout.discards(page), held, TURN, 1), layout.shoe_mouth(page)):
            _carry(canvas, start.towards(whole, gathered), gathered)
    elif progress < riffled:
        parted = ease_out(part(progress, _GATHERED, _PARTED))
        _interleave(canvas, whole, parted, part(progress, _PARTED, riffled))
    elif progress < _CLOSED:
        _spread(canvas, whole, hump(part(progress, riffled, _CLOSED)))
    elif progress < LOADED:
        gone = ease(part(progress, _CLOSED, LOADED))
        _carry(canvas, whole.towards(layout.shoe_mouth(page), gone), 1 - gone)


def _interleave(canvas: Canvas, whole: Pose, parted: float, progress: float) -> None:
    """Draw the cards as they drop in turn from two halves, and are pushed together."""
    closed = ease(part(progress, 0.74, 1))
    lean = 2 * round(_LEAN * parted * (1 - closed) / 2)
    for leaf in range(_LEAVES):
        side = 1 if leaf % 2 else -1
        start = 0.58 * leaf / _LEAVES
        held = parted * (1 - part(progress, start, start + 0.14))
        out = (_MESHED * parted + (_APART - _MESHED) * held) * (1 - closed)
        up = _THICKNESS * leaf + _HELD_UP * held
        pose = whole._replace(x=whole.x + side * out, y=whole.y - up, angle=side * lean)
        dimmed = leaf // 2 % 2 if leaf < _LEAVES - 2 else 0  # the stripes show the separate cards
        draw_resting(canvas, None, pose, dimmed, shadow=leaf % 6 < 2)


def _spread(canvas: Canvas, whole: Pose, opened: float) -> None:
    """Draw the cards spread in a ribbon that follows the curve of the table."""
    thickness = _THICKNESS * round(_LEAVES * max(0, 1 - 6 * opened))
    if thickness:
        draw_edges(canvas, whole._replace(y=whole.y + _PUSHED_OUT * opened), thickness)
    for card in range(_IN_THE_RIBBON):
        right = (card - _IN_THE_RIBBON // 2) * _RIBBON_STEP * opened
        down = whole.y - thickness + _PUSHED_OUT * opened - right**2 / 1300
        pose = whole._replace(x=whole.x + right, y=down, angle=4 * round(right / 42))
        draw_resting(canvas, None, pose, shadow=False)

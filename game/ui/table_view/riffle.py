"""The shuffle: the cards come to the middle, part, riffle together, and go to the shoe."""

from game.ui.graphics.canvas import Canvas
from game.ui.graphics.easing import ease, ease_out, part
from game.ui.table_view import layout
from game.ui.table_view.cards import CARD_HEIGHT, Pose, draw_edges, draw_moving, draw_resting

_LEAVES = 22
_APART, _LEAN = 88, 14
_THICKNESS = 1.4  # of a leaf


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


def draw_riffle(canvas: Canvas, progress: float) -> None:
    page = canvas.page
    x, y = layout.dealers_cards(page)
    whole = Pose(x, y + 25, CARD_HEIGHT)
    if progress < 0.15:
        for start in (Pose(*layout.discards(page), 56), layout.shoe_mouth(page)._replace(angle=0)):
            _carry(canvas, start.towards(whole, ease_out(progress / 0.15)), _LEAVES // 2)
        return
    if progress > 0.84:
        mouth = layout.shoe_mouth(page)._replace(angle=0)
        _carry(canvas, whole.towards(mouth, ease(part(progress, 0.84, 1))), _LEAVES)
        return
    parted, squared = ease_out(part(progress, 0.15, 0.28)), ease(part(progress, 0.74, 0.82))
    falls = [part(progress, 0.28 + 0.017 * leaf, 0.38 + 0.017 * leaf) for leaf in range(_LEAVES)]
    landed = [leaf for leaf, fall in enumerate(falls) if fall == 1]
    if squared == 1:
        _packet(canvas, whole, _LEAVES)
        return
    if landed:
        draw_edges(canvas, whole, _THICKNESS * len(landed))
    for leaf in landed[-5:]:
        side = 1 if leaf % 2 else -1
        pose = Pose(
            x + side * 20 * (1 - squared),
            whole.y - _THICKNESS * leaf,
            CARD_HEIGHT,
            side * 4 * (squared < 0.5),
        )
        draw_resting(canvas, None, pose, shadow=leaf == landed[-5:][0])
    for side in (-1, 1):
        held = Pose(
            x + side * _APART * parted,
            whole.y - 4,
            CARD_HEIGHT,
            side * _LEAN * round(2 * parted) / 2,
        )
        mine = range(side > 0, _LEAVES, 2)
        _packet(canvas, held, round(1.5 * sum(not falls[leaf] for leaf in mine)))
        for leaf in mine:
            if 0 < falls[leaf] < 1:
                slid = held.x + (x + side * 20 - held.x) * falls[leaf]
                draw_resting(
                    canvas,
                    None,
                    Pose(slid, whole.y - 10 - _THICKNESS * leaf, CARD_HEIGHT, side * _LEAN / 2),
                    shadow=False,
                )

"""The props that tell the truth: the shoe, its cut card, the discards and the limits."""

from functools import lru_cache
from math import inf

from pygame import FRect

from game.engine.moves import Event
from game.engine.rules import Rules
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.graphics.easing import ease, ease_out, part
from game.ui.table_view import layout
from game.ui.table_view.cards import draw_cut_card
from game.ui.table_view.colours import CUT_CARD
from game.ui.table_view.solids import Sketch, Spot
from game.ui.table_view.timeline import Moment
from game.ui.wording import numbers

# Of fullness. The discards have more, since a player estimates decks by them.
_SHOE_LEVELS, _HOLDER_LEVELS = 26, 48
_FULL_SHOE, _FULL_HOLDER = 80, 52  # the length and the height that every card together takes up
_SHOE, _HOLDER = (150, 136), (124, 128)
_WOOD, _TRIM = ("#96592b", "#5c2e12", "#2a1408"), "#d9b562"
_PAPER, _PAPER_SHADE, _PAPER_LINE = "#f1e9d2", "#cfc4a6", "#8d826680"


def _level(share: float, levels: int) -> float:
    return max(round(share * levels), share > 0) / levels


def draw_props(canvas: Canvas, moment: Moment, tray: bool = True) -> None:
    page, view = canvas.page, moment.before
    size = 52 * view.rules.decks
    left, gone = (
        _level(view.cards_left / size, _SHOE_LEVELS),
        _level(len(view.discards) / size, _HOLDER_LEVELS),
    )
    to_cut = max(left - (view.cards_left - view.before_cut) / size, 0.01) if view.before_cut else 0
    if moment.event is Event.SWEEP and moment.progress > 0.55:  # the first cards have landed
        gone = _level(len(moment.after.discards) / size, _HOLDER_LEVELS)
    if moment.event is Event.SHUFFLE:  # the dealer has the cards
        left = gone = to_cut = 0

    grown, (x, y) = layout.prop_scale(page), layout.discards(page)
    holder = FRect((0, 0), _HOLDER).scale_by(grown).move_to(midbottom=(x, y + 40 * grown))
    canvas.svg(_holder(gone, view.rules.decks, grown), holder)
    draw_shoe(canvas, layout.shoe(page), left, to_cut, grown)
    _draw_cut_card(canvas, moment)
    if tray:
        canvas.blit(canvas.sprite("props/tray", 264), layout.tray(page))
    if view.rules.betting:
        draw_placard(canvas, view.rules, layout.placard(page), page.width / 2 - 138)


def draw_shoe(canvas: Canvas, centre: Point, left: float, to_cut: float, grown: float) -> None:
    """`left` and `to_cut` are shares of a full shoe."""
    box = FRect((0, 0), _SHOE).scale_by(grown).move_to(center=centre).move(0, -8)
    canvas.svg(_shoe(left, to_cut, grown), box)


def draw_cards_left(canvas: Canvas, moment: Moment) -> None:
    if moment.event is not Event.SHUFFLE:
        x, y = layout.placard(canvas.page)
        text = f"{moment.before.cards_left} cards left"
        canvas.text(text, (canvas.page.width - x, y), theme.SMALL_BOLD, theme.LETTERING, "centre")


def _draw_cut_card(canvas: Canvas, moment: Moment) -> None:
    page, coming_out = canvas.page, moment.flourish("cut")
    if coming_out is not None:
        draw_cut_card(
            canvas, layout.shoe_mouth(page).towards(layout.cut_card(page), ease_out(coming_out))
        )
    elif moment.before.before_cut == 0:
        going_in = ease(part(moment.progress, 0.8, 1)) if moment.event is Event.SHUFFLE else 0
        draw_cut_card(canvas, layout.cut_card(page).towards(layout.shoe_mouth(page), going_in))


def draw_placard(canvas: Canvas, rules: Rules, centre: Point, right_limit: float = inf) -> None:
    least = numbers.chips(rules.min_bet)
    text = (
        f"Bets {least} to {numbers.chips(rules.max_bet)}" if rules.max_bet else f"Bets from {least}"
    )
    width = max(108, canvas.width_of(text, theme.SMALL_BOLD) + 22)
    x, y = centre
    box = FRect(0, 0, width, 24).move_to(midright=(min(x + width / 2, right_limit), y - 1))

    def draw() -> None:
        canvas.shadow(box.move(0, 2), 5)
        canvas.panel(box.inflate(6, 0).move(0, 4), ("#6b5226", "#2c200c"), radius=3)
        canvas.panel(box, ("#2a2622", "#0e0c0a"), theme.BRASS, 3)
        canvas.text(text, box.center, theme.SMALL_BOLD, theme.LETTERING, "centre")

    canvas.layer(("placard", text), box.inflate(20, 24), draw)


def _ring(first: float, last: float, half: float, up: float) -> list[Spot]:
    return [(first, -half, up), (last, -half, up), (last, half, up), (first, half, up)]


@lru_cache(maxsize=4)
def _shoe(left: float, to_cut: float, grown: float) -> str:
    """Its mouth is towards the middle of the table. A wedge follows the cards down it."""
    sketch = Sketch((48, 96), -42)
    half, nose, tail, wall, top = 28, -27, 100, 25, 37
    for spread in (11, 7, 3):
        sketch.face(_ring(nose - spread, tail + spread / 2, half + spread + 2, -2), "#0000002c")
    sketch.face(_ring(nose, tail, half, 0), "#170d08")

    def side(across: float) -> list[Spot]:
        return [
            (nose, across, 0),
            (nose, across, 4),
            (0, across, top + 3),
            (10, across, top + 3),
            (22, across, wall),
            (tail, across, wall),
            (tail, across, 0),
        ]

    sketch.face(side(-half), "#3b2213", "#c9a356")
    sketch.face(
        [(tail, -half, 0), (tail, -half, wall), (tail, half, wall), (tail, half, 0)],
        "#2a170c",
        "#c9a356",
    )
    end, inside = 3 + _FULL_SHOE * left, half - 3
    sketch.face(
        [
            (end, -inside, top - 2),
            (end + 16, -inside, 8),
            (end + 16, inside, 8),
            (end, inside, top - 2),
        ],
        "#4a4d55",
        "#777b86",
        0.6,
    )
    sketch.face(
        [(end, inside, top - 2), (end + 16, inside, 8), (end + 16, inside, 0), (end, inside, 0)],
        "#25272c",
    )
    sketch.face(
        [(end, -inside, top - 2), (end, inside, top - 2), (end, inside, 0), (end, -inside, 0)],
        "#33353b",
    )
    if left:
        sketch.face(
            [(0, inside, top), (end, inside, top), (end, inside, 0), (0, inside, 0)], _PAPER_SHADE
        )
        sketch.face(_ring(0, end, inside, top), ("#fffbee", _PAPER_SHADE))
        edges = [
            [(at, -inside, top), (at, inside, top), (at, inside, wall - 3)]
            for at in range(3, int(end), 3)
        ]
        sketch.lines(edges, _PAPER_LINE, 0.5)
    if to_cut:
        at = 3 + _FULL_SHOE * to_cut
        sketch.face(
            [(at, -inside, top), (at, -inside, top + 7), (at, inside, top + 7), (at, inside, top)],
            CUT_CARD[0],
            CUT_CARD[1],
            0.7,
        )
    if left:
        sketch.card_back((0, -inside, top), (0, inside, top), (nose - 2, -inside, 1))
    sketch.face(side(half), _WOOD, _TRIM)
    sketch.lines(
        [
            [
                (nose + 12, half, 5),
                (tail - 6, half, 5),
                (tail - 6, half, wall - 6),
                (20, half, wall - 6),
            ]
        ],
        "#d9b56270",
        0.7,
    )

    sketch.lines(
        [[(nose + 14 + 2 * up, half, up), (tail - 9, half, up + 0.8)] for up in (8, 11.5, 15)],
        "#2a140860",
        0.7,
    )

    def on_the_slope(across: float, down: float) -> Spot:
        return (nose * down, across, (top + 3) * (1 - down) + 4 * down)

    plate = (
        (-28, 0),
        (28, 0),
        (28, 0.86),
        (20, 0.86),
        (18, 0.36),
        (11, 0.2),
        (-11, 0.2),
        (-18, 0.36),
        (-20, 0.86),
        (-28, 0.86),
    )
    sketch.face(
        [on_the_slope(*corner) for corner in plate], ("#f3dc9a", "#b98f3c", "#6f5220"), "#d9b562"
    )
    sketch.face(_ring(0, 10, half, top + 3), ("#b06e36", "#6a3a18"), "#d9b562")
    return f'<g transform="scale({grown})">{sketch.svg}</g>'


@lru_cache(maxsize=4)
def _holder(gone: float, decks: int, grown: float) -> str:
    """A corner of the shoe's own wood, with a mark for each deck."""
    sketch = Sketch((62, 86), 38)
    wide, deep, tall, foot, wall = 27, 36, _FULL_HOLDER + 2, -8, 5
    for spread in (13, 9, 5):
        sketch.face(_ring(-wide - spread, wide + spread, deep + spread, foot), "#0000002c")
    x, y = wide + wall, deep + wall
    sketch.face([(-x, y, 0), (x, y, 0), (x, y, foot), (-x, y, foot)], _WOOD, _TRIM)
    sketch.face([(x, y, 0), (x, -y, 0), (x, -y, foot), (x, y, foot)], _WOOD[1:], _TRIM)
    sketch.face(_ring(-x, x, y, 0), _WOOD[:2], _TRIM)
    sketch.face(_ring(-wide, wide, deep, 0), ("#1d090c", "#6e1b29"))

    def upright(
        start: tuple[float, float],
        end: tuple[float, float],
        thick: tuple[float, float],
        wood: tuple[str, ...],
    ) -> None:
        """A wall that is high at the corner and falls away to its `end`."""
        middle = (0.45 * start[0] + 0.55 * end[0], 0.45 * start[1] + 0.55 * end[1])
        top = [(*start, tall), (*middle, tall), (*end, 12), (*end, 0)]
        outside = [(along + thick[0], across + thick[1], up) for along, across, up in top]
        sketch.face([(*start, 0), *top], wood)
        sketch.face([*top, *reversed(outside)], ("#f3dc9a", "#b98f3c", "#8a6a2c"), "#5a4218", 0.5)

    upright((-wide, -deep), (wide, -deep), (0, -wall), _WOOD[1:])
    upright((-wide, -deep), (-wide, deep), (-wall, 0), _WOOD)
    sketch.face(
        [(-wide, -deep, tall), (-x, -deep, tall), (-x, -y, tall), (-wide, -y, tall)], "#f3dc9a"
    )
    marks = (_FULL_HOLDER * n / decks for n in range(1, decks + 1))
    sketch.lines([[(-wide, -deep, up), (-wide, 4, up)] for up in marks], "#d9b562a0", 0.8)
    if height := _FULL_HOLDER * gone:
        x, y = wide - 3, deep - 3
        sketch.face([(-x, y, 0), (x, y, 0), (x, y, height), (-x, y, height)], _PAPER)
        sketch.face([(x, y, 0), (x, -y, 0), (x, -y, height), (x, y, height)], _PAPER_SHADE)
        edges = [[(-x, y, up), (x, y, up), (x, -y, up)] for up in range(2, int(height), 2)]
        sketch.lines(edges, _PAPER_LINE, 0.45)
        sketch.card_back((-x, -y, height), (x, -y, height), (-x, y, height))
    return f'<g transform="scale({grown})">{sketch.svg}</g>'

"""The shoe, the discards, and the shuffle that carries one to the other."""

from math import ceil, pi, sin

from pygame import FRect

from game.engine.moves import Event
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.table_view import layout
from game.ui.table_view.cards import Pose, draw_card
from game.ui.table_view.timeline import Moment, ease, part

_EDGES = 11
_SHUFFLED_CARDS = 10
_SHOE_BOX = (
    '<rect x="1" y="3" width="76" height="115" rx="8" opacity="0.3"/>'
    '<rect x="1" y="1" width="74" height="113" rx="7" fill="#3a2216" stroke="#8c7038"/>'
    '<rect x="7" y="7" width="62" height="103" rx="3" fill="#140b07"/>'
)
_SHOE_LIP = (
    '<path d="M1 84H20C24 102 52 102 56 84H75V107Q75 114 68 114H8Q1 114 1 107Z" fill="#472a1b" '
    'stroke="#c9a356" stroke-linejoin="round"/>'
    '<circle cx="10" cy="106" r="1.6" fill="#e2bd6b"/><circle cx="66" cy="106" r="1.6" fill="#e2bd6b"/>'
)


def draw_piles(canvas: Canvas, moment: Moment, counted: bool = True) -> None:
    view, shuffling = moment.before, moment.event is Event.SHUFFLE
    size = 52 * view.rules.decks
    shoe, discards = layout.shoe(canvas.page), layout.discards(canvas.page)

    layers = 0 if shuffling else ceil(6 * len(view.discards) / size)
    edges = ceil(_EDGES * view.cards_left / size)
    box = FRect(0, 0, 78, 118).move_to(center=(shoe.x + 1, shoe.y - 8))

    def draw_discards() -> None:
        canvas.outline(discards.box.inflate(12, 12), "#e2bd6b58", 1)
        for layer in range(layers):
            draw_card(canvas, None, discards._replace(y=discards.y + 2 - 1.6 * layer))

    def draw_shoe() -> None:
        canvas.svg(_SHOE_BOX, box)
        for edge in reversed(range(edges)):
            canvas.panel(
                FRect(shoe.x - 28, shoe.box.top - 1.8 * edge - 2, 56, 10), "#e6dcc3", "#7d725a", 3
            )
        if edges:
            draw_card(canvas, None, shoe)
        canvas.svg(_SHOE_LIP, box)

    canvas.still(("discards", layers), discards.box.inflate(16, 26), draw_discards)
    canvas.still(("shoe", edges), box.inflate(4, 4), draw_shoe)
    if not layers:
        canvas.text("Discards", (discards.x, discards.y), theme.TINY, theme.LETTERING, "centre")
    if counted:
        canvas.text(
            f"{view.cards_left} left",
            (shoe.x, box.bottom + 9),
            theme.SMALL,
            theme.LETTERING,
            "centre",
        )


def draw_shuffle(canvas: Canvas, moment: Moment) -> None:
    """The discards come to the middle, part, riffle together, and go to the shoe."""
    page, progress = canvas.page, moment.progress
    shoe = layout.shoe(page)
    for number in range(_SHUFFLED_CARDS):
        falls = 0.4 + 0.025 * number
        apart = ease(part(progress, 0.18, 0.38)) - ease(part(progress, falls, falls + 0.14))
        side = 1 if number % 2 else -1
        middle = Pose(
            page.width / 2 + side * 46 * apart,
            shoe.y - 1.5 * number - 8 * sin(pi * apart),
            shoe.height,
        )
        pose = layout.discards(page).towards(middle, ease(part(progress, 0, 0.22)))
        draw_card(canvas, None, pose.towards(shoe, ease(part(progress, 0.78, 1))), size=shoe.height)

"""The props that tell the truth: the shoe, its cut card, the discards and the limits."""

from functools import partial

from pygame import BLEND_RGB_MULT, FRect

from game.engine.moves import Event
from game.engine.rules import Rules
from game.engine.view import View
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page, Point, repeatable
from game.ui.graphics.easing import ease, ease_out, part
from game.ui.pieces import discard_tray, shoe
from game.ui.pieces.cards import draw_cut_card
from game.ui.pieces.discard_tray import draw_discard_tray
from game.ui.pieces.medals import draw_marks
from game.ui.pieces.prop_sprites import PropSprite
from game.ui.pieces.shoe import draw_shoe
from game.ui.table import layout
from game.ui.table.round.result import dimness
from game.ui.table.round.shuffle import LOADED
from game.ui.table.timeline import Moment
from game.ui.wording import rules_text

_DECKS_IN_A_FULL_SHOE = 6
_SHADE = "#968a78"


def _level(share: float, levels: int) -> float:
    return max(round(share * levels), share > 0) / levels


def _shown(moment: Moment) -> View:
    """A card has left the shoe once it is on its way."""
    dealt = moment.after.cards_left == moment.before.cards_left - 1
    return moment.after if dealt and moment.progress > 0.2 else moment.before


def draw_props(canvas: Canvas, moment: Moment, tray: bool = True) -> None:
    view = _shown(moment)
    size = 52 * view.rules.decks
    left, gone = (
        _level(view.cards_left / size, shoe.STEPS),
        _level(len(view.discards) / size, discard_tray.STEPS),
    )
    to_cut = max(left - (view.cards_left - view.before_cut) / size, 0.01) if view.before_cut else 0
    if moment.event is Event.SWEEP and moment.progress > 0.94:  # the cards have landed
        gone = _level(len(moment.after.discards) / size, discard_tray.STEPS)
    if moment.event is Event.SHUFFLE:  # the dealer has the cards, and then the shoe fills
        left, gone, to_cut = _level(part(moment.progress, LOADED - 0.02, 0.97), 6), 0, 0

    draw_shoe_and_discards(canvas, view.rules.decks, left, to_cut, gone, dimness(moment) == 1)
    _draw_cut_card(canvas, moment)
    _draw_fixtures(canvas, view.rules, tray)


def draw_shoe_and_discards(
    canvas: Canvas, decks: int, left: float, to_cut: float, gone: float, in_the_dark: bool = False
) -> None:
    page, grown = canvas.page, layout.prop_scale(canvas.page)
    filled = min(1, decks / _DECKS_IN_A_FULL_SHOE)
    left_side, right_side = layout.discards(page), layout.shoe(page)
    _draw_prop(
        canvas,
        partial(draw_discard_tray, canvas, left_side, gone, decks, grown),
        left_side,
        in_the_dark,
    )
    full = partial(draw_shoe, canvas, right_side, left * filled, to_cut * filled, grown)
    _draw_prop(canvas, full, right_side, in_the_dark)


def _draw_prop(canvas: Canvas, draw: "partial[None]", place: Point, in_the_dark: bool) -> None:
    def draw_in_shade() -> None:
        draw()
        canvas.surface.fill(_SHADE, special_flags=BLEND_RGB_MULT)

    if in_the_dark:
        canvas.layer(draw.args[1:], FRect(0, 0, 200, 170).move_to(center=place), draw_in_shade)
    else:
        draw()


@repeatable
def _draw_fixtures(canvas: Canvas, rules: Rules, tray: bool) -> None:
    if tray and rules.betting:
        draw_chip_tray(canvas, canvas.page)
    if rules.betting:
        _draw_sign(canvas, rules_text.limits(rules), -1)
    elif tray:
        _draw_sign(canvas, "No stakes", -1)


@repeatable
def draw_full_shoe_and_tray(canvas: Canvas, decks: int, in_the_dark: bool = False) -> None:
    """For where each hand has a shoe of its own."""
    page, filled = canvas.page, min(1, decks / _DECKS_IN_A_FULL_SHOE)
    full = partial(draw_shoe, canvas, layout.shoe(page), filled, 0, layout.prop_scale(page))
    _draw_prop(canvas, full, layout.shoe(page), in_the_dark)
    draw_chip_tray(canvas, page)


def draw_chip_tray(canvas: Canvas, page: Page) -> None:
    PropSprite(canvas, layout.tray(page), grown=0.76).draw("tray")


def draw_cards_left(canvas: Canvas, moment: Moment) -> None:
    if moment.event is not Event.SHUFFLE:
        _draw_sign(canvas, f"{_shown(moment).cards_left} cards left", 1)


def draw_marks_on_the_rail(
    canvas: Canvas, marks: str, count: int, playing: int, centre: Point | None = None
) -> None:
    box = layout.placard(canvas.page, -1, 16.5 * count + 8)
    box.center = centre or box.center
    _draw_inlay(canvas, box)
    draw_marks(canvas, marks, count, box.center, 14, playing)


def _draw_inlay(canvas: Canvas, box: FRect) -> None:
    canvas.panel(box, ("#120804", "#24120a"), "#e2bd6b50", 3)


def _draw_cut_card(canvas: Canvas, moment: Moment) -> None:
    page, coming_out = canvas.page, moment.effect("cut")
    if coming_out is not None:
        draw_cut_card(
            canvas, layout.shoe_mouth(page).towards(layout.cut_card(page), ease_out(coming_out))
        )
    elif moment.before.before_cut == 0:
        going_in = ease(part(moment.progress, LOADED, 1)) if moment.event is Event.SHUFFLE else 0
        draw_cut_card(canvas, layout.cut_card(page).towards(layout.cut_in_the_shoe(page), going_in))


@repeatable
def _draw_sign(canvas: Canvas, text: str, side: int) -> None:
    """To one side of the tray."""
    box = layout.placard(canvas.page, side, max(112, canvas.width_of(text, theme.FELT_SMALL) + 24))
    _draw_inlay(canvas, box)
    canvas.text(text, box.center, theme.FELT_SMALL, theme.LETTERING, "centre")

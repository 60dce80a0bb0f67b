"""This module draws the shoe, its cut card, the discards, the chip tray and the rail's signs."""

from functools import partial
from typing import NamedTuple

from pygame import BLEND_RGB_MULT, FRect

from game.engine.moves import Event
from game.engine.rules import Rules
from game.engine.view import View
from game.language import tr, trn
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Point, repeatable
from game.ui.graphics.easing import ease, ease_out, part
from game.ui.pieces import discard_tray, shoe
from game.ui.pieces.cards import draw_cut_card
from game.ui.pieces.discard_tray import draw_discard_tray, draw_discards_from_the_side
from game.ui.pieces.medals import draw_marks
from game.ui.pieces.prop_sprites import PropSprite
from game.ui.pieces.shoe import draw_shoe
from game.ui.table import layout
from game.ui.table.round.shuffle import LOADED
from game.ui.table.timeline import EffectKind, Moment
from game.ui.wording import rules_text

_DECKS_IN_A_FULL_SHOE = 6
_SHADE = "#968a78"
_INLAY, _INLAYS_EDGE = ("#120804", "#24120a"), "#e2bd6b50"


class Marks(NamedTuple):
    """These are the small discs that show how each hand of a lesson or a drill has gone."""

    so_far: str
    out_of: int
    playing: int


def _level(share: float, levels: int) -> float:
    """Round a share to the nearest of some even steps. A share above 0 never becomes 0."""
    return max(round(share * levels), 1 if share > 0 else 0) / levels


def _shown(moment: Moment) -> View:
    """Return the view whose shoe is on show. A card has left it once it is on its way."""
    dealt = moment.after.cards_left == moment.before.cards_left - 1
    return moment.after if dealt and moment.progress > 0.2 else moment.before


def draw_as_dealt(
    canvas: Canvas, moment: Moment, tray: bool, in_the_dark: bool, from_the_side: bool = False
) -> None:
    """Draw the shoe and the discards as full as they really are, with the table's limits."""
    view = _shown(moment)
    size = 52 * view.rules.decks
    left = _level(view.cards_left / size, shoe.STEPS)
    gone = _level(len(view.discards) / size, discard_tray.STEPS)
    to_cut = max(left - (view.cards_left - view.before_cut) / size, 0.01) if view.before_cut else 0
    if moment.event is Event.SWEEP and moment.progress > 0.94:  # the cards have landed
        gone = _level(len(moment.after.discards) / size, discard_tray.STEPS)
    if moment.event is Event.SHUFFLE:  # the dealer has the cards, and then the shoe fills
        left = _level(part(moment.progress, LOADED - 0.02, 0.97), 6)
        gone = to_cut = 0

    if from_the_side:
        landed = moment.after if moment.progress_of(Event.SWEEP) > 0.94 else view
        cards = 0 if moment.event is Event.SHUFFLE else len(landed.discards)
        draw_discards_from_the_side(canvas, layout.discards(canvas.page), cards, view.rules.decks)
        _draw_the_shoe(canvas, view.rules.decks, left, to_cut, in_the_dark)
    else:
        draw_shoe_and_discards(canvas, view.rules.decks, left, to_cut, gone, in_the_dark)
    _draw_cut_card(canvas, moment)
    _draw_fixtures(canvas, view.rules, tray)


def draw_shoe_and_discards(
    canvas: Canvas, decks: int, left: float, to_cut: float, gone: float, in_the_dark: bool = False
) -> None:
    place, grown = layout.discards(canvas.page), layout.prop_scale(canvas.page)
    tray = partial(draw_discard_tray, canvas, place, gone, decks, grown)
    _draw_prop(canvas, tray, place, in_the_dark)
    _draw_the_shoe(canvas, decks, left, to_cut, in_the_dark)


def _draw_the_shoe(
    canvas: Canvas, decks: int, left: float, to_cut: float, in_the_dark: bool
) -> None:
    place, grown = layout.shoe(canvas.page), layout.prop_scale(canvas.page)
    filled = min(1, decks / _DECKS_IN_A_FULL_SHOE)
    full = partial(draw_shoe, canvas, place, left * filled, to_cut * filled, grown)
    _draw_prop(canvas, full, place, in_the_dark)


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
        draw_chip_tray(canvas)
    if rules.betting:
        _draw_sign(canvas, rules_text.limits(rules), -1)
    elif tray:
        _draw_sign(canvas, tr("No stakes"), -1)


@repeatable
def draw_full_shoe_and_chip_tray(canvas: Canvas, decks: int, in_the_dark: bool = False) -> None:
    _draw_the_shoe(canvas, decks, 1, 0, in_the_dark)
    draw_chip_tray(canvas)


def draw_chip_tray(canvas: Canvas) -> None:
    PropSprite(canvas, layout.chip_tray(canvas.page), grown=0.76).draw("tray")


def draw_cards_left(canvas: Canvas, moment: Moment) -> None:
    if moment.event is not Event.SHUFFLE:
        _draw_sign(canvas, trn("{n} card left", "{n} cards left", _shown(moment).cards_left), 1)


def draw_marks_on_the_rail(canvas: Canvas, marks: Marks) -> None:
    box = layout.placard(canvas.page, -1, 16.5 * marks.out_of + 8)
    _draw_inlay(canvas, box)
    draw_marks(canvas, marks.so_far, marks.out_of, box.center, 14, marks.playing)


def _draw_inlay(canvas: Canvas, box: FRect) -> None:
    canvas.panel(box, _INLAY, _INLAYS_EDGE, 3)


def _draw_cut_card(canvas: Canvas, moment: Moment) -> None:
    page, coming_out = canvas.page, moment.effect(EffectKind.CUT)
    if coming_out is not None:
        draw_cut_card(
            canvas, layout.shoe_mouth(page).towards(layout.cut_card(page), ease_out(coming_out))
        )
    elif moment.before.before_cut == 0:
        going_in = ease(part(moment.progress_of(Event.SHUFFLE), LOADED, 1))
        draw_cut_card(canvas, layout.cut_card(page).towards(layout.cut_in_the_shoe(page), going_in))


@repeatable
def _draw_sign(canvas: Canvas, text: str, side: int) -> None:
    """Draw a sign on the back rail, to one side of the chip tray."""
    box = layout.placard(canvas.page, side, max(112, canvas.width_of(text, theme.FELT_SMALL) + 24))
    _draw_inlay(canvas, box)
    canvas.text(text, box.center, theme.FELT_SMALL, theme.LETTERING, "centre")

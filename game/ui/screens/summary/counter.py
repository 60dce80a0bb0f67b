"""This module draws the cashier's counter: the gain, the chips on their tray, and the last hand."""

from pygame import FRect, Surface

from game.engine.rules import Rules
from game.engine.state import TableState
from game.engine.view import View
from game.language import Texts, mark, tr
from game.storage.story import gain_so_far
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.easing import overshoot, part
from game.ui.graphics.lettering import draw_metal
from game.ui.pieces.holdings import draw_stacks, stacks_of
from game.ui.pieces.sparkles import sunburst
from game.ui.table import layout
from game.ui.table.panels.coach_speech import draw_coach
from game.ui.table.panels.last_round import draw_hands
from game.ui.table.round.result import METALS, draw_fanfare, draw_result
from game.ui.table.scenery.rooms import filled_with
from game.ui.toolkit.panels import draw_paper, draw_plate
from game.ui.wording import numbers
from game.ui.wording.results import Result, result_of

WINDOW = -180  # how far the cashier's window is to the right of the page's middle
TRAY = 282  # how far the tray is down the page
_FIGURE_Y = 134
_CHIP_WIDTH = 60
_COPPER = ("#ffe2d8", "#ffa08c", "#d8503c", "#f48c78")  # of a loss
_DIM_SHADE = "#b0b0c4"
# The headings go by the sign of the gain.
_HEADINGS = Texts({1: mark("You are up"), 0: mark("You finish"), -1: mark("This game")})


def draw_counter(canvas: Canvas, is_lit: bool, is_dim: bool) -> None:
    def make() -> Surface:
        room = filled_with("cashier.jpg", canvas.size)
        return images.shaded(room.surface, _DIM_SHADE) if is_dim else room.surface

    canvas.backdrop(("cashier", is_dim), make)
    if is_lit:
        canvas.blit(sunburst(canvas, (380, 230)), layout.at(canvas.page, WINDOW, TRAY - 16), 0.7)
    sign = FRect(0, 0, 190, 42).move_to(center=layout.at(canvas.page, 0, 567))
    draw_plate(canvas, sign, 8)
    draw_metal(canvas, tr("CASHIER"), sign.move(0, -1).center, 28)


def draw_gain(canvas: Canvas, state: TableState, is_best: bool, progress: float) -> None:
    gain = gain_so_far(state)
    sign = numbers.sign_of(gain)
    middle = layout.at(canvas.page, WINDOW, _FIGURE_Y)
    words = _HEADINGS[sign]
    if is_best:
        band = FRect(0, 0, 340, 40).move_to(center=(middle[0], middle[1] - 62))
        draw_result(canvas, Result(tr("Your best yet"), "", 1), band)
    else:
        canvas.text(
            words,
            (middle[0], middle[1] - 62),
            theme.MARQUEE._replace(size=30),
            theme.LETTERING,
            "centre",
        )
    figure = numbers.signed(gain) if sign else tr("EVEN")
    grown = round(16 * overshoot(part(progress, 0, 0.4))) / 16
    size, metal = (66, _COPPER) if sign < 0 else (92, METALS[sign])  # a loss is no jackpot
    draw_metal(canvas, figure, middle, size, metal, grown, room=320)
    x, y = layout.at(canvas.page, WINDOW, TRAY + 12)
    stacks = stacks_of(state)
    draw_stacks(canvas, stacks, (x, y), _CHIP_WIDTH, progress)
    if state.rules.betting and not stacks:
        _draw_new_game_offer(canvas, FRect(0, 0, 352, 132).move_to(center=(x, y - 24)), state.rules)
    if is_best:
        draw_fanfare(canvas, middle, progress)


def _draw_new_game_offer(canvas: Canvas, card: FRect, rules: Rules) -> None:
    """Draw the coach's offer of a new game, on the empty tray."""
    draw_paper(canvas, card)
    draw_coach(canvas, (card.left + 70, card.bottom - 1), 132)
    words = FRect(card.left + 144, card.top + 48, card.w - 154, 0)
    title = theme.MARQUEE._replace(size=21)
    canvas.text(
        tr("Shall we go again?"), (words.left, card.top + 29), title, theme.WINE[0], room=words.w
    )
    offer = tr(
        "A new game starts with {chips:,} chips. Ask, and I will light the best move.",
        chips=rules.starting_chips,
    )
    canvas.paragraph(offer, words, theme.BODY, theme.PAPER_INK)


def draw_last_hand(canvas: Canvas, view: View) -> None:
    felt = FRect(0, 0, 382, 148).move_to(midtop=layout.at(canvas.page, WINDOW, 348))
    if not view.own_hands:
        canvas.blit(canvas.sprite("emblem", 110), felt.center, 0.6)
        return
    heading = tr("Last hand: {result}", result=result_of(view).headline)
    canvas.text(heading, (felt.centerx, felt.top + 16), theme.HEADING, theme.LETTERING, "centre")
    hands = FRect(felt.left, felt.top + 34, felt.w, felt.h - 40)
    if len(view.own_hands) == 2:  # these are listed from the very left, with room to spare
        hands.inflate_ip(-40, 0)
    draw_hands(canvas, hands, view)

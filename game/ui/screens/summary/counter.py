"""The cashier's counter: what was won, the chips on their tray, and the last hand."""

from decimal import Decimal

from pygame import FRect, Surface

from game.engine.state import TableState, in_play
from game.engine.view import View
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.easing import ease_out, overshoot, part
from game.ui.graphics.lettering import draw_metal
from game.ui.table_view import layout
from game.ui.table_view.celebration import METALS, draw_fanfare, draw_result
from game.ui.table_view.chips import chips_for, draw_column
from game.ui.table_view.recap import draw_hands
from game.ui.table_view.room import PICTURE, draw_photograph
from game.ui.toolkit.panels import draw_plate
from game.ui.wording import numbers
from game.ui.wording.results import Result, result_of

WINDOW, TRAY = -180, 356  # right of the page's middle, and down it
_FIGURE = 172
_CHIP, _TALLEST = 80, 8
# Where the stacks stand on the tray, in the order in which they are filled.
_STACKS = ((-42, -8), (42, -8), (-118, 16), (118, 16), (0, 30))
_BLOOM = (
    '<radialGradient id="bloom" gradientUnits="userSpaceOnUse" cx="0" cy="0" r="1">'
    f"{images.stops('#ffb840b0', '#d97a1a48', '#d97a1a00')}</radialGradient>"
    '<circle transform="translate(170 95) scale(170 95)" r="1" fill="url(#bloom)"/>'
)


def draw_cage(canvas: Canvas, is_lit: bool, is_dim: bool) -> None:
    def make() -> Surface:
        room = Canvas(Surface(canvas.size, 0, 32))
        draw_photograph(room, "cashier.jpg", room.page.centred(*PICTURE))
        return images.shaded(room.surface, "#8c8ca4") if is_dim else room.surface

    canvas.backdrop(("cashier", is_dim), make)
    if is_lit:
        bloom = FRect(0, 0, 340, 190).move_to(center=layout.at(canvas.page, WINDOW, _FIGURE))
        canvas.svg(_BLOOM, bloom)
    sign = FRect(0, 0, 190, 42).move_to(center=layout.at(canvas.page, WINDOW, 60))
    draw_plate(canvas, sign, 8)
    draw_metal(canvas, "CASHIER", sign.move(0, -1).center, 28)


def draw_takings(canvas: Canvas, state: TableState, is_best: bool, progress: float) -> None:
    gain = Decimal(state.tally.player - state.tally.dealer)
    if state.rules.betting:
        gain = state.chips + in_play(state) - state.buy_in
    sign, middle = numbers.sign_of(gain), layout.at(canvas.page, WINDOW, _FIGURE)
    words = ("You are level", "You are up", "You are down")[sign]
    if is_best:
        band = FRect(0, 0, 290, 34).move_to(center=(middle[0], middle[1] - 56))
        draw_result(canvas, Result("Your best yet", "", 1), band)
    else:
        canvas.text(words, (middle[0], middle[1] - 54), theme.TITLE, theme.LETTERING, "centre")
    figure = numbers.signed(gain) if sign else "EVEN"
    grown = round(16 * overshoot(part(progress, 0, 0.4))) / 16
    draw_metal(canvas, figure, middle, 76, METALS[sign], grown, room=320)
    _draw_stacks(canvas, state, progress)
    if is_best:
        draw_fanfare(canvas, middle, progress)


def _stacks(state: TableState) -> list[list[str]]:
    """A table without chips has one for each win."""
    if not state.rules.betting:
        chips = ["tally-win"] * min(state.tally.player, _TALLEST * len(_STACKS))
    else:
        chips = chips_for(state.chips, spread=True)
    by_kind = [[kind] * chips.count(kind) for kind in dict.fromkeys(chips)]
    stacks = [kind[at : at + _TALLEST] for kind in by_kind for at in range(0, len(kind), _TALLEST)]
    return sorted(stacks, key=len, reverse=True)[: len(_STACKS)]


def _draw_stacks(canvas: Canvas, state: TableState, progress: float) -> None:
    x, y = layout.at(canvas.page, WINDOW, TRAY - 8)
    stacks = list(enumerate(zip(_stacks(state), _STACKS, strict=False)))
    if state.rules.betting and not stacks:
        canvas.text("Nothing left to cash", (x, y + 8), theme.TITLE, theme.LETTERING, "centre")
    for number, (chips, (right, down)) in sorted(stacks, key=lambda stack: stack[1][1][1]):
        landed = ease_out(part(progress, 0.05 * number, 0.2 + 0.05 * number))
        draw_column(canvas, chips, (x + right, y + down - 40 * (1 - landed)), _CHIP, landed)


def draw_last_hand(canvas: Canvas, view: View) -> None:
    felt = FRect(0, 0, 392, 148).move_to(midtop=layout.at(canvas.page, WINDOW, 426))
    if not view.hands:
        canvas.blit(canvas.sprite("emblem", 110), felt.center, 0.6)
        return
    heading = "Your hand will wait"
    if view.hands[-1].outcome:
        result = result_of(view)
        heading = f"Last hand: {result.headline} {result.amount}"
    canvas.text(heading, (felt.centerx, felt.top + 16), theme.HEADING, theme.LETTERING, "centre")
    draw_hands(canvas, FRect(felt.left, felt.top + 34, felt.w, felt.h - 40), view)

"""This module draws the side bets' two small circles, and their chips as they are paid or taken."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from pygame import FRect

from game.engine.moves import Event
from game.engine.side_bets import Kind
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point, repeatable
from game.ui.graphics.easing import along_arc, ease, part
from game.ui.pieces.chips import chips_for, counted_out, draw_pile
from game.ui.table import layout
from game.ui.table.controls.console_layout import console_places
from game.ui.table.timeline import Moment
from game.ui.wording import numbers
from game.ui.wording.play_text import SIDE_BET_NAMES

_CHIPS = 0.6  # their size, against those of the first bet
_MOST_CHIPS_PAID = 12
_SHADE, _STAKED = "#00000030", "#000000a0"


class SideCircle(NamedTuple):
    kind: Kind
    bet: int = 0
    cost: str = ""  # with the odds on
    is_ringed: bool = False


def draw_circles(canvas: Canvas, moment: Moment, offered: Sequence[SideCircle]) -> None:
    """Draw the circles on offer between rounds, or those whose bets have yet to be settled."""
    view = moment.after
    lying = [SideCircle(side.kind, side.bet) for side in view.side_bets if side.net is None]
    for circle in lying or offered:
        _draw_circle(canvas, layout.side_spot(canvas.page, view, circle.kind), circle)


@repeatable
def _draw_circle(canvas: Canvas, spot: Point, circle: SideCircle) -> None:
    kind, bet, cost, is_ringed = circle
    box = FRect((0, 0), layout.SIDE_CIRCLE).move_to(center=spot)
    if is_ringed:
        canvas.glow(box.inflate(-12, -10), theme.HALO, 10)
    fill = images.paint("fill", _STAKED if bet else _SHADE)
    rim = f'stroke="{theme.BRASS}" stroke-opacity="{1 if bet else 0.6}"'
    size = f'cx="{box.w / 2}" cy="{box.h / 2}" rx="{box.w / 2 - 1}" ry="{box.h / 2 - 1}"'
    canvas.svg(f"<ellipse {size} {fill} {rim}/>", box)
    lines = [SIDE_BET_NAMES[kind], numbers.chips(bet) if bet else "", cost]
    lines = [line for line in lines if line][-2:]
    with canvas.heard_as():
        for number, line in enumerate(lines):
            at = (spot[0], spot[1] + 13 * (number - (len(lines) - 1) / 2))
            ink = theme.HALO if bet else theme.LETTERING
            canvas.text(line, at, theme.SMALL_BOLD, ink, "centre", box.w - 2)


def draw_moving_chips(canvas: Canvas, moment: Moment) -> None:
    if moment.event is not Event.SIDE_BET:
        return
    page, side = canvas.page, moment.after.side_bets[moment.hand]
    spot, tray = layout.side_spot(page, moment.after, side.kind), layout.chip_tray(page)
    if moment.amount < 0:
        taken = ease(moment.progress)
        at = along_arc(spot, tray, taken, 0.2)
        draw_pile(canvas, chips_for(Decimal(side.bet)), at, 1 - part(taken, 0.7, 1), _CHIPS)
        return
    paid = along_arc(tray, spot, ease(part(moment.progress, 0, 0.35)), 0.2)
    going = ease(part(moment.progress, 0.75, 1))
    at = along_arc(paid, console_places(page).bank.center, going)
    chips = counted_out(moment.amount, _MOST_CHIPS_PAID)
    draw_pile(canvas, chips, at, 1 - part(going, 0.8, 1), _CHIPS)

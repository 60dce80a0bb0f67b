"""This module draws the chip counter, or the tally at a table without betting."""

from collections.abc import Sequence
from decimal import Decimal

from pygame import FRect

from game.engine.moves import Event
from game.engine.state import Tally
from game.engine.view import View
from game.language import number, tr
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, repeatable
from game.ui.pieces.chips import draw_bank, draw_column
from game.ui.table.controls import console_layout
from game.ui.table.controls.console import GILT, Meter, gain_meter
from game.ui.table.round.stakes import chips_shown, lingering_payout
from game.ui.table.timeline import Moment
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_plate
from game.ui.wording import numbers, play_text

_PAYING = (Event.SETTLE, Event.SETTLE_INSURANCE, Event.SIDE_BET, Event.WAIT)
_LABEL_ROOM, _TALLY_CHIP = 36, 30
_TALLY_CHIPS = ("tally-win", "tally-loss", "tally-push")


def draw_bankroll(canvas: Canvas, moment: Moment) -> None:
    view = moment.before
    if view.rules.betting:
        counted = chips_shown(moment)
        stacked = min(view.chips, moment.after.chips)
        if lingering_payout(moment) is not None and moment.event is not Event.SETTLE:
            stacked -= view.hand_in_play.net
        most = max(view.chips, moment.after.chips)
        is_rising = moment.event in _PAYING and stacked < counted < most
        _draw_chips(canvas, stacked, counted, is_rising)
    else:
        _draw_tally(canvas, view.tally)


def meters_of(view: View, buy_in: int, gains: Sequence[Decimal]) -> tuple[Meter, ...]:
    """Return the figures for the console's cover, given the `gains` of the last rounds."""
    if not view.rules.betting:
        return (Meter(tr("Round"), number(view.tally.hands + 1)),)
    staked = view.in_play
    return (
        Meter(tr("In play"), numbers.chips(staked)),
        *(gain_meter(tr("Last round"), gain) for gain in gains[-1:]),
        gain_meter(tr("This game"), view.chips + staked - buy_in),
    )


@repeatable
def _draw_chips(canvas: Canvas, stacked: Decimal, counter: Decimal, is_rising: bool) -> None:
    box = console_layout.console_places(canvas.page).bank
    draw_bank(canvas, stacked, (box.centerx, box.top + 28), box.w - 8)
    plate = FRect(box.left + 4, box.bottom - 25, box.w - 8, 24)
    if is_rising:
        canvas.glow(plate, theme.HALO, 12)
    draw_plate(canvas, plate)
    text = numbers.chips(counter)
    kind = theme.TITLE._replace(size=18) if len(text) < 9 else theme.BOLD
    room = plate.inflate(-8, 0).move(0, -0.5)
    label = tr("Chips")
    label_room = max(_LABEL_ROOM, canvas.width_of(label, theme.SMALL_BOLD) + 4)
    if canvas.width_of(text, kind) + label_room <= room.w - 8:
        with canvas.heard_as():
            canvas.text(label, (room.left + 6, plate.centery), theme.SMALL_BOLD, theme.MUTED)
        room = FRect(room.left + label_room, room.top, room.w - label_room, room.h)
    canvas.text(text, room.center, kind, theme.LETTERING, "centre", room.w)


@repeatable
def _draw_tally(canvas: Canvas, tally: Tally) -> None:
    """Draw a stack for each of the tally's counts, with a chip for each hand up to three."""
    box = console_layout.console_places(canvas.page).counters
    counts = play_text.tally_counts(tally).items()
    places = rows.side_by_side(box.inflate(-12, 0), 3, 2)
    for (name, count), chip, place in zip(counts, _TALLY_CHIPS, places, strict=True):
        kind = theme.TITLE if count < 1000 else theme.SMALL_BOLD
        figure = number(count)
        left = place.centerx - (_TALLY_CHIP + 7 + min(canvas.width_of(figure, kind), 36)) / 2
        stack = [chip] * min(max(count, 1), 3)
        draw_column(canvas, stack, (left + _TALLY_CHIP / 2, place.top + 43), _TALLY_CHIP)
        with canvas.heard_as(f"{name} {figure}"):
            heading = place.move(0, 15.5).midtop
            canvas.text(name.upper(), heading, theme.FELT_SMALL, GILT, "centre", place.w)
            at = (left + _TALLY_CHIP + 7, place.top + 41.5)
            canvas.text(figure, at, kind, theme.LETTERING, room=36)

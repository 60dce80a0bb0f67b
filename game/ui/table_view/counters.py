"""The player's chips, and the tally as stacks."""

from decimal import Decimal

from pygame import FRect

from game.engine.moves import Event
from game.engine.rules import Rules
from game.engine.state import Tally
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, repeatable
from game.ui.table_view import apron
from game.ui.table_view.chips import draw_bank, draw_column
from game.ui.table_view.stakes import chips_shown, great_payout
from game.ui.table_view.timeline import Moment
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_plate
from game.ui.wording import numbers, play_text

_TALLY_CHIPS = ("tally-win", "tally-loss", "tally-push")


def draw_counters(canvas: Canvas, moment: Moment) -> None:
    view = moment.before
    if view.rules.betting:
        counted = chips_shown(moment)
        stacked = min(view.chips, moment.after.chips)
        if great_payout(moment) is not None and moment.event is not Event.SETTLE:
            stacked -= view.hands[0].net
        _draw_chips(canvas, view.rules, stacked, counted)
    else:
        _draw_tally(canvas, view.rules, view.tally)


@repeatable
def _draw_chips(canvas: Canvas, rules: Rules, stacked: Decimal, counter: Decimal) -> None:
    box = apron.apron(canvas.page, rules).bank
    draw_bank(canvas, stacked, (box.centerx - 2, box.top + 24), box.w - 4)
    plate = FRect(box.left, box.bottom - 23, box.w - 4, 27)
    draw_plate(canvas, plate)
    text = numbers.chips(counter)
    kind = theme.TITLE._replace(size=20) if len(text) < 9 else theme.BOLD
    canvas.text(text, plate.move(0, -1).center, kind, theme.LETTERING, "centre", plate.w - 8)


@repeatable
def _draw_tally(canvas: Canvas, rules: Rules, tally: Tally) -> None:
    """A stack for each count, a chip to a hand up to eight."""
    box = apron.apron(canvas.page, rules).counters
    counts = play_text.tally_counts(tally).items()
    for (name, count), chip, place in zip(
        counts, _TALLY_CHIPS, rows.side_by_side(box, 3), strict=True
    ):
        foot = (place.centerx, place.top + 24)
        draw_column(canvas, [chip] * min(max(count, 1), 8), foot, 38, 1 if count else 0.3)
        plate = FRect(place.left, place.bottom - 23, place.w, 23)
        draw_plate(canvas, plate)
        canvas.text(
            f"{name} {count:,}", plate.center, theme.BOLD, theme.LETTERING, "centre", plate.w - 4
        )

"""The player's chips, and the tally as stacks."""

from decimal import Decimal

from game.engine.state import Tally
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.table_view import layout
from game.ui.table_view.chips import draw_bank, draw_column
from game.ui.wording import numbers, play_text

_TALLY_CHIPS = ("25", "5", "1")


def draw_chips(canvas: Canvas, stacked: Decimal, counter: Decimal) -> None:
    x, y = layout.bank(canvas.page)
    draw_bank(canvas, stacked, (x, y))
    canvas.text("Chips", (x + 60, y - 14), theme.TINY, theme.MUTED)
    canvas.text(numbers.chips(counter), (x + 60, y + 5), theme.FIGURE, room=80)


def draw_tally_counters(
    canvas: Canvas, tally: Tally, middle: Point, pitch: float, width: float, dealer: str = "Dealer"
) -> None:
    """A stack for each count, a chip to a hand up to six, with its number."""
    for place, ((name, count), chip) in enumerate(
        zip(play_text.tally_counts(tally, dealer).items(), _TALLY_CHIPS, strict=True)
    ):
        x, y = middle[0] + pitch * (place - 1), middle[1]
        draw_column(
            canvas,
            [chip] * min(max(count, 1), 6),
            (x - width * 0.55, y),
            width,
            1 if count else 0.25,
        )
        canvas.text(f"{count:,}", (x + 3, y - 2), theme.FIGURE, room=pitch - width * 1.1 - 2)
        canvas.text(
            name,
            (x - width * 0.25, y + width * 0.4 + 10),
            theme.SMALL,
            theme.MUTED,
            "centre",
        )

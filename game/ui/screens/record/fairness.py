"""This module draws the record's page on whether the cards are fair."""

from pygame import FRect

from game.language import number, tr
from game.storage.history.records import Record
from game.training.fairness import frequencies
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.toolkit.panels import draw_section

_BAND_FILL = "#8fe0a826"
_BAND_RIM = "#8fe0a848"


def draw_fairness(canvas: Canvas, box: FRect, record: Record, betting: bool) -> None:
    inside = draw_section(canvas, box, tr("How often each card has come"))
    counts = frequencies(record.totals)
    unusual = [count.name for count in counts if not count.usual]
    verdict = (
        tr("Outside the usual range: {cards}.", cards=", ".join(unusual))
        if unusual
        else tr("Everything is within the range of a fair shuffle.")
    )
    canvas.text(
        verdict,
        (inside.right, box.top + 20),
        theme.BOLD,
        theme.BAD if unusual else theme.GOOD,
        "right",
        480,
    )
    pitch = inside.w / (len(counts) + 0.8)
    middle = inside.top + 150
    reach = 92
    for place, count in enumerate(counts):
        x = inside.left + pitch * (place + 0.5 + (0.6 if count is counts[-1] else 0))
        unit = reach / max(count.high - count.expected, 1)
        top, bottom = middle - reach, middle + unit * min(count.expected - count.low, reach / unit)
        canvas.panel(FRect(x - 11, top, 22, max(4, bottom - top)), _BAND_FILL, _BAND_RIM, 6)
        canvas.fill(FRect(x - 11, middle, 22, 1), theme.MUTED)
        y = middle - max(-1.35 * reach, min(1.35 * reach, unit * (count.seen - count.expected)))
        canvas.panel(
            FRect(x - 6, y - 6, 12, 12), theme.LETTERING if count.usual else theme.BAD, radius=6
        )
        with canvas.heard_as(
            tr(
                "{card}: {seen:,}, where {low:,} to {high:,} is usual",
                card=count.name,
                seen=count.seen,
                low=count.low,
                high=count.high,
            )
        ):
            canvas.text(count.name, (x, middle + 142), theme.BOLD, align="centre")
            canvas.text(
                number(count.seen),
                (x, middle + 162),
                theme.SMALL,
                theme.LETTERING,
                "centre",
                pitch - 2,
            )
            for bound, at in ((count.high, top - 10), (count.low, bottom + 11)):
                canvas.text(
                    number(bound), (x, at), theme.SMALL_BOLD, theme.MUTED, "centre", pitch - 2
                )
    note = tr(
        "Each dot is your count. Its line is what a fair shuffle gives on average, and "
        "its band is where a fair shuffle nearly always lands. Now and then one dot "
        "strays by chance alone."
    )
    canvas.paragraph(note, inside.move_to(top=inside.bottom - 42), theme.SMALL, theme.MUTED)

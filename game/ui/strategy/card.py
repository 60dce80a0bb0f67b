"""This module draws the chart as a card to print."""

import re
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.coach.chart import KINDS, UPCARDS, Chart
from game.coach.counting.playbook import Index
from game.coach.counting.ramp import Ramp
from game.coach.counting.sheet import Sheet
from game.engine import shorthand
from game.engine.rules import Rules
from game.engine.state import Action
from game.language import tr
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.strategy import pdf
from game.ui.strategy.blocks import blocks_of, marked_cells, notes
from game.ui.strategy.grid import Inks, draw_grid, draw_legend, stacked
from game.ui.toolkit import rows
from game.ui.wording import count_text, numbers, rules_text

SUFFIXES = (".pdf", ".png")
_PIXELS = (3200, 2400)  # about 300 to the inch on a full page
_LINES = 32  # of indices in a column
_MOST_LISTED = 6 * _LINES
# Their greys differ too, so the card reads as well from a black and white printer.
ON_PAPER = Inks(
    {
        Action.HIT: (theme.WHITE, theme.BLACK),
        Action.STAND: ("#f9cfc6", theme.BLACK),
        Action.SPLIT: ("#a98fd6", theme.BLACK),
        Action.DOUBLE: ("#2a62a8", theme.WHITE),
        Action.SURRENDER: ("#111111", theme.WHITE),
    },
    theme.BLACK,
    theme.BLACK,
    theme.LABEL,
    "#777777",
)


def file_stem(title: str) -> str:
    """Return a file name for a table's card, without the characters that some system forbids."""
    return "blackjack-card-" + re.sub(r'[<>:"/\\|?*\s]+', "-", title)


def card_file(
    path: Path,
    title: str,
    rules: Rules,
    chart: Chart,
    sheet: Sheet | None = None,
    bets: Ramp | None = None,
) -> bytes:
    """Return the card as a PNG or a PDF, as the path's ending says.

    A sheet's indices are marked on the front, and listed on the back beside the `bets`, in chips.
    """
    pygame.font.init()
    sides = [Canvas(Surface(_PIXELS, 0, 32)) for _ in range(2 if sheet else 1)]
    draw_card(sides[0], title, rules, chart, sheet.indices if sheet else ())
    if sheet:
        draw_back(sides[1], title, sheet, bets)
    if path.suffix.lower() == ".pdf":
        return pdf.full_page_and_wallet(sides, title)
    picture = Surface((_PIXELS[0], _PIXELS[1] * len(sides)), 0, 32)
    data = BytesIO()
    picture.blits((side.surface, (0, _PIXELS[1] * place)) for place, side in enumerate(sides))
    pygame.image.save(picture, data, "png")
    return data.getvalue()


def _columns_for(indices: int) -> int:
    if indices <= 24:
        return 1
    if indices <= 2 * _LINES:
        return 2
    return 4 if indices <= 4 * _LINES else 6


def _order_of_hand(index: Index) -> tuple[object, ...]:
    """Return a key that puts insurance first, and then hard hands, soft hands and pairs, rising."""
    cell = index.cell
    kind = ("insurance", *KINDS).index(cell.plain.kind)
    return kind, cell.cards, cell.number, UPCARDS.index(cell.upcard), index.threshold


def draw_back(canvas: Canvas, title: str, sheet: Sheet, bets: Ramp | None = None) -> None:
    canvas.surface.fill(theme.WHITE)
    page = FRect((0, 0), theme.PAGE).inflate(-28, -20)
    ink = ON_PAPER.label
    system = sheet.system
    canvas.text(
        tr("{system} indices: {title}", system=system.title, title=title),
        (page.left, page.top + 16),
        theme.TITLE,
        ink,
        room=page.w,
    )
    method = tr("Divide by the decks left, and round down.")
    if system.pivot:
        method = tr(
            "Start at {count}, and do not divide.",
            count=numbers.count(system.start(sheet.rules.decks)),
        )
    words = f"{count_text.tags(system)} {method} {tr(count_text.ORDER_OF_ASKING)}"
    top = canvas.paragraph(words, page.move(0, 33), theme.SMALL, ink) + 4
    canvas.fill(FRect(page.left, top, page.w, 1), ink)
    indices = sorted(sheet.indices[:_MOST_LISTED], key=_order_of_hand)
    if bets:
        words = tr(
            "Bets by {name}. {steps}.", name=system.count_name, steps=count_text.ramp_in_words(bets)
        )
        top = canvas.paragraph(words, page.move_to(top=top + 6), theme.BOLD, ink) + 4
        canvas.fill(FRect(page.left, top, page.w, 1), ink)
    room = FRect(page.left, top + 6, page.w, page.bottom - top - 6)
    columns = _columns_for(len(indices))
    lines = -(-len(indices) // columns) or 1
    kind = theme.LARGE if columns == 1 else theme.SMALL
    for place, index in enumerate(indices):
        column = rows.side_by_side(room, columns, 6)[place // lines]
        at = (column.left, column.top + min(34, room.h / lines) * (place % lines + 0.5))
        text = (
            count_text.rule(index, in_full=True) if columns == 1 else count_text.short_rule(index)
        )
        canvas.text(text, at, kind, ink, room=column.w)


def draw_card(
    canvas: Canvas, title: str, rules: Rules, chart: Chart, indices: Sequence[Index] = ()
) -> None:
    canvas.surface.fill(theme.WHITE)
    page = FRect((0, 0), theme.PAGE).inflate(-28, -20)
    ink = ON_PAPER.label
    listing = canvas.text(
        shorthand.write(rules), (page.right, page.top + 16), theme.LABEL, ink, "right"
    )
    canvas.text(
        title, (page.left, page.top + 16), theme.TITLE, ink, room=listing.left - page.left - 16
    )
    words = f"{rules_text.in_words(rules)} {numbers.edge(chart.edge)}."
    top = canvas.paragraph(words, page.move(0, 33), theme.SMALL, ink) + 4
    canvas.fill(FRect(page.left, top, page.w, 1), ink)
    # The wallet's copy is folded down the middle, between the columns.
    left, right = rows.side_by_side(FRect(page.left, top + 2, page.w, page.bottom - top - 2), 2, 22)
    marked = marked_cells(chart, indices)
    blocks = blocks_of(chart, indexed=[cell for cell in marked if cell.cards == 2])
    lines = [
        line
        for note in notes(chart, rules.insurance, indices)
        for line in canvas.wrap(note, theme.SMALL, left.w)
    ]
    crowded = any(block.near_a_charlie for block in blocks)
    foot = FRect(0, 0, left.w, 28 + 17 * len(lines)).move_to(
        bottomleft=(left if crowded else right).bottomleft
    )
    (left if crowded else right).h -= foot.h + 6
    totals = [block for block in blocks if block.rows[0].kind in ("hard", "soft")]
    for some, box in ((totals, left), ([block for block in blocks if block not in totals], right)):
        labels = 84 if crowded and box is right else 64
        for grid in stacked(some, box, 34, labels):
            draw_grid(canvas, grid, ON_PAPER, indices=marked)
    draw_legend(canvas, chart, (foot.left, foot.top + 12), ON_PAPER)
    for place, line in enumerate(lines):
        canvas.text(line, (foot.left, foot.top + 36 + 17 * place), theme.SMALL, ink)

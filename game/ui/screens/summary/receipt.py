"""This module draws the cashier's receipt."""

from decimal import Decimal
from random import Random
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.engine.cards import parse_cards
from game.engine.state import (
    TableState,
    total,
)
from game.language import number, tr, trc
from game.storage.story import Story, gain_so_far, standing
from game.ui.graphics import fonts, images, theme
from game.ui.graphics.canvas import Canvas, Point, Written
from game.ui.graphics.lettering import sign_type
from game.ui.pieces.cards import draw_row
from game.ui.toolkit import rows
from game.ui.wording import numbers, play_text

SIZE = (310, 412)
_TOOTH_WIDTH = 10
_LONGEST_LARGE_FIGURE = 14  # characters
_CURL = ("#5a401a20", *["#5a401a00"] * 6, "#5a401a28")
# The carbon copy, which lies askew under the receipt.
_CARBON_COPY = (
    f'<rect transform="translate({SIZE[0] / 2 + 15} {SIZE[1] / 2 + 8}) rotate(2.2)" fill="#c9a887" '
    f'x="{-SIZE[0] / 2}" y="{4 - SIZE[1] / 2}" width="{SIZE[0]}" height="{SIZE[1] - 8}"/>'
)
_BORDER = "#a87a22"


class Receipt(NamedTuple):
    table: str
    title: str
    note: str
    state: TableState
    story: Story
    stamp: str


class _Item(NamedTuple):
    name: str
    figure: str
    ink: str = theme.PAPER_INK


def _paper() -> str:
    width, height = SIZE
    teeth = width // _TOOTH_WIDTH
    top, foot = (
        f"l{_TOOTH_WIDTH / 2} -4l{_TOOTH_WIDTH / 2} 4" * teeth,
        f"l{-_TOOTH_WIDTH / 2} 4l{-_TOOTH_WIDTH / 2} -4" * teeth,
    )
    return (
        f"{images.gradient('paper', theme.PAPER)}"
        f'<path d="M0 4{top}V{height - 4}{foot}Z" fill="url(#paper)"/>'
        f"{images.gradient('curl', _CURL, across=True)}"
        f'<path d="M0 4{top}V{height - 4}{foot}Z" fill="url(#curl)"/>'
        f'<rect x="9" y="13" width="{width - 18}" height="{height - 26}" '
        f'fill="none" stroke="{_BORDER}" stroke-width="0.8"/>'
    )


def draw_receipt(canvas: Canvas, box: FRect, receipt: Receipt) -> None:
    canvas.shadow(box.inflate(-8, -8), 18)
    canvas.svg(_CARBON_COPY, box.inflate(30, 16))
    canvas.svg(_paper(), box)
    heading, figure, curve, tally, best, note = rows.column(
        [56, 72, 60, 42, 60, 40], box.left + 24, box.top + 16, box.w - 48, 9
    )
    canvas.text(
        receipt.table.upper(),
        (box.centerx, heading.top + 12),
        theme.SMALL_BOLD,
        theme.PAPER_MUTED,
        "centre",
        heading.w,
    )
    canvas.text(
        receipt.title,
        (box.centerx, heading.top + 40),
        sign_type(receipt.title, 28),
        theme.PAPER_INK,
        "centre",
        heading.w,
    )
    if not receipt.story.best_hand:  # the curve takes its room
        curve.h = curve.h + best.bottom - tally.bottom
        tally.bottom = best.bottom
        best = tally
    for section in (heading, curve, tally, best):
        line = (
            f'<path d="M0 1H{section.w}" stroke="{theme.PAPER_MUTED}" '
            'stroke-width="0.8" stroke-dasharray="3 3"/>'
        )
        canvas.svg(line, FRect(section.left, section.bottom + 4, section.w, 2))
    _draw_account(canvas, figure, receipt.state)
    if receipt.stamp and receipt.story.rounds < 3:  # too short for a curve
        _draw_stamp(canvas, receipt, curve.center, curve.h / 100)
    elif receipt.stamp:
        _draw_curve(canvas, FRect(curve.topleft, (curve.w - 100, curve.h)), receipt)
        _draw_stamp(canvas, receipt, (curve.right - 50, curve.centery), 0.5)
    else:
        _draw_curve(canvas, curve, receipt)
    _draw_tally(canvas, tally, receipt.state)
    if receipt.story.best_hand:
        _draw_best_hand(canvas, best, receipt)
    canvas.paragraph(receipt.note, note.move(0, 2), theme.SMALL, theme.PAPER_MUTED, "centre")


def _draw_tally(canvas: Canvas, box: FRect, state: TableState) -> None:
    counts = play_text.tally_counts(state.tally, tr("Dealer wins"))
    for (name, count), place in zip(
        counts.items(), rows.side_by_side(box, len(counts), 0), strict=True
    ):
        with canvas.heard_as(f"{name} {number(count)}"):
            canvas.text(
                number(count),
                (place.centerx, place.top + 13),
                theme.FIGURE,
                theme.PAPER_INK,
                "centre",
                place.w,
            )
            canvas.text(
                name, (place.centerx, place.top + 34), theme.SMALL, theme.PAPER_MUTED, "centre"
            )


def _ink(gain: float | Decimal) -> str:
    return theme.PAPER_GOOD if gain > 0 else theme.PAPER_BAD if gain < 0 else theme.PAPER_MUTED


def _items(state: TableState) -> list[_Item]:
    """Return the lines of the account. The last is the total."""
    gain = gain_so_far(state)
    if not state.rules.betting:
        won, lost = state.tally.player, state.tally.dealer
        words = {
            1: trc("standing", "Ahead"),
            0: trc("standing", "Level"),
            -1: trc("standing", "Behind"),
        }[numbers.sign_of(gain)]
        hands = _Item(tr("Hands played"), number(state.tally.hands))
        return [hands, _Item(words, tr("{won:,} to {lost:,}", won=won, lost=lost), _ink(gain))]
    return [
        _Item(tr("You came with"), number(state.buy_in)),
        _Item(
            trc("chips", "Lost") if gain < 0 else trc("chips", "Won"),
            numbers.signed(gain),
            _ink(gain),
        ),
        _Item(tr("Your chips"), numbers.chips(state.chips)),
    ]


def _draw_account(canvas: Canvas, box: FRect, state: TableState) -> None:
    """Draw the account like a bill, with dots from each item to its figure."""
    items = _items(state)
    heights = [21 if len(items) < 4 else 17] * (len(items) - 1) + [30]
    lines = rows.column(heights, box.left, max(box.top, box.centery - sum(heights) / 2), box.w, 0)
    for (name, figure, ink), line in zip(items, lines, strict=True):
        is_large = line is lines[-1] and len(figure) < _LONGEST_LARGE_FIGURE
        plain, bold = (theme.HEADING, theme.TITLE) if is_large else (theme.BODY, theme.BOLD)
        with canvas.heard_as(f"{name} {figure}", line.center):
            left = canvas.text(name, line.midleft, plain, theme.PAPER_INK).right + 6
            room = max(line.right - left, 1)
            right = canvas.text(figure, line.midright, bold, ink, "right", room).left - 6
        dots = f'<path d="M0 1H{right - left:.0f}" stroke="{theme.PAPER_MUTED}" stroke-dasharray="1 3"/>'
        canvas.svg(dots, FRect(left, line.centery + 3, max(right - left, 1), 2))


def _draw_curve(canvas: Canvas, box: FRect, receipt: Receipt) -> None:
    values = [0, *receipt.story.curve]
    if receipt.story.rounds % receipt.story.every or not receipt.story.curve:
        values.append(standing(receipt.state))
    extremes = tr(
        "Over this game you were as high as {high} and as low as {low}",
        high=numbers.signed(max(values), 0),
        low=numbers.signed(min(values), 0),
    )
    canvas.describe(extremes, box.center)
    low, high = min(*values, -1), max(*values, 1)
    points = [
        (4 + (box.w - 8) * n / (len(values) - 1), 5 + (box.h - 10) * (high - value) / (high - low))
        for n, value in enumerate(values)
    ]
    route = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    level = points[0][1]
    ink = _ink(values[-1])
    sides = "".join(
        f'<stop offset="{100 * level / box.h + step:.1f}%" stop-color="{_ink(-step)}"/>'
        for step in (-0.5, 0.5)
    )
    canvas.svg(
        f'<linearGradient id="sides" gradientUnits="userSpaceOnUse" x1="0" y1="0" x2="0" y2="{box.h}">'
        f"{sides}</linearGradient>"
        f'<polygon points="{route} {box.w - 4},{level:.1f}" fill="url(#sides)" opacity="0.16"/>'
        f'<path d="M4 {level:.1f}H{box.w - 4}" stroke="{theme.PAPER_MUTED}" stroke-width="0.7"/>'
        f'<polyline points="{route}" fill="none" stroke="url(#sides)" '
        'stroke-width="2" stroke-linejoin="round"/>'
        f'<circle cx="{points[-1][0]:.1f}" cy="{points[-1][1]:.1f}" r="3.5" fill="{ink}"/>',
        box,
    )


def _draw_stamp(canvas: Canvas, receipt: Receipt, centre: Point, grown: float) -> None:
    word = receipt.stamp
    rising = standing(receipt.state) > 0

    def make() -> Surface:
        ink = theme.PAPER_GOOD if rising else theme.PAPER_BAD
        unit = 2 * grown * canvas.page.scale  # drawn double, so that its wear is soft
        letters = fonts.font(theme.LABEL.face, max(1, round(32 * unit))).render(word, True, ink)
        size = (letters.width + round(26 * unit), round(54 * unit) + 2)
        stamp = images.blank((size[0] + 8, size[1] + 8))
        stamp.blit(images.rounded(size, round(8 * unit), ink, max(1, round(4 * unit))), (4, 4))
        stamp.blit(letters, letters.get_rect(center=stamp.get_rect().center))
        worn = Random(len(word))
        for _ in range(900):  # where the ink did not take
            spot = (worn.randrange(stamp.width), worn.randrange(stamp.height))
            pygame.draw.circle(stamp, f"{ink}00", spot, worn.uniform(0.2, 0.6) * unit)
        turned = pygame.transform.rotozoom(stamp, 12, 1)
        return pygame.transform.smoothscale_by(turned, 0.5)

    canvas.blit(canvas.cached(("stamp", word, rising, grown), make), centre)
    canvas.written.append(
        Written(word, FRect(0, 0, 84, 20).move_to(center=centre), False, 16, word)
    )


def _draw_best_hand(canvas: Canvas, box: FRect, receipt: Receipt) -> None:
    story = receipt.story
    cards = parse_cards(story.best_hand)
    points = total(receipt.state.rules, cards).points
    worth = numbers.signed(story.best_gain) if story.best_gain else str(points)
    canvas.text(tr("Best hand"), (box.left, box.centery - 13), theme.SMALL, theme.PAPER_MUTED)
    canvas.text(worth, (box.left, box.centery + 9), theme.FIGURE, theme.PAPER_GOOD, room=108)
    width = min(136, 40 + 29 * (len(cards) - 1))
    draw_row(canvas, cards, (box.right - width / 2, box.centery), 56, width)

"""This module draws the bar along the top: its buttons, the table's name and the tally."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.state import Tally
from game.language import number, tr, trc
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Page, repeatable
from game.ui.graphics.lettering import sign_type
from game.ui.pieces.icons import draw_icon
from game.ui.table.controls import console_layout
from game.ui.toolkit.widgets import Button, Look, draw_key, key_width
from game.ui.wording import play_text

_MIDDLE = theme.BAR_HEIGHT / 2
_TITLE_LEFT = 106
_WIDEST_HALF, _CLEAR_OF_THE_DEALER = 430, 56
_STEP = 7  # of the three at each half's end
_SIGN = 17
_LACQUER = ("#0a1411", "#1b302a", "#0d1815")
_HOVER = "#ffffff18"


class Heading(NamedTuple):
    """This is what the left of the bar says about a table."""

    title: str
    tally: Tally | None = None
    is_unsaved: bool = False
    is_practice: bool = False


def half_width(page: Page) -> float:
    """Return the width of each half of the bar, at its foot."""
    return min(page.width / 2 - _CLEAR_OF_THE_DEALER - 2 * _STEP, _WIDEST_HALF)


def draw_bar_frame(canvas: Canvas) -> None:
    """Draw the empty bar, in two halves that step up towards the dealer."""
    page, foot = canvas.page, theme.BAR_HEIGHT
    wide = half_width(page)
    edge = f"M-2 {foot}H{wide}v-{foot / 3}h{_STEP}v-{foot / 3}h{_STEP}V-2"
    body = (
        f'<path d="{edge}" fill="none" stroke="black" stroke-width="9" opacity="0.3"/>'
        f"{images.gradient('lacquer', _LACQUER)}"
        f'<path d="{edge}H-2Z" fill="url(#lacquer)"/>'
        f'<path d="{edge}" fill="none" stroke="{theme.DARK_BRASS}" stroke-width="3"/>'
        f'<path d="{edge}" fill="none" stroke="{theme.BEZEL[0]}" stroke-width="1"/>'
    )
    box = FRect(0, 0, wide + 3 * _STEP, foot + 6)
    canvas.svg(body, box)
    canvas.svg(
        f'<g transform="translate({box.w}) scale(-1 1)">{body}</g>', box.move_to(right=page.width)
    )


def bar_button(
    name: str,
    box: FRect,
    label: str,
    icon: str,
    press: Callable[[], object],
    key: str,
    on: bool = False,
) -> Button:
    """Return a small button for the bar. A switch that is `on` is lit."""
    picture = partial(_draw_button, label, icon, key, on)
    return Button(name, box, label, press, (key,), "chosen" if on else "link", picture=picture)


def corner_button(
    page: Page, name: str, label: str, icon: str, press: Callable[[], object]
) -> Button:
    """Return the button in the left corner, which Escape presses."""
    return bar_button(
        name, console_layout.top_bar_boxes(page, [86])[0], label, icon, press, "escape"
    )


def back_button(page: Page, press: Callable[[], object]) -> Button:
    return corner_button(page, "back", tr("Back"), "back", press)


def _draw_button(
    label: str, icon: str, key: str, on: bool, canvas: Canvas, box: FRect, look: Look
) -> None:
    shows_key = look.keyed and not look.hover  # the pointer does not turn an icon into a letter

    def draw() -> None:
        if on:
            canvas.panel(box, theme.CHOSEN, theme.BRASS, 6)
        if look.hover:
            canvas.panel(box, _HOVER, radius=6)
        sign = key_width(canvas, key) if shows_key else _SIGN
        words = min(canvas.width_of(label, theme.BOLD), box.w - sign - 10)
        left = box.centerx - (sign + 5 + words) / 2
        y = box.centery + 1 if look.pressed else box.centery
        ink = theme.LETTERING if on or look.hover else theme.IVORY if look.live else theme.FAINT
        canvas.text(label, (left + sign + 5, y), theme.BOLD, ink, room=box.w - sign - 10)
        if shows_key:
            draw_key(canvas, key, (left, y))
        else:
            opacity = 1 if look.live else 0.4
            draw_icon(canvas, icon, (left + sign / 2, y), _SIGN, opacity)

    canvas.layer((label, on, look), box, draw)


def _room(page: Page) -> float:
    return half_width(page) - _TITLE_LEFT - 6


@repeatable
def draw_heading(canvas: Canvas, heading: Heading) -> None:
    """Draw the table's name and its tally, which goes under the name if it has no room beside it."""
    title, room = heading.title, _room(canvas.page)
    tag = (
        tr("Not saved")
        if heading.is_unsaved
        else trc("noun", "Practice")
        if heading.is_practice
        else ""
    )
    counts = play_text.tally_counts(heading.tally) if heading.tally else {}
    text = "  ·  ".join(f"{name} {number(count)}" for name, count in counts.items())
    if canvas.width_of(text, theme.SMALL) > room:
        text = "  ·  ".join(number(count) for count in counts.values())
    beside = canvas.width_of(tag + text, theme.SMALL) + (20 if tag else 12)
    is_stacked = bool(text) and canvas.width_of(title, sign_type(title, 20)) + beside > room
    y, size = (12.5, 16) if is_stacked else (_MIDDLE, 20)
    titles_room = room - 70 if tag else room
    kind = sign_type(title, size)
    left = canvas.text(title, (_TITLE_LEFT, y), kind, theme.LETTERING, room=titles_room).right
    if tag:
        kind, ink = (
            (theme.SMALL_BOLD, theme.BAD) if heading.is_unsaved else (theme.SMALL, theme.MUTED)
        )
        left = canvas.text(tag, (left + 8, y + 1), kind, ink).right
    at = (_TITLE_LEFT, 27.5) if is_stacked else (left + 12, y + 1)
    canvas.text(text, at, theme.SMALL, theme.IVORY, room=room)

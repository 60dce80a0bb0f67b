"""The bar along the top, to each side of the dealer: its buttons, the table's name and the tally."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.state import Tally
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
_EMBLEMS = {
    "Menu": "menu",
    "Back": "back",
    "Leave": "quit",
    "Hint": "bulb",
    "Odds": "record",
    "Coach": "speech",
    "Chart": "grid",
    "Break": "pause",
    "Idea": "learn",
    "Rules": "learn",
    "What if": "question",
    "Progress": "grid",
}


def half_width(page: Page) -> float:
    """Of each half of the bar, at its foot."""
    return min(page.width / 2 - _CLEAR_OF_THE_DEALER - 2 * _STEP, _WIDEST_HALF)


def draw_bar_frame(canvas: Canvas) -> None:
    """Lacquer, edged in brass. It steps up towards the dealer."""
    page, foot = canvas.page, theme.BAR_HEIGHT
    wide = half_width(page)
    edge = f"M-2 {foot}H{wide}v-{foot / 3}h{_STEP}v-{foot / 3}h{_STEP}V-2"
    body = (
        f'<path d="{edge}" fill="none" stroke="black" stroke-width="9" opacity="0.3"/>'
        f"{images.gradient('lacquer', ('#0a1411', '#1b302a', '#0d1815'))}"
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
    name: str, box: FRect, label: str, press: Callable[[], object], key: str, on: bool = False
) -> Button:
    """A switch that is `on` is lit."""
    picture = partial(_draw_button, label, key, on)
    return Button(name, box, label, press, (key,), "chosen" if on else "link", picture=picture)


def corner_button(page: Page, label: str, press: Callable[[], object]) -> Button:
    """The way out, by Escape."""
    return bar_button(
        label.lower(), console_layout.top_bar_boxes(page, [86])[0], label, press, "escape"
    )


def _draw_button(label: str, key: str, on: bool, canvas: Canvas, box: FRect, look: Look) -> None:
    def draw() -> None:
        if on:
            canvas.panel(box, theme.CHOSEN, theme.BRASS, 6)
        if look.hover:
            canvas.panel(box, "#ffffff18", radius=6)
        sign = key_width(canvas, key) if look.keyed else _SIGN
        words = min(canvas.width_of(label, theme.BOLD), box.w - sign - 10)
        left, y = box.centerx - (sign + 5 + words) / 2, box.centery + look.pressed
        ink = theme.LETTERING if on or look.hover else theme.IVORY if look.live else theme.FAINT
        canvas.text(label, (left + sign + 5, y), theme.BOLD, ink, room=box.w - sign - 10)
        if look.keyed:
            draw_key(canvas, key, (left, y))
        else:
            opacity = 1 if look.live else 0.4
            draw_icon(canvas, _EMBLEMS[label], (left + sign / 2, y), _SIGN, opacity)

    canvas.layer((label, on, look), box, draw)


def _room(page: Page) -> float:
    return half_width(page) - _TITLE_LEFT - 6


def draw_title(canvas: Canvas, title: str) -> None:
    at, room = (_TITLE_LEFT, _MIDDLE), _room(canvas.page)
    canvas.text(title, at, sign_type(title, 20), theme.LETTERING, room=room)


@repeatable
def draw_bar(
    canvas: Canvas, title: str, tally: Tally | None, unsaved: bool, practice: bool
) -> None:
    """The tally goes under the name, if it has no room beside it."""
    tag, room = "Not saved" if unsaved else "Practice" if practice else "", _room(canvas.page)
    counts = play_text.tally_counts(tally) if tally else {}
    text = "  ·  ".join(f"{name} {count:,}" for name, count in counts.items())
    if canvas.width_of(text, theme.SMALL) > room:
        text = "  ·  ".join(f"{count:,}" for count in counts.values())
    beside = canvas.width_of(tag + text, theme.SMALL) + 12 + 8 * bool(tag)
    is_stacked = bool(text) and canvas.width_of(title, sign_type(title, 20)) + beside > room
    y, size = (12.5, 16) if is_stacked else (_MIDDLE, 20)
    left = canvas.text(
        title, (_TITLE_LEFT, y), sign_type(title, size), theme.LETTERING, room=room - 70 * bool(tag)
    ).right
    if tag:
        kind, ink = (theme.SMALL_BOLD, theme.BAD) if unsaved else (theme.SMALL, theme.MUTED)
        left = canvas.text(tag, (left + 8, y + 1), kind, ink).right
    at = (_TITLE_LEFT, 27.5) if is_stacked else (left + 12, y + 1)
    canvas.text(text, at, theme.SMALL, theme.IVORY, room=room)

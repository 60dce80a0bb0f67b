"""Buttons, and the few other things that every screen shares."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Literal, NamedTuple

from pygame import FRect

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Point

Style = Literal["plain", "primary", "quiet", "chosen", "area", "token", "arrow"]
_KEY_NAMES = {
    "enter": "Enter",
    "escape": "Esc",
    "backspace": "Bksp",
    "delete": "Del",
    "left": "←",
    "right": "→",
    "tab": "Tab",
}


class Button(NamedTuple):
    name: str
    box: FRect
    label: str
    press: Callable[[], object]
    keys: tuple[str, ...] = ()  # the first is shown
    style: Style = "plain"
    why_not: str = ""  # if set, the button is dimmed, and this is the reason
    tab_stop: bool = True
    picture: Callable[[Canvas, Point, bool], None] | None = None  # a token's: where, and if alive

    @property
    def repeats(self) -> bool:
        """Whether a quick second click is meant."""
        return self.style in ("token", "arrow")


def tabs(
    labels: Mapping[str, str],
    boxes: list[FRect],
    keys: Iterable[str],
    chosen: str,
    choose: Callable[[str], None],
) -> list[Button]:
    return [
        Button(
            name, box, label, partial(choose, name), (key,), "chosen" if name == chosen else "quiet"
        )
        for (name, label), box, key in zip(labels.items(), boxes, keys, strict=False)
    ]


def draw_button(canvas: Canvas, button: Button, hover: bool, pressed: bool, focus: bool) -> None:
    box, style = button.box, button.style
    live = not button.why_not
    hover, pressed = hover and live, pressed and live
    if focus:
        canvas.outline(
            box.inflate(6, 6), theme.IVORY, 2, box.h if style == "token" else theme.RADIUS + 3
        )
    if style == "area":
        if hover:
            canvas.outline(box, theme.IVORY if pressed else theme.BRASS, 1.5)
    elif button.picture:
        at = (box.centerx, box.centery + (1 if pressed else -3 if hover else 0))
        button.picture(canvas, at, live)
    else:
        _draw_face(canvas, button, hover, pressed)


def _draw_face(canvas: Canvas, button: Button, hover: bool, pressed: bool) -> None:
    box, style = button.box, button.style
    state = 2 if pressed else int(hover)
    ink = theme.IVORY
    if button.why_not:
        canvas.panel(box, theme.BUTTON_DIMMED, "#ffffff20")
        ink = theme.FAINT
    elif style == "primary":
        canvas.panel(
            box, (theme.PRIMARY, theme.PRIMARY_HOVER, theme.PRIMARY_PRESSED)[state], "#fff3c8a0"
        )
        ink = theme.INK
    elif style == "chosen":
        canvas.panel(box, ("#3a3118", "#4a3e1d", "#2a2412")[state], theme.BRASS)
    elif style == "quiet":
        canvas.panel(box, ("#00000038", "#ffffff22", "#00000080")[state], "#d9cfae60")
    else:
        canvas.panel(
            box, (theme.BUTTON, theme.BUTTON_HOVER, theme.BUTTON_PRESSED)[state], "#e2bd6b58"
        )

    if style == "arrow":
        points = "M6 1L2 6L6 11" if button.label == "‹" else "M2 1L6 6L2 11"
        chevron = f'<path d="{points}" fill="none" stroke="{ink}" stroke-width="1.8" stroke-linecap="round"/>'
        canvas.svg(chevron, FRect(0, 0, 8, 12).move_to(center=box.center))
        return
    kind = theme.BOLD if box.h >= 36 else theme.SMALL_BOLD
    key = button.keys[0] if button.keys else ""
    cap = key_width(canvas, key) + 6 if key else 0
    label = min(canvas.width_of(button.label, kind), box.w - cap - 10)
    left, y = box.centerx - (label + cap) / 2, box.centery + pressed
    canvas.text(button.label, (left, y), kind, ink, room=box.w - cap - 10)
    if key:
        draw_key(canvas, key, (left + label + 6, y), theme.MUTED if ink == theme.IVORY else ink)


def key_width(canvas: Canvas, key: str) -> float:
    return max(16, canvas.width_of(_KEY_NAMES.get(key, key.upper()), theme.TINY) + 8)


def draw_key(canvas: Canvas, key: str, left: Point, ink: str = theme.MUTED) -> None:
    cap = FRect(0, 0, key_width(canvas, key), 16).move_to(midleft=left)
    canvas.outline(cap, f"{ink}70", 0.8, 4)
    canvas.text(_KEY_NAMES.get(key, key.upper()), cap.center, theme.TINY, ink, "centre")


def draw_sheet(canvas: Canvas, box: FRect, title: str) -> None:
    """A dialog's panel, over the dimmed screen."""
    canvas.dim()
    canvas.shadow(box, 24)
    canvas.panel(box, ("#1f2a27", "#131917"), theme.DARK_BRASS, 14)
    canvas.text(title, (box.centerx, box.top + 36), theme.TITLE, theme.IVORY, "centre", box.w - 40)
    draw_rule(canvas, (box.centerx, box.top + 62), 90)


def draw_rule(canvas: Canvas, centre: Point, half: float) -> None:
    """A brass line with a lozenge in the middle."""
    lines = f'<path d="M0 5H{half - 10}M{half + 10} 5H{2 * half}" stroke="{theme.DARK_BRASS}"/>'
    lozenge = f'<path d="M{half} 1l4 4l-4 4l-4-4Z" fill="{theme.BRASS}"/>'
    canvas.svg(lines + lozenge, FRect(0, 0, 2 * half, 10).move_to(center=centre))


def draw_card_panel(canvas: Canvas, box: FRect, heading: str = "") -> FRect:
    """A section of a full screen. Gives the room inside it."""
    canvas.panel(box, "#0b100fa8", theme.EDGE, 10)
    inside = box.inflate(-2 * theme.MARGIN, -2 * theme.GAP)
    if heading:
        canvas.text(heading, (inside.left, box.top + 20), theme.BOLD, theme.BRASS, room=inside.w)
        inside = FRect(inside.left, box.top + 38, inside.w, box.h - 46)
    return inside


def draw_progress(canvas: Canvas, box: FRect, share: float, colour: str = theme.BRASS) -> None:
    canvas.panel(box, "#ffffff20", radius=box.h / 2)
    if share > 0:
        canvas.panel(
            FRect(box.topleft, (max(box.h, box.w * share), box.h)), colour, radius=box.h / 2
        )


def draw_message(canvas: Canvas, line: FRect, text: str, colour: str = theme.IVORY) -> None:
    width = min(canvas.width_of(text, theme.BODY) + 30, line.w)
    canvas.panel(
        FRect(0, 0, width, line.h).move_to(center=line.center),
        "#0d0a08",
        theme.DARK_BRASS,
        line.h / 2,
    )
    canvas.text(text, line.center, theme.BODY, colour, "centre", line.w - 20)

"""This module defines buttons and draws them."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Literal, NamedTuple

from pygame import FRect

from game.language import trc
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.graphics.lettering import sign_type

Style = Literal[
    "plain", "primary", "warning", "quiet", "chosen", "link", "area", "token", "boxless"
]
_CHAMFER = 10
_INNER_LINE = 'stroke="#ffeebb" stroke-opacity="0.22" stroke-width="0.7"'
_ARROWS = {"left": "←", "right": "→", "up": "↑", "down": "↓"}
_PAD_COLOURS = {"A": "#1f7a3a", "B": "#b3262d", "X": "#1f5fb0", "Y": "#8a6a00"}
_LIT_RING = "#fff6d0"
_LINK_HOVER = "#ffffff18"
_DIMMED_EDGE = "#ffffff30"
_PRIMARY_EDGE = "#fff3c8"
_ENAMEL_RIM = ("#f8e6ac", "#b18a3e", "#8a6a2c", "#d9b562")
_HOVER_SHEEN = "#ffffff24"
_NO_SHEEN = "#ffffff00"


class _Faces(NamedTuple):
    resting: tuple[str, ...]
    hovered: tuple[str, ...]
    pressed: tuple[str, ...]


_CHOSEN_FACE = theme.PRIMARY_PRESSED[::-1]
_FACES = {
    "plain": _Faces(theme.BUTTON, theme.BUTTON_HOVER, theme.BUTTON_PRESSED),
    "primary": _Faces(theme.PRIMARY, theme.PRIMARY_HOVER, theme.PRIMARY_PRESSED),
    "warning": _Faces(theme.WINE, theme.WINE_HOVER, theme.WINE[::-1]),
    "quiet": _Faces(theme.QUIET, theme.BUTTON, theme.BUTTON_PRESSED),
    "chosen": _Faces(_CHOSEN_FACE, _CHOSEN_FACE, _CHOSEN_FACE),
}


class Look(NamedTuple):
    live: bool
    hover: bool
    pressed: bool
    lit: bool = False  # a boxless button shows this itself
    keyed: bool = True  # its key is on show


class Button(NamedTuple):
    name: str
    box: FRect
    label: str
    press: Callable[[], object]
    keys: tuple[str, ...] = ()  # the first is shown
    style: Style = "plain"
    why_not: str = ""  # if set, the button is dimmed, and this is the reason
    tab_stop: bool = True
    picture: Callable[[Canvas, FRect, Look], None] | None = None  # in place of the usual face
    lit: bool = False  # it is the one to press
    repeats: bool = False  # a quick second click is meant, as it is on any token
    slide: Callable[[float], None] | None = None  # gets the pointer's share of the way across


def tabs(
    labels: Mapping[str, str],
    boxes: list[FRect],
    keys: Iterable[str],
    chosen: str,
    choose: Callable[[str], None],
) -> list[Button]:
    """Return a button for each tab. `keys` may run out before the tabs do."""
    key_of = dict(zip(labels, keys, strict=False))
    return [
        Button(
            name,
            box,
            label,
            partial(choose, name),
            (key_of[name],) if name in key_of else (),
            "chosen" if name == chosen else "quiet",
        )
        for (name, label), box in zip(labels.items(), boxes, strict=True)
    ]


def as_panel_tab(tab: Button, count: int = 0) -> Button:
    """Return a tab that is drawn standing on the top edge of its panel, with any `count` as a badge."""
    picture = partial(_draw_tab, tab.label, count, tab.style == "chosen")
    return tab._replace(label=f"{tab.label} · {count}" if count else tab.label, picture=picture)


def _draw_tab(name: str, count: int, chosen: bool, canvas: Canvas, box: FRect, look: Look) -> None:
    top = 0 if chosen else 4
    wide, tall = box.size
    face = theme.PRIMARY if chosen else theme.BUTTON_HOVER if look.hover else theme.BUTTON

    def edge(inset: float) -> str:
        left, right = 1.5 + inset, wide - 1.5 - inset
        y = top + inset
        return f"M{left} {tall}V{y + 8}h4v-4h4v-4H{right - 8}v4h4v4h4V{tall}Z"

    canvas.svg(
        images.gradient("rim", theme.BEZEL if chosen or look.hover else (theme.DARK_BRASS,) * 2)
        + images.gradient("face", face)
        + f'<path d="{edge(0)}" fill="url(#rim)"/><path d="{edge(1.4)}" fill="url(#face)"/>',
        box,
    )
    kind = sign_type(name, 19)
    ink = theme.INK if chosen else theme.LETTERING
    canvas.text(name, (box.centerx, box.centery + 1 + top / 2), kind, ink, "centre", wide - 12)
    if count:
        badge = FRect(0, 0, 10 + 8 * len(str(count)), 18).move_to(
            center=(box.right - 12, box.top + 2)
        )
        canvas.panel(badge, theme.WELL, theme.HALO, 9)
        canvas.text(str(count), badge.center, theme.SMALL_BOLD, theme.HALO, "centre")


def draw_button(
    canvas: Canvas, button: Button, hover: bool, pressed: bool, focus: bool, keyboard: bool
) -> None:
    """Draw a button. Unless the `keyboard` is in use, its key shows only under the pointer."""
    box = button.box
    live = not button.why_not
    look = Look(live, hover and live, pressed and live, button.lit, keyboard or hover)
    ringed = button.lit and button.style != "boxless"
    if ringed:
        canvas.glow(box.inflate(6, 6), theme.HALO, 12)
    if button.picture:
        button.picture(canvas, box, look)
    elif button.style != "area":
        key = (button.label, button.keys[:1], button.style, look)
        canvas.layer(key, box.inflate(12, 14), partial(draw_face, canvas, button, look))
    elif look.hover:
        canvas.outline(box, theme.IVORY if pressed else theme.BRASS, 1.5)
    if ringed:
        canvas.outline(box.inflate(3, 3), _LIT_RING, 2.5, theme.RADIUS + 5)
    if focus:
        canvas.outline(
            box.inflate(7, 7),
            theme.IVORY,
            2,
            box.h if button.style == "token" else theme.RADIUS + 4,
        )


def draw_face(canvas: Canvas, button: Button, look: Look) -> None:
    box = button.box
    style = button.style
    ink = (
        theme.FAINT
        if not look.live
        else theme.INK
        if style in ("primary", "chosen")
        else theme.IVORY
    )
    if style == "link":
        if look.hover:
            canvas.panel(box, _LINK_HOVER)
            ink = theme.LETTERING
    elif not look.live:
        canvas.panel(box, theme.BUTTON_DIMMED, _DIMMED_EDGE)
    elif style in ("plain", "primary", "warning") and box.h >= 32:
        faces = _FACES[style]
        draw_enamel(canvas, box, faces.hovered if look.hover else faces.resting, look)
    else:
        edge = {"primary": _PRIMARY_EDGE, "chosen": theme.HALO}.get(style, theme.OUTLINE)
        faces = _FACES[style]
        unpressed = faces.hovered if look.hover else faces.resting
        canvas.panel(box, faces.pressed if look.pressed else unpressed, edge)
    kind = theme.BOLD if box.h >= 34 else theme.SMALL_BOLD
    key = button.keys[0] if button.keys else ""
    cap = key_width(canvas, key) + 6 if key else 0
    serif = theme.HEADING if box.h >= 46 else theme.HEADING._replace(size=16)
    if box.h >= 34 and canvas.width_of(button.label, serif) <= box.w - cap - 16:
        kind = serif
    label = min(canvas.width_of(button.label, kind), box.w - cap - 8)
    left = box.centerx - (label + cap if look.keyed else label) / 2
    y = box.centery + 1 if look.pressed else box.centery
    canvas.text(button.label, (left, y), kind, ink, room=box.w - cap - 8)
    if key and look.keyed:
        draw_key(canvas, key, (left + label + 6, y), theme.BRASS if ink == theme.IVORY else ink)


def chamfered(box: FRect, inset: float, paint: str) -> str:
    """Return an SVG path round a box whose corners are cut off."""
    corner = min(_CHAMFER, box.h / 5) - 0.6 * inset
    wide, tall = (side - 2 * (inset + corner) for side in box.size)
    return (
        f'<path d="M{inset + corner:g} {inset}h{wide:g}l{corner:g} {corner:g}v{tall:g}l{-corner:g} '
        f'{corner:g}h{-wide:g}l{-corner:g} {-corner:g}v{-tall:g}Z" {paint}/>'
    )


def draw_enamel(canvas: Canvas, box: FRect, enamel: tuple[str, ...], look: Look) -> FRect:
    """Draw an enamel button face, which sinks when it is pressed, and return its box."""
    box = box.move(0, 1.5 if look.pressed else 0)
    edge = partial(chamfered, box)
    canvas.shadow(box.inflate(-3, -3), 5)
    canvas.svg(
        images.gradient("rim", _ENAMEL_RIM)
        + images.gradient("enamel", enamel[::-1] if look.pressed else enamel)
        + edge(0, 'fill="url(#rim)"')
        + edge(2, f'fill="url(#enamel)" stroke="{theme.RIM_EDGE}" stroke-width="0.7"')
        + edge(
            4.5, f"{images.paint('fill', _HOVER_SHEEN if look.hover else _NO_SHEEN)} {_INNER_LINE}"
        ),
        box,
    )
    return box.inflate(-3, -3)


def key_name(key: str) -> str:
    """Return what is printed on a key's cap."""
    if len(key) == 1:
        return key.upper()
    names = _ARROWS | {
        "enter": trc("key", "Enter"),
        "escape": trc("key", "Esc"),
        "space": trc("key", "SPACE"),
        "backspace": trc("key", "Bksp"),
        "delete": trc("key", "Del"),
        "tab": trc("key", "Tab"),
        "end": trc("key", "End"),
        "page up": trc("key", "PgUp"),
        "page down": trc("key", "PgDn"),
    }
    return names.get(key, key.upper())


def key_width(canvas: Canvas, key: str) -> float:
    if canvas.pad_signs is not None:
        sign = dict(canvas.pad_signs).get(key)
        return max(17, canvas.width_of(sign, theme.SMALL_BOLD) + 8) if sign else 0
    return max(17, canvas.width_of(key_name(key), theme.SMALL) + 8)


def draw_pad_sign(canvas: Canvas, sign: str, cap: FRect) -> None:
    canvas.panel(cap, _PAD_COLOURS.get(sign, theme.WELL), theme.IVORY, cap.h / 2)
    with canvas.heard_as():
        canvas.text(sign, cap.center, theme.SMALL_BOLD, theme.WHITE, "centre")


def draw_key(canvas: Canvas, key: str, left: Point, ink: str = theme.BRASS) -> None:
    cap = FRect(0, 0, key_width(canvas, key), 17).move_to(midleft=left)
    if canvas.pad_signs is not None:
        if sign := dict(canvas.pad_signs).get(key):
            draw_pad_sign(canvas, sign, cap)
        return
    canvas.panel(cap, f"{ink}24", f"{ink}80", 4)
    with canvas.heard_as():
        canvas.text(key_name(key), cap.center, theme.SMALL, ink, "centre")

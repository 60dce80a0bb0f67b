"""This module makes the rack of chips, and the controls around the betting circle."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from pygame import FRect

from game.engine.rules import Rules
from game.engine.view import View
from game.language import tr, trc
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page, Point, repeatable
from game.ui.graphics.easing import along_arc, ease_out
from game.ui.pieces.chips import CHIP_THICKNESS, DENOMINATIONS, draw_column, draw_flat_chip
from game.ui.table import layout
from game.ui.table.controls import console_layout
from game.ui.table.controls.bet_entry import BetEntry
from game.ui.toolkit import rows
from game.ui.toolkit.panels import draw_plate
from game.ui.toolkit.widgets import Button, Look, draw_enamel, draw_key, draw_pad_sign, key_width
from game.ui.wording import numbers

_IN_THE_RACK = 5
_TOOL, _PLATE = (54, 26), (124, 26)  # in a row on the rail
_BELOW_THE_STAKE = 38
_CHIP_WELL = (theme.BLACK, "#b18a3e")


class BetActions(NamedTuple):
    add_chip: Callable[[int], None]
    take_back: Callable[[], None]
    set_to: Callable[[int], None]
    clear: Callable[[], None]


@lru_cache(maxsize=4)
def _rack(page: Page, rules: Rules) -> dict[int, FRect]:
    """Return the place of each chip in the rack. A table with high limits omits the smallest."""
    first = min(
        sum(value * 25 <= rules.min_bet for value in DENOMINATIONS),
        len(DENOMINATIONS) - _IN_THE_RACK,
    )
    places = rows.side_by_side(
        console_layout.console_places(page).rack.inflate(-6, 0), _IN_THE_RACK, 1
    )
    return {
        value: FRect(0, 0, place.w, place.w).move_to(center=place.center)
        for value, place in zip(DENOMINATIONS[first:], places, strict=False)
    }


@repeatable
def draw_rack(canvas: Canvas, rules: Rules) -> None:
    for place in _rack(canvas.page, rules).values():
        well = place.inflate(1, 1).move(0, 1.5)
        canvas.panel(well, _CHIP_WELL, radius=well.h / 2)


def _draw_chip(value: int, canvas: Canvas, box: FRect, look: Look) -> None:
    at = (box.centerx, box.centery + (1 if look.pressed else -3 if look.hover else 0))
    draw_flat_chip(canvas, value, at, box.w, in_shade=not look.live)


def rack_buttons(
    page: Page, view: View, bet: BetEntry, actions: BetActions, why_not: str
) -> list[Button]:
    _, high = bet.limits(view)
    advice = bet.advice(view)
    return [
        Button(
            f"chip {value}",
            box,
            tr("chip {value}", value=value),
            partial(actions.add_chip, value),
            style="token",
            why_not=why_not or (advice if bet.with_chip(view, value) > high else ""),
            picture=partial(_draw_chip, value),
        )
        for value, box in _rack(page, view.rules).items()
    ]


def circle_buttons(
    page: Page, view: View, bet: BetEntry, actions: BetActions, stack_at: Point | None = None
) -> list[Button]:
    """Return the tools under the circle, and the stack of chips, which is in it unless placed."""
    x, y = layout.bet_spot(page)
    widths = [_TOOL[0], _TOOL[0], _PLATE[0], _TOOL[0], _TOOL[0]]
    places = rows.centred_row(widths, x, y + _BELOW_THE_STAKE - _TOOL[1] / 2, _TOOL[1], 4)
    del places[2]
    amount = bet.amount(view) or 0
    _, high = bet.limits(view)
    tools: list[tuple[str, str, str, Callable[[], None]]] = [
        ("clear", trc("bet tool", "Clear"), "delete", actions.clear),
        ("halve bet", trc("bet tool", "Half"), "page down", partial(actions.set_to, amount // 2)),
        ("double bet", "×2", "page up", partial(actions.set_to, amount * 2)),
        ("largest bet", trc("bet tool", "Max"), "end", partial(actions.set_to, high)),
    ]
    buttons = [
        Button(
            name,
            place,
            label,
            press,
            (key,),
            picture=partial(_draw_tool, label, "" if view.is_full else key),
            repeats=True,
        )
        for (name, label, key, press), place in zip(tools, places, strict=True)
    ]
    if bet.chips(view):
        stack = FRect(0, 0, 84, 50).move_to(center=(x, y - 5))
        if stack_at:
            stack = FRect(0, 0, 50, 28).move_to(center=stack_at)
        buttons.append(
            Button(
                "stack",
                stack,
                trc("of chips", "stack"),
                actions.take_back,
                style="token",
                picture=_draw_stack_ring,
            )
        )
    return buttons


def _draw_tool(label: str, key: str, canvas: Canvas, box: FRect, look: Look) -> None:
    def draw() -> None:
        face = draw_enamel(canvas, box, theme.BUTTON, look)
        canvas.text(label, face.center, theme.BOLD, theme.LETTERING, "centre", box.w)
        if key and look.keyed:  # a full table has no room for it
            draw_key(
                canvas, key, (face.centerx - key_width(canvas, key) / 2, box.top - 11), theme.IVORY
            )

    canvas.layer((label, key, look), box.inflate(12, 44), draw)


def _draw_stack_ring(canvas: Canvas, box: FRect, look: Look) -> None:
    if look.hover:
        badge = FRect(0, 0, 18, 18).move_to(center=box.move(30, -11).center)
        canvas.panel(badge, theme.WELL, theme.IVORY, 9)
        canvas.fill(FRect(0, 0, 9, 2).move_to(center=badge.center), theme.IVORY)


def sit_out_button(page: Page, press: Callable[[], None]) -> Button:
    x, y = layout.bet_spot(page)
    box = FRect(0, 0, 96, _TOOL[1]).move_to(center=(x + 244, y + _BELOW_THE_STAKE))
    return Button("sit out", box, tr("Sit out"), press, ("w",))


def draw_bet(canvas: Canvas, view: View, bet: BetEntry, name: str = "") -> None:
    amount, typed = bet.amount(view), bet.text(view)
    fine = bet.valid(view) or amount == 0 or not typed
    text = numbers.chips(amount) if amount is not None and typed.isdecimal() else typed
    x, y = layout.bet_spot(canvas.page)
    plate = FRect((0, 0), _PLATE).move_to(center=(x, y + _BELOW_THE_STAKE))
    draw_plate(canvas, plate)
    if not fine:
        canvas.outline(plate, theme.BAD, 2.5, 5)
    name = name or trc("noun", "Bet")
    label = canvas.text(name, (plate.left + 11, plate.centery), theme.SMALL_BOLD, theme.MUTED)
    ink = theme.LETTERING if fine else theme.BAD
    middle = ((label.right + plate.right) / 2 - 3, plate.centery)
    written = canvas.text(text, middle, theme.LABEL, ink, "centre", plate.right - label.right - 14)
    if canvas.pad_signs is not None:
        for sign, corner in (("LB", plate.topleft), ("RB", plate.topright)):
            draw_pad_sign(canvas, sign, FRect(0, 0, 26, 16).move_to(center=corner).move(0, -5))
    elif bet.typing or not typed:
        canvas.fill(FRect(written.right + 2, plate.top + 5, 1.4, 14), theme.IVORY)


def draw_chip_in_flight(
    canvas: Canvas, rules: Rules, value: int, share: float, height: int, spot: Point
) -> None:
    """Draw a chip a `share` of the way from the rack to the circle, where it lands on others."""
    page = canvas.page
    start = _rack(page, rules).get(value, console_layout.console_places(page).bank).center
    x, y = spot
    draw_column(
        canvas,
        [str(value)],
        along_arc(start, (x, y - CHIP_THICKNESS * (height % 4)), ease_out(share), 0.2),
    )

"""This module makes the buttons for the player's moves, each with its hand signal, and for Deal."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect, Surface

from game.engine import insurance
from game.engine.rules import Rules
from game.engine.state import Action
from game.engine.view import View
from game.language import mark, tr
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Page, Point
from game.ui.graphics.lettering import sign_type
from game.ui.pieces.colours import MOVE_ENAMELS
from game.ui.table.controls import console_layout
from game.ui.table.controls.move_values import MoveValue, draw_move_value
from game.ui.toolkit.widgets import Button, Look, chamfered, draw_enamel, draw_key, key_width
from game.ui.wording import numbers
from game.ui.wording.play_text import ACTION_KEYS, MOVE_NAMES

_SHORT_WORD = 6  # letters
WAIT = mark("Wait for the cards.")
_FADED, _RECESSED = 0.72, 0.68
_ROOM_TO_SAY_AVERAGE = 960  # the width of the page
_ANSWER_ENAMELS = {Action.INSURE: MOVE_ENAMELS["double"], Action.DECLINE: MOVE_ENAMELS["stand"]}
_INLAY, _UNLIT = "#b9ad98", "#8a8072"
_RECESS, _RECESSES_EDGE = "#120c08c0", "#c79a5c58"


def move_buttons(
    page: Page,
    rules: Rules,
    play: Callable[[Action], None],
    why_not: Callable[[Action], str],
    best: Action | None = None,
    values: Mapping[Action, MoveValue] | None = None,
    is_waiting: bool = False,
) -> list[Button]:
    """Return a button for each move, with the `best` lit. While cards move, they only fade."""
    return [
        Button(
            action,
            box,
            MOVE_NAMES[action],
            partial(play, action),
            (ACTION_KEYS[action],),
            why_not=tr(WAIT) if is_waiting else why_not(action),
            picture=partial(_draw_move, action, is_waiting, (values or {}).get(action)),
            lit=action is best,
        )
        for action, box in console_layout.console_places(page).moves.items()
        if action in console_layout.moves_of(rules)
    ]


def insurance_buttons(
    page: Page, view: View, play: Callable[[Action], None], best: Action | None
) -> list[Button]:
    premium = numbers.chips(insurance.premium(view.stake))
    labels = {
        Action.INSURE: tr("Insure for {premium}", premium=premium),
        Action.DECLINE: tr("No insurance"),
    }
    if insurance.is_even_money(view.rules, view.hand_in_play):
        labels = {Action.INSURE: tr("Take even money"), Action.DECLINE: tr("Play for 3 to 2")}
    return [
        Button(
            action,
            box,
            label,
            partial(play, action),
            (ACTION_KEYS[action],),
            lit=action is best,
            picture=partial(_draw_answer, action, label),
        )
        for (action, label), box in zip(
            labels.items(), console_layout.answer_boxes(page, [210, 210]), strict=True
        )
    ]


def out_of_play(button: Button) -> Button:
    """Return a move's button sunk into the console. It keeps its place and its answer to a click."""
    sunk = partial(_draw_move, Action(button.name), False, None)
    return button._replace(keys=(), tab_stop=False, picture=sunk)


def covered(button: Button) -> Button:
    """Return a button without its picture, for when a cover hides it."""
    return button._replace(picture=None, style="area")


def covered_if_dimmed(button: Button) -> Button:
    """Return a button as it is if it can be pressed, and otherwise hidden and without its keys."""
    return covered(button._replace(keys=(), tab_stop=False)) if button.why_not else button


def deal_button(
    box: FRect,
    label: str,
    press: Callable[[], object],
    why_not: str = "",
    name: str = "deal",
    is_coming: bool = False,
) -> Button:
    """Return the Deal or Next button. With `is_coming`, it looks ready while cards still move."""
    return Button(
        name,
        box,
        label,
        press,
        ("enter", "space"),
        "primary",
        why_not,
        picture=partial(_draw_deal, label, is_coming),
    )


def hand_signal(canvas: Canvas, action: Action) -> Surface:
    return canvas.sprite(f"signals/{action}", 45 if action in console_layout.MAIN_MOVES else 39)


def draw_move_badge(canvas: Canvas, move: str, centre: Point, side: float) -> None:
    """Draw a small copy of a move's button, for use in a picture."""
    badge = FRect(0, 0, side, side).move_to(center=centre)
    canvas.panel(badge, MOVE_ENAMELS[move], theme.BRASS, side / 5)
    canvas.blit(canvas.sprite(f"signals/{move}", 0.9 * side), centre)


def _draw_recess(canvas: Canvas, box: FRect) -> FRect:
    """Draw the hollow that a button leaves when it is not in use, and return its inside."""
    paint = f"{images.paint('fill', _RECESS)} {images.paint('stroke', _RECESSES_EDGE)}"
    canvas.svg(chamfered(box, 0.5, paint), box)
    return box.inflate(-4, -4)


def _draw_move(
    action: Action, waiting: bool, value: MoveValue | None, canvas: Canvas, box: FRect, look: Look
) -> None:
    box = box.inflate(0, -3)
    waiting = waiting and action is not Action.SPLIT  # few hands have it, so it promises nothing
    raised = look.live or waiting or bool(value)
    main = action in console_layout.MAIN_MOVES

    def draw() -> None:
        face = (
            draw_enamel(canvas, box, MOVE_ENAMELS[action], look)
            if raised
            else _draw_recess(canvas, box)
        )
        icon = canvas.sprite(f"signals/{action}", 28) if value else hand_signal(canvas, action)
        aside = 0 if box.w > 96 or not raised else 8  # it leaves room for the key
        canvas.blit(
            icon if raised else images.shaded(icon, _UNLIT),
            (face.centerx - aside, face.top + (14 if value else 22)),
        )
        canvas.text(
            MOVE_NAMES[action],
            (face.centerx, face.bottom - (27 if value else 12.5)),
            theme.SMALL_BOLD if not main else theme.BOLD if value else theme.LABEL,
            theme.WHITE if raised else _INLAY,
            "centre",
            box.w,
        )
        if raised:
            draw_key(canvas, ACTION_KEYS[action], (face.right - 22, face.top + 14), theme.LETTERING)

    canvas.layer(
        (action, raised, bool(value), look.hover, look.pressed),
        box.inflate(14, 16),
        draw,
        _FADED if waiting else 1 if raised else _RECESSED,
    )
    if value:  # apart, since it changes at every decision
        _draw_its_value(canvas, box.inflate(-3, -3).move(0, 1.5 if look.pressed else 0), value)


def _draw_answer(action: Action, label: str, canvas: Canvas, box: FRect, look: Look) -> None:
    face = draw_enamel(canvas, box, _ANSWER_ENAMELS[action], look)
    canvas.text(label, face.move(-12, 0).center, theme.LABEL, theme.WHITE, "centre", face.w - 44)
    draw_key(canvas, ACTION_KEYS[action], (face.right - 29, face.centery), theme.LETTERING)


def _draw_its_value(canvas: Canvas, face: FRect, value: MoveValue) -> None:
    """Draw a move's average gain in a window at the foot of its button."""
    figure, is_best = value
    window = FRect(0, 0, face.w - 16, 15).move_to(midbottom=face.move(0, -4.5).midbottom)
    # Translators: This is short for "on average", and has room for only three letters.
    average = tr("avg {figure}", figure=figure)
    words = average if canvas.page.width >= _ROOM_TO_SAY_AVERAGE else figure
    draw_move_value(canvas, window, words, is_best, face.w - 6)


def _draw_deal(label: str, is_coming: bool, canvas: Canvas, box: FRect, look: Look) -> None:
    raised = look.live or is_coming
    kind = sign_type(label, 27 if len(label) <= _SHORT_WORD else 16)

    def draw() -> None:
        if not raised:
            canvas.text(
                label,
                _draw_recess(canvas, box).center,
                kind,
                _INLAY,
                "centre",
                box.w - 12,
            )
            return
        face = draw_enamel(canvas, box, theme.PRIMARY, look)
        canvas.text(
            label,
            (face.centerx, face.top + 21),
            kind,
            theme.INK,
            "centre",
            face.w - 8,
        )
        draw_key(
            canvas,
            "enter",
            (face.centerx - key_width(canvas, "enter") / 2, face.bottom - 15),
            theme.INK,
        )

    key = (label, raised, look.hover, look.pressed)
    canvas.layer(key, box.inflate(14, 16), draw, 1 if raised else _RECESSED)

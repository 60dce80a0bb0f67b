"""This module draws the coach's card, which explains the chosen rule and its effect on the edge."""

from collections.abc import Mapping

from pygame import FRect

from game.engine.fields import FIELDS, YES_NO, Value
from game.language import mark, tr
from game.ui.graphics import theme
from game.ui.graphics.canvas import Align, Canvas
from game.ui.graphics.lettering import sign_type
from game.ui.screens.editor import tiles
from game.ui.table.panels.coach_speech import draw_coach
from game.ui.toolkit.panels import draw_paper

_COACH_WIDTH = 104  # where there is room
_INK_ON_PAPER = {theme.GOOD: theme.PAPER_GOOD, theme.BAD: theme.PAPER_BAD}
_NO_EFFECT = mark("This does not change the edge")


def choices_box(card: FRect) -> FRect:
    return FRect(card.left + 11, card.bottom - 60, card.w - 22, 50)


def slider_box(card: FRect) -> FRect:
    return FRect(card.left + 5, card.bottom - 65, card.w - 10, 60)


def draw_card(
    canvas: Canvas, card: FRect, name: str, meaning: str, changes: Mapping[Value, float | None]
) -> None:
    """Draw the card for a rule. `changes` has what each other choice adds to the house edge."""
    draw_paper(canvas, card)
    if FIELDS[name].values is YES_NO:
        _draw_switch_card(canvas, card, name, meaning, changes)
        return
    _draw_meaning(canvas, FRect(card.left + 10, card.top + 5, card.w - 20, 36), meaning, "centre")
    if tiles.has_a_slider(name):
        canvas.panel(slider_box(card), theme.BUTTON, radius=4)
    else:
        heading = tr("What each choice does to the house edge, in %") if changes else tr(_NO_EFFECT)
        at = choices_box(card).move(0, -13).midtop
        canvas.text(heading, at, theme.FELT_SMALL, theme.WINE[0], "centre")


def _draw_meaning(canvas: Canvas, box: FRect, meaning: str, align: Align) -> None:
    kind = theme.SMALL if canvas.height_of(meaning, theme.BODY, box.w) > box.h else theme.BODY
    canvas.paragraph_in_the_middle(meaning, box, kind, theme.PAPER_INK, align)


def _draw_switch_card(
    canvas: Canvas, card: FRect, name: str, meaning: str, changes: Mapping[Value, float | None]
) -> None:
    """Draw the card of an on-or-off rule. Its switch is on its tile, so the coach fits here."""
    wide = min(_COACH_WIDTH, round(0.21 * card.w))
    draw_coach(canvas, (card.left + 7 + wide / 2, card.bottom - 1), wide)
    words = FRect(card.left + wide + 14, card.top + 35, card.w - wide - 24, 56)
    label = FIELDS[name].label
    with canvas.heard_as():
        at = (words.left, card.top + 23)
        canvas.text(label, at, sign_type(label, 22), theme.WINE[0], room=words.w)
    _draw_meaning(canvas, words, meaning, "left")
    foot = (words.left, card.bottom - 20)
    if not changes:
        canvas.text(tr(_NO_EFFECT), foot, theme.SMALL_BOLD, theme.PAPER_MUTED)
    for on, change in changes.items():
        figure, ink = tiles.effect(change)
        effect = (
            tr("Switched on, the house edge moves by")
            if on
            else tr("Switched off, the house edge moves by")
        )
        right = canvas.text(effect, foot, theme.SMALL_BOLD, theme.PAPER_MUTED).right
        canvas.text(
            figure, (right + 6, foot[1]), theme.LABEL, _INK_ON_PAPER.get(ink, theme.PAPER_MUTED)
        )

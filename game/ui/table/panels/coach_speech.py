"""This module draws the coach and her words, in a balloon or else on a card."""

from typing import NamedTuple

from pygame import FRect

from game.engine.state import Action
from game.engine.view import View
from game.language import tr
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Page, Point, repeatable
from game.ui.graphics.lettering import sign_type
from game.ui.pieces.colours import MOVE_ENAMELS
from game.ui.pieces.portraits import Mood, draw_portrait
from game.ui.table import layout
from game.ui.table.controls import console_layout
from game.ui.table.controls.move_buttons import draw_move_badge
from game.ui.table.round.totals import room_for_a_total
from game.ui.toolkit.panels import draw_balloon, draw_message, draw_paper
from game.ui.wording.play_text import MOVE_NAMES

_INSET, _CARD_HEIGHT = 12, 66
_BALLOON, _NARROWEST_BALLOON = FRect(0, 0, 250, 126), 150
_SPOKEN = theme.HEADING._replace(size=16)
_SPEECH, _NARROWEST_SPEECH = 264, 200  # the width of a balloon that has a heading
_SHADOW = "#00000060"
_SHAPE = 160 / 150  # of her picture: its height to its width


class CoachsWords(NamedTuple):
    heading: str
    text: str
    ink: str = theme.WINE[0]  # of the heading
    move: Action | None = None  # whose button is pictured beside the heading


def draw_coach(canvas: Canvas, foot: Point, width: float, is_pleased: bool = False) -> None:
    """Draw the coach at half length. `foot` should be the top of something that she stands behind."""
    box = FRect(0, 0, width, width * _SHAPE).move_to(midbottom=foot)
    picture = canvas.sprite("rivals/coach-pleased" if is_pleased else "rivals/coach", width)
    shadow = canvas.cached((picture, "shadow"), lambda: images.shaded(picture, _SHADOW))
    canvas.blit(shadow, box.move(3, 0).center)
    canvas.blit(picture, box.center)


def sign_her_card(canvas: Canvas, right: Point) -> None:
    canvas.text(tr("Coach Ada"), right, theme.FELT_SMALL, theme.PAPER_MUTED, "right")


def coachs_corner(page: Page, aside: bool = False) -> FRect:
    """Return the coach's place behind the console. She steps `aside` for several hands."""
    places = console_layout.console_places(page)
    side = min(92, 72 + (page.width - theme.PAGE[0]) / 12)
    left = places.bank.left - 4 if aside else places.rack.left + 6
    return FRect(left, places.rack.bottom + 3 - _CARD_HEIGHT - side, side, side)


@repeatable
def draw_coach_at_the_table(canvas: Canvas, mood: Mood, aside: bool = False) -> None:
    corner = coachs_corner(canvas.page, aside)
    draw_portrait(canvas, "ada", corner.center, corner.w, mood=mood)


def _over_her_head(canvas: Canvas, view: View, widest: float) -> FRect:
    """Return the foot of a balloon, as wide as a lone hand allows, or else an empty rectangle."""
    if not (view.lone_hand and view.lone_hand.cards):
        return FRect()
    her = coachs_corner(canvas.page)
    first_card = layout.card_poses(canvas.page, view)[0, 0].box
    limit = first_card.left - room_for_a_total(canvas, view, view.lone_hand) - 10
    right = min(max(her.centerx + widest / 2, her.left + widest - 30), limit)
    width = min(widest, right - theme.GAP)
    return FRect(right - width, her.top - 13, width, 0) if right >= her.centerx + 20 else FRect()


def _draw_her_balloon(canvas: Canvas, view: View, box: FRect) -> None:
    tail = FRect(coachs_corner(canvas.page).centerx - 6, box.bottom - 1, 20, 15)
    draw_balloon(canvas, box, tail, "M2 0L5 14L19 0", shadow=8)


def balloon_for(canvas: Canvas, view: View, text: str) -> FRect | None:
    """Return the balloon for a remark, or None if there is no room."""
    foot = _over_her_head(canvas, view, _BALLOON.w)
    if foot.w < _NARROWEST_BALLOON:
        return None
    height = canvas.height_of(text, _SPOKEN, foot.w - 2 * _INSET) + 18
    return FRect(foot.left, foot.top - height, foot.w, height) if height <= _BALLOON.h else None


def draw_remark(canvas: Canvas, view: View, text: str, line: FRect) -> None:
    """Draw a remark in a balloon, or else along the given line."""
    if not (box := balloon_for(canvas, view, text)):
        draw_message(canvas, line, text, theme.PAPER_INK)
        return

    def draw() -> None:
        _draw_her_balloon(canvas, view, box)
        canvas.paragraph(text, box.inflate(-2 * _INSET, -18), _SPOKEN, theme.PAPER_INK, "centre")

    canvas.layer(text, box.inflate(20, 32), draw)


def has_room_to_speak(canvas: Canvas, view: View) -> bool:
    return _over_her_head(canvas, view, _SPEECH).w >= _NARROWEST_SPEECH


def draw_speech(canvas: Canvas, view: View, words: CoachsWords) -> None:
    """Draw the coach's words in a balloon over her head."""
    heading, text, ink, move = words
    foot = _over_her_head(canvas, view, _SPEECH)
    room = foot.w - 28
    kind = _SPOKEN if len(canvas.wrap(text, _SPOKEN, room)) <= 4 else theme.BODY
    height = canvas.height_of(text, kind, room) + 52
    box = FRect(foot.left, foot.top - height, foot.w, height)

    def draw() -> None:
        _draw_her_balloon(canvas, view, box)
        left, y = box.left + 14, box.top + 23
        if move:
            draw_move_badge(canvas, move, (left + 14, y), 28)
            left += 36
        canvas.text(heading, (left, y), sign_type(heading, 26), ink, room=box.right - left - 12)
        canvas.paragraph(text, FRect(box.left + 14, y + 19, room, 0), kind, theme.PAPER_INK)

    canvas.layer((heading, text, ink), box.inflate(20, 32), draw)


def line_beside_her(canvas: Canvas, view: View, text: str) -> FRect:
    """Return a line on the rail, beside the coach, that is long enough for the text."""
    line = layout.message_line(canvas.page)
    left = coachs_corner(canvas.page, view.has_several_hands).right + 8
    width = min(canvas.width_of(text, theme.BODY) + 32, line.right - left)
    return FRect(left, line.top, width, line.h)


def _advice(move: Action, reason: str) -> CoachsWords:
    return CoachsWords(MOVE_NAMES[move], reason, move=move if move in MOVE_ENAMELS else None)


def say_advice(canvas: Canvas, view: View, move: Action, reason: str) -> None:
    """Draw the coach's advice in a balloon."""
    with canvas.heard_as(tr("Coach: {move}. {reason}", move=MOVE_NAMES[move], reason=reason)):
        draw_speech(canvas, view, _advice(move, reason))


def draw_advice(canvas: Canvas, place: FRect, move: Action, reason: str) -> None:
    """Draw the coach's advice on a card in the console."""
    is_short = len(canvas.wrap(reason, theme.BODY, _room(place))) <= 2
    with canvas.heard_as(tr("Coach: {move}. {reason}", move=MOVE_NAMES[move], reason=reason)):
        draw_her_card(canvas, place, _advice(move, reason), theme.BODY if is_short else theme.SMALL)


def _room(place: FRect) -> float:
    return place.w - 2 * _INSET


def draw_her_card(
    canvas: Canvas, place: FRect, words: CoachsWords, kind: theme.Type = theme.BODY
) -> None:
    """Draw the coach's words on a card in the console, which grows upwards for a long text."""
    heading, text, ink, move = words
    room = _room(place)
    tall = max(_CARD_HEIGHT, canvas.height_of(text, kind, room) + 27)
    box = FRect(0, 0, place.w - 2, tall).move_to(midbottom=place.move(0, 0.5).midbottom)

    def draw() -> None:
        draw_paper(canvas, box)
        left, y = box.left + _INSET, box.top + 14
        if move:
            draw_move_badge(canvas, move, (left + 9, y), 18)
            left += 24
        canvas.text(heading, (left, y), sign_type(heading, 19), ink, room=box.right - left - 84)
        sign_her_card(canvas, (box.right - _INSET, y))
        canvas.paragraph(text, FRect(box.left + _INSET, y + 10, room, 0), kind, theme.PAPER_INK)

    canvas.layer((heading, text, ink), box.inflate(24, 28), draw)

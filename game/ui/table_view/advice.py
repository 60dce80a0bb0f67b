"""The coach, and the card on which she gives her reason."""

from pygame import FRect

from game.engine.rules import Rules
from game.engine.view import View
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Page, Point, repeatable
from game.ui.graphics.lettering import sign_type
from game.ui.table_view import apron, layout
from game.ui.table_view.colours import MOVE_ENAMELS
from game.ui.table_view.honours import Mood, draw_portrait
from game.ui.table_view.move_buttons import draw_move_badge
from game.ui.table_view.plaques import room_for_a_total
from game.ui.toolkit.panels import draw_balloon, draw_message, draw_paper

_INSET, _CARD_HEIGHT = 12, 66
_BALLOON, _NARROWEST_BALLOON = FRect(0, 0, 230, 104), 150
_SPOKEN = theme.HEADING._replace(size=16)
_SHAPE = 160 / 150  # of her picture: its height to its width


def draw_coach(canvas: Canvas, foot: Point, width: float, is_pleased: bool = False) -> None:
    """At half length, so `foot` should be the top of something that she stands behind."""
    box = FRect(0, 0, width, width * _SHAPE).move_to(midbottom=foot)
    picture = canvas.sprite("rivals/coach-pleased" if is_pleased else "rivals/coach", width)
    shadow = canvas.kept((picture, "shadow"), lambda: images.shaded(picture, "#00000060"))
    canvas.blit(shadow, box.move(3, 0).center)
    canvas.blit(picture, box.center)


def sign_her_card(canvas: Canvas, right: Point) -> None:
    canvas.text("Coach Ada", right, theme.FELT_SMALL, theme.PAPER_MUTED, "right")


def _over_her_card(page: Page, place: FRect) -> FRect:
    side = min(84, 72 + (page.width - theme.PAGE[0]) / 16)
    return FRect(0, 0, side, side).move_to(bottomleft=place.move(6, 3 - _CARD_HEIGHT).bottomleft)


def coachs_corner(page: Page, rules: Rules, hands: int) -> FRect:
    """Behind the console. She steps aside for split hands."""
    places = apron.apron(page, rules)
    corner = _over_her_card(page, places.rack)
    if hands > 1:
        corner.left = places.bank.left - 4
    return corner


def draw_coach_over_her_card(canvas: Canvas, place: FRect, mood: Mood) -> None:
    _draw_in_her_frame(canvas, _over_her_card(canvas.page, place), mood)


@repeatable
def draw_coach_at_the_table(canvas: Canvas, rules: Rules, mood: Mood, hands: int = 1) -> None:
    _draw_in_her_frame(canvas, coachs_corner(canvas.page, rules, hands), mood)


def _draw_in_her_frame(canvas: Canvas, corner: FRect, mood: Mood) -> None:
    draw_portrait(canvas, "ada", corner.center, corner.w, mood=mood)


def balloon_for(canvas: Canvas, view: View, text: str) -> FRect | None:
    """Over her head, if the hand and its total leave room for it there."""
    page = canvas.page
    if len(view.hands) != 1 or not view.hands[0].cards:
        return None
    her, first = coachs_corner(page, view.rules, 1), layout.card_poses(page, view)[0, 0].box
    right = min(her.centerx + _BALLOON.w / 2, first.left - room_for_a_total(canvas, view) - 10)
    width = min(_BALLOON.w, right - theme.GAP)
    if right < her.centerx + 20 or width < _NARROWEST_BALLOON:
        return None
    height = canvas.height_of(text, _SPOKEN, width - 2 * _INSET) + 18
    return (
        FRect(right - width, her.top - 13 - height, width, height) if height <= _BALLOON.h else None
    )


def draw_remark(canvas: Canvas, view: View, text: str, line: FRect) -> None:
    """In a balloon, or else along the `line`."""
    if not (box := balloon_for(canvas, view, text)):
        draw_message(canvas, line, text, theme.PAPER_INK)
        return
    tail = FRect(coachs_corner(canvas.page, view.rules, 1).centerx - 6, box.bottom - 1, 20, 15)

    def draw() -> None:
        draw_balloon(canvas, box, tail, "M2 0L5 14L19 0", shadow=8)
        canvas.paragraph(text, box.inflate(-2 * _INSET, -18), _SPOKEN, theme.PAPER_INK, "centre")

    canvas.layer(text, box.inflate(20, 32), draw)


def line_beside_her(canvas: Canvas, view: View, text: str) -> FRect:
    """On the rail."""
    line = layout.message_line(canvas.page)
    left = coachs_corner(canvas.page, view.rules, len(view.hands)).right + 8
    width = min(canvas.width_of(text, theme.BODY) + 32, line.right - left)
    return FRect(left, line.top, width, line.h)


def draw_advice(canvas: Canvas, place: FRect, move: str, reason: str) -> None:
    is_short = len(canvas.wrap(reason, theme.BODY, _room(place))) <= 2
    with canvas.heard_as(f"Coach: {move.title()}. {reason}"):
        draw_her_card(
            canvas, place, move.title(), reason, kind=theme.BODY if is_short else theme.SMALL
        )


def _room(place: FRect) -> float:
    return place.w - 2 * _INSET


def draw_her_card(
    canvas: Canvas,
    place: FRect,
    heading: str,
    text: str,
    ink: str = theme.WINE[0],
    kind: theme.Type = theme.BODY,
) -> None:
    """In the console. A long text makes the card taller than its place."""
    room, move = _room(place), heading.lower()
    tall = max(_CARD_HEIGHT, canvas.height_of(text, kind, room) + 27)
    box = FRect(0, 0, place.w - 2, tall).move_to(midbottom=place.move(0, 0.5).midbottom)

    def draw() -> None:
        draw_paper(canvas, box)
        left, y = box.left + _INSET, box.top + 14
        if move in MOVE_ENAMELS:  # the sign that is on its button
            draw_move_badge(canvas, move, (left + 9, y), 18)
            left += 24
        canvas.text(heading, (left, y), sign_type(heading, 19), ink, room=box.right - left - 84)
        sign_her_card(canvas, (box.right - _INSET, y))
        canvas.paragraph(text, FRect(box.left + _INSET, y + 10, room, 0), kind, theme.PAPER_INK)

    canvas.layer((heading, text, ink), box.inflate(24, 28), draw)

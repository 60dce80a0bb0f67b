"""The coach, and the card on which she gives her reason."""

from pygame import FRect

from game.engine.rules import Rules
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Page, Point, repeatable
from game.ui.graphics.lettering import sign_type
from game.ui.table_view import apron, layout
from game.ui.table_view.colours import MOVE_ENAMELS
from game.ui.table_view.honours import Mood, draw_portrait
from game.ui.table_view.move_buttons import draw_move_badge
from game.ui.toolkit.panels import draw_message, draw_paper

_INSET, _CARD_HEIGHT = 12, 66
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
    return FRect(0, 0, side, side).move_to(bottomleft=place.move(2, -_CARD_HEIGHT - 6).bottomleft)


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


def draw_remark(canvas: Canvas, rules: Rules, hands: int, text: str) -> None:
    """Along the rail, with a tail that points at her."""
    page, line = canvas.page, layout.message_line(canvas.page)
    left = coachs_corner(page, rules, hands).right + 8
    width = min(canvas.width_of(text, theme.BODY) + 32, line.right - left)
    draw_message(canvas, FRect(left, line.top, width, line.h), text, theme.PAPER_INK)
    tail = f'<path d="M13 1L0 3L13 12" fill="{theme.PAPER[0]}" stroke="{theme.BRASS}"/>'
    canvas.svg(tail, FRect(left - 9, line.top + 5, 13, 13))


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

"""The coach, and the card on which she gives her reason."""

from pygame import FRect

from game.engine.rules import Rules
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Page, Point, repeatable
from game.ui.graphics.lettering import sign_type
from game.ui.table_view import apron, layout
from game.ui.table_view.colours import MOVE_ENAMELS
from game.ui.table_view.honours import Mood
from game.ui.table_view.move_buttons import draw_move_badge
from game.ui.toolkit.panels import draw_paper

_INSET, _CARD_HEIGHT = 14, 86
_SHAPE = 160 / 150  # of her picture: its height to its width


def draw_coach(canvas: Canvas, foot: Point, width: float, mood: Mood = "calm") -> None:
    """At half length, so `foot` should be the top of something that she stands behind."""
    box = FRect(0, 0, width, width * _SHAPE).move_to(midbottom=foot)
    picture = canvas.sprite("rivals/coach" if mood == "calm" else f"rivals/coach-{mood}", width)
    shadow = canvas.kept((picture, "shadow"), lambda: images.shaded(picture, "#00000060"))
    canvas.blit(shadow, box.move(3, 0).center)
    canvas.blit(picture, box.center)


def sign_her_card(canvas: Canvas, right: Point) -> None:
    canvas.text("Coach Ada", right, theme.FELT_SMALL, theme.PAPER_MUTED, "right")


def _over_her_card(page: Page, place: FRect) -> FRect:
    width = min(120, 96 + (page.width - theme.PAGE[0]) / 8)
    foot = place.move(6, -_CARD_HEIGHT - 1).bottomleft
    return FRect(0, 0, width, width * _SHAPE).move_to(bottomleft=foot)


def coachs_corner(page: Page, rules: Rules, hands: int) -> FRect:
    """Behind her card. She steps aside for split hands, and is then behind the ledge."""
    places = apron.apron(page, rules)
    corner = _over_her_card(page, places.rack)
    if hands > 1:
        corner.bottomleft = places.bank.left - 10, layout.at(page, 0, 498)[1]
    return corner


def draw_coach_over_her_card(canvas: Canvas, place: FRect, mood: Mood) -> None:
    corner = _over_her_card(canvas.page, place)
    draw_coach(canvas, corner.midbottom, corner.w, mood)


@repeatable
def draw_coach_at_the_table(canvas: Canvas, rules: Rules, mood: Mood, hands: int = 1) -> None:
    """She has a brass sill, for when her card is not there to stand behind."""
    corner = coachs_corner(canvas.page, rules, hands)
    draw_coach(canvas, corner.midbottom, corner.w, mood)
    sill = FRect(0, 0, corner.w - 2, 6).move_to(midtop=corner.move(0, -1).midbottom)
    canvas.panel(sill, theme.BEZEL, "#2a1a06", 3)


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
    """On the ledge. A long text makes the card taller than its place."""
    room, move = _room(place), heading.lower()
    tall = max(_CARD_HEIGHT, canvas.height_of(text, kind, room) + 42)
    box = FRect(0, 0, place.w - 2, tall).move_to(midbottom=place.move(0, -2).midbottom)

    def draw() -> None:
        draw_paper(canvas, box)
        left, y = box.left + _INSET, box.top + 21
        if move in MOVE_ENAMELS:  # the sign that is on its button
            draw_move_badge(canvas, move, (left + 11, y), 22)
            left += 29
        canvas.text(heading, (left, y), sign_type(heading, 21), ink, room=box.right - left - 84)
        sign_her_card(canvas, (box.right - _INSET, y))
        canvas.paragraph(text, FRect(box.left + _INSET, y + 14, room, 0), kind, theme.PAPER_INK)

    canvas.layer((heading, text, ink), box.inflate(24, 28), draw)

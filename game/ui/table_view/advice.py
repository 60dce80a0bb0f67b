"""The coach, and the card on which she gives her reason."""

from pygame import FRect

from game.engine.rules import Rules
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Page, Point, repeatable
from game.ui.table_view import apron, layout
from game.ui.table_view.colours import MOVE_ENAMELS
from game.ui.table_view.honours import Mood
from game.ui.table_view.move_buttons import draw_move_badge
from game.ui.toolkit.panels import draw_paper

_INSET = 12
_SHAPE = 160 / 150  # of her picture: its height to its width
_TAIL = (
    f'<path d="M8 26V22H9L1 1L29 22H30V26Z" fill="{theme.PAPER[0]}"/>'
    f'<path d="M9 22L1 1L29 22" fill="none" stroke="{theme.BRASS}" stroke-width="1.6"/>'
)


def draw_coach(canvas: Canvas, foot: Point, width: float, mood: Mood = "calm") -> None:
    """At half length, so `foot` should be the top of something that she stands behind."""
    box = FRect(0, 0, width, width * _SHAPE).move_to(midbottom=foot)
    picture = canvas.sprite("rivals/coach" if mood == "calm" else f"rivals/coach-{mood}", width)
    shadow = canvas.kept((picture, "shadow"), lambda: images.shaded(picture, "#00000060"))
    canvas.blit(shadow, box.move(3, 0).center)
    canvas.blit(picture, box.center)


def coachs_corner(page: Page, rules: Rules) -> FRect:
    """Between the table and the ledge, clear of a split hand."""
    width = min(136, 104 + (page.width - theme.PAGE[0]) / 8)
    corner = (apron.apron(page, rules).bank.left - 10, layout.at(page, 0, 498)[1])
    return FRect(0, 0, width, width * _SHAPE).move_to(bottomleft=corner)


@repeatable
def draw_coach_at_the_table(canvas: Canvas, rules: Rules, mood: Mood) -> None:
    corner = coachs_corner(canvas.page, rules)
    draw_coach(canvas, corner.midbottom, corner.w, mood)


def draw_her_card(canvas: Canvas, rules: Rules, box: FRect) -> None:
    """Its tail points at her corner."""
    draw_paper(canvas, box)
    left = max(coachs_corner(canvas.page, rules).right - 14, box.left + 4)
    canvas.svg(_TAIL, FRect(left, box.top - 22, 30, 26))


def draw_advice(canvas: Canvas, rules: Rules, place: FRect, move: str, reason: str) -> None:
    """On the ledge. A long reason makes the card taller than its place."""
    room = place.w - 2 * _INSET + 6
    kind = theme.BODY if len(canvas.wrap(reason, theme.BODY, room)) <= 2 else theme.SMALL
    tall = max(place.h + 8, canvas.height_of(reason, kind, room) + 36)
    box = FRect(0, 0, place.w + 6, tall).move_to(midbottom=place.move(0, 4).midbottom)

    def draw() -> None:
        draw_her_card(canvas, rules, box)
        left, y = box.left + _INSET, box.top + 17
        if move in MOVE_ENAMELS:  # the sign that is on its button
            draw_move_badge(canvas, move, (left + 13, y), 26)
            left += 33
        canvas.text(move.title(), (left, y), theme.MARQUEE._replace(size=23), theme.WINE[0])
        canvas.text(
            "Coach Ada", (box.right - _INSET, y), theme.FELT_SMALL, theme.PAPER_MUTED, "right"
        )
        canvas.paragraph(reason, FRect(box.left + _INSET, y + 13, room, 0), kind, theme.PAPER_INK)

    with canvas.heard_as(f"Coach: {move.title()}. {reason}"):
        canvas.layer((move, reason, rules), box.inflate(24, 48), draw)

"""The coach, and the card on which she gives her reason."""

from pygame import FRect

from game.engine.rules import Rules
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Page, Point, repeatable
from game.ui.table_view import apron, layout
from game.ui.table_view.colours import MOVE_ENAMELS
from game.ui.table_view.honours import Mood, draw_portrait
from game.ui.table_view.move_buttons import draw_move_badge
from game.ui.toolkit.panels import draw_paper, draw_plate

_INSET = 12
_TAIL = (
    f'<path d="M0 14V11H1L12 1L23 11H24V14Z" fill="{theme.PAPER[0]}"/>'
    f'<path d="M1 11L12 1L23 11" fill="none" stroke="{theme.BRASS}" stroke-width="1.6"/>'
)


def draw_coach(canvas: Canvas, foot: Point, width: float, mood: Mood = "calm") -> None:
    """Over her name."""
    x, y = foot
    draw_portrait(canvas, "ada", (x, y - width / 2 - 8), width, mood=mood)
    name = FRect(0, 0, 84, 22).move_to(midbottom=foot)
    draw_plate(canvas, name)
    with canvas.heard_as():
        canvas.text("Coach Ada", name.center, theme.FELT_SMALL, theme.LETTERING, "centre")


def coachs_corner(page: Page, rules: Rules) -> FRect:
    """Above her card, clear of the player's chips."""
    width = min(104, 80 + (page.width - theme.PAGE[0]) / 10)
    corner = (apron.apron(page, rules).rack.left + 2, layout.at(page, 0, 511)[1])
    return FRect(0, 0, width, width).move_to(bottomleft=corner)


@repeatable
def draw_coach_at_the_table(canvas: Canvas, rules: Rules, mood: Mood) -> None:
    corner = coachs_corner(canvas.page, rules)
    draw_portrait(canvas, "ada", corner.center, corner.w, mood=mood)


def draw_advice(canvas: Canvas, rules: Rules, place: FRect, move: str, reason: str) -> None:
    """On the ledge. A long reason makes the card taller than its place."""
    room = place.w - 2 * _INSET + 6
    kind = theme.BODY if len(canvas.wrap(reason, theme.BODY, room)) <= 2 else theme.SMALL
    tall = max(place.h + 8, canvas.height_of(reason, kind, room) + 36)
    box = FRect(0, 0, place.w + 6, tall).move_to(midbottom=place.move(0, 4).midbottom)
    speaker = coachs_corner(canvas.page, rules).centerx

    def draw() -> None:
        draw_paper(canvas, box)
        canvas.svg(_TAIL, FRect(0, 0, 24, 14).move_to(midbottom=(speaker, box.top + 3)))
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
        canvas.layer((move, reason, speaker), box.inflate(24, 28), draw)

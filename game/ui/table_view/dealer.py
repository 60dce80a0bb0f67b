"""The dealer, who stands behind the table."""

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, repeatable
from game.ui.table_view import layout
from game.ui.table_view.gestures import LEANS, Arm, Stance
from game.ui.toolkit.panels import draw_balloon

DEALERS = ("red", "blue", "green")  # by the felt of their own table in the lobby
# Of each picture, in points from the middle of the page's top. The left arm is the right's mirror.
HEAD, BODY, ARM = FRect(-40, 1, 80, 90), FRect(-52, 56, 104, 90), FRect(-10, 86, 180, 116)
_HIPS = Vector2(0, 165)
_MOST_LEAN, _MOST_STOOP = 8, 5  # degrees, and points


def dealer_at(felt: str) -> str:
    return felt if felt in DEALERS else DEALERS[sum(felt.encode()) % len(DEALERS)]


def draw_dealers_question(canvas: Canvas, question: str, terms: str) -> None:
    bubble = layout.dealers_words(canvas.page)
    bubble.w = min(bubble.w, canvas.width_of(terms, theme.BODY) + 28)
    tail = FRect(bubble.left - 14, bubble.top + 6, 16, 20)
    draw_balloon(canvas, bubble, tail, "M16 4L1 3L16 19", shadow=8)
    x, y = bubble.left + 14, bubble.top + 15
    with canvas.heard_as(f"{question} {terms}", (x, y)):
        canvas.text(question, (x, y), theme.HEADING, theme.WINE[0])
        canvas.text(terms, (x, y + 20), theme.BODY, theme.PAPER_INK, room=bubble.w - 24)


def _draw_part(canvas: Canvas, name: str, box: FRect, lean: int, mirrored: bool = False) -> None:
    """The whole figure leans from the hips."""
    origin, scale = Vector2(layout.at(canvas.page, 0, 0)), canvas.page.scale
    upright = canvas.photograph(f"dealers/{name}", box.w, mirrored)
    if not lean:
        canvas.put(upright, canvas.pixels(box.move(origin)).topleft)
        return
    angle, stoop = _MOST_LEAN * lean / LEANS, _MOST_STOOP * abs(lean) / LEANS
    centre = _HIPS + (box.center - _HIPS).rotate(angle) + (0, stoop)

    def make() -> Surface:
        image = pygame.transform.rotozoom(upright, -angle, 1)
        if box is BODY:  # it goes behind the table
            edge = round(image.height / 2 + (BODY.bottom - centre.y) * scale)
            image.fill((0, 0, 0, 0), (0, edge, *image.size))
        return image

    x, y = origin + centre
    canvas.blit(canvas.dear.kept((name, lean, mirrored), make), (x, y))


def _draw_arms(canvas: Canvas, dealer: str, stance: Stance, resting: bool) -> None:
    for arm, box in ((stance.left, ARM.move_to(right=-ARM.left)), (stance.right, ARM)):
        if (arm == Arm()) is resting:
            _draw_part(canvas, f"{dealer}-arm-{arm.picture}", box, stance.lean, box is not ARM)


@repeatable
def draw_dealer(canvas: Canvas, dealer: str, stance: Stance) -> None:
    """Without an arm that is at work, which goes over the cards."""
    _draw_part(canvas, dealer, BODY, stance.lean)
    _draw_part(canvas, f"{dealer}-{stance.face}", HEAD, stance.lean)
    _draw_arms(canvas, dealer, stance, resting=True)


def draw_arms_at_work(canvas: Canvas, dealer: str, stance: Stance) -> None:
    _draw_arms(canvas, dealer, stance, resting=False)

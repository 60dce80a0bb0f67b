"""This module draws the dealer from the sprites that `scripts/make.py dealers` renders."""

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, repeatable
from game.ui.table import layout
from game.ui.table.scenery.dealer_poses import LEANS, Arm, DealerPose
from game.ui.toolkit.panels import draw_balloon

DEALERS = ("red", "blue", "green")  # by the felt of their own table in the lobby
# Of each picture, in points from the middle of the page's top. The left arm is the right's mirror.
HEAD, BODY, ARM = FRect(-40, 1, 80, 90), FRect(-52, 56, 104, 90), FRect(-10, 86, 180, 116)
_HIPS = Vector2(0, 165)
_LEEWAY = 24  # points by which a leaning picture can leave its box
_MOST_LEAN, _MOST_STOOP = 8, 5  # degrees, and points


def dealer_at(felt: str) -> str:
    """Return the name of the dealer who works at a table with this felt."""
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


def _leaning(canvas: Canvas, upright: Surface, box: FRect, lean: int) -> Surface:
    """Return a part of the dealer leaning from the hips, starting `_LEEWAY` left of its box."""
    angle, stoop = _MOST_LEAN * lean / LEANS, _MOST_STOOP * abs(lean) / LEANS
    centre = _HIPS + (box.center - _HIPS).rotate(angle) + (_LEEWAY, stoop) - box.topleft
    turned = pygame.transform.rotozoom(upright, -angle, 1) if lean else upright
    below = 0 if box is BODY else _LEEWAY  # the body goes behind the table
    image = images.blank((canvas.px(box.w + 2 * _LEEWAY), canvas.px(box.h + below)))
    image.blit(turned, turned.get_rect(center=(canvas.px(centre.x), canvas.px(centre.y))))
    return image.subsurface((0, 0), image.get_bounding_rect().bottomright).copy()


def _draw_part(canvas: Canvas, name: str, box: FRect, lean: int) -> None:
    image = upright = canvas.photograph(f"dealers/{name}", box.w)
    if lean:
        image = canvas.lasting_cache.cached(
            (name, lean), lambda: _leaning(canvas, upright, box, lean)
        )
    x, y = layout.at(canvas.page, box.left - _LEEWAY if lean else box.left, box.top)
    canvas.put(image, (canvas.px(x), canvas.px(y)))


def _arm_image(canvas: Canvas, name: str, lean: int, is_left: bool) -> Surface:
    def make() -> Surface:
        if is_left:
            return pygame.transform.flip(_arm_image(canvas, name, -lean, False), True, False)
        return _leaning(canvas, images.photograph(f"dealers/{name}", canvas.px(ARM.w)), ARM, lean)

    return canvas.lasting_cache.cached((name, lean, is_left), make)


def _draw_arms(canvas: Canvas, dealer: str, pose: DealerPose, resting: bool) -> None:
    for side, arm in ((-1, pose.left), (1, pose.right)):
        if (arm == Arm()) is resting:
            image = _arm_image(canvas, f"{dealer}-arm-{arm.picture}", pose.lean, side < 0)
            x, y = layout.at(canvas.page, side * (ARM.left - _LEEWAY), ARM.top)
            left = canvas.px(x) - image.width if side < 0 else canvas.px(x)
            canvas.put(image, (left, canvas.px(y)))


@repeatable
def draw_dealer(canvas: Canvas, dealer: str, pose: DealerPose) -> None:
    """Draw the dealer, without any arm that is at work, since that goes over the cards."""
    _draw_part(canvas, dealer, BODY, pose.lean)
    _draw_part(canvas, f"{dealer}-{pose.face}", HEAD, pose.lean)
    _draw_arms(canvas, dealer, pose, resting=True)


def draw_arms_at_work(canvas: Canvas, dealer: str, pose: DealerPose) -> None:
    _draw_arms(canvas, dealer, pose, resting=False)

"""The picture of a match's result: the verdict, over a medal or else the rival."""

from collections.abc import Sequence
from decimal import Decimal

from pygame import FRect

from game.matches.contests import HANDS
from game.matches.rivals import Rival
from game.matches.scoring import CLEAN, NO_DECISION, hands_for_medals
from game.storage.progress import Result
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.graphics.easing import overshoot, part
from game.ui.graphics.lettering import draw_metal
from game.ui.table_view.celebration import METALS, draw_fanfare, draw_plaque
from game.ui.table_view.flourishes import draw_fans, sunburst
from game.ui.table_view.honours import (
    MOOD_OF_SIGN,
    draw_large_medal,
    draw_marks,
    draw_medal,
    draw_portrait,
)
from game.ui.table_view.rivalry import draw_bubble
from game.ui.wording import match_text, numbers

_MIDDLE, _FOOT = 184, 62  # down the felt, and the height of the strip at its foot


def draw(
    canvas: Canvas,
    felt: FRect,
    rival: Rival,
    result: Result,
    gains: Sequence[Decimal | int],
    progress: float,
) -> None:
    """`gains` are the player's and the rival's."""
    x, y, aside = felt.centerx, felt.top + _MIDDLE, 0.34 * felt.w
    if result.medal:
        canvas.blit(sunburst(canvas, (round(0.56 * felt.w), 290)), (x, y))
        if grown := overshoot(part(progress, 0.2, 0.7)):
            draw_large_medal(canvas, result.medal, (x, y - 14), 264, grown)
    _draw_verdict(canvas, (x, felt.top + 42), rival, result)
    _draw_gain(canvas, (x - aside, y - 16), "You", gains[0])
    _draw_gain(canvas, (x + aside, y - 16), rival.name, gains[1])
    if result.medal:
        _draw_words(canvas, FRect(x + aside - 104, y + 54, 204, 64), rival, result)
    else:
        mood = MOOD_OF_SIGN[-numbers.sign_of(result.lead)]
        draw_portrait(canvas, rival.portrait, (x, y - 8), 192, mood=mood)
        draw_bubble(canvas, (x, y + 96), 0.5 * felt.w, _last_words(rival, result))
    _draw_decisions(canvas, FRect(felt.left, felt.bottom - _FOOT, felt.w, _FOOT), result)
    if result.lead > 0:
        draw_fanfare(canvas, (x, y), progress)


def _draw_verdict(canvas: Canvas, centre: Point, rival: Rival, result: Result) -> None:
    bar, sign = FRect(0, 0, 470, 54).move_to(center=centre), numbers.sign_of(result.lead)
    if sign > 0:
        draw_fans(canvas, centre, bar.w / 2 - 10)
    draw_plaque(canvas, bar, sign)
    verdict = match_text.against(rival.name, result.lead)
    draw_metal(canvas, verdict, centre, 40, METALS[sign], room=bar.w - 70)


def _draw_gain(canvas: Canvas, centre: Point, name: str, gain: Decimal | int) -> None:
    (x, y), sign = centre, numbers.sign_of(gain)
    canvas.text(name, (x, y - 46), theme.TITLE, theme.LETTERING, "centre", 200)
    draw_metal(canvas, numbers.signed(gain), centre, 64, METALS[sign], room=170)
    with canvas.heard_as():
        canvas.text(f"over {HANDS} hands", (x, y + 42), theme.BODY, theme.IVORY, "centre")


def _last_words(rival: Rival, result: Result) -> str:
    if result.lead > 0 or not (result.lead or rival.habit):
        return rival.lines.defeat
    return rival.lines.victory if result.lead else "Again, then?"


def _draw_words(canvas: Canvas, box: FRect, rival: Rival, result: Result) -> None:
    """Beside a small portrait, since the medal has the middle."""
    card = FRect(box.left + 40, box.top + 4, box.w - 40, box.h - 8)
    mood = MOOD_OF_SIGN[-numbers.sign_of(result.lead)]
    canvas.panel(card, theme.PAPER, radius=10)
    draw_portrait(canvas, rival.portrait, (box.left + 28, box.centery), 76, mood=mood)
    words = FRect(card.left + 32, card.top, card.w - 38, card.h)
    canvas.paragraph_in_the_middle(
        _last_words(rival, result), words, theme.SMALL_BOLD, theme.PAPER_INK, "centre"
    )


def _draw_decisions(canvas: Canvas, strip: FRect, result: Result) -> None:
    """The hands that were played right, and the medal that they won or that they might."""
    marks, left, right = result.marks, strip.left + 24, strip.right - 24
    canvas.panel(strip.inflate(-16, -8).move(0, -4), "#00000060")
    upper, lower = strip.top + 15, strip.top + 39
    played = f"{marks.count(CLEAN)} of {HANDS - marks.count(NO_DECISION)}"
    with canvas.heard_as(f"You played {played} hands right, unaided", strip.center):
        canvas.text(f"{played} hands right, unaided", (left, upper), theme.BOLD, theme.LETTERING)
    draw_marks(canvas, marks, HANDS, (left + 20 * (1 + 1.16 * (HANDS - 1)) / 2, lower), 20)
    if result.medal:
        words = f"{result.medal} medal".upper()
        draw_metal(canvas, words, (right - 110, strip.centery - 4), 32, room=220)
        return
    canvas.text("No medal this time", (right, upper), theme.BOLD, theme.LETTERING, "right")
    with canvas.heard_as(match_text.MEDAL_RULE, strip.center):
        for place, (medal, hands) in enumerate(reversed(hands_for_medals(HANDS).items())):
            at = (right - 88 * place, lower)
            need = canvas.text(f"{hands} right", at, theme.SMALL_BOLD, theme.IVORY, "right")
            draw_medal(canvas, medal, (need.left - 13, lower - 1), 25)

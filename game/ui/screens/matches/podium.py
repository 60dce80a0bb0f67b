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
from game.ui.toolkit.panels import draw_board
from game.ui.wording import match_text, numbers

_MIDDLE = 214  # down the stage, to the middle of the room's round window


def draw(
    canvas: Canvas,
    stage: FRect,
    rival: Rival,
    result: Result,
    gains: Sequence[Decimal | int],
    progress: float,
) -> None:
    """`gains` are the player's and the rival's."""
    x, y, aside = stage.centerx, stage.top + _MIDDLE, min(0.36 * stage.w, 274)
    mood, words = MOOD_OF_SIGN[-numbers.sign_of(result.lead)], _last_words(rival, result)
    if result.medal:
        canvas.blit(sunburst(canvas, (520, 380)), (x, y))
        if grown := overshoot(part(progress, 0.2, 0.7)):
            draw_large_medal(canvas, result.medal, (x, y - 22), 290, grown)
        name = f"{result.medal} medal".upper()
        draw_plaque(canvas, FRect(0, 0, 280, 40).move_to(center=(x, y + 138)), 1)
        draw_metal(canvas, name, (x, y + 138), 28, room=220)
        draw_portrait(canvas, rival.portrait, (x + aside, y + 52), 96, mood=mood)
        draw_bubble(canvas, (x + aside, y + 106), 200, words)
    else:
        draw_portrait(canvas, rival.portrait, (x, y - 6), 224, mood=mood)
        draw_bubble(canvas, (x + 128, y + 16), 200, words, beside=True)
    _draw_verdict(canvas, (x, stage.top + 46), rival, result)
    _draw_gain(canvas, (x - aside, y - 44), "You", gains[0])
    _draw_gain(canvas, (x + aside, y - 44), rival.name, gains[1])
    _draw_decisions(canvas, (x - aside, y + 40), result)
    if not result.medal:
        _draw_what_a_medal_takes(canvas, (x, y + 142))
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


def _last_words(rival: Rival, result: Result) -> str:
    if result.lead > 0 or not (result.lead or rival.habit):
        return rival.lines.defeat
    return rival.lines.victory if result.lead else "Again, then?"


def _draw_decisions(canvas: Canvas, at: Point, result: Result) -> None:
    marks, (x, y) = result.marks, at
    played = f"{marks.count(CLEAN)} of {HANDS - marks.count(NO_DECISION)}"
    with canvas.heard_as(f"You played {played} hands right, unaided", at):
        canvas.text(
            f"{played} hands right, unaided", (x, y - 14), theme.BOLD, theme.LETTERING, "centre"
        )
    for row in range(2):
        some = marks[row * HANDS // 2 :][: HANDS // 2]
        draw_marks(canvas, some, HANDS // 2, (x, y + 14 + 28 * row), 24)


def _draw_what_a_medal_takes(canvas: Canvas, at: Point) -> None:
    x, y = at
    draw_board(canvas, FRect(x - 140, y - 32, 280, 100))
    canvas.text("No medal for you this time", (x, y - 14), theme.BOLD, theme.LETTERING, "centre")
    with canvas.heard_as(match_text.MEDAL_RULE, at):
        for place, (medal, hands) in enumerate(hands_for_medals(HANDS).items(), -1):
            draw_medal(canvas, medal, (x + 76 * place, y + 18), 40, 0.7)
            canvas.text(
                f"{hands} right", (x + 76 * place, y + 51), theme.SMALL_BOLD, align="centre"
            )

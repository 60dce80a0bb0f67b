"""This module draws a match's result: the verdict, above a medal or else the rival."""

from collections.abc import Sequence
from decimal import Decimal

from pygame import FRect

from game.matches.contests import HANDS
from game.matches.rivals import Rival
from game.matches.scoring import CLEAN, NO_DECISION, hands_for_medals
from game.storage.progress import Result
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.graphics.easing import overshoot, part
from game.ui.graphics.lettering import draw_metal, sign_type
from game.ui.pieces.medals import draw_large_medal, draw_marks, draw_medal
from game.ui.pieces.portraits import MOOD_OF_SIGN, draw_portrait
from game.ui.pieces.sparkles import draw_fans, sunburst
from game.ui.table.round.result import METALS, draw_fanfare, draw_plaque
from game.ui.toolkit.panels import draw_board, draw_rule
from game.ui.wording import match_text, numbers

_WINDOW_Y = 214  # down the stage, to the middle of the room's round window
_PENNANT = FRect(0, 0, 200, 312)
_LOSERS_SHADE = ("#00000080", "#000000c0")
_USUAL_SHADE = ("#00000000", "#00000060")
_SOCKET_FILL = ("#020403", "#0d1815")


def draw(
    canvas: Canvas,
    stage: FRect,
    rival: Rival,
    result: Result,
    gains: Sequence[Decimal | int],
    progress: float,
) -> None:
    """Draw a match's result. `gains` holds the player's gain and then the rival's."""
    x = stage.centerx
    y = stage.top + _WINDOW_Y
    aside = min(0.37 * stage.w, 286)
    mood = MOOD_OF_SIGN[-numbers.sign_of(result.lead)]
    words = _last_words(rival, result)
    if result.medal:
        canvas.blit(sunburst(canvas, (520, 380)), (x, y))
        if grown := overshoot(part(progress, 0.2, 0.7)):
            draw_large_medal(canvas, result.medal, (x, y - 22), 290, grown)
        name = f"{result.medal} medal".upper()
        draw_plaque(canvas, FRect(0, 0, 280, 40).move_to(center=(x, y + 138)), 1)
        draw_metal(canvas, name, (x, y + 138), 28, room=220)
    else:
        draw_portrait(canvas, rival.portrait, (x, y - 6), 224, mood=mood)
    yours, theirs = (_PENNANT.move_to(midtop=(x + side * aside, y - 122)) for side in (-1, 1))
    _draw_verdict(canvas, (x, stage.top + 46), rival, result)
    _draw_pennant(canvas, yours, "green", "You", gains[0], result.lead < 0)
    _draw_pennant(canvas, theirs, "red", rival.name, gains[1], result.lead > 0)
    _draw_decisions(canvas, (yours.centerx, yours.top + 156), result)
    quote = FRect(theirs.left + 18, theirs.top + 140, theirs.w - 36, 110)
    if result.medal:
        draw_portrait(canvas, rival.portrait, quote.move(0, 32).midtop, 72, mood=mood)
        quote = FRect(quote.left, quote.top + 72, quote.w, 54)
    kind = theme.FELT_SMALL if result.medal else theme.HEADING
    canvas.paragraph_in_the_middle(f"“{words}”", quote, kind, theme.IVORY, "centre")
    if not result.medal:
        _draw_what_a_medal_takes(canvas, (x, y + 142))
    if result.lead > 0:
        draw_fanfare(canvas, (x, y), progress)


def _draw_verdict(canvas: Canvas, centre: Point, rival: Rival, result: Result) -> None:
    bar = FRect(0, 0, 470, 54).move_to(center=centre)
    sign = numbers.sign_of(result.lead)
    if sign > 0:
        draw_fans(canvas, centre, bar.w / 2 - 10)
    draw_plaque(canvas, bar, sign)
    verdict = match_text.against(rival.name, result.lead)
    draw_metal(canvas, verdict, centre, 40, METALS[sign], room=bar.w - 70)


def _draw_pennant(
    canvas: Canvas, box: FRect, colour: str, name: str, gain: Decimal | int, is_beaten: bool
) -> None:
    """Draw one player's score on a pennant that hangs from a brass rod. The loser's is shaded."""
    cloth = theme.felt(colour)
    sign = numbers.sign_of(gain)

    shade = _LOSERS_SHADE if is_beaten else _USUAL_SHADE
    braid = theme.DARK_BRASS if is_beaten else theme.BRASS

    def edge(inset: float) -> str:
        right = box.w - inset
        hem = box.h - 36 - inset / 2
        return f"M{inset} 0V{hem}L{box.w / 2} {box.h - 1.1 * inset}L{right} {hem}V0"

    if not is_beaten:
        canvas.glow(box.inflate(0, -40).move(0, -20), theme.HALO, 16, 0.35)
    canvas.shadow(box.inflate(-8, -44).move(0, -20))
    canvas.svg(
        images.gradient("cloth", (cloth.dark, cloth.lit, cloth.dark), across=True)
        + images.gradient("shade", shade)
        + "".join(f'<path d="{edge(2)}Z" fill="url(#{fill})"/>' for fill in ("cloth", "shade"))
        + f'<g fill="none" stroke="{braid}"><path d="{edge(2)}" stroke-width="2.4"/>'
        f'<path d="{edge(8)}" stroke-width="0.8" opacity="0.6"/></g>',
        box,
    )
    canvas.panel(FRect(box.left - 8, box.top - 4, box.w + 16, 8), theme.BEZEL, theme.ENGRAVING, 4)
    canvas.text(name, box.move(0, 32).midtop, sign_type(name, 28), theme.LETTERING, "centre", 164)
    draw_metal(
        canvas,
        numbers.signed(gain),
        box.move(0, 84).midtop,
        48 if is_beaten else 68,
        METALS[sign],
        room=160,
    )
    draw_rule(canvas, box.move(0, 126).midtop, 70)


def _last_words(rival: Rival, result: Result) -> str:
    if result.lead > 0 or not (result.lead or rival.habit):
        return rival.lines.defeat
    return rival.lines.victory if result.lead else "Again, then?"


def _draw_decisions(canvas: Canvas, at: Point, result: Result) -> None:
    marks = result.marks
    x, y = at
    played = f"{marks.count(CLEAN)} of {HANDS - marks.count(NO_DECISION)}"
    with canvas.heard_as(f"You played {played} hands right, unaided", at):
        canvas.text(played, at, theme.TITLE, theme.IVORY, "centre")
        canvas.text("hands right, unaided", (x, y + 22), theme.BODY, theme.LETTERING, "centre")
    for row in range(2):
        some = marks[row * HANDS // 2 :][: HANDS // 2]
        draw_marks(canvas, some, HANDS // 2, (x, y + 52 + 28 * row), 24)


def _draw_what_a_medal_takes(canvas: Canvas, at: Point) -> None:
    x, y = at
    draw_board(canvas, FRect(x - 150, y - 18, 300, 80))
    canvas.text("No medal for you this time", (x, y), theme.BOLD, theme.LETTERING, "centre")
    with canvas.heard_as(match_text.MEDAL_RULE, at):
        for place, (medal, hands) in enumerate(hands_for_medals(HANDS).items(), -1):
            socket = FRect(0, 0, 36, 36).move_to(center=(x + 92 * place - 24, y + 34))
            canvas.panel(socket, _SOCKET_FILL, theme.DARK_BRASS, 18)
            draw_medal(canvas, medal, socket.center, 28, 0.7)
            canvas.text(f"{hands} right", socket.move(4, 0).midright, theme.SMALL_BOLD)

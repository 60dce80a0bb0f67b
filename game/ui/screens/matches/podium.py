"""This module draws a match's result: the verdict, above a medal or else the rival."""

from pygame import FRect

from game.language import tr
from game.matches.banter import last_words
from game.matches.contests import HANDS
from game.matches.live_match import LiveMatch
from game.matches.rivals import Rival
from game.matches.scoring import CLEAN, gains_of, hands_for_medals, marks_of
from game.storage.progress import Result
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.graphics.easing import overshoot, part
from game.ui.graphics.lettering import draw_metal, sign_type
from game.ui.pieces.medals import draw_large_medal, draw_marks, draw_medal
from game.ui.pieces.portraits import MOOD_OF_SIGN, draw_portrait
from game.ui.pieces.sparkles import draw_fans, sunburst
from game.ui.screens import match_text
from game.ui.table.round.result import METALS, draw_fanfare, draw_plaque
from game.ui.toolkit.panels import draw_board

_WINDOW_Y = 214  # down the stage, to the middle of the room's round window
_PENNANT = FRect(0, 0, 200, 312)
_LOSERS_SHADE = ("#00000080", "#000000c0")
_USUAL_SHADE = ("#00000000", "#00000060")
_SOCKET_FILL = ("#020403", "#0d1815")


def draw(canvas: Canvas, stage: FRect, match: LiveMatch, progress: float) -> None:
    """Draw a finished match's result. A daily that was played for practice has no medal to show."""
    rival, result = match.contest.rival, match.result
    assert result
    medal = "" if match.is_practice else result.medal
    x = stage.centerx
    y = stage.top + _WINDOW_Y
    aside = min(0.37 * stage.w, 286)
    mood = MOOD_OF_SIGN[-1 if result.is_won else 1]
    if medal:
        canvas.blit(sunburst(canvas, (520, 380)), (x, y))
        if grown := overshoot(part(progress, 0.2, 0.7)):
            draw_large_medal(canvas, medal, (x, y - 22), 290, grown)
        draw_plaque(canvas, FRect(0, 0, 280, 40).move_to(center=(x, y + 138)), 1)
        draw_metal(canvas, match_text.MEDAL_NAMES[medal].upper(), (x, y + 138), 28, room=220)
    else:
        draw_portrait(canvas, rival.portrait, (x, y - 6), 224, mood=mood)
    yours, theirs = (_PENNANT.move_to(midtop=(x + side * aside, y - 122)) for side in (-1, 1))
    marks, rivals_marks = marks_of(match.scored)
    _draw_verdict(canvas, (x, stage.top + 46), rival, result)
    _draw_pennant(canvas, yours, "green", tr("You"), marks, not result.is_won)
    _draw_pennant(canvas, theirs, "red", rival.name, rivals_marks, result.is_won)
    luck = match_text.luck(rival.name, *gains_of(match.scored))
    canvas.paragraph_in_the_middle(luck, _foot_of(yours), theme.SMALL, theme.MUTED, "centre")
    words = tr("“{words}”", words=last_words(rival, match.attempt.seed, result.is_won))
    canvas.paragraph_in_the_middle(words, _foot_of(theirs), theme.FELT_SMALL, theme.IVORY, "centre")
    if not (medal or match.is_practice):
        _draw_what_a_medal_takes(canvas, (x, y + 142))
    if result.is_won:
        draw_fanfare(canvas, (x, y), progress)


def _foot_of(pennant: FRect) -> FRect:
    return FRect(pennant.left + 18, pennant.top + 214, pennant.w - 36, 56)


def _draw_verdict(canvas: Canvas, centre: Point, rival: Rival, result: Result) -> None:
    bar = FRect(0, 0, 560, 54).move_to(center=centre)
    sign = 1 if result.is_won else -1
    if result.is_won:
        draw_fans(canvas, centre, bar.w / 2 - 10)
    draw_plaque(canvas, bar, sign)
    verdict = match_text.verdict(rival.name, result)
    draw_metal(canvas, verdict, centre, 40, METALS[sign], room=bar.w - 70)


def _draw_pennant(
    canvas: Canvas, box: FRect, colour: str, name: str, marks: str, is_beaten: bool
) -> None:
    """Draw one player's score on a pennant that hangs from a brass rod. The loser's is shaded."""
    cloth = theme.felt(colour)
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
    right = marks.count(CLEAN)
    with canvas.heard_as(
        tr("{right} of {hands} hands played right", right=right, hands=HANDS), box.center
    ):
        metal = theme.SILVER if is_beaten else theme.GOLD
        draw_metal(canvas, str(right), box.move(0, 84).midtop, 76, metal)
        caption = box.move(0, 128).midtop
        canvas.text(tr("hands played right"), caption, theme.BODY, theme.LETTERING, "centre", 170)
    for row in range(2):
        centre = box.move(0, 160 + 28 * row).midtop
        draw_marks(canvas, marks[row * HANDS // 2 :], HANDS // 2, centre, 24)


def _draw_what_a_medal_takes(canvas: Canvas, at: Point) -> None:
    x, y = at
    draw_board(canvas, FRect(x - 150, y - 18, 300, 80))
    canvas.text(tr("No medal for you this time"), (x, y), theme.BOLD, theme.LETTERING, "centre")
    with canvas.heard_as(tr(match_text.MEDAL_RULE), at):
        for place, (medal, hands) in enumerate(hands_for_medals(HANDS).items(), -1):
            socket = FRect(0, 0, 36, 36).move_to(center=(x + 92 * place - 24, y + 34))
            canvas.panel(socket, _SOCKET_FILL, theme.DARK_BRASS, 18)
            draw_medal(canvas, medal, socket.center, 28, 0.7)
            canvas.text(
                tr("{hands} right", hands=hands), socket.move(4, 0).midright, theme.SMALL_BOLD
            )

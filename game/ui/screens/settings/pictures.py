"""This module draws the picture beside each tab of the settings, which shows what they do."""

from pygame import FRect

from game.engine.cards import Card, parse_cards
from game.language import Texts, mark, tr
from game.storage.settings import Settings
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.graphics.easing import ease_out, part
from game.ui.pieces.cards import Pose, draw_moving, draw_small
from game.ui.pieces.chips import draw_column, draw_pile
from game.ui.pieces.icons import draw_icon_disc
from game.ui.pieces.portraits import draw_portrait
from game.ui.table.controls.move_buttons import draw_move_badge
from game.ui.table.panels.rival import draw_bubble
from game.ui.toolkit.widgets import draw_key

_CAPTION = theme.MARQUEE._replace(size=22)
_VOLUME_CHIPS = ("1", "5", "25", "100", "500")
_DEALS = Texts(
    {
        "relaxed": mark("Relaxed deal"),
        "normal": mark("Normal deal"),
        "fast": mark("Fast deal"),
        "instant": mark("Instant deal"),
    }
)
_SPEECH_KEYS = {
    "f3": mark("The screen"),
    "f5": mark("Your hand"),
    "f6": mark("The dealer"),
    "f7": mark("Your chips"),
}


def _draw_caption(canvas: Canvas, felt: FRect, down: float, words: str) -> None:
    at = (felt.centerx, felt.top + down)
    canvas.text(words, at, _CAPTION, theme.LETTERING, "centre", felt.w - 16)


def draw_play(canvas: Canvas, felt: FRect, settings: Settings, dealt: float) -> None:
    """Draw a hand and the coach's remark on it. `dealt` runs from 0 to 1 as the cards arrive."""
    x, top = felt.midtop
    _draw_caption(canvas, felt, 26, _DEALS[settings.speed])
    for number, card in enumerate(parse_cards("KS QH")):
        pose = Pose(x - 28 + 56 * number, top + 106, 108, 6 - 12 * number)
        if (flown := ease_out(part(dealt, number / 2, (number + 1) / 2))) == 1:
            draw_small(canvas, card, pose)
        elif flown:
            flying = Pose(felt.right - 36, top + 66, 54, -70).flown_towards(pose, flown)
            draw_moving(canvas, card, flying, part(flown, 0.5, 0.9))
    for side, move in ((-1, "hit"), (1, "stand")):
        badge = FRect(0, 0, 50, 50).move_to(center=(x + 33 * side, top + 204))
        if move == "stand" and settings.coach and not settings.quiet_coach:
            canvas.glow(badge, theme.HALO, 12)
            canvas.outline(badge.inflate(7, 7), theme.HALO, 2.5, 13)
        draw_move_badge(canvas, move, badge.center, badge.w)
    line = tr("Call me, and I will help.")
    if settings.coach:
        line = (
            tr("I only point out mistakes.")
            if settings.quiet_coach
            else tr("Stand: 20 is hard to beat.")
        )
    draw_portrait(canvas, "ada", (felt.left + 44, felt.bottom - 54), 68)
    draw_bubble(canvas, (felt.left + 96, felt.bottom - 78), felt.w - 106, line, beside=True)


def draw_sound(canvas: Canvas, felt: FRect, settings: Settings) -> None:
    """Draw stacks of chips that rise with the volume."""
    volume = 0 if settings.muted else settings.volume
    draw_icon_disc(canvas, "speaker", (felt.centerx, felt.top + 76), 104)
    _draw_caption(
        canvas, felt, 158, tr("Volume {volume}", volume=volume) if volume else tr("Silence")
    )
    for number, chip in enumerate(_VOLUME_CHIPS):
        foot = (felt.centerx + 37 * (number - 2), felt.bottom - 44)
        full = 5 * (number + 1)
        draw_column(canvas, [chip] * max(1, round(full * volume / 100)), foot, 35)


def draw_speech(canvas: Canvas, felt: FRect) -> None:
    """Draw the keys that ask for speech."""
    draw_icon_disc(canvas, "speech", (felt.centerx, felt.top + 76), 104)
    _draw_caption(canvas, felt, 158, tr("Play by ear"))
    for number, (key, says) in enumerate(_SPEECH_KEYS.items()):
        y = felt.top + 202 + 32 * number
        draw_key(canvas, key, (felt.left + 32, y))
        canvas.text(tr(says), (felt.left + 70, y), theme.BODY)


def draw_suits(canvas: Canvas, felt: FRect) -> None:
    _draw_caption(canvas, felt, 26, tr("The four suits"))
    for number, card in enumerate(parse_cards("AS KH QD JC")):
        row = number // 2
        side = 2 * (number % 2) - 1
        pose = Pose(felt.centerx + 47 * side, felt.top + 116 + 136 * row, 122, -2 * side)
        draw_small(canvas, card, pose)


def draw_prizes(canvas: Canvas, felt: FRect) -> None:
    x, top = felt.midtop
    for side, card in ((-1, Card("KD")), (1, None)):
        draw_small(canvas, card, Pose(x + 42 * side, top + 68, 104, -2 * side))
    _draw_caption(canvas, felt, 142, tr("Your table"))
    for side, card in zip((-1, 1), parse_cards("AC QH"), strict=True):
        draw_small(canvas, card, Pose(x + 28 * side, top + 214, 104, -6 * side))
    draw_pile(canvas, ["25"] * 3, (x, felt.bottom - 32))

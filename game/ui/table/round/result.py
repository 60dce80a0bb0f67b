"""This module announces a round's result, and celebrates a win with lights, sparks and gold leaf."""

from typing import NamedTuple

from pygame import FRect, Surface

from game.engine.moves import Event
from game.language import tr
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.graphics.easing import ease_out, hump, part
from game.ui.graphics.lettering import draw_metal, metal_width
from game.ui.pieces.sparkles import draw_fans, sparkle, sunburst, throw_gold_leaf
from game.ui.table import layout
from game.ui.table.scenery.lights import draw_footlights, draw_red_footlights, draw_searchlights
from game.ui.table.timeline import EffectKind, Moment
from game.ui.wording import numbers
from game.ui.wording.results import Result, WinSize, result_of, side_bet_result

_ENAMELS = {1: ("#4a2c08", "#1a0e02"), 0: ("#23302d", "#0b100f"), -1: ("#8a1622", "#38060c")}
_BLACKJACKS_ENAMEL = ("#2b2b36", "#030305")
METALS = {1: theme.GOLD, 0: theme.SILVER, -1: theme.BONE}
_BANNERS_RIMS = 11  # above and below its letters
_PLAIN_BAND = 42
_IMPACT = 0.22  # the share of a result at which the words land, and the rays and fans come
_DARK_BY = 0.1  # the share of a result by which the lights are down
_FADES_BY = 0.2  # the share of a sweep by which the last result has gone


class _Celebration(NamedTuple):
    letters: int  # their height
    sparks: int
    lamps: float  # the share of the footlights that light


_CELEBRATIONS = {
    WinSize.SMALL: _Celebration(28, 0, 0.35),
    WinSize.GOOD: _Celebration(32, 10, 0.65),
    WinSize.LARGE: _Celebration(37, 14, 1),
    WinSize.GREAT: _Celebration(43, 20, 1),
}


def _celebrated_as(result: Result) -> WinSize:
    """Return the size of a result's celebration, which a blackjack or a won double raises."""
    if result.sign <= 0:
        return WinSize.SMALL
    if result.natural:
        return WinSize.GREAT
    return max(result.size, WinSize.GOOD) if result.won_double else result.size


def darkness(moment: Moment) -> float:
    """Return how dark the room is, from 0 to 1. It takes few steps, as each repaints the window."""
    if progress := moment.result_progress:
        if _celebrated_as(result_of(moment.after)) < WinSize.GREAT:
            return 0
        still_rains = progress == 1 and moment.effect(EffectKind.JACKPOT)
        return 1 if _DARK_BY < progress < 1 or still_rains else 0.5
    if _left_by_the_sweep(moment) and _celebrated_as(result_of(moment.before)) == WinSize.GREAT:
        return 0.5
    return 0


def draw_lights(canvas: Canvas, moment: Moment) -> None:
    """Draw the light of a result under the cards: a win's lamps and sparks, or a bust's red lamps."""
    progress = moment.result_progress or 0
    result = result_of(moment.after) if progress else None
    sparkling = moment.effect(EffectKind.JACKPOT) or progress
    if result and result.sign > 0:
        _celebrate(canvas, moment, result, progress, sparkling)
    elif is_busting(moment):
        draw_red_footlights(canvas)


def _celebrate(
    canvas: Canvas, moment: Moment, result: Result, progress: float, sparkling: float
) -> None:
    size = _celebrated_as(result)
    if result.natural and progress > _DARK_BY:
        draw_searchlights(canvas)
    elif size >= WinSize.LARGE and progress > _IMPACT:
        canvas.blit(_rays(canvas, moment), layout.banner(canvas.page))
    if 0 < sparkling < 1:
        draw_footlights(canvas, sparkling, _CELEBRATIONS[size].lamps, size == WinSize.GREAT)
    if sparks := _CELEBRATIONS[size].sparks:
        centre = layout.middle(canvas.page) if result.natural else layout.banner(canvas.page)
        sparkle(canvas, centre, sparkling, sparks, 150 + 60 * size)


def is_busting(moment: Moment) -> bool:
    """Return whether a bust is being shown. A lone hand's lasts until it has been settled."""
    is_unsettled = moment.before.lone_hand_is_bust and not moment.before.is_settled
    return moment.effect(EffectKind.BUST) is not None or is_unsettled


def _rays(canvas: Canvas, moment: Moment) -> Surface:
    """Return the sunburst behind a large win. A great win's dies down as its chips go home."""
    rays = sunburst(canvas)
    if result_of(moment.after).size < WinSize.GREAT:
        return rays
    lingering = moment.effect(EffectKind.JACKPOT)
    step = round(3 * part(1 if lingering is None else lingering, 0.6, 0.95))
    veil = f"{theme.WHITE}{255 - 50 * step:02x}"  # a faded copy blits faster than a fade
    return canvas.cached((rays, veil), lambda: images.shaded(rays, veil)) if step else rays


def draw_gold_leaf(canvas: Canvas, moment: Moment) -> None:
    """Draw the gold leaf that a great win throws over the table."""
    if thrown := moment.effect(EffectKind.JACKPOT):
        throw_gold_leaf(canvas, layout.banner(canvas.page), thrown)


def draw_fanfare(canvas: Canvas, centre: Point, progress: float) -> None:
    """Draw sparks and gold leaf for a victory away from the table."""
    sparkle(canvas, centre, progress, _CELEBRATIONS[WinSize.GREAT].sparks, 330)
    throw_gold_leaf(canvas, centre, progress)


def _left_by_the_sweep(moment: Moment) -> float:
    """Return how much of the last round's result still shows during its sweep, from 0 to 1."""
    if moment.event is Event.SWEEP and moment.before.is_being_settled and moment.before.own_hands:
        return 1 - part(moment.progress, 0, _FADES_BY)
    return 0


def _won_on_the_side(moment: Moment) -> Result | None:
    is_settled = moment.event is Event.SIDE_BET
    return side_bet_result(moment.after.side_bets[moment.hand]) if is_settled else None


def covers_the_rules(moment: Moment) -> bool:
    """Return whether a banner lies where the rules are printed on the felt."""
    if moment.result_progress is not None or _left_by_the_sweep(moment) or _won_on_the_side(moment):
        return True
    return bool(moment.after.lone_hand) and moment.effect(EffectKind.BUST) is not None


def draw_banner(canvas: Canvas, moment: Moment) -> None:
    """Draw the round's result, or a hand's bust, in front of the cards."""
    page, view = canvas.page, moment.after
    if (progress := moment.result_progress) is not None:
        _draw_words(canvas, result_of(view), progress, layout.result_band(page, view))
    elif left := _left_by_the_sweep(moment):
        draw_result(canvas, result_of(moment.before), layout.result_band(page, moment.before), left)
    elif won := _won_on_the_side(moment):
        band = layout.result_band(page, view)
        if won.size is WinSize.GREAT:
            draw_fanfare(canvas, band.center, moment.progress)
        _draw_words(canvas, won, moment.progress, band, 1 - part(moment.progress, 0.9, 1))
    for kind, hand, stamped in moment.effects:
        # At a full table the stamp would hide cards that a counter has yet to read.
        if kind is not EffectKind.BUST or hand >= len(view.hands) or view.is_full:
            continue
        opacity = part(stamped, 0, 0.1)
        if view.has_several_hands:
            centre = layout.hand_centre(page, hand, len(view.hands))
            _stamp_bust(canvas, centre, stamped, min(opacity, 1 - part(stamped, 0.75, 1)))
        elif moment.result_progress is None:  # the result will take its place
            _stamp_bust(canvas, layout.result_band(page, view).center, stamped, opacity)


def draw_result(canvas: Canvas, result: Result, band: FRect, opacity: float = 1) -> None:
    """Draw a result's banner at rest, in the middle of a band."""
    _draw_words(canvas, result, 1, band, opacity)


def draw_plaque(
    canvas: Canvas, box: FRect, sign: int, opacity: float = 1, natural: bool = False
) -> None:
    """Draw the plate behind a banner's words. Its two ends are cached, so it can widen cheaply."""
    tall, end = round(box.h), 34
    enamel = _BLACKJACKS_ENAMEL if natural else _ENAMELS[sign]

    def make() -> Surface:
        wide, point = 2 * end + 2, tall / 2
        edge = f"M1 {point}L{point} 1H{wide - point}L{wide - 1} {point}L{wide - point} {tall - 1}H{point}Z"
        inner = (
            f"M7 {point}L{point + 2} 4.5H{wide - point - 2}L{wide - 7} "
            f"{point}L{wide - point - 2} {tall - 4.5}H{point + 2}Z"
        )
        body = (
            images.gradient("enamel", enamel)
            + f'<path d="{edge}" fill="url(#enamel)" stroke="{theme.BRASS}" stroke-width="1.8"/>'
            f'<path d="{inner}" fill="none" stroke="{METALS[sign][1]}" stroke-width="0.7" opacity="0.55"/>'
        )
        size = (canvas.px(wide), canvas.px(tall))
        return images.rasterise(images.drawing(body, wide, tall), size)

    ends = canvas.cached(("plaque", tall, enamel), make)
    width = canvas.px(max(box.w, 2 * end + 4))
    image = canvas.cached(("plaque", tall, enamel, width), lambda: images.widened(ends, width))
    canvas.blit(image, box.center, opacity)


def fitted_band(result: Result, band: FRect) -> FRect:
    """Return the band that a result fills. A small one leaves some felt clear of the cards."""
    size = _celebrated_as(result)
    if size < WinSize.LARGE:
        return band.inflate(0, min(0, _PLAIN_BAND - band.h))
    return band.inflate(0, 6) if size == WinSize.GREAT and band.h >= 48 else band


def _growth(result: Result, progress: float) -> float:
    """Return the scale of a result's words as they land, in steps so that frames share pictures."""
    arrived = ease_out(part(progress, 0, 0.26))
    if result.won_double:  # it lands twice
        bounces = hump(part(progress, 0.06, 0.4)) + hump(part(progress, 0.4, 0.8))
        grown = 0.6 + 0.4 * arrived + 0.24 * bounces
    elif result.sign > 0:
        swell = hump(part(progress, 0.04, 0.3))
        grown = 0.6 + 0.4 * arrived + (0.14 + 0.05 * _celebrated_as(result)) * swell
    else:
        grown = 1.2 - 0.2 * arrived
    return round(grown * 16) / 16


def _words(result: Result, progress: float = 1) -> str:
    """Return a banner's words. A large win counts up in fifths, since each figure has to be drawn."""
    amount, fifths = result.amount, 1 + int(4 * part(progress, 0, 0.4))
    if amount and result.size >= WinSize.LARGE and result.sign > 0 and fifths < 5:
        amount = numbers.signed(int(result.gain * fifths / 5))
    return f"{result.headline.upper()}  {amount}".strip()


def _draw_words(
    canvas: Canvas, result: Result, progress: float, band: FRect, opacity: float = 1
) -> None:
    size = _celebrated_as(result)
    band = fitted_band(result, band)
    x, y = centre = band.center
    letters = min(_CELEBRATIONS[size].letters, band.h - _BANNERS_RIMS)
    room = min(360 if result.natural else 500, 2 * x - 150, band.w - 70)
    grown = _growth(result, progress)
    width = grown * min(metal_width(canvas, _words(result), letters), room)
    if result.sign >= 0:  # a loss is stamped at once, so that no blink parts it from "Bust"
        opacity = min(opacity, part(progress, 0, 0.08))
    is_tall = band.h >= 40
    has_spades = result.natural and is_tall
    margin = 1.4 * band.h + (64 if has_spades else 0)
    plaque = FRect(0, 0, width + margin, band.h).move_to(center=centre)
    if size >= WinSize.LARGE and is_tall:
        draw_fans(canvas, centre, plaque.w / 2, ease_out(part(progress, _IMPACT, 0.32)), opacity)
    draw_plaque(canvas, plaque, result.sign, opacity, result.natural)
    gleam = part(progress, 0.45, 1) if result.sign > 0 else 0
    text = _words(result, progress)
    draw_metal(canvas, text, centre, letters, METALS[result.sign], grown, opacity, room, gleam)
    if has_spades:
        for side in (-1, 1):
            canvas.blit(canvas.sprite("spade", 22), (x + side * (width / 2 + 26), y), opacity)


def _stamp_bust(canvas: Canvas, centre: Point, progress: float, opacity: float) -> None:
    """Draw the word "Bust" as it slams down, and settles to the size of the result that follows."""
    grown = 1 + round(8 * (1 - ease_out(part(progress, 0, 0.8)))) / 16
    plaque = FRect(0, 0, 210 * grown, 50).move_to(center=centre)
    draw_plaque(canvas, plaque, -1, opacity)
    draw_metal(canvas, tr("BUST"), centre, 38, METALS[-1], grown, opacity)

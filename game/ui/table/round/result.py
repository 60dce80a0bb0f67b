"""A round's big moments: its result in brass, a drawn 21 and a bust."""

from pygame import FRect, Surface

from game.engine.moves import Event
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.graphics.easing import ease_out, hump, part
from game.ui.graphics.lettering import draw_metal, metal_width
from game.ui.pieces.sparkles import draw_fans, sparkle, sunburst, throw_gold_leaf
from game.ui.table import layout
from game.ui.table.scenery.lights import draw_footlights, draw_red_footlights, draw_searchlights
from game.ui.table.timeline import Moment, has_bust_alone
from game.ui.wording import numbers
from game.ui.wording.results import Result, result_of

_ENAMELS = {1: ("#4a2c08", "#1a0e02"), 0: ("#23302d", "#0b100f"), -1: ("#8a1622", "#38060c")}
_LACQUER = ("#2b2b36", "#030305")  # of a blackjack
METALS = {1: theme.GOLD, 0: theme.SILVER, -1: theme.BONE}
_LETTERS = (28, 32, 37, 43)  # by the size of the win
_PLAQUES_RIMS = 11  # above and below its letters
_PLAIN_BAND = 42
_SPARKS = (0, 10, 14, 20)
_LAMPS = (0.35, 0.65, 1, 1)  # the share of the footlights
_IMPACT = 0.22  # the words land, and the rays and fans come
_DARK_BY = 0.1  # the lights are down
_FADES_BY = 0.2  # a share of the sweep


def _weight(result: Result) -> int:
    if result.sign <= 0:
        return 0
    return max(result.size, 3 if result.natural else int(result.won_double))


def dimness(moment: Moment) -> float:
    """Of the room, which is half lit again for the next bet. Each step repaints the whole window."""
    if progress := moment.result_progress:
        at_its_height = _DARK_BY < progress < 1 or (progress == 1 and moment.effect("jackpot"))
        return (_weight(result_of(moment.after)) == 3) * (1 if at_its_height else 0.5)
    return 0.5 if _left_by_the_sweep(moment) and _weight(result_of(moment.before)) == 3 else 0


def draw_behind(canvas: Canvas, moment: Moment) -> None:
    """A win sparkles. A large one leaves a sunburst on the felt, and a blackjack searchlights."""
    progress = moment.result_progress or 0
    weight = _weight(result_of(moment.after)) if progress else 0
    is_natural = bool(weight) and result_of(moment.after).natural
    if is_natural and progress > _DARK_BY:
        draw_searchlights(canvas)
    elif weight >= 2 and progress > _IMPACT:
        canvas.blit(_rays(canvas, moment), layout.banner(canvas.page))
    sparkling = moment.effect("jackpot") or progress
    if 0 < sparkling < 1 and result_of(moment.after).sign > 0:
        draw_footlights(canvas, sparkling, _LAMPS[weight], chasing=weight == 3)
    elif _is_busting(moment):
        draw_red_footlights(canvas)
    if weight:
        centre = (layout.middle if is_natural else layout.banner)(canvas.page)
        sparkle(canvas, centre, sparkling, _SPARKS[weight], 150 + 60 * weight)


def _is_busting(moment: Moment) -> bool:
    """A lone hand's bust lasts until it has been settled."""
    is_unsettled = has_bust_alone(moment.before) and not moment.before.hands[0].outcome
    return moment.effect("bust") is not None or is_unsettled


def _rays(canvas: Canvas, moment: Moment) -> Surface:
    """A great win's die down as its chips go home. A faded copy blits faster than a fade."""
    rays, lingering = sunburst(canvas), moment.effect("jackpot")
    if result_of(moment.after).size < 3:
        return rays
    step = round(3 * part(1 if lingering is None else lingering, 0.6, 0.95))
    veil = f"#ffffff{255 - 50 * step:02x}"
    return canvas.cached((rays, veil), lambda: images.shaded(rays, veil)) if step else rays


def draw_gold_leaf(canvas: Canvas, moment: Moment) -> None:
    """For a great win. It flies over the props, but hides no card."""
    if thrown := moment.effect("jackpot"):
        throw_gold_leaf(canvas, layout.banner(canvas.page), thrown)


def draw_fanfare(canvas: Canvas, centre: Point, progress: float) -> None:
    """For a victory, away from the table."""
    sparkle(canvas, centre, progress, _SPARKS[-1], 330)
    throw_gold_leaf(canvas, centre, progress)


def _left_by_the_sweep(moment: Moment) -> float:
    """How much shows of the last round's result."""
    is_swept = moment.event is Event.SWEEP and any(hand.outcome for hand in moment.before.hands)
    return is_swept * (1 - part(moment.progress, 0, _FADES_BY))


def covers_the_lettering(moment: Moment) -> bool:
    if moment.result_progress is not None or _left_by_the_sweep(moment):
        return True
    return len(moment.after.hands) == 1 and moment.effect("bust") is not None


def draw_in_front(canvas: Canvas, moment: Moment) -> None:
    if (progress := moment.result_progress) is not None:
        band = layout.result_band(canvas.page, moment.after)
        _draw_words(canvas, result_of(moment.after), progress, band)
    elif left := _left_by_the_sweep(moment):
        band = layout.result_band(canvas.page, moment.before)
        draw_result(canvas, result_of(moment.before), band, left)
    for kind, hand, progress in moment.effects:
        if kind == "bust" and hand < len(moment.after.hands):
            centre = layout.hand_centre(canvas.page, hand, len(moment.after.hands))
            if moment.after.hands[hand].from_split:
                _stamp_bust(canvas, centre, progress, _fading(progress))
            elif moment.result_progress is None:  # the result will take its place
                band = layout.result_band(canvas.page, moment.after)
                _stamp_bust(canvas, band.center, progress, part(progress, 0, 0.1))


def _counted_up(result: Result, share: float) -> str:
    """In fifths, since each figure has to be cast."""
    fifths = 1 + int(4 * share)
    return result.amount if fifths == 5 else numbers.signed(int(result.gain * fifths / 5))


def draw_result(canvas: Canvas, result: Result, band: FRect, opacity: float = 1) -> None:
    """At rest."""
    _draw_words(canvas, result, 1, band, opacity)


def draw_plaque(
    canvas: Canvas, box: FRect, sign: int, opacity: float = 1, natural: bool = False
) -> None:
    """It is made of a middle and two ends, so that it can open without being drawn anew."""
    tall, end = round(box.h), 34
    (light, dark), line = _LACQUER if natural else _ENAMELS[sign], METALS[sign][1]

    def make() -> Surface:
        wide, point = 2 * end + 2, tall / 2
        edge = f"M1 {point}L{point} 1H{wide - point}L{wide - 1} {point}L{wide - point} {tall - 1}H{point}Z"
        inner = (
            f"M7 {point}L{point + 2} 4.5H{wide - point - 2}L{wide - 7} "
            f"{point}L{wide - point - 2} {tall - 4.5}H{point + 2}Z"
        )
        body = (
            images.gradient("enamel", (light, dark))
            + f'<path d="{edge}" fill="url(#enamel)" stroke="{theme.BRASS}" stroke-width="1.8"/>'
            f'<path d="{inner}" fill="none" stroke="{line}" stroke-width="0.7" opacity="0.55"/>'
        )
        size = (canvas.px(wide), canvas.px(tall))
        return images.rasterise(images.drawing(body, wide, tall), size)

    ends, width = canvas.cached(("plaque", tall, light), make), canvas.px(max(box.w, 2 * end + 4))
    image = canvas.cached(("plaque", tall, light, width), lambda: images.widened(ends, width))
    canvas.blit(image, box.center, opacity)


def _draw_words(
    canvas: Canvas, result: Result, progress: float, band: FRect, opacity: float = 1
) -> None:
    weight = _weight(result)
    if weight < 2:  # it leaves some felt between itself and the cards
        band = band.inflate(0, min(0, _PLAIN_BAND - band.h))
    elif weight == 3 and band.h >= 48:
        band = band.inflate(0, 6)
    centre = band.center
    text = f"{result.headline.upper()}  {result.amount}".strip()
    size, room = (
        min(_LETTERS[weight], band.h - _PLAQUES_RIMS),
        min(360 if result.natural else 500, 2 * centre[0] - 150, band.w - 70),
    )
    width = min(metal_width(canvas, text, size), room)
    arriving = part(progress, 0, 0.26)
    if result.sign >= 0:  # a loss is stamped at once, so that no blink parts it from "Bust"
        opacity = min(opacity, part(progress, 0, 0.08))
    swell = hump(part(progress, 0.04, 0.3))
    if result.won_double:  # it lands twice
        grown = (
            0.6
            + 0.4 * ease_out(arriving)
            + 0.24 * (hump(part(progress, 0.06, 0.4)) + hump(part(progress, 0.4, 0.8)))
        )
    elif result.sign > 0:
        grown = 0.6 + 0.4 * ease_out(arriving) + (0.14 + 0.05 * weight) * swell
    else:
        grown = 1.2 - 0.2 * ease_out(arriving)
    grown = round(grown * 16) / 16  # so that frames share their pictures
    spades = result.natural and band.h >= 40
    margin = 1.4 * band.h + 64 * spades
    plaque = FRect(0, 0, width * grown + margin, band.h).move_to(center=centre)
    if weight >= 2 and band.h >= 40:
        draw_fans(canvas, centre, plaque.w / 2, ease_out(part(progress, _IMPACT, 0.32)), opacity)
    draw_plaque(canvas, plaque, result.sign, opacity, result.natural)
    if result.amount and result.size >= 2 and result.sign > 0:
        text = f"{result.headline.upper()}  {_counted_up(result, part(progress, 0, 0.4))}"
    gleam = part(progress, 0.45, 1) * (result.sign > 0)
    draw_metal(canvas, text, centre, size, METALS[result.sign], grown, opacity, room, gleam)
    if spades:
        for side in (-1, 1):
            canvas.blit(
                canvas.sprite("spade", 22),
                (centre[0] + side * (width * grown / 2 + 26), centre[1]),
                opacity,
            )


def _fading(progress: float) -> float:
    return min(part(progress, 0, 0.1), 1 - part(progress, 0.75, 1))


def _stamp_bust(canvas: Canvas, centre: Point, progress: float, opacity: float) -> None:
    """It slams down, and settles to the size of the result that follows."""
    grown = 1 + round(8 * (1 - ease_out(part(progress, 0, 0.8)))) / 16
    plaque = FRect(0, 0, 210 * grown, 50).move_to(center=centre)
    draw_plaque(canvas, plaque, -1, opacity)
    draw_metal(canvas, "BUST", centre, 38, METALS[-1], grown, opacity)

"""A round's big moments: its result in brass, a drawn 21 and a bust."""

from math import cos, pi, sin

import pygame
from pygame import FRect, Surface

from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas, Point
from game.ui.graphics.easing import ease_out, hump, overshoot, part
from game.ui.graphics.lettering import draw_metal
from game.ui.table_view import layout
from game.ui.table_view.chips import flat_chip
from game.ui.table_view.timeline import Moment
from game.ui.wording import numbers
from game.ui.wording.results import Result, result_of

_ENAMELS = {1: ("#4a2c08", "#1a0e02"), 0: ("#23302d", "#0b100f"), -1: ("#54141c", "#1d060a")}
_LACQUER = ("#2b2b36", "#030305")  # of a blackjack
_METALS = {1: theme.GOLD, 0: theme.SILVER, -1: theme.COPPER}
_LETTERS = (24, 27, 34, 44)  # by the size of the win
_SPARKS = (0, 10, 22, 34)
_SHOWERED = (25, 100, 5, 500, 25, 100)
_TUMBLES = 6  # pictures to half a turn of a falling chip


def _weight(result: Result) -> int:
    if result.sign <= 0:
        return 0
    return max(result.size, 3 if result.natural else int(result.won_double))


def draw_behind(canvas: Canvas, moment: Moment) -> None:
    """A win sparkles, and a large one leaves a sunburst on the felt."""
    if not (progress := moment.result_progress):
        return
    weight = _weight(result_of(moment.after))
    if weight >= 2:
        _draw_sunburst(canvas, layout.banner(canvas.page), weight, progress)
    sparkling = moment.flourish("jackpot") or progress
    _sparkle(canvas, layout.banner(canvas.page), sparkling, _SPARKS[weight], 150 + 60 * weight)


def draw_fanfare(canvas: Canvas, centre: Point, progress: float) -> None:
    """For a victory, away from the table."""
    _sparkle(canvas, centre, progress, _SPARKS[-1], 330)
    _shower(canvas, centre, progress)


def _draw_sunburst(canvas: Canvas, centre: Point, weight: int, progress: float) -> None:
    wide, tall = (560, 250) if weight == 2 else (740, 340)
    stops = images.stops(f"{theme.HALO}80", f"{theme.HALO}00", first=15)
    rays = "".join(
        f"M0 0L{cos(a):.3f} {sin(a):.3f}L{cos(a + 0.11):.3f} {sin(a + 0.11):.3f}Z"
        for a in (pi * n / 14 for n in range(28))
    )

    def make() -> Surface:
        body = (
            '<radialGradient id="sun" gradientUnits="userSpaceOnUse" '
            f'cx="0" cy="0" r="1">{stops}</radialGradient>'
        )
        body += f'<path transform="translate(200 100) scale(200 100)" d="{rays}" fill="url(#sun)"/>'
        small = images.rasterise(images.drawing(body, 400, 200), (84, 42))
        return pygame.transform.smoothscale(
            small, (max(1, canvas.px(wide)), max(1, canvas.px(tall)))
        )

    opacity = float(progress > 0.28)  # once the words have arrived
    canvas.blit(canvas.dear.kept(("sunburst", weight), make), centre, opacity)


def draw_in_front(canvas: Canvas, moment: Moment) -> None:
    if raining := moment.flourish("jackpot"):
        _shower(canvas, layout.banner(canvas.page), raining)
    if (progress := moment.result_progress) is not None:
        _draw_words(
            canvas, result_of(moment.after), progress, layout.result_band(canvas.page, moment.after)
        )
    for kind, hand, progress in moment.flourishes:
        if kind in ("twenty-one", "bust") and hand < len(moment.after.hands):
            centre = layout.hand_centre(canvas.page, hand, len(moment.after.hands))
            if kind == "twenty-one":
                _burst_21(canvas, centre, progress)
            elif moment.after.hands[hand].from_split:
                _stamp_bust(canvas, centre, progress, _fading(progress))
            elif moment.result_progress is None:  # the result will take its place
                band = layout.result_band(canvas.page, moment.after)
                _stamp_bust(canvas, band.center, progress, part(progress, 0, 0.1))


def draw_result(canvas: Canvas, result: Result, band: FRect, opacity: float = 1) -> None:
    """At rest."""
    _draw_words(canvas, result, 1, band, opacity)


def _draw_plaque(
    canvas: Canvas, box: FRect, sign: int, opacity: float, natural: bool = False
) -> None:
    """It is made of a middle and two ends, so that it can open without being drawn anew."""
    tall, end = round(box.h), 34
    (light, dark), line = _LACQUER if natural else _ENAMELS[sign], _METALS[sign][1]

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

    ends, width = canvas.kept(("plaque", tall, light), make), canvas.px(max(box.w, 2 * end + 4))
    image = canvas.kept(("plaque", tall, light, width), lambda: images.widened(ends, width))
    canvas.blit(image, box.center, opacity)


def _draw_words(
    canvas: Canvas, result: Result, progress: float, band: FRect, opacity: float = 1
) -> None:
    centre, weight = band.center, _weight(result)
    text = f"{result.headline.upper()}  {result.amount}".strip()
    size, room = (
        _LETTERS[weight] * (1 if band.h >= 40 else 0.75),
        min(520, 2 * centre[0] - 150, band.w - 46),
    )
    width = min(canvas.width_of(text, theme.DISPLAY._replace(size=size)), room)
    arriving = part(progress, 0, 0.26)
    if result.sign >= 0:  # a loss is stamped at once, so that no blink parts it from "Bust"
        opacity = min(opacity, part(progress, 0, 0.08))
    swell = hump(part(progress, 0.04, 0.42))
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
    margin = 1.6 * band.h + 84 * spades
    tall = band.h - 2 + 6 * (weight == 3 and band.h >= 40)
    plaque = FRect(0, 0, width * grown + margin, tall).move_to(center=centre)
    if weight:
        canvas.glow(
            FRect(0, 0, width + margin, band.h).move_to(center=centre),
            theme.HALO,
            18,
            round(opacity) * (0.1 * weight + 0.25 * (swell > 0.5)),
        )
    if weight >= 2 and band.h >= 40:
        _fans(canvas, centre, plaque.w / 2, progress, opacity)
    _draw_plaque(canvas, plaque, result.sign, opacity, result.natural)
    if result.size >= 2 and result.sign > 0 and progress < 0.4:  # the amount is counted up
        counted = int(result.gain * (1 + int(10 * progress)) / 5)
        text = f"{result.headline.upper()}  {numbers.signed(counted)}"
    draw_metal(canvas, text, centre, size, _METALS[result.sign], grown, opacity, room)
    if spades:
        for side in (-1, 1):
            canvas.blit(
                canvas.sprite("spade", 22),
                (centre[0] + side * (width * grown / 2 + 26), centre[1]),
                opacity,
            )


def _fans(canvas: Canvas, centre: Point, half: float, progress: float, opacity: float) -> None:
    """A great win spreads a stepped brass fan from each end of its plaque."""

    def make() -> Surface:
        ribs = ""
        for rib in (-3, 3, -2, 2, -1, 1, 0):
            long, wide = 96 - 15 * abs(rib), 9 - abs(rib) / 2
            ribs += (
                f'<g transform="translate(2 60) rotate({14 * rib})">'
                f'<path d="M0 0L{long - 12} {-wide}L{long} 0L{long - 12} {wide}Z" fill="#a9782a" '
                'stroke="#2a1a06" stroke-width="1.2" stroke-linejoin="round"/>'
                f'<path d="M0 0L{long - 12} {0.8 - wide}L{long - 1} 0Z" fill="url(#gilt)"/></g>'
            )
        drawing = images.drawing(images.gradient("gilt", theme.GOLD[:3]) + ribs, 100, 120)
        return images.rasterise(drawing, (canvas.px(100), canvas.px(120)))

    if spread := ease_out(part(progress, 0.3, 0.6)):  # once the words have settled
        right = canvas.dear.kept("fan", make)
        left = canvas.dear.kept("left fan", lambda: pygame.transform.flip(right, True, False))
        for side, image in ((-1, left), (1, right)):
            x = centre[0] + side * (half - 60 + 70 * spread)
            canvas.blit(image, (x, centre[1]), min(opacity, 2 * spread))


def _glint(side: float) -> str:
    """A point of light: a soft core and four fine rays."""
    stops = images.stops("#ffffffff", "#ffe08a90", "#ffc24a00")
    return (
        f'<g transform="scale({side / 20})"><radialGradient id="glint" '
        f'gradientUnits="userSpaceOnUse" cx="10" cy="10" r="5.5">{stops}</radialGradient>'
        '<circle cx="10" cy="10" r="5.5" fill="url(#glint)"/><path fill="#fff8dc" '
        'd="M10 0L10.5 9.5L20 10L10.5 10.5L10 20L9.5 10.5L0 10L9.5 9.5Z"/></g>'
    )


def _sparkle(canvas: Canvas, centre: Point, progress: float, count: int, reach: float) -> None:
    for number in range(count):
        angle = 2 * pi * (number + 0.3) / count
        away = reach * (0.55 + 0.22 * (number * 7 % 3)) * (0.35 + 0.75 * ease_out(progress))
        side = 6 * round((3 + 2 * (number % 3)) * hump(part(progress, 0.05 * (number % 4), 1)))
        if side:
            at = (centre[0] + away * cos(angle), centre[1] + 0.5 * away * sin(angle))
            canvas.svg(_glint(side), FRect(0, 0, side, side).move_to(center=at))


def _shower(canvas: Canvas, centre: Point, progress: float) -> None:
    """Chips leap from behind both ends of the words, and tumble down."""
    for number in range(56):
        late = 0.01 * number
        flight = part(progress, late, late + 0.44)
        side = 1 if number % 2 else -1
        speed, rise = 22 * (number * 5 % 13) - 20, 330 + 34 * (number * 3 % 11)
        if 0 < flight < 1:
            x = centre[0] + side * (170 + speed * flight)
            y = centre[1] - rise * flight + (rise + 230) * flight**2
            turn = (number + int(16 * flight)) % _TUMBLES
            chip = _tumbling_chip(canvas, _SHOWERED[number // 2 % len(_SHOWERED)], turn, side)
            canvas.blit(chip, (x, y), min(8 * flight, 1 - part(flight, 0.85, 1)))


def _tumbling_chip(canvas: Canvas, value: int, turn: int, side: int) -> Surface:
    def make() -> Surface:
        face = flat_chip(canvas, value, 40)
        flat = max(0.2, abs(cos(pi * turn / _TUMBLES)))
        edge_on = pygame.transform.smoothscale(
            face, (face.width, max(1, round(face.height * flat)))
        )
        return pygame.transform.rotozoom(edge_on, side * 18 * turn, 1)

    return canvas.kept(("tumbling chip", value, turn, side), make)


def _fading(progress: float) -> float:
    return min(part(progress, 0, 0.1), 1 - part(progress, 0.75, 1))


def _burst_21(canvas: Canvas, centre: Point, progress: float) -> None:
    _sparkle(canvas, centre, progress, 10, 130)
    canvas.glow(FRect(0, 0, 84, 56).move_to(center=centre), "#000000", 20, 0.8 * _fading(progress))
    draw_metal(
        canvas, "21", centre, 66, theme.GOLD, overshoot(part(progress, 0, 0.45)), _fading(progress)
    )


def _stamp_bust(canvas: Canvas, centre: Point, progress: float, opacity: float) -> None:
    _draw_plaque(canvas, FRect(0, 0, 170, 50).move_to(center=centre), -1, opacity)
    grown = 1 + round(8 * (1 - ease_out(part(progress, 0, 0.3)))) / 8
    draw_metal(canvas, "BUST", centre, _LETTERS[0] + 2, theme.COPPER, grown, opacity)

"""This module draws the planner's graphs, and puts them into words for speech."""

from functools import lru_cache

from pygame import FRect

from game.coach.counting.forecast import Forecast, Results, folded
from game.coach.counting.ramp import Ramp
from game.coach.percent import percent
from game.language import mark, number, tr, trc, trn
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas
from game.ui.screens.plans.outlook import Plan
from game.ui.toolkit import rows
from game.ui.toolkit.plot import round_ticks
from game.ui.wording import numbers

_BANDS = {0.95: "#e2bd6b30", 0.75: "#e2bd6b58"}
_POINTS = 40
_SUFFIXES = (
    # Translators: This is a number of thousands of millions, and must be very short.
    (1e9, mark("{amount:g}B")),
    (1e6, mark("{amount:g}M")),
    (1e3, mark("{amount:g}K")),
)


def _counts_shown(plan: Plan, base: int) -> Results:
    """Return the results at ten counts about the ramp's base, for a bet of 1 on one hand."""
    per_hand = {
        count: sums._replace(gain=sums.gain / max(1, plan.bets.hands_at(count)))
        for count, sums in plan.results.items()
    }
    return folded(per_hand, base - 3, base + 6)


def by_count_in_words(plan: Plan, base: int) -> str:
    rounds = plan.forecast.rounds
    return " ".join(
        tr(
            "At {count}, {share:.0%} of rounds, an advantage of {advantage}%, and a bet of "
            "{bet:,.0f}.",
            count=numbers.count(count),
            share=sums.rounds / rounds,
            advantage=numbers.signed(100 * sums.mean, 1),
            bet=plan.bets.stake_at(count),
        )
        for count, sums in _counts_shown(plan, base).items()
    )


def fan_in_words(plan: Plan) -> str:
    played = plan.hours
    low, middle, high = (
        number(bankroll_after(plan, played, share), ",.0f") for share in (0.05, 0.5, 0.95)
    )
    return tr(
        "After {hours} hours, the middle player has {middle}, and nine in ten have from"
        " {low} to {high}. On the way, {share} go broke.",
        hours=played,
        middle=middle,
        low=low,
        high=high,
        share=_going_broke(plan, played),
    )


def draw_by_count(canvas: Canvas, box: FRect, plan: Plan, base: int) -> None:
    """Draw a bar of the advantage at each count, above how often it comes and its bet."""
    counts = _counts_shown(plan, base)
    rounds = plan.forecast.rounds
    names, table = rows.row([68, box.w - 68], *box.topleft, box.h, 0)
    bars = FRect(table.left, table.top + 16, table.w, table.h - 100)
    high, low = (pick(0, *(sums.mean for sums in counts.values())) for pick in (max, min))
    unit = bars.h / (high - low or 1)
    zero = bars.top + high * unit
    canvas.fill(FRect(table.left, zero, table.w, 1), theme.FAINT)
    heights = [box.bottom - 52 + 20 * line for line in range(3)]
    for name, y in zip(
        (tr("Advantage %"), trc("of the cards", "Count"), tr("Rounds %"), trc("graph", "Your bet")),
        (box.top + 6, *heights),
        strict=True,
    ):
        canvas.text(name, (names.left, y), theme.SMALL, theme.MUTED)
    for (count, sums), column in zip(
        counts.items(), rows.side_by_side(table, len(counts), 0), strict=True
    ):
        tall = max(1.5, abs(sums.mean) * unit)
        colour = theme.GOOD if sums.mean > 0 else theme.BAD
        bar = FRect(
            column.left + 5, zero - tall if sums.mean > 0 else zero + 1, column.w - 10, tall
        )
        if sums.squares:  # with other players, a count that is sat out has no results
            canvas.panel(bar, colour, radius=2)
            end = (column.centerx, bar.top - 9 if sums.mean > 0 else bar.bottom + 9)
            canvas.text(numbers.signed(100 * sums.mean, 1), end, theme.SMALL_BOLD, colour, "centre")
        edge = "≤" if count == min(counts) else "≥" if count == max(counts) else ""
        cells = (
            f"{edge}{numbers.count(count)}",
            number(100 * sums.rounds / rounds, ".1f"),
            _stake_label(plan.bets, count, is_last=count == max(counts)),
        )
        for text, y, ink in zip(
            cells, heights, (theme.IVORY, theme.MUTED, theme.LETTERING), strict=True
        ):
            canvas.text(text, (column.centerx, y), theme.SMALL_BOLD, ink, "centre", column.w)


def _stake_label(bets: Ramp, count: int, is_last: bool) -> str:
    """Return a count's stake on all hands, in brief. A plus says that the ramp rises further."""
    if not (stake := bets.stake_at(count)):
        return trc("no bet", "Out")
    rises = is_last and bets.changes[-1] > count
    return f"{_abbreviated(stake)}{'+' if rises else ''}"


def _abbreviated(amount: float) -> str:
    size, form = next(((size, form) for size, form in _SUFFIXES if amount >= size), (1, ""))
    rounded = round(amount / size, 1 if amount < 10 * size else 0)
    return tr(form, amount=rounded) if form else number(rounded, "g")


def bankroll_after(plan: Plan, hours: float, share_below: float) -> float:
    rounds = hours * plan.rounds_an_hour
    return plan.forecast.bankroll_after(plan.bankroll, rounds, share_below)


def _going_broke(plan: Plan, hours: int) -> str:
    ruin = plan.forecast.ruin_within(plan.bankroll, hours * plan.rounds_an_hour)
    return percent(max(ruin, 1e-8))


@lru_cache(maxsize=4)
def _fan_curves(
    outlook: Forecast, bankroll: int, rounds: tuple[float, ...]
) -> dict[float, list[float]]:
    return {
        share: [outlook.bankroll_after(bankroll, each, share) for each in rounds]
        for share in (0.05, 0.25, 0.5, 0.75, 0.95)
    }


def draw_fan(canvas: Canvas, box: FRect, plan: Plan) -> None:
    """Draw the range in which the bankroll is likely to lie, over the trip."""
    played = plan.hours
    hours = [played * (step / _POINTS) ** 2 for step in range(_POINTS + 1)]
    rounds = tuple(hour * plan.rounds_an_hour for hour in hours)
    curves = _fan_curves(plan.forecast, plan.bankroll, rounds)
    ticks = round_ticks(min(curves[0.05]), max(curves[0.95]))
    area = FRect(box.left + 44, box.top + 8, box.w - 104, box.h - 34)

    def height(value: float) -> float:
        return area.h * (ticks[-1] - value) / (ticks[-1] - ticks[0])

    def points(share: float) -> list[str]:
        return [
            f"{area.w * hour / played:.1f},{height(value):.1f}"
            for hour, value in zip(hours, curves[share], strict=True)
        ]

    for tick in ticks:
        canvas.fill(FRect(area.left, area.top + height(tick), area.w, 0.7), theme.RULE)
        label = (
            _abbreviated(tick)
            if ticks[1] - ticks[0] >= ticks[-1] / 20
            else numbers.chips(int(tick))
        )
        canvas.text(
            label, (area.left - 6, area.top + height(tick)), theme.SMALL_BOLD, theme.MUTED, "right"
        )
    body = "".join(
        f'<polygon points="{" ".join(points(share) + points(round(1 - share, 2))[::-1])}" '
        f"{images.paint('fill', colour)}/>"
        for share, colour in _BANDS.items()
    )
    canvas.svg(
        (
            f'{body}<polyline points="{" ".join(points(0.5))}" '
            f'fill="none" stroke="{theme.IVORY}" stroke-width="2"/>'
        ),
        area,
    )
    lowest = area.top - 15
    for name, share in ((tr("Top 5%"), 0.95), (tr("Typical"), 0.5), (tr("Worst 5%"), 0.05)):
        lowest = max(lowest + 15, area.top + height(curves[share][-1]))
        canvas.text(
            name,
            (area.right + 6, lowest),
            theme.SMALL_BOLD,
            theme.IVORY if share == 0.5 else theme.BRASS,
        )
    canvas.text(tr("Now"), (area.left, area.bottom + 14), theme.SMALL_BOLD, theme.MUTED)
    canvas.text(
        tr("Half end in the inner band; {share} go broke", share=_going_broke(plan, played)),
        (area.centerx - 14, area.bottom + 14),
        theme.SMALL,
        theme.MUTED,
        "centre",
    )
    canvas.text(
        trn("{n} hour", "{n} hours", played),
        (area.right, area.bottom + 14),
        theme.SMALL_BOLD,
        theme.MUTED,
        "right",
    )

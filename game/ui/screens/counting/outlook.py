"""The planner's figures and graphs."""

from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from pygame import FRect

from game.coach.counting.forecast import PROPOSED_RISK, SURE, Forecast, Results, folded, forecast
from game.coach.counting.ramp import Ramp, bet_at
from game.coach.counting.systems import System
from game.coach.percent import percent
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas
from game.ui.toolkit import rows
from game.ui.toolkit.plot import round_ticks
from game.ui.wording import count_text, numbers

_BANDS = {0.95: "#e2bd6b30", 0.75: "#e2bd6b58"}
_POINTS = 40


class Plan(NamedTuple):
    results: Results
    bets: Ramp  # in chips
    bankroll: int
    rounds_an_hour: int

    @property
    def forecast(self) -> Forecast:
        return forecast(self.results, self.bets)


def _money(amount: float, like: float | None = None) -> str:
    size = abs(amount if like is None else like)
    return numbers.signed(amount, 0 if size >= 100 else 1 if size >= 20 else 2)


def figures(plan: Plan) -> dict[str, tuple[str, str]]:
    """Each with a few words on what it means."""
    outlook, pace = plan.forecast, plan.rounds_an_hour
    win, margin = pace * outlook.mean, SURE * pace * outlook.error
    found = {
        "Win an hour": (_money(win), f"average, error ±{_money(margin, win)[1:] or 0}"),
        "An hour's swing": (
            f"±{_money(outlook.deviation * sqrt(pace))[1:]}",
            "one standard deviation",
        ),
        "Risk of ruin": (
            count_text.risk(outlook, plan.bankroll),
            f"from {numbers.chips(plan.bankroll)}",
        ),
    }
    if not (outlook.n0 and outlook.score):
        return found | dict.fromkeys(("N0", "SCORE", "Bankroll needed"), ("None", "since it loses"))
    return found | {
        "N0": (numbers.chips(round(outlook.n0)), "rounds until skill shows"),
        "SCORE": (f"{outlook.score:.1f}", "a rating; 50 is good"),
        "Bankroll needed": (
            numbers.chips(round(outlook.bankroll_for(PROPOSED_RISK))),
            f"for a {PROPOSED_RISK:.0%} risk of ruin",
        ),
    }


def figures_in_words(plan: Plan) -> str:
    said = (f"{name}: {figure}, {note}." for name, (figure, note) in figures(plan).items())
    return " ".join(
        (
            *said,
            count_text.verdict(plan.forecast, plan.results, plan.bankroll),
            count_text.FAULTLESS,
        )
    )


def draw_figures(canvas: Canvas, box: FRect, plan: Plan) -> None:
    outlook = plan.forecast
    lines = rows.column([64, 64], box.left, box.top + 4, box.w, 0)
    places = [place for line in lines for place in rows.side_by_side(line, 3, 4)]
    risky = count_text.is_risky(outlook, plan.bankroll)
    inks = {
        "Win an hour": theme.GOOD if outlook.mean > 0 else theme.BAD,
        "Risk of ruin": theme.BAD if risky else theme.IVORY,
    }
    colour = (
        theme.LETTERING if count_text.is_unclear(outlook) else theme.BAD if risky else theme.GOOD
    )
    for (name, (figure, note)), place in zip(figures(plan).items(), places, strict=True):
        canvas.text(
            name, (place.centerx, place.top + 9), theme.SMALL_BOLD, theme.LETTERING, "centre"
        )
        ink = inks.get(name, theme.IVORY)
        canvas.text(figure, (place.centerx, place.top + 29), theme.FIGURE, ink, "centre", place.w)
        canvas.text(
            note, (place.centerx, place.top + 49), theme.SMALL, theme.MUTED, "centre", place.w
        )
    canvas.fill(FRect(box.left, box.bottom - 46, box.w, 1), theme.RULE)
    canvas.text(
        count_text.verdict(outlook, plan.results, plan.bankroll),
        (box.centerx, box.bottom - 31),
        theme.BOLD,
        colour,
        "centre",
        box.w,
    )
    canvas.text(
        count_text.FAULTLESS, (box.centerx, box.bottom - 11), theme.SMALL, theme.MUTED, "centre"
    )


def counts_shown(plan: Plan, system: System) -> Results:
    return folded(plan.results, -3, max(6, min(system.reach(5), 8)))


def by_count_in_words(plan: Plan, system: System) -> str:
    rounds = plan.forecast.rounds
    return " ".join(
        f"At {numbers.count(count)}, {sums.rounds / rounds:.0%} of rounds, an advantage of "
        f"{numbers.signed(100 * sums.mean, 1)}%, and a bet of {bet_at(plan.bets, count):,.0f}."
        for count, sums in counts_shown(plan, system).items()
    )


def fan_in_words(plan: Plan, played: int) -> str:
    low, middle, high = (
        f"{bankroll_after(plan, played, share):,.0f}" for share in (0.05, 0.5, 0.95)
    )
    return (
        f"After {played} hours, the middle player has {middle}, and nine in ten have from {low} "
        f"to {high}. On the way, {_going_broke(plan, played)}."
    )


def draw_by_count(canvas: Canvas, box: FRect, plan: Plan, system: System) -> None:
    """A bar of the advantage at each, over how often it comes and what is bet."""
    counts, rounds = counts_shown(plan, system), plan.forecast.rounds
    names, table = rows.row([68, box.w - 68], *box.topleft, box.h, 0)
    bars = FRect(table.left, table.top + 16, table.w, table.h - 100)
    high, low = (pick(0, *(sums.mean for sums in counts.values())) for pick in (max, min))
    unit = bars.h / (high - low or 1)
    zero = bars.top + high * unit
    canvas.fill(FRect(table.left, zero, table.w, 1), theme.FAINT)
    heights = [box.bottom - 52 + 20 * line for line in range(3)]
    for name, y in zip(
        ("Advantage %", "True count", "Rounds %", "Your bet"), (box.top + 6, *heights), strict=True
    ):
        canvas.text(name, (names.left, y), theme.SMALL, theme.MUTED)
    for (count, sums), column in zip(
        counts.items(), rows.side_by_side(table, len(counts), 0), strict=True
    ):
        tall, colour = max(1.5, abs(sums.mean) * unit), theme.GOOD if sums.mean > 0 else theme.BAD
        bar = FRect(
            column.left + 5, zero - tall if sums.mean > 0 else zero + 1, column.w - 10, tall
        )
        canvas.panel(bar, colour, radius=2)
        end = bar.top - 9 if sums.mean > 0 else bar.bottom + 9
        canvas.text(
            numbers.signed(100 * sums.mean, 1),
            (column.centerx, end),
            theme.SMALL_BOLD,
            colour,
            "centre",
        )
        edge = "≤" if count == min(counts) else "≥" if count == max(counts) else ""
        bet = bet_at(plan.bets, count)
        cells = (
            f"{edge}{numbers.count(count)}",
            f"{100 * sums.rounds / rounds:.1f}",
            _brief(bet) if bet else "Out",
        )
        for text, y, ink in zip(
            cells, heights, (theme.IVORY, theme.MUTED, theme.LETTERING), strict=True
        ):
            canvas.text(text, (column.centerx, y), theme.SMALL_BOLD, ink, "centre")


def _brief(amount: float) -> str:
    size, letter = next(
        each
        for each in ((1e9, "B"), (1e6, "M"), (1e3, "K"), (1, ""))
        if amount >= each[0] or not each[1]
    )
    return f"{round(amount / size, 1 if amount < 10 * size else 0):g}{letter}"


def bankroll_after(plan: Plan, hours: float, share_below: float) -> float:
    rounds = hours * plan.rounds_an_hour
    return plan.forecast.bankroll_after(plan.bankroll, rounds, share_below)


def _going_broke(plan: Plan, hours: int) -> str:
    ruin = plan.forecast.ruin_within(plan.bankroll, hours * plan.rounds_an_hour)
    return f"{percent(max(ruin, 1e-8))} go broke"


@lru_cache(maxsize=4)
def _fan_curves(
    outlook: Forecast, bankroll: int, rounds: tuple[float, ...]
) -> dict[float, list[float]]:
    return {
        share: [outlook.bankroll_after(bankroll, each, share) for each in rounds]
        for share in (0.05, 0.25, 0.5, 0.75, 0.95)
    }


def draw_fan(canvas: Canvas, box: FRect, plan: Plan, played: int) -> None:
    """Draw where the bankroll is likely to be, over the hours that are `played`."""
    hours = [played * (step / _POINTS) ** 2 for step in range(_POINTS + 1)]
    rounds = tuple(hour * plan.rounds_an_hour for hour in hours)
    curves = _fan_curves(plan.forecast, plan.bankroll, rounds)
    ticks = round_ticks(min(curves[0.05]), max(curves[0.95]))
    area = FRect(box.left + 44, box.top + 8, box.w - 104, box.h - 34)

    def height(value: float) -> float:
        return area.h * (ticks[-1] - value) / (ticks[-1] - ticks[0])

    def spots(share: float) -> list[str]:
        return [
            f"{area.w * hour / played:.1f},{height(value):.1f}"
            for hour, value in zip(hours, curves[share], strict=True)
        ]

    for tick in ticks:
        canvas.fill(FRect(area.left, area.top + height(tick), area.w, 0.7), theme.RULE)
        label = _brief(tick) if ticks[1] - ticks[0] >= ticks[-1] / 20 else numbers.chips(int(tick))
        canvas.text(
            label, (area.left - 6, area.top + height(tick)), theme.SMALL_BOLD, theme.MUTED, "right"
        )
    body = "".join(
        f'<polygon points="{" ".join(spots(share) + spots(round(1 - share, 2))[::-1])}" '
        f"{images.paint('fill', colour)}/>"
        for share, colour in _BANDS.items()
    )
    canvas.svg(
        (
            f'{body}<polyline points="{" ".join(spots(0.5))}" '
            f'fill="none" stroke="{theme.IVORY}" stroke-width="2"/>'
        ),
        area,
    )
    lowest = area.top - 15
    for name, share in (("Top 5%", 0.95), ("Typical", 0.5), ("Worst 5%", 0.05)):
        lowest = max(lowest + 15, area.top + height(curves[share][-1]))
        canvas.text(
            name,
            (area.right + 6, lowest),
            theme.SMALL_BOLD,
            theme.IVORY if share == 0.5 else theme.BRASS,
        )
    canvas.text("Now", (area.left, area.bottom + 14), theme.SMALL_BOLD, theme.MUTED)
    canvas.text(
        f"Half end in the inner band; {_going_broke(plan, played)}",
        (area.centerx - 14, area.bottom + 14),
        theme.SMALL,
        theme.MUTED,
        "centre",
    )
    canvas.text(
        f"{played} hours", (area.right, area.bottom + 14), theme.SMALL_BOLD, theme.MUTED, "right"
    )

"""This module works out and draws the figures of a counter's plan."""

from math import sqrt
from typing import NamedTuple

from pygame import FRect

from game.coach.counting.forecast import SURE, Forecast, Results, forecast
from game.coach.counting.ramp import Ramp
from game.coach.counting.systems import SYSTEMS, System
from game.coach.percent import percent
from game.engine.rules import Rules
from game.language import number, tr, trc, trn
from game.storage.settings import Settings
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.toolkit import rows
from game.ui.wording import count_text, numbers


class Plan(NamedTuple):
    results: Results
    bets: Ramp  # in chips
    system: System
    bankroll: int
    rounds_an_hour: int
    hours: int  # of a trip
    risk: float  # that the player accepts

    @classmethod
    def of(cls, results: Results, ramp: Ramp, now: Settings, rules: Rules) -> "Plan":
        """Return the plan for a ramp in units, within a table's limits."""
        stakes = (now.bankroll, now.rounds_an_hour, now.trip_hours, now.risk / 100)
        return cls(results, ramp.in_chips(now.unit, rules), SYSTEMS[now.system], *stakes)

    @property
    def forecast(self) -> Forecast:
        return forecast(self.results, self.bets)

    @property
    def trip_rounds(self) -> int:
        return self.hours * self.rounds_an_hour

    @property
    def verdict(self) -> str:
        return count_text.verdict(self.forecast, self.results, self.bankroll, self.system)


class Figure(NamedTuple):
    name: str
    value: str
    note: str  # a few words on what it means
    ink: str = theme.IVORY


def _decimals_for(amount: float) -> int:
    if abs(amount) >= 100:
        return 0
    return 1 if abs(amount) >= 20 else 2


def headline_figures(plan: Plan) -> list[Figure]:
    """Return the win an hour, the risk of ruin, and what to bring on the trip."""
    outlook = plan.forecast
    win = plan.rounds_an_hour * outlook.mean
    margin = SURE * plan.rounds_an_hour * outlook.error
    decimals = _decimals_for(win)
    return [
        Figure(
            tr("Win an hour"),
            numbers.signed(win, decimals),
            tr("average, error ±{margin}", margin=numbers.signed(margin, decimals)[1:] or 0),
            theme.GOOD if outlook.mean > 0 else theme.BAD,
        ),
        Figure(
            tr("Risk of ruin"),
            count_text.risk(outlook, plan.bankroll),
            tr("ever, from {bankroll}", bankroll=numbers.chips(plan.bankroll)),
            theme.BAD if count_text.is_risky(outlook, plan.bankroll) else theme.IVORY,
        ),
        Figure(
            trn("Bring for {n:,} hour", "Bring for {n:,} hours", plan.hours),
            numbers.chips(round(outlook.bankroll_for_a_trip(plan.risk, plan.trip_rounds))),
            tr("for a {risk:.0%} risk of going broke", risk=plan.risk),
        ),
    ]


def trip_figures(plan: Plan) -> list[Figure]:
    outlook, trip = plan.forecast, (plan.bankroll, plan.trip_rounds)
    bringing = tr("bringing {bankroll}", bankroll=numbers.chips(plan.bankroll))
    return [
        Figure(tr("You come home ahead"), percent(outlook.chance_ahead(*trip)), bringing),
        Figure(
            tr("You come home broke"), percent(max(outlook.ruin_within(*trip), 1e-8), 1), bringing
        ),
    ]


def detailed_figures(plan: Plan) -> list[Figure]:
    """Return an hour's swing, N0, SCORE, and the bankroll needed to play for ever."""
    outlook = plan.forecast
    swing = outlook.deviation * sqrt(plan.rounds_an_hour)
    swing_shown = f"±{numbers.signed(swing, _decimals_for(swing))[1:]}"
    first = Figure(tr("An hour's swing"), swing_shown, tr("one standard deviation"))
    if not (outlook.n0 and outlook.score):
        names = ("N0", "SCORE", tr("Bankroll needed"))
        return [
            first,
            *(Figure(name, trc("no figure", "None"), tr("since it loses")) for name in names),
        ]
    return [
        first,
        Figure("N0", numbers.chips(round(outlook.n0)), tr("rounds until skill shows")),
        Figure("SCORE", number(outlook.score, ".1f"), tr("a rating; 50 is good")),
        Figure(
            tr("Bankroll needed"),
            numbers.chips(round(outlook.bankroll_for(plan.risk))),
            tr("for a {risk:.0%} risk of ruin", risk=plan.risk),
        ),
    ]


def in_words(figures: list[Figure]) -> str:
    return " ".join(f"{figure.name}: {figure.value}, {figure.note}." for figure in figures)


def headline_in_words(plan: Plan) -> str:
    return f"{in_words(headline_figures(plan))} {plan.verdict} {tr(count_text.FAULTLESS)}"


def _draw_figure(canvas: Canvas, place: FRect, figure: Figure) -> None:
    x, y = place.center
    canvas.text(figure.name, (x, y - 21), theme.SMALL_BOLD, theme.LETTERING, "centre", place.w)
    canvas.text(figure.value, (x, y), theme.FIGURE, figure.ink, "centre", place.w)
    canvas.text(figure.note, (x, y + 20), theme.SMALL, theme.MUTED, "centre", place.w)


def draw_figures(canvas: Canvas, box: FRect, figures: list[Figure]) -> None:
    """Draw figures in a column."""
    places = rows.column([box.h / len(figures)] * len(figures), *box.topleft, box.w, 0)
    for figure, place in zip(figures, places, strict=True):
        _draw_figure(canvas, place, figure)


def draw_headline(canvas: Canvas, box: FRect, plan: Plan, leaves_a_line: bool) -> None:
    """Draw the three main figures and the verdict. The last line can be left for a notice."""
    outlook = plan.forecast
    places = rows.side_by_side(FRect(box.left, box.top, box.w, 62), 3, 4)
    for figure, place in zip(headline_figures(plan), places, strict=True):
        _draw_figure(canvas, place, figure)
    colour = theme.BAD if count_text.is_risky(outlook, plan.bankroll) else theme.GOOD
    if count_text.is_unclear(outlook):
        colour = theme.LETTERING
    canvas.fill(FRect(box.left, box.bottom - 40, box.w, 1), theme.RULE)
    canvas.text(plan.verdict, (box.centerx, box.bottom - 26), theme.BOLD, colour, "centre", box.w)
    if not leaves_a_line:
        foot = (box.centerx, box.bottom - 7)
        canvas.text(tr(count_text.FAULTLESS), foot, theme.SMALL, theme.MUTED, "centre")

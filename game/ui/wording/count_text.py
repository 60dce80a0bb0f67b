"""This module puts indices and forecasts into words."""

from collections.abc import Sequence

from game.coach.chart import UPCARDS
from game.coach.counting.forecast import SURE, Forecast, Results, forecast
from game.coach.counting.playbook import INSURANCE, Index
from game.coach.counting.ramp import Ramp
from game.coach.counting.sheet import POOR_FIT, Sheet, Standard
from game.coach.counting.systems import System, count_of
from game.coach.decision import Decision, value_name
from game.coach.percent import percent
from game.coach.verdict import cell_name
from game.engine.state import Action
from game.ui.wording import numbers
from game.ui.wording.play_text import ACTION_KEYS

FAULTLESS = "The figures assume faultless counting, betting and play."
ORDER_OF_ASKING = "Look at surrender first, and then at split, double and stand."
_SLOW_N0 = 200_000  # rounds to N0; some years of weekends
_WIDE_RAMP = Ramp((1, 5, 10, 15, 20))
_FEWEST_ROUNDS, _ENOUGH_ROUNDS = 100_000, 5_000_000
_HIGH_RISK = 0.1


def when(index: Index) -> str:
    """Return the counts at which an index leaves the chart, as in "at +3 or more"."""
    if index.rises:
        return f"at {numbers.count(index.threshold)} or more"
    return f"at {numbers.count(index.threshold - 1)} or less"


def advice(index: Index) -> str:
    barred = f", if you cannot {index.behind}" if index.behind else ""
    return f"{index.departure} {when(index)}{barred}"


def rule(index: Index, in_full: bool = False) -> str:
    otherwise = (
        f"; otherwise {index.below if index.rises else index.at_or_above}" if in_full else ""
    )
    if index.cell == INSURANCE:
        return f"Insure {when(index)}{otherwise}"
    return f"{cell_name(*index.cell)}: {advice(index)}{otherwise}"


def reason(standard: Standard, decision: Decision, move: Action) -> str:
    """Return a sentence that says why a playbook makes its move."""
    true = numbers.count(count_of(decision.unseen, standard.system).true)
    name = standard.system.count_name
    if index := standard.index_in_use(decision):
        return f"{rule(index)}. The {name} is {true}."
    if standard.playbook and standard.playbook.indices_for(
        decision.hand, decision.upcard, decision.legal
    ):
        return f"The chart says {move}, and a {name} of {true} does not change that."
    return f"The chart says {move}."


def departure(index: Index) -> str:
    """Return the move that leaves the chart, with its counts, as in "S ≥0"."""
    move = "Insure" if index.cell == INSURANCE else ACTION_KEYS[index.departure].upper()
    counts = f"≥{index.threshold}" if index.rises else f"≤{index.threshold - 1}"
    return f"{move} {counts}".replace("-", "−")


def short_rule(index: Index) -> str:
    """Return an index in brief, as in "16 v 10: S ≥0"."""
    cell = index.cell
    if cell == INSURANCE:
        return departure(index)
    hand = {
        "pair": f"{value_name(cell.number)},{value_name(cell.number)}",
        "soft": f"A,{value_name(cell.number - 11)}",
    }
    cards = f" in {cell.cards}" if cell.cards > 2 else ""
    name = hand.get(cell.plain.kind, cell.number)
    return f"{name}{cards} v {value_name(cell.upcard)}: {departure(index)}"


def step_name(count: int, counts: Sequence[int]) -> str:
    """Return the label of one of some counts, of which the first and last also hold beyond."""
    sign = "≤" if count == counts[0] else "≥" if count == counts[-1] else ""
    return f"{sign}{numbers.count(count)}"


def stake(hands: int, bet: float) -> str:
    """Return the bets of one round, as in "50" or "2 hands of 75"."""
    return f"{hands} hands of {bet:,.0f}" if hands > 1 else f"{bet:,.0f}"


def ramp_steps(chips: Ramp) -> list[tuple[str, str]]:
    """Return each step of a ramp in words: its counts, and what to bet there."""
    starts = chips.changes
    steps = []
    for count, following in zip(starts, [*starts[1:], None], strict=True):
        counts = numbers.count(count)
        if len(starts) == 1:
            counts = "Any count"
        elif following is None or count == starts[0]:
            counts += " or more" if following is None else " or less"
        elif following > count + 1:
            counts += f" to {numbers.count(following - 1)}"
        steps.append((counts, stake(*chips.step_at(count)) if chips.bet_at(count) else "sit out"))
    return steps


def ramp_in_words(chips: Ramp) -> str:
    return "; ".join(f"{counts}: {bet}" for counts, bet in ramp_steps(chips))


def tags(system: System) -> str:
    """Return sentences that say what each card counts, leaving out those that count nothing."""
    groups = {
        tag: " ".join(
            "10 J Q K" if value == 10 else value_name(value)
            for value in UPCARDS
            if system.tags[value - 1] == tag
        )
        for tag in sorted(set(system.tags) - {0}, reverse=True)
    }
    return " ".join(f"Count {numbers.count(tag)} for {cards}." for tag, cards in groups.items())


def fit(sheet: Sheet) -> str:
    how = "badly" if sheet.correlation < POOR_FIT else "well"
    return f"{sheet.system.title} fits these rules {how}: its betting correlation is {sheet.correlation:.2f}."


def risk(outlook: Forecast, bankroll: float) -> str:
    """Return the risk of ruin as a percentage, which is never quite zero even for a winning game."""
    return percent(max(outlook.risk_of_ruin(bankroll), 1e-8), 1) if outlook.n0 else "100%"


def is_unclear(outlook: Forecast) -> bool:
    return abs(outlook.mean) <= SURE * outlook.error or outlook.rounds < _FEWEST_ROUNDS


def is_risky(outlook: Forecast, bankroll: float | None) -> bool:
    return bankroll is not None and outlook.risk_of_ruin(bankroll) > _HIGH_RISK


def verdict(outlook: Forecast, results: Results, bankroll: float | None, system: System) -> str:
    if is_unclear(outlook):
        return "On so few rounds, this is too close to call."
    if outlook.n0 and outlook.n0 > _SLOW_N0:
        return "This ramp wins, but so slowly that luck would rule for years."
    if outlook.n0 and is_risky(outlook, bankroll):
        return "This ramp wins in the long run, but your bankroll may not last."
    if outlook.n0:
        return "This ramp beats this table in the long run."
    wide = _WIDE_RAMP.shifted(system.pivot and -1)  # KO's pivot is a true count of +4
    if outlook.rounds >= _ENOUGH_ROUNDS and forecast(results, wide).mean <= 0:
        return "This game cannot be beaten: it loses even with bets from 1 to 20."
    return "This ramp loses. It needs a wider spread, or to sit out poor counts."

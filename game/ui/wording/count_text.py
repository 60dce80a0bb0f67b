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
from game.engine.verbs import verb
from game.language import mark, number, tr, trc, trn
from game.ui.wording import numbers
from game.ui.wording.play_text import ACTION_KEYS

FAULTLESS = mark("The figures assume faultless counting, betting and play.")
ORDER_OF_ASKING = mark("Look at surrender first, and then at split, double and stand.")
_SLOW_N0 = 200_000  # rounds to N0; some years of weekends
_WIDE_RAMP = Ramp((1, 5, 10, 15, 20))
_FEWEST_ROUNDS, _ENOUGH_ROUNDS = 100_000, 5_000_000
_HIGH_RISK = 0.1


def when(index: Index) -> str:
    """Return the counts at which an index leaves the chart, as in "at +3 or more"."""
    if index.rises:
        return tr("at {count} or more", count=numbers.count(index.threshold))
    return tr("at {count} or less", count=numbers.count(index.threshold - 1))


def advice(index: Index) -> str:
    move, counts = verb(index.departure), when(index)
    if index.behind:
        return tr(
            "{move} {when}, if you cannot {barred}",
            move=move,
            when=counts,
            barred=verb(index.behind),
        )
    # Translators: This is a move and its counts, as in "stand at +3 or more".
    return tr("{move} {when}", move=move, when=counts)


def rule(index: Index, in_full: bool = False) -> str:
    if index.cell == INSURANCE:
        said = tr("Insure {when}", when=when(index))
    else:
        said = f"{cell_name(*index.cell)}: {advice(index)}"
    if not in_full:
        return said
    otherwise = verb(index.below if index.rises else index.at_or_above)
    return tr("{rule}; otherwise {move}", rule=said, move=otherwise)


def reason(standard: Standard, decision: Decision, move: Action) -> str:
    """Return a sentence that says why a playbook makes its move."""
    true = numbers.count(count_of(decision.unseen, standard.system).true)
    name = standard.system.count_name
    if index := standard.index_in_use(decision):
        return tr("{rule}. The {name} is {count}.", rule=rule(index), name=name, count=true)
    if standard.playbook and standard.playbook.indices_for(
        decision.hand, decision.upcard, decision.legal
    ):
        return tr(
            "The chart says {move}, and a {name} of {count} does not change that.",
            move=verb(move),
            name=name,
            count=true,
        )
    return tr("The chart says {move}.", move=verb(move))


def departure(index: Index) -> str:
    """Return the move that leaves the chart, with its counts, as in "S ≥0"."""
    move = tr("Insure") if index.cell == INSURANCE else ACTION_KEYS[index.departure].upper()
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
    name = hand.get(cell.plain.kind, str(cell.number))
    if cell.cards > 2:
        # Translators: This is a total and its number of cards, and must be very short.
        name = tr("{hand} in {cards}", hand=name, cards=cell.cards)
    versus = trc("versus", "v")
    return f"{name} {versus} {value_name(cell.upcard)}: {departure(index)}"


def step_name(count: int, counts: Sequence[int]) -> str:
    """Return the label of one of some counts, of which the first and last also hold beyond."""
    sign = "≤" if count == counts[0] else "≥" if count == counts[-1] else ""
    return f"{sign}{numbers.count(count)}"


def stake(hands: int, bet: float) -> str:
    """Return the bets of one round, as in "50" or "2 hands of 75"."""
    return (
        trn("{n} hand of {bet:,.0f}", "{n} hands of {bet:,.0f}", hands, bet=bet)
        if hands > 1
        else number(bet, ",.0f")
    )


def ramp_steps(chips: Ramp) -> list[tuple[str, str]]:
    """Return each step of a ramp in words: its counts, and what to bet there."""
    starts = chips.changes
    steps = []
    for count, following in zip(starts, [*starts[1:], None], strict=True):
        counts = numbers.count(count)
        if len(starts) == 1:
            counts = tr("Any count")
        elif following is None or count == starts[0]:
            counts = (
                tr("{count} or more", count=counts)
                if following is None
                else tr("{count} or less", count=counts)
            )
        elif following > count + 1:
            counts = trc(
                "range", "{first} to {last}", first=counts, last=numbers.count(following - 1)
            )
        steps.append(
            (
                counts,
                stake(*chips.step_at(count))
                if chips.bet_at(count)
                else trc("in place of a bet", "sit out"),
            )
        )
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
    return " ".join(
        tr("Count {tag} for {cards}.", tag=numbers.count(tag), cards=cards)
        for tag, cards in groups.items()
    )


def fit(sheet: Sheet) -> str:
    words = mark("{system} fits these rules well: its betting correlation is {correlation:.2f}.")
    if sheet.correlation < POOR_FIT:
        words = mark(
            "{system} fits these rules badly: its betting correlation is {correlation:.2f}."
        )
    return tr(words, system=sheet.system.title, correlation=sheet.correlation)


def risk(outlook: Forecast, bankroll: float) -> str:
    """Return the risk of ruin as a percentage, which is never quite zero even for a winning game."""
    return percent(max(outlook.risk_of_ruin(bankroll), 1e-8), 1) if outlook.n0 else "100%"


def is_unclear(outlook: Forecast) -> bool:
    return abs(outlook.mean) <= SURE * outlook.error or outlook.rounds < _FEWEST_ROUNDS


def is_risky(outlook: Forecast, bankroll: float | None) -> bool:
    return bankroll is not None and outlook.risk_of_ruin(bankroll) > _HIGH_RISK


def verdict(outlook: Forecast, results: Results, bankroll: float | None, system: System) -> str:
    if is_unclear(outlook):
        return tr("On so few rounds, this is too close to call.")
    if outlook.n0 and outlook.n0 > _SLOW_N0:
        return tr("This ramp wins, but so slowly that luck would rule for years.")
    if outlook.n0 and is_risky(outlook, bankroll):
        return tr("This ramp wins in the long run, but your bankroll may not last.")
    if outlook.n0:
        return tr("This ramp beats this table in the long run.")
    wide = _WIDE_RAMP.shifted(system.pivot and -1)  # KO's pivot is a true count of +4
    if outlook.rounds >= _ENOUGH_ROUNDS and forecast(results, wide).mean <= 0:
        return tr("This game cannot be beaten: it loses even with bets from 1 to 20.")
    return tr("This ramp loses. It needs a wider spread, or to sit out poor counts.")

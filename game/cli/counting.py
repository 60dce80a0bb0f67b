"""This module runs the commands `indices` and `simulate`."""

import argparse
import csv
import json
import random
import re
import sys
from decimal import Decimal

from game.coach.counting.forecast import PROPOSED_RISK, Forecast, Results, folded, forecast
from game.coach.counting.playbook import INSURANCE, Index, Playbook
from game.coach.counting.ramp import Ramp
from game.coach.counting.sheet import POOR_FIT, Sheet
from game.coach.counting.simulator import Simulator
from game.coach.counting.systems import HI_LO, System, system_named, why_useless
from game.coach.counting.typed_ramps import read_ramp
from game.coach.percent import percent
from game.engine.cards import RANKS
from game.engine.parsing import read_amount
from game.engine.rules import Rules
from game.engine.state import SEATS
from game.storage.paths import Home
from game.training.chart_cache import ChartCache
from game.training.sheet_cache import SheetCache
from game.ui.wording import count_text

_DEFAULT_ROUNDS = 20_000_000
_MAX_ROUNDS = 10_000_000_000
_MAX_BANKROLL = 1_000_000_000


def chosen_system(arguments: argparse.Namespace) -> System:
    return HI_LO if arguments.system is None else system_named(arguments.system)


def sheet_for(home: Home, rules: Rules, system: System) -> Sheet:
    _check_it_can_help(rules)
    sheet = SheetCache(ChartCache(home.charts)).get(rules, system)
    if sheet.correlation < POOR_FIT:
        print(f"blackjack: {count_text.fit(sheet)}", file=sys.stderr)
    return sheet


def _check_it_can_help(rules: Rules, for_bets: bool = False) -> None:
    if why := why_useless(rules, for_bets):
        raise ValueError(f"counting cannot help: {why}")


def indices(home: Home, rules: Rules, arguments: argparse.Namespace) -> None:
    sheet = sheet_for(home, rules, chosen_system(arguments))
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(("hand", "upcard", "index", "at_or_above", "below"))
    for index in sheet.indices:
        upcard = RANKS[index.cell.upcard - 1]
        writer.writerow(
            (_hand_name(index), upcard, index.threshold, index.at_or_above, index.below)
        )


def _hand_name(index: Index) -> str:
    cell = index.cell
    if cell == INSURANCE:
        return "insurance"
    if cell.kind == "pair":
        return " ".join(2 * RANKS[cell.number - 1])
    hand = f"A {RANKS[cell.number - 12]}" if cell.plain.kind == "soft" else str(cell.number)
    return f"{hand} in {cell.cards} cards" if cell.cards > 2 else hand


def simulate(home: Home, rules: Rules, arguments: argparse.Namespace) -> None:
    if arguments.ramp is None:
        raise ValueError("simulate needs a ramp, as in --ramp 1/2/4/6/8")
    read_ramp(arguments.ramp)  # a wrong one is refused before any slow work
    system = chosen_system(arguments)
    rounds = _read_number("--rounds", arguments.rounds, _MAX_ROUNDS) or _DEFAULT_ROUNDS
    bankroll = _read_number("--bankroll", arguments.bankroll, _MAX_BANKROLL, whole=False)
    players = int(_read_number("--players", arguments.players, SEATS) or 1)
    trip = _read_number("--trip", arguments.trip, _MAX_ROUNDS)
    if trip and not bankroll:
        raise ValueError("--trip needs --bankroll, which is what you bring")
    _check_it_can_help(rules, for_bets=True)
    uses_indices = arguments.play == "indices"
    sheet = sheet_for(home, rules, system) if uses_indices or system.pivot else None
    if sheet and uses_indices:
        playbook = sheet.playbook()
    else:
        playbook = Playbook(rules, ChartCache(home.charts).get(rules))
    base = sheet.ramp_base if sheet else 0
    ramp = read_ramp(arguments.ramp, base)
    seed = random.getrandbits(64) if arguments.seed is None else arguments.seed
    results = _run(Simulator(playbook, system, players - 1, ramp.hands_at), int(rounds), seed)
    outlook = forecast(results, ramp)
    low, high = -system.reach(8), system.reach(8)
    if system.pivot:
        low, high = system.start(rules.decks) - 4, 10
    by_count = folded(results, min(low, ramp.first), max(high, ramp.last))
    trip_ruin = outlook.ruin_within(bankroll, trip) if bankroll and trip else None
    if arguments.json:
        report = _json_report(outlook, by_count, bankroll) | {"trip_ruin": trip_ruin}
        print(json.dumps(report, indent=2))
        return
    played = f"{len(playbook.indices)} indices" if playbook.indices else "the chart"
    company = f", {players} players" if players > 1 else ""
    print(f"{system.title}, bets of {ramp.written(base)}, played by {played}", end="")
    print(f"{company}, {outlook.rounds:,} rounds\n")
    print(_text_report(outlook, by_count, ramp, bankroll, system))
    if trip and trip_ruin is not None:
        print(f"The chance of going broke within {trip:,.0f} rounds is {percent(trip_ruin, 1)}.")


def _read_number(option: str, typed: str | None, most: int, whole: bool = True) -> float | None:
    if typed is None:
        return None
    text = re.sub(r"\s*million$", "m", re.sub(r"\s*(units?|rounds?)$", "", typed.strip().lower()))
    number: Decimal | int | None = read_amount(text)
    if re.fullmatch(r"\d{1,12}(\.\d\d?)?(e\+?\d\d?)?", text):
        number = Decimal(text)
    if not number or not 1 <= number <= most or (whole and number % 1):
        kind = "a whole number" if whole else "a number of units"
        raise ValueError(f"{option} must be {kind} from 1 to {most:,}, not {typed[:20]!r}")
    return float(number)


def _run(simulator: Simulator, rounds: int, seed: int) -> Results:
    results = Results()
    show_progress = sys.stderr.isatty()
    for done, so_far in simulator.run(rounds, seed):
        results = so_far
        if show_progress:
            print(f"{done / rounds:.0%}" if done < rounds else "    ", end="\r", file=sys.stderr)
    return results


def _json_report(outlook: Forecast, by_count: Results, bankroll: float | None) -> dict[str, object]:
    return {
        "rounds": outlook.rounds,
        "win_per_100": 100 * outlook.mean,
        "standard_error": 100 * outlook.error,
        "sd_per_round": outlook.deviation,
        "n0": outlook.n0,
        "score": outlook.score,
        "risk_of_ruin": outlook.risk_of_ruin(bankroll) if bankroll else None,
        "counts": [
            {
                "true_count": count,
                "frequency": sums.rounds / outlook.rounds,
                "gain": sums.mean,
                "variance": sums.variance,
            }
            for count, sums in by_count.items()
        ],
    }


def _text_report(
    outlook: Forecast, by_count: Results, ramp: Ramp, bankroll: float | None, system: System
) -> str:
    heading = "Count" if system.pivot else "True count"
    lines = [f"{heading:>10}{'Frequency':>11}{'Advantage':>11}{'Bet':>7}"]
    for count, sums in by_count.items():
        share = sums.rounds / outlook.rounds
        hands, bet = ramp.step_at(count)
        staked = f"{hands}x{bet:g}" if hands > 1 else f"{bet:g}"
        advantage = f"{sums.mean / max(hands, 1):+.2%}" if sums.squares or hands else ""
        lines.append(f"{count:>+10}{share:>11.2%}{advantage:>11}{staked:>7}")
    figures = {
        "Win per 100 rounds": (
            f"{100 * outlook.mean:+.2f} units, with a standard error of {100 * outlook.error:.2f}"
        ),
        "Standard deviation": f"{outlook.deviation:.2f} units a round",
    }
    if outlook.n0 and not count_text.is_unclear(outlook):
        figures["N0"] = f"{outlook.n0:,.0f} rounds"
        figures["SCORE"] = f"{outlook.score:.1f}"
        figures["Bankroll needed"] = (
            f"{outlook.bankroll_for(PROPOSED_RISK):,.0f} units, for a risk of {PROPOSED_RISK:.0%}"
        )
    if bankroll and not count_text.is_unclear(outlook):
        figures["Risk of ruin"] = f"{count_text.risk(outlook, bankroll)} with {bankroll:,g} units"
    lines += ["", *(f"{name:<20}{figure}" for name, figure in figures.items()), ""]
    return "\n".join(
        [*lines, count_text.verdict(outlook, by_count, bankroll, system), count_text.FAULTLESS]
    )

"""This module prints the output of the commands that open no window."""

import csv
import sys
from pathlib import Path

from game.coach.counting.systems import system_named
from game.coach.decision import BUST, DEALERS_NATURAL, value_name
from game.coach.odds import odds_for, parse_decision
from game.coach.typed_hands import cards_of_total
from game.coach.verdict import explain
from game.engine import shorthand
from game.engine.cards import parse_values, total_of
from game.engine.rules import Rules
from game.play.tables import Catalogue, notice_of
from game.storage import files
from game.storage.paths import Home
from game.training.chart_cache import ChartCache
from game.training.recorder import Recorder

_INDICES_ON_A_CARD = 20
_ENDINGS = {BUST: "bust", DEALERS_NATURAL: "blackjack"}


def odds(home: Home, rules: Rules, hand: str, upcard: str, seen: str) -> str:
    """Return each move's worth and the coach's advice. Impossible cards raise ValueError."""
    lines = []
    if assumed := cards_of_total(rules, hand, parse_values(f"{upcard} {seen}")):
        named = hand.strip()
        hand = " ".join(map(value_name, assumed))
        lines += [f"Taking {named} to be the cards {hand}.", ""]
    decision = parse_decision(rules, hand, upcard, seen)
    if not decision.legal:
        points = total_of(decision.hand, rules.soft_aces).points
        if points < 21:
            raise ValueError("that hand is a Charlie, and there is no move to make")
        raise ValueError(f"that hand makes {points}, and at 21 or over there is no move to make")
    found = odds_for(decision)
    charts = ChartCache(home.charts)
    chart = charts.get(rules) if seen else charts.at_once(rules)
    lines.append(f"{'Move':<11}{'Gain per chip bet' if rules.betting else 'Wins less losses'}")
    for action, value in found.values.items():
        lines.append(f"{action:<11}{value:+.6f}{'  best' if action is found.best else ''}")
    totals = (
        f"{_ENDINGS.get(points, points)}: {chance:.1%}"
        for points, chance in (found.dealer or {}).items()
    )
    return "\n".join(
        [
            *lines,
            "",
            explain(decision, found, chart=chart),
            f"The dealer ends on {', '.join(totals)}",
        ]
    )


def history(home: Home) -> None:
    recorder = Recorder(
        home,
        ChartCache(home.charts),
        lambda problem: print(f"blackjack: {problem}", file=sys.stderr),
    )
    recorder.catch_up()
    recorder.write_csv(sys.stdout)


def tables(home: Home) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    charts = ChartCache(home.charts)
    writer.writerow(("name", "title", "shorthand", "edge"))
    for table in Catalogue(home).all():
        figures: tuple[object, object] = ("", "")
        if table.problem:
            print(f"blackjack: {notice_of(table)}", file=sys.stderr)
        else:
            figures = (shorthand.write(table.rules), charts.get(table.rules).edge)
        # A spreadsheet would run a title that starts like a formula.
        title = f"'{table.title}" if table.title[0] in "=+-@" else table.title
        writer.writerow((table.id, title, *figures))


def save_card(home: Home, path: Path, title: str, rules: Rules, system: str | None) -> None:
    from game.cli.counting import sheet_for
    from game.ui.strategy import card

    if path.suffix.lower() not in card.SUFFIXES:
        raise ValueError(f"{path}: a card's name must end in .pdf or .png")
    sheet = None if system is None else sheet_for(home, rules, system_named(system))
    best = sheet and sheet._replace(indices=sheet.indices[:_INDICES_ON_A_CARD])
    data = card.card_file(path, title, rules, ChartCache(home.charts).get(rules), best)
    try:
        files.write_atomically(path, data)
    except OSError as error:
        raise OSError(f"{path} cannot be written: {files.cause(error)}") from error
    print(f"The card is in {path}")

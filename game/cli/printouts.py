"""What the commands without a window print."""

import sys

from game.coach.decision import value_name
from game.coach.odds import odds_for, parse_decision
from game.coach.typed_hands import cards_of_total
from game.coach.verdict import explain
from game.engine.cards import parse_values, total_of
from game.engine.rules import Rules
from game.storage.paths import Home
from game.training.chart_cache import ChartCache
from game.training.recorder import Recorder


def odds(rules: Rules, hand: str, upcard: str, seen: str) -> str:
    """Impossible cards raise ValueError."""
    lines = []
    if assumed := cards_of_total(rules, hand, parse_values(f"{upcard} {seen}")):
        named, hand = hand.strip(), " ".join(map(value_name, assumed))
        lines += [f"Taking {named} to be the cards {hand}.", ""]
    decision = parse_decision(rules, hand, upcard, seen)
    if not decision.legal:
        points = total_of(decision.hand, rules.soft_aces).points
        raise ValueError(f"that hand makes {points}, and at 21 or over there is no move to make")
    found = odds_for(decision)
    lines.append(f"{'Move':<11}{'Gain per chip bet' if rules.betting else 'Wins less losses'}")
    for action, value in found.values.items():
        lines.append(f"{action:<11}{value:+.6f}{'  best' if action is found.best else ''}")
    totals = (
        f"{'bust' if points > 21 else points}: {chance:.1%}"
        for points, chance in (found.dealer or {}).items()
    )
    return "\n".join(
        [*lines, "", explain(decision, found), f"The dealer ends on {', '.join(totals)}"]
    )


def history(home: Home) -> None:
    recorder = Recorder(
        home,
        ChartCache(home.charts),
        lambda problem: print(f"blackjack: {problem}", file=sys.stderr),
    )
    recorder.catch_up()
    recorder.write_csv(sys.stdout)

"""What the game says about a table, all of it derived from the rules."""

from game.engine.rules import Rules
from game.ui.wording.numbers import chips

_NUMBERS = ("One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight")


def pays(odds: str) -> str:
    return odds.replace(":", " to ")


def decks(rules: Rules) -> str:
    return "One deck" if rules.decks == 1 else f"{_NUMBERS[rules.decks - 1]} decks"


def limits(rules: Rules) -> str:
    least = chips(rules.min_bet)
    return f"Bets {least} to {chips(rules.max_bet)}" if rules.max_bet else f"Bets from {least}"


def headline(rules: Rules) -> str:
    if rules.betting and rules.naturals != "none":
        return f"Blackjack pays {pays(rules.blackjack_pays)}"
    return "Closest to 21 wins"


def dealer_rule(rules: Rules) -> tuple[str, str]:
    """As the felt has it, and as a sentence."""
    stop, soft_17 = rules.dealer_stands_on, rules.hits_soft_17 and rules.soft_aces
    if rules.dealer_draws_once and soft_17:
        return (
            f"Dealer draws once if under {stop} or on soft 17",
            f"The dealer draws once if under {stop} or on soft 17.",
        )
    if rules.dealer_draws_once:
        return f"Dealer draws once if under {stop}", f"The dealer draws once if under {stop}."
    if soft_17:
        return (
            f"Dealer stands on {stop} but hits soft 17",
            f"The dealer stands on {stop} but hits soft 17, and draws on anything less.",
        )
    return (
        f"Dealer stands on all {stop}s",
        f"The dealer stands on all {stop}s, and draws on anything less.",
    )


def felt_rules(rules: Rules) -> list[str]:
    clauses = {
        "Aces are always 11": not rules.soft_aces,
        dealer_rule(rules)[0]: True,
        "Two busts push": rules.both_bust_push,
        "Blackjack wins at once": rules.naturals == "instant",
        "Every 21 is equal": rules.naturals == "none",
        f"Wins pay {pays(rules.win_pays)}": rules.betting and rules.win_pays != "1:1",
        "Insurance pays 2 to 1": rules.insurance,
    }
    return [clause for clause, holds in clauses.items() if holds]

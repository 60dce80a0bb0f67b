"""This module describes a table, in words that are all derived from its rules."""

from fractions import Fraction

from game.engine.rules import Rules
from game.engine.settlement import takes_first_bet_only
from game.ui.wording.numbers import chips

_NO_SURRENDER_AGAINST_ACE = "No surrender against an ace"
GOOD_EDGE, FAIR_EDGE = 0.005, 0.01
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
    """Return the dealer's rule twice: as it is printed on the felt, and as a sentence."""
    stop = rules.dealer_stands_on
    soft_17 = rules.hits_soft_17 and rules.soft_aces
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
        "No hole card": rules.naturals == "no_hole",
        "Original bets only": takes_first_bet_only(rules),
        f"{rules.charlie} cards win": rules.charlie,
        _NO_SURRENDER_AGAINST_ACE: rules.surrender and not rules.surrender_against_ace,
        "Every 21 is equal": rules.naturals == "none",
        f"Wins pay {pays(rules.win_pays)}": rules.betting and rules.win_pays != "1:1",
    }
    return [clause for clause, holds in clauses.items() if holds]


def small_print(rules: Rules) -> list[str]:
    """Return the rules printed on the felt. Insurance is the same everywhere, so it gives way to others."""
    clauses = felt_rules(rules)
    if rules.insurance and len(clauses) < 4:
        clauses.append("Insurance pays 2 to 1")
    return clauses


def move_rules(rules: Rules) -> list[str]:
    """Return the rules on doubling, splitting and surrender, which the felt leaves out."""
    surrender = "Early surrender" if rules.naturals == "no_hole" else "Surrender"
    splits, doubles = rules.max_hands > 1, rules.double != "none"
    clauses = {
        "No doubling": not doubles,
        "Double on any two": rules.double == "any",
        f"Double on {rules.double.replace('-', ' to ')}": "-" in rules.double,
        "Double after a split": splits and doubles and rules.double_after_split,
        "No double after a split": splits and doubles and not rules.double_after_split,
        f"Split to {rules.max_hands} hands": splits,
        "No splitting": not splits,
        "Resplit aces": splits and rules.resplit_aces,
        "Hit split aces": splits and rules.hit_split_aces,
        surrender: rules.surrender,
        "No surrender": rules.betting and not rules.surrender,
    }
    return [clause for clause, holds in clauses.items() if holds]


def every_rule(rules: Rules) -> list[str]:
    """Return every rule that bears on play."""
    every = [decks(rules), headline(rules), *felt_rules(rules), *move_rules(rules)]
    # The exception goes last, after the rule on surrender that it qualifies.
    return sorted(every, key=lambda clause: clause == _NO_SURRENDER_AGAINST_ACE)


def in_words(rules: Rules) -> str:
    return ". ".join(every_rule(rules)) + "."


def highlights(rules: Rules) -> list[str]:
    """Return a few plain words on each thing that sets a table apart, the most telling first."""
    pays_less = Fraction(rules.blackjack_pays.replace(":", "/")) < Fraction(3, 2)
    has_a_bonus = rules.betting and rules.naturals != "none"
    clauses = {
        "No stakes": not rules.betting,
        "Aces are always 11": not rules.soft_aces,
        "The dealer draws once": rules.dealer_draws_once,
        f"{rules.charlie} cards win": rules.charlie,
        "Blackjack pays less": has_a_bonus and pays_less,
        decks(rules): True,
        "Dealer's second card comes last": rules.naturals == "no_hole",
        "Less doubling": rules.double != "any",
        "You may surrender": rules.surrender,
        "Dealer draws more": rules.hits_soft_17 and rules.soft_aces,
    }
    return [clause for clause, holds in clauses.items() if holds]


def odds_in_a_word(edge: float) -> str:
    """Rate a house edge: up to half a per cent is good, and up to one is fair."""
    return "Good odds" if edge <= GOOD_EDGE else "Fair odds" if edge <= FAIR_EDGE else "Poor odds"

"""This module describes a table, in words that are all derived from its rules."""

from fractions import Fraction

from game.engine.rules import Rules
from game.engine.settlement import takes_first_bet_only
from game.language import mark, tr, trc
from game.ui.wording.numbers import chips

_NO_SURRENDER_AGAINST_ACE = mark("No surrender against an ace")
GOOD_EDGE, FAIR_EDGE = 0.005, 0.01
_DECKS = (
    mark("One deck"),
    mark("Two decks"),
    mark("Three decks"),
    mark("Four decks"),
    mark("Five decks"),
    mark("Six decks"),
    mark("Seven decks"),
    mark("Eight decks"),
)


def pays(odds: str) -> str:
    win, _, stake = odds.partition(":")
    return trc("odds", "{win} to {stake}", win=win, stake=stake)


def decks(rules: Rules) -> str:
    return tr(_DECKS[rules.decks - 1])


def doubling_totals(rules: Rules) -> str:
    """Return the totals that may be doubled, as in "9 to 11"."""
    first, _, last = rules.double.partition("-")
    return trc("range", "{first} to {last}", first=first, last=last) if last else first


def limits(rules: Rules) -> str:
    least = chips(rules.min_bet)
    return (
        tr("Bets {least} to {most}", least=least, most=chips(rules.max_bet))
        if rules.max_bet
        else tr("Bets from {least}", least=least)
    )


def headline(rules: Rules) -> str:
    if rules.betting and rules.naturals != "none":
        return tr("Blackjack pays {odds}", odds=pays(rules.blackjack_pays))
    return tr("Closest to 21 wins")


def dealer_rule(rules: Rules) -> tuple[str, str]:
    """Return the dealer's rule twice: as it is printed on the felt, and as a sentence."""
    stop = rules.dealer_stands_on
    soft_17 = rules.hits_soft_17 and rules.soft_aces
    if rules.dealer_draws_once and soft_17:
        return (
            tr("Dealer draws once if under {stop} or on soft 17", stop=stop),
            tr("The dealer draws once if under {stop} or on soft 17.", stop=stop),
        )
    if rules.dealer_draws_once:
        return tr("Dealer draws once if under {stop}", stop=stop), tr(
            "The dealer draws once if under {stop}.", stop=stop
        )
    if soft_17:
        return (
            tr("Dealer stands on {stop} but hits soft 17", stop=stop),
            tr(
                "The dealer draws below {stop} and on soft 17, and otherwise stands.",
                stop=stop,
            ),
        )
    return (
        tr("Dealer stands on all {stop}s", stop=stop),
        tr("The dealer stands on all {stop}s, and draws on anything less.", stop=stop),
    )


def felt_rules(rules: Rules) -> list[str]:
    clauses = {
        tr("Aces are always 11"): not rules.soft_aces,
        dealer_rule(rules)[0]: True,
        tr("Two busts push"): rules.both_bust_push,
        tr("Blackjack wins at once"): rules.naturals == "instant",
        tr("No hole card"): rules.naturals == "no_hole",
        tr("Original bets only"): takes_first_bet_only(rules),
        tr("{cards} cards win", cards=rules.charlie): rules.charlie,
        tr(_NO_SURRENDER_AGAINST_ACE): rules.surrender and not rules.surrender_against_ace,
        tr("Every 21 is equal"): rules.naturals == "none",
        tr("Wins pay {odds}", odds=pays(rules.win_pays)): rules.betting and rules.win_pays != "1:1",
    }
    return [clause for clause, holds in clauses.items() if holds]


def small_print(rules: Rules) -> list[str]:
    """Return the rules printed on the felt. Insurance is the same everywhere, so it gives way to others."""
    clauses = felt_rules(rules)
    if rules.insurance and len(clauses) < 4:
        clauses.append(tr("Insurance pays 2 to 1"))
    return clauses


def move_rules(rules: Rules) -> list[str]:
    """Return the rules on doubling, splitting and surrender, which the felt leaves out."""
    surrender = tr("Early surrender") if rules.naturals == "no_hole" else trc("rule", "Surrender")
    splits, doubles = rules.max_hands > 1, rules.double != "none"
    clauses = {
        tr("No doubling"): not doubles,
        tr("Double on any two"): rules.double == "any",
        tr("Double on {totals}", totals=doubling_totals(rules)): "-" in rules.double,
        tr("Double after a split"): splits and doubles and rules.double_after_split,
        tr("No double after a split"): splits and doubles and not rules.double_after_split,
        tr("Split to {hands} hands", hands=rules.max_hands): splits,
        tr("No splitting"): not splits,
        tr("Resplit aces"): splits and rules.resplit_aces,
        tr("Hit split aces"): splits and rules.hit_split_aces,
        surrender: rules.surrender,
        tr("No surrender"): rules.betting and not rules.surrender,
    }
    return [clause for clause, holds in clauses.items() if holds]


def every_rule(rules: Rules) -> list[str]:
    """Return every rule that bears on play."""
    every = [decks(rules), headline(rules), *felt_rules(rules), *move_rules(rules)]
    # The exception goes last, after the rule on surrender that it qualifies.
    return sorted(every, key=lambda clause: clause == tr(_NO_SURRENDER_AGAINST_ACE))


def in_words(rules: Rules) -> str:
    return ". ".join(every_rule(rules)) + "."


def highlights(rules: Rules) -> list[str]:
    """Return a few plain words on each thing that sets a table apart, the most telling first."""
    pays_less = Fraction(rules.blackjack_pays.replace(":", "/")) < Fraction(3, 2)
    has_a_bonus = rules.betting and rules.naturals != "none"
    clauses = {
        tr("No stakes"): not rules.betting,
        tr("Aces are always 11"): not rules.soft_aces,
        tr("The dealer draws once"): rules.dealer_draws_once,
        tr("{cards} cards win", cards=rules.charlie): rules.charlie,
        tr("Blackjack pays less"): has_a_bonus and pays_less,
        decks(rules): True,
        tr("Dealer's second card comes last"): rules.naturals == "no_hole",
        tr("Less doubling"): rules.double != "any",
        tr("You may surrender"): rules.surrender,
        tr("Dealer draws more"): rules.hits_soft_17 and rules.soft_aces,
    }
    return [clause for clause, holds in clauses.items() if holds]


def odds_in_a_word(edge: float) -> str:
    """Rate a house edge: up to half a per cent is good, and up to one is fair."""
    return (
        tr("Good odds")
        if edge <= GOOD_EDGE
        else tr("Fair odds")
        if edge <= FAIR_EDGE
        else tr("Poor odds")
    )

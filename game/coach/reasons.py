"""This module says in a sentence what each move would lead to, whether or not it is the best."""

from game.coach.decision import BUST, DEALERS_NATURAL, TIE, Decision, Odds, value_name
from game.coach.percent import percent
from game.coach.verdict import standing_outcomes
from game.engine.settlement import takes_first_bet_only
from game.engine.state import Action
from game.language import tr


def reason(decision: Decision, odds: Odds, action: Action) -> str:
    match action:
        case Action.STAND:
            return _on_standing(decision, odds)
        case Action.HIT:
            return _on_hitting(decision, odds)
        case Action.DOUBLE:
            return _on_doubling(decision, odds)
        case Action.SPLIT:
            return _on_splitting(decision, odds)
        case Action.SURRENDER:
            return tr("You lose half the bet, whatever the dealer has.")
        case Action.INSURE:
            return tr(
                "The side bet wins {chance} of the time, and needs one in three.",
                chance=percent(odds.natural, 1),
            )
    return tr("You play on, with no side bet.")


def _risk(odds: Odds) -> str:
    """Write how often one more card busts the hand, or "" if it cannot."""
    return percent(odds.bust) if odds.bust > TIE else ""


def _dealer_busts(odds: Odds) -> str:
    return percent((odds.dealer or {}).get(BUST, 0))


def _costly_natural(decision: Decision, odds: Odds) -> str:
    """Write how often a dealer's natural takes an extra bet, or "" if it cannot."""
    chance = (odds.dealer or {}).get(DEALERS_NATURAL)
    return percent(chance) if chance and not takes_first_bet_only(decision.rules) else ""


def _on_standing(decision: Decision, odds: Odds) -> str:
    wins, pushes, loses = standing_outcomes(decision, odds)
    if pushes:
        return tr(
            "It wins {wins} of the time, pushes {pushes} and loses {loses}.",
            wins=wins,
            pushes=pushes,
            loses=loses,
        )
    return tr("It wins {wins} of the time and loses {loses}.", wins=wins, loses=loses)


def _on_hitting(decision: Decision, odds: Odds) -> str:
    risk = _risk(odds)
    if len(decision.hand) + 1 == decision.rules.charlie:
        if risk:
            return tr(
                "The next card busts {risk} of the time, and otherwise makes a Charlie.", risk=risk
            )
        return tr("The next card cannot bust you, and so makes a Charlie.")
    if risk:
        return tr("The next card busts {risk} of the time, and you may draw again.", risk=risk)
    return tr("The next card cannot bust you, and you may draw again.")


def _on_doubling(decision: Decision, odds: Odds) -> str:
    risk = _risk(odds)
    if not decision.rules.betting:
        if risk:
            return tr("Just one more card, which busts {risk} of the time.", risk=risk)
        return tr("Just one more card, which cannot bust you.")
    if natural := _costly_natural(decision, odds):
        if risk:
            return tr(
                "Twice the bet on one card, which busts {risk} of the time; a dealer's "
                "blackjack ({chance}) takes the extra bet too.",
                risk=risk,
                chance=natural,
            )
        return tr(
            "Twice the bet on one card, which cannot bust you; a dealer's blackjack "
            "({chance}) takes the extra bet too.",
            chance=natural,
        )
    if risk:
        return tr(
            "Twice the bet on one card, which busts {risk} of the time; the dealer busts "
            "{chance} of the time.",
            risk=risk,
            chance=_dealer_busts(odds),
        )
    return tr(
        "Twice the bet on one card, which cannot bust you; the dealer busts {chance} of the time.",
        chance=_dealer_busts(odds),
    )


def _on_splitting(decision: Decision, odds: Odds) -> str:
    card = value_name(decision.hand[0])
    if natural := _costly_natural(decision, odds):
        return tr(
            "Two hands start from {card}; a dealer's blackjack ({chance}) takes the extra bet too.",
            card=card,
            chance=natural,
        )
    return tr(
        "Two hands start from {card}; the dealer busts {chance} of the time.",
        card=card,
        chance=_dealer_busts(odds),
    )

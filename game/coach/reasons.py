"""This module says in a sentence what each move would lead to, whether or not it is the best."""

from game.coach.decision import BUST, DEALERS_NATURAL, TIE, Decision, Odds, value_name
from game.coach.percent import percent
from game.coach.verdict import standing_outcomes
from game.engine.settlement import takes_first_bet_only
from game.engine.state import Action


def reason(decision: Decision, odds: Odds, action: Action) -> str:
    rules = decision.rules
    dealer = odds.dealer or {}
    risk = f"busts {percent(odds.bust)} of the time" if odds.bust > TIE else "cannot bust you"
    against = f"the dealer busts {percent(dealer.get(BUST, 0))} of the time"
    if dealer.get(DEALERS_NATURAL) and not takes_first_bet_only(rules):
        against = (
            f"a dealer's blackjack ({percent(dealer[DEALERS_NATURAL])}) takes the extra bet too"
        )
    match action:
        case Action.STAND:
            return f"It {standing_outcomes(decision, odds)}."
        case Action.HIT if len(decision.hand) + 1 == rules.charlie:
            return f"The next card {risk}, and otherwise makes a Charlie."
        case Action.HIT:
            return f"The next card {risk}, and you may draw again."
        case Action.DOUBLE if rules.betting:
            return f"Twice the bet on one card, which {risk}; {against}."
        case Action.DOUBLE:
            return f"Just one more card, which {risk}."
        case Action.SPLIT:
            return f"Two hands start from {value_name(decision.hand[0])}; {against}."
        case Action.SURRENDER:
            return "You lose half the bet, whatever the dealer has."
        case Action.INSURE:
            return (
                f"The side bet wins {percent(odds.natural, 1)} of the time, and needs one in three."
            )
    return "You play on, with no side bet."

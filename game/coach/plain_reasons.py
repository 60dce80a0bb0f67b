"""This module gives a beginner one short reason for the best move, with no figures in it.

Each sentence is said only where the odds for these rules and cards bear it out.
"""

from math import inf

from game.coach.chart import Chart
from game.coach.decision import BUST, DEALERS_NATURAL, TIE, Decision, Odds
from game.coach.verdict import DOING, cell_at, standing_chances, tempting_move
from game.engine import insurance
from game.engine.cards import ACE, total_of
from game.engine.settlement import takes_first_bet_only
from game.engine.state import Action
from game.language import mark, tr

# A dealer's card is weak or strong by how often it leads to a bust.
WEAK_FROM, STRONG_UNDER = 1 / 3, 0.28
_NO_SIMPLE_REASON = mark("In the long run, this does better than any other move.")


def plain_reason(decision: Decision, odds: Odds, chart: Chart | None = None) -> str:
    if odds.dealer is None:
        return _on_insurance(odds)
    usual = chart.move(cell_at(decision), decision.legal) if chart else odds.best
    if odds.values[odds.best] - odds.values.get(usual, inf) > TIE:
        if any(decision.discards):
            return tr("The cards already gone make this better than the usual move.")
        return tr("With these very cards, this is better than the usual move.")
    if odds.best is Action.SURRENDER:
        return tr("This hand loses so often that it is better to save half your bet.")
    reasons = {
        Action.HIT: _on_hitting,
        Action.STAND: _on_standing,
        Action.DOUBLE: _on_doubling,
        Action.SPLIT: _on_splitting,
    }
    return reasons[odds.best](decision, odds) or tr(_NO_SIMPLE_REASON)


def better_move(best: Action, reason: str) -> str:
    return tr("{doing} was better. {reason}", doing=DOING[best], reason=reason)


def _dealer_busts(odds: Odds) -> float:
    return (odds.dealer or {}).get(BUST, 0)


def _is_weak(decision: Decision, odds: Odds) -> bool:
    return 2 <= decision.upcard <= 6 and _dealer_busts(odds) >= WEAK_FROM


def _is_strong(decision: Decision, odds: Odds) -> bool:
    return not 2 <= decision.upcard <= 6 and _dealer_busts(odds) < STRONG_UNDER


def _on_insurance(odds: Odds) -> str:
    if odds.best is Action.INSURE:
        return tr("So many tens are left that insurance pays this time.")
    if insurance.expected_gain(odds.natural) > TIE:
        return tr("Keep your chips, since this hand may need them.")
    return tr("The dealer has blackjack too seldom for insurance to pay.")


def _on_hitting(decision: Decision, odds: Odds) -> str:
    rules = decision.rules
    total = total_of(decision.hand, rules.soft_aces)
    if len(decision.hand) + 1 == rules.charlie:
        return tr("{cards} cards win here, and you need just one more.", cards=rules.charlie)
    if tempting_move(decision, odds):
        if (odds.dealer or {}).get(DEALERS_NATURAL) and not takes_first_bet_only(rules):
            return tr("The dealer may yet make blackjack, so do not add to your bet.")
        return tr("Against this card, your hand is not worth a second bet.")
    if odds.bust <= TIE:
        if total.soft:
            return tr("Your hand is soft: the ace can count as 1, so a card cannot bust you.")
        return tr("One more card cannot bust you.")
    if standing_chances(decision, odds)[1] <= 0.5:
        return ""
    if _is_strong(decision, odds) and decision.upcard == ACE:
        return tr(
            "The dealer's ace is strong, so {points} will probably lose if you stand.",
            points=total.points,
        )
    if _is_strong(decision, odds):
        return tr(
            "The dealer's {upcard} is strong, so {points} will probably lose if you stand.",
            upcard=decision.upcard,
            points=total.points,
        )
    if odds.bust < 0.5:
        return tr("Most cards will not bust you, and {points} usually loses.", points=total.points)
    return tr("{points} usually loses, so a card is worth the risk.", points=total.points)


def _on_standing(decision: Decision, odds: Odds) -> str:
    points = total_of(decision.hand, decision.rules.soft_aces).points
    wins, loses = standing_chances(decision, odds)
    if wins > loses:
        return tr("{points} wins more often than it loses here, so keep it.", points=points)
    if odds.bust > TIE and _is_weak(decision, odds):
        return tr(
            "The dealer's {upcard} is weak, so do not risk a bust yourself.", upcard=decision.upcard
        )
    return (
        tr("Most cards would bust you, so keep your {points}.", points=points)
        if odds.bust > 0.5
        else ""
    )


def _on_doubling(decision: Decision, odds: Odds) -> str:
    if odds.values[Action.DOUBLE] <= 0:
        return ""
    if odds.strong > 0.5:
        return tr("One card will probably give you a strong hand, so bet more.")
    if _is_weak(decision, odds):
        return tr(
            "The dealer's {upcard} is weak, so bet more while you can.", upcard=decision.upcard
        )
    return tr("With one more card you are the favourite, so bet more.")


def _on_splitting(decision: Decision, odds: Odds) -> str:
    if decision.hand[0] == ACE and decision.rules.soft_aces:
        return tr("Each ace can start a strong hand of its own.")
    if decision.hand[0] == 8 and odds.values[Action.STAND] < 0:
        return tr("16 is a poor hand, and two eights do better apart.")
    if _is_weak(decision, odds):
        return tr(
            "The dealer's {upcard} is weak, so play two hands against it.", upcard=decision.upcard
        )
    return tr("These two cards do better apart than together.")

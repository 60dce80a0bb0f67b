"""This module explains a word that a new player meets, or the rule behind a result that looks odd."""

from game.engine.cards import total_of, values_of
from game.engine.state import Outcome, Phase, total
from game.engine.view import View
from game.language import tr, trn

_FIRST_HANDS, _FIRST_PUSHES = 20, 2  # of a game, after which its words go unexplained


def rule_note(view: View) -> str:
    """Return a sentence about the round on the table, or "" if it needs none."""
    view = view.own_part
    if view.is_settled:
        return _on_an_odd_result(view) or _on_side_bets(view) or _on_a_push(view)
    if view.phase is not Phase.PLAYING or view.tally.hands >= _FIRST_HANDS:
        return ""
    is_soft = total(view.rules, view.hand_in_play.cards).soft
    return tr("Soft means that your ace counts as 11, and can still become 1.") if is_soft else ""


def _on_an_odd_result(view: View) -> str:
    rules = view.rules
    outcomes = {hand.outcome for hand in view.hands}
    dealer = total(rules, view.dealer_showing)
    notes = []
    for cards in (view.dealer_showing, *(hand.cards for hand in view.hands)):
        if total(rules, cards).bust and not total_of(values_of(cards), soft_aces=True).bust:
            notes = [tr("At this table an ace always counts 11.")]
    if Outcome.BOTH_BUST in outcomes:
        notes.append(tr("Here it is a push, a tie, when you both bust."))
    elif len(view.dealer_showing) > 2 and dealer.points < rules.dealer_stands_on:
        notes.append(tr("Here the dealer draws one card at most."))
    dealt_21 = (
        len(hand.cards) == 2 and total(rules, hand.cards).points == 21 for hand in view.hands
    )
    if rules.naturals == "none" and any(dealt_21) and Outcome.TIE in outcomes:
        notes.append(tr("Here a blackjack is an ordinary 21."))
    return " ".join(notes)


def _on_side_bets(view: View) -> str:
    """Name what lost side bets took, since it is part of the round's result and has left the felt."""
    lost = [side.bet for side in view.side_bets if side.net is not None and side.net < 0]
    if not lost:
        return ""
    return trn(
        "That includes {amount:,} lost on a side bet.",
        "That includes {amount:,} lost on side bets.",
        len(lost),
        amount=sum(lost),
    )


def _on_a_push(view: View) -> str:
    if not view.lone_hand or view.lone_hand.sign or view.tally.pushes > _FIRST_PUSHES:
        return ""
    return (
        tr("A push is a tie: you keep your bet.") if view.rules.betting else tr("A push is a tie.")
    )

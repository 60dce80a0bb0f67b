"""This module puts a match's hands and result into words."""

from decimal import Decimal

from game.engine.cards import Total
from game.engine.state import Action, TableState, total
from game.ui.wording import numbers

MEDAL_RULE = (
    "The medal is for your decisions alone: gold for 12 "
    "hands without a slip, silver for 11, bronze for 9."
)
_PAST_TENSES = {
    Action.HIT: "hit",
    Action.STAND: "stood",
    Action.DOUBLE: "doubled",
    Action.SPLIT: "split",
    Action.SURRENDER: "surrendered",
    Action.INSURE: "insured",
}
_SQUARES = {"+": "🟩", "x": "🟥", "?": "🟦", ".": "⬜"}


def moves_made(moves: tuple[Action, ...]) -> str:
    """Return the moves in the past tense, as in "hit and stood"."""
    if Action.SPLIT in moves:  # what each hand then did would only confuse
        moves = moves[: moves.index(Action.SPLIT) + 1]
    done = list(dict.fromkeys(_PAST_TENSES[move] for move in moves if move in _PAST_TENSES))
    return (
        f"{', '.join(done[:-1])} and {done[-1]}"
        if len(done) > 1
        else "".join(done) or "had no move"
    )


def ending(finished: TableState) -> str:
    """Return the final totals of a round, as in "19; dealer 20"."""
    rules = finished.rules
    dealer = total(rules, finished.dealer)
    own = [total(rules, hand.cards) for hand in finished.hands]
    if len(own) == 1 and own[0].bust:
        return "bust"
    return f"{', '.join(map(_total_in_words, own))}; dealer {_total_in_words(dealer)}"


def _total_in_words(hand: Total) -> str:
    return "bust" if hand.bust else str(hand.points)


def against(rival: str, lead: Decimal | float) -> str:
    margin = numbers.chips(Decimal(f"{abs(lead):g}"))
    return (
        f"You beat {rival} by {margin}"
        if lead > 0
        else f"{rival} won by {margin}"
        if lead
        else f"Level with {rival}"
    )


def to_share(day: str, medal: str, marks: str, rival: str, lead: float) -> str:
    """Return a line about the daily match to share with others. It names no card and no move."""
    outcome = f"beat {rival}" if lead > 0 else f"lost to {rival}" if lead else f"level with {rival}"
    return (
        f"Blackjack daily {day} {''.join(_SQUARES[mark] for mark in marks)} "
        f"{medal.title() or 'No medal'}, {outcome}"
    )

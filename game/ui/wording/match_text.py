"""The words for a match."""

from decimal import Decimal

from game.engine.state import Action, TableState, total
from game.ui.wording import numbers

MEDAL_RULE = (
    "The medal is for your decisions alone: gold for 12 "
    "hands without a slip, silver for 11, bronze for 9."
)
_DONE = {
    Action.HIT: "hit",
    Action.STAND: "stood",
    Action.DOUBLE: "doubled",
    Action.SPLIT: "split",
    Action.SURRENDER: "surrendered",
    Action.INSURE: "insured",
}
_SQUARES = {"+": "🟩", "x": "🟥", "?": "🟦", ".": "⬜"}


def deeds(moves: tuple[Action, ...]) -> str:
    """ "hit and stood"."""
    if Action.SPLIT in moves:  # what each hand then did would only confuse
        moves = moves[: moves.index(Action.SPLIT) + 1]
    done = list(dict.fromkeys(_DONE[move] for move in moves if move in _DONE))
    return (
        f"{', '.join(done[:-1])} and {done[-1]}"
        if len(done) > 1
        else "".join(done) or "had no move"
    )


def ending(finished: TableState) -> str:
    """ "19; dealer 20"."""
    rules = finished.rules
    totals = [
        total(rules, cards) for cards in (finished.dealer, *(hand.cards for hand in finished.hands))
    ]
    dealer, *own = ("bust" if each.bust else str(each.points) for each in totals)
    return "bust" if own == ["bust"] else f"{', '.join(own)}; dealer {dealer}"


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
    """It names no card and no move."""
    outcome = f"beat {rival}" if lead > 0 else f"lost to {rival}" if lead else f"level with {rival}"
    return (
        f"Blackjack daily {day} {''.join(_SQUARES[mark] for mark in marks)} "
        f"{medal.title() or 'No medal'}, {outcome}"
    )

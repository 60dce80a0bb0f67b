"""This module puts a match's hands and result into words."""

from decimal import Decimal

from game.coach.chart import Cell
from game.engine.state import Action
from game.language import Texts, mark, tr, trn
from game.storage.history.records import PlayedRound
from game.storage.progress import Result
from game.ui.wording import numbers

MEDAL_RULE = mark("Play 9 hands right for a bronze medal, 11 for silver and all 12 for gold.")
MEDAL_NAMES = Texts(
    {
        "": mark("No medal"),
        "bronze": mark("Bronze medal"),
        "silver": mark("Silver medal"),
        "gold": mark("Gold medal"),
    }
)
MARKS_IN_WORDS = Texts(
    {
        "+": mark("Right"),
        "x": mark("A mistake"),
        "?": mark("With a hint"),
        ".": mark("No move to make"),
    }
)
# Each is what a rival did, and then what the player did.
_MOVES_MADE = {
    Action.HIT: (mark("{who} hit"), mark("You hit")),
    Action.STAND: (mark("{who} stood"), mark("You stood")),
    Action.DOUBLE: (mark("{who} doubled"), mark("You doubled")),
    Action.SPLIT: (mark("{who} split"), mark("You split")),
    Action.SURRENDER: (mark("{who} surrendered"), mark("You surrendered")),
    Action.INSURE: (mark("{who} insured"), mark("You insured")),
    Action.DECLINE: (mark("{who} declined insurance"), mark("You declined insurance")),
}
_LATER_MOVES_MADE = {
    Action.HIT: (mark("{who} hit on {total}"), mark("You hit on {total}")),
    Action.STAND: (mark("{who} stood on {total}"), mark("You stood on {total}")),
}
_SQUARES = {"+": "🟩", "x": "🟥", "?": "🟦", ".": "⬜"}


def telling_move(rival: str | None, played: PlayedRound) -> str:
    """Return the move that says most about how a hand was played: a mistake, or else the first.

    With no rival, it is the player's own.
    """
    mistakes = [move for move in played.moves if move.mistake]
    plays = [move for move in played.moves if move.action is not Action.DECLINE]
    move = next(iter(mistakes or plays or played.moves), None)
    if move is None:
        return tr("{who} had no move", who=rival) if rival else tr("You had no move")
    is_later = len(move.cards) > 2 and move.action in _LATER_MOVES_MADE
    theirs, yours = (_LATER_MOVES_MADE if is_later else _MOVES_MADE)[move.action]
    return tr(theirs if rival else yours, who=rival, total=Cell(*move.cell).number)


def verdict(rival: str, result: Result) -> str:
    """Say who won. A result from when matches were won on chips says that it was."""
    if result.rivals_right is None:
        return (
            tr("You beat {rival} on chips", rival=rival)
            if result.is_won
            else trn("{n} hand right", "{n} hands right", result.right)
        )
    if result.right == result.rivals_right:
        return tr("You matched {rival}, and win", rival=rival)
    return tr("You beat {rival}", rival=rival) if result.is_won else tr("{rival} wins", rival=rival)


def score(rival: str, result: Result) -> str:
    if result.rivals_right is None:
        return verdict(rival, result)
    return tr(
        "You {yours}, {rival} {theirs}", yours=result.right, rival=rival, theirs=result.rivals_right
    )


def luck(rival: str, yours: Decimal, theirs: Decimal) -> str:
    return tr(
        "Chips are mostly luck, and do not count: you {yours}, {rival} {theirs}",
        yours=numbers.signed(yours),
        rival=rival,
        theirs=numbers.signed(theirs),
    )


def to_share(day: str, rival: str, result: Result) -> str:
    """Return a line about the daily match to share with others. It names no card and no move."""
    squares = "".join(_SQUARES[each] for each in result.marks)
    title = tr("Blackjack daily {day}", day=day)
    return f"{title} {squares} {MEDAL_NAMES[result.medal]}. {score(rival, result)}"

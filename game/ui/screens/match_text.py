"""This module puts a match's hands and result into words."""

from decimal import Decimal

from game.coach.chart import Cell
from game.engine.state import Action
from game.storage.history.records import PlayedRound
from game.storage.progress import Result
from game.ui.wording import numbers

MEDAL_RULE = "Play 9 hands right for a bronze medal, 11 for silver and all 12 for gold."
MEDAL_NAMES = {
    "": "No medal",
    "bronze": "Bronze medal",
    "silver": "Silver medal",
    "gold": "Gold medal",
}
MARKS_IN_WORDS = {"+": "Right", "x": "A mistake", "?": "With a hint", ".": "No move to make"}
_PAST_TENSES = {
    Action.HIT: "hit",
    Action.STAND: "stood",
    Action.DOUBLE: "doubled",
    Action.SPLIT: "split",
    Action.SURRENDER: "surrendered",
    Action.INSURE: "insured",
    Action.DECLINE: "declined insurance",
}
_SQUARES = {"+": "🟩", "x": "🟥", "?": "🟦", ".": "⬜"}


def telling_move(who: str, played: PlayedRound) -> str:
    """Return the move that says most about how a hand was played: a mistake, or else the first."""
    mistakes = [move for move in played.moves if move.mistake]
    plays = [move for move in played.moves if move.action is not Action.DECLINE]
    move = next(iter(mistakes or plays or played.moves), None)
    if move is None:
        return f"{who} had no move"
    did = f"{who} {_PAST_TENSES[move.action]}"
    is_later = len(move.cards) > 2 and move.action in (Action.HIT, Action.STAND)
    return f"{did} on {Cell(*move.cell).number}" if is_later else did


def verdict(rival: str, result: Result) -> str:
    """Say who won. A result from when matches were won on chips says that it was."""
    if result.rivals_right is None:
        return f"You beat {rival} on chips" if result.is_won else f"{result.right} hands right"
    if result.right == result.rivals_right:
        return f"You matched {rival}, and win"
    return f"You beat {rival}" if result.is_won else f"{rival} wins"


def score(rival: str, result: Result) -> str:
    if result.rivals_right is None:
        return verdict(rival, result)
    return f"You {result.right}, {rival} {result.rivals_right}"


def luck(rival: str, yours: Decimal, theirs: Decimal) -> str:
    return (
        f"Chips are mostly luck, and do not count: you {numbers.signed(yours)}, "
        f"{rival} {numbers.signed(theirs)}"
    )


def to_share(day: str, rival: str, result: Result) -> str:
    """Return a line about the daily match to share with others. It names no card and no move."""
    squares = "".join(_SQUARES[mark] for mark in result.marks)
    return f"Blackjack daily {day} {squares} {MEDAL_NAMES[result.medal]}. {score(rival, result)}"

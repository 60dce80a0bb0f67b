"""This module finds the wrong counts, bets and plays of a counted game, and what each cost."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from game.storage.history.records import Entry, PlayedMove, PlayedRound


class Slip(NamedTuple):
    kind: Literal["count", "bet", "play"]
    entry: Entry
    cost: float  # in chips, on average
    move: PlayedMove | None = None


class Debrief(NamedTuple):
    last: Entry | None  # the game's last counted round
    rounds: int
    slips: list[Slip]  # in the order in which they were made


def debrief_of(entries: Iterable[Entry]) -> Debrief:
    last, rounds, slips = None, 0, list[Slip]()
    for last in entries:
        rounds += 1
        slips += _slips_in(last)
    return Debrief(last, rounds, slips)


def _slips_in(entry: Entry) -> Iterator[Slip]:
    played = entry.played
    if not (counted := played.counted):
        return
    if counted.knew_the_count is False:
        yield Slip("count", entry, _cost_of_staking(counted.misled_stake, played))
    if counted.right_bets and not counted.accepts(played.bets):
        yield Slip("bet", entry, _cost_of_staking(sum(played.bets), played))
    for move in played.moves:
        if move.mistake:
            yield Slip("play", entry, move.cost * played.stake_of(move), move)


def _cost_of_staking(stake: int | None, played: PlayedRound) -> float:
    """Return the average that a stake gives up against the ramp's. One that only adds risk costs 0."""
    counted = played.counted
    if stake is None or not (counted and counted.right_bets):
        return 0
    return max(
        0, (counted.right_stake(len(played.bets)) - stake) * (played.advantage - played.edge)
    )

"""This module ranks a tournament's players, and says who plays the next hand and in what order."""

from dataclasses import replace
from decimal import Decimal

from game.engine.rules import DEFAULT_RULES
from game.engine.state import SEATS
from game.storage.tournaments import Game

RULES = replace(DEFAULT_RULES, min_bet=10, max_bet=500, starting_chips=1000)
HANDS = 12
MOST_EXTRA_HANDS = 3


def places(game: Game) -> int:
    """Return how many of the top places matter, because they win or go on."""
    return 2 if game.stage in ("heat", "semi-final") else 1


def chips_by_hand(game: Game) -> list[tuple[Decimal, ...]]:
    """Return everyone's chips at the start, and after each hand."""
    return [(Decimal(RULES.starting_chips),) * len(game.entrants), *game.history]


def seat_of(game: Game, player: int) -> int:
    return game.state.seats.index(player)


def is_out(game: Game, player: int) -> bool:
    return chips_by_hand(game)[: HANDS + 1][-1][player] < RULES.min_bet


def _merit(game: Game, player: int) -> tuple[Decimal | int, ...]:
    """Return a key by which a better place sorts higher. Extra hands only break ties."""
    chips = [row[player] for row in chips_by_hand(game)]
    if is_out(game, player):
        hand = next(hand for hand, held in enumerate(chips) if held < RULES.min_bet)
        return 0, hand, chips[hand - 1]
    return 1, *chips[min(HANDS, len(game.history)) :]


def from_the_marker(game: Game, players: list[int]) -> list[int]:
    return sorted(players, key=lambda player: (seat_of(game, player) - game.marker) % SEATS)


def ranking(game: Game) -> list[int]:
    """Return the players from first to last. A tie goes to the one nearer the marker."""
    players = from_the_marker(game, list(range(len(game.entrants))))
    return sorted(players, key=lambda player: _merit(game, player), reverse=True)


def playing(game: Game) -> list[int]:
    """Return who plays the next hand, in order from the marker, or nobody if it is all over."""
    left = [player for player in ranking(game) if not is_out(game, player)]
    cut = places(game)
    if len(left) <= cut or all(game.entrants[player].rival for player in left):
        return []
    if len(game.history) < HANDS:
        return from_the_marker(game, left)
    at_the_cut = _merit(game, left[cut - 1])
    can_play_on = len(game.history) < HANDS + MOST_EXTRA_HANDS and at_the_cut[-1] >= RULES.min_bet
    if at_the_cut != _merit(game, left[cut]) or not can_play_on:
        return []
    return from_the_marker(game, [player for player in left if _merit(game, player) == at_the_cut])


def places_at_stake(game: Game) -> int:
    """Return how many places those who play the next hand are playing for."""
    return places(game) - min(map(ranking(game).index, playing(game)))


def next_marker(game: Game) -> int:
    """Return the seat to which the marker moves: the next one whose player is in the coming hand."""
    seats = [seat_of(game, player) for player in playing(game)]
    return min(seats, key=lambda seat: (seat - game.marker - 1) % SEATS)

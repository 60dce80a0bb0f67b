"""This module works out the exact worth of a side bet, by counting the ways to be dealt each outcome."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import comb, prod

from game.engine.cards import DECK, RANKS, SUITS, Card, parse_cards
from game.engine.rules import Rules
from game.engine.side_bets import KINDS, RED, STRAIGHTS, Kind, Made, pay_table

_Left = Counter[str]  # how many of each card


def side_bet_gain(rules: Rules, bet: str, seen: str = "") -> float:
    """Return the expected gain of one chip on "pairs" or "poker", once the `seen` cards are gone.

    A bet that the table does not offer, or cards that are impossible, raise ValueError.
    """
    kind = next((kind for kind in KINDS if kind == bet), None)
    if kind is None:
        raise ValueError(f'a side bet is "pairs" or "poker", not {bet!r:.30}')
    return _gain(rules, kind, parse_cards(seen))


def next_gain(rules: Rules, kind: Kind, seen: Sequence[Card]) -> float:
    """Return the expected gain at the next deal. A shoe too short for it takes its discards back."""
    is_too_short = len(DECK) * rules.decks - len(seen) < 3
    return _gain(rules, kind, () if is_too_short else seen)


def _gain(rules: Rules, kind: Kind, seen: Iterable[Card]) -> float:
    if not (pays := pay_table(rules, kind)):
        raise ValueError(f"this table does not offer the {kind} bet")
    left: _Left = Counter(DECK * rules.decks)
    left.subtract(seen)
    if overdrawn := [card for card, count in left.items() if count < 0]:
        raise ValueError(f"{overdrawn[0]} is named more often than the shoe holds it")
    deals = comb(left.total(), 2 if kind == "pairs" else 3)
    if not deals:
        raise ValueError("too few cards are left to deal")
    ways = _ways_to_pair(left) if kind == "pairs" else _ways_to_a_poker_hand(left)
    return sum(ways[made] * (odds + 1) for made, odds in pays.items()) / deals - 1


def _of_rank(left: _Left, rank: str, suits: Iterable[str] = SUITS) -> int:
    return sum(left[rank + suit] for suit in suits)


def _ways_to_pair(left: _Left) -> dict[Made, int]:
    colours = (RED, set(SUITS) - set(RED))
    of_a_suit = sum(comb(count, 2) for count in left.values())
    of_a_colour = sum(comb(_of_rank(left, rank, suits), 2) for rank in RANKS for suits in colours)
    of_any = sum(comb(_of_rank(left, rank), 2) for rank in RANKS)
    return {
        Made.ONE_SUIT: of_a_suit,
        Made.ONE_COLOUR: of_a_colour - of_a_suit,
        Made.TWO_COLOURS: of_any - of_a_colour,
    }


def _ways_to_a_poker_hand(left: _Left) -> dict[Made, int]:
    suited_threes = sum(comb(count, 3) for count in left.values())
    threes = sum(comb(_of_rank(left, rank), 3) for rank in RANKS)
    straight_flushes = sum(
        prod(left[rank + suit] for rank in ranks) for ranks in STRAIGHTS for suit in SUITS
    )
    straights = sum(prod(_of_rank(left, rank) for rank in ranks) for ranks in STRAIGHTS)
    flushes = sum(comb(sum(left[rank + suit] for rank in RANKS), 3) for suit in SUITS)
    return {
        Made.SUITED_THREE: suited_threes,
        Made.STRAIGHT_FLUSH: straight_flushes,
        Made.THREE_OF_A_KIND: threes - suited_threes,
        Made.STRAIGHT: straights - straight_flushes,
        Made.FLUSH: flushes - straight_flushes - suited_threes,
    }

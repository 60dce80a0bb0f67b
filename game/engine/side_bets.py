"""This module decides the two side bets, which ride on the person's first two cards."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Literal, get_args

from game.engine.cards import RANKS, Card
from game.engine.rules import Rules

Kind = Literal["pairs", "poker"]
KINDS: tuple[Kind, ...] = get_args(Kind)
RED = "HD"
# An ace is low or high, and never in the middle.
STRAIGHTS = tuple((RANKS + "A")[low : low + 3] for low in range(len(RANKS) - 1))


class Made(StrEnum):
    """These are the cards for which a side bet pays."""

    TWO_COLOURS = auto()
    ONE_COLOUR = auto()
    ONE_SUIT = auto()
    FLUSH = auto()
    STRAIGHT = auto()
    THREE_OF_A_KIND = auto()
    STRAIGHT_FLUSH = auto()
    SUITED_THREE = auto()


_IN_THE_PAY_TABLE: dict[Kind, tuple[Made, ...]] = {
    "pairs": (Made.TWO_COLOURS, Made.ONE_COLOUR, Made.ONE_SUIT),
    "poker": (
        *(Made.FLUSH, Made.STRAIGHT, Made.THREE_OF_A_KIND),
        *(Made.STRAIGHT_FLUSH, Made.SUITED_THREE),
    ),
}


def pay_table(rules: Rules, kind: Kind) -> dict[Made, int]:
    """Return what each outcome pays to 1. It is empty where the bet is not offered."""
    pays = rules.pairs_pays if kind == "pairs" else rules.poker_pays
    if pays == "none" or not rules.betting:
        return {}
    return dict(zip(_IN_THE_PAY_TABLE[kind], map(int, pays.split("/")), strict=True))


def offered(rules: Rules) -> tuple[Kind, ...]:
    return tuple(kind for kind in KINDS if pay_table(rules, kind))


def made_by(kind: Kind, hand: Sequence[Card], upcard: Card) -> Made | None:
    """Return the best outcome that two cards and the dealer's upcard make, or None if they lose."""
    return _pair_in(*hand) if kind == "pairs" else _poker_hand_in((*hand, upcard))


def _pair_in(first: Card, second: Card) -> Made | None:
    if first.rank != second.rank:
        return None
    if first.suit == second.suit:
        return Made.ONE_SUIT
    return Made.ONE_COLOUR if (first.suit in RED) == (second.suit in RED) else Made.TWO_COLOURS


def _poker_hand_in(cards: Sequence[Card]) -> Made | None:
    ranks = {card.rank for card in cards}
    is_flush = len({card.suit for card in cards}) == 1
    if len(ranks) == 1:
        return Made.SUITED_THREE if is_flush else Made.THREE_OF_A_KIND
    if any(ranks == set(straight) for straight in STRAIGHTS):
        return Made.STRAIGHT_FLUSH if is_flush else Made.STRAIGHT
    return Made.FLUSH if is_flush else None

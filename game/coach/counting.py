"""The Hi-Lo count of the cards seen since the shuffle."""

from functools import lru_cache

from game.engine.cards import Card
from game.engine.view import View


def running_count(view: View) -> int:
    return _count(view.discards) + _count(view.face_up)


@lru_cache(maxsize=4)  # every frame asks
def _count(cards: tuple[Card, ...]) -> int:
    values = [card.value for card in cards]
    return sum(1 if 2 <= value <= 6 else 0 if 7 <= value <= 9 else -1 for value in values)


def true_count(view: View) -> float:
    """The running count for each deck of unseen cards."""
    unseen = view.cards_left + view.dealer.count(None)
    return running_count(view) * 52 / max(unseen, 1)

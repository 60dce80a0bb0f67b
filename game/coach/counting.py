"""The Hi-Lo count of the cards seen since the shuffle."""

from game.engine.view import View


def running_count(view: View) -> int:
    values = [card.value for card in view.discards + view.face_up]
    return sum(1 if 2 <= value <= 6 else 0 if 7 <= value <= 9 else -1 for value in values)


def true_count(view: View) -> float:
    """The running count for each deck of unseen cards."""
    unseen = view.cards_left + view.dealer.count(None)
    return running_count(view) * 52 / max(unseen, 1)

"""This module says how version 1 of the matches' file drew each hand's first cards.

It serves one migration, and so it never changes.
"""

from hashlib import sha256

_ROOMS = {
    "stiff-hands": "T2/7 93/7 84/8 75/8 T2/9 T3/7 94/7 85/8 T4/7 T3/9 T3/5 T5/6 96/4 T4/5",
    "doubling": "65/6 74/5 83/4 92/3 65/7 74/2 64/6 73/5 82/4 64/3 54/6 63/5 54/9 64/T",
    "soft-hands": "A2/5 A2/6 A3/5 A3/6 A4/4 A4/6 A5/5 A5/6 A6/4 A6/8 A6/9 A7/6 A7/9 A7/7 A8/9",
    "pairs": "TT/2 TT/6 TT/7 TT/8 TT/9 55/4 55/7 55/9 88/6 88/9 AA/5 99/7 44/9 77/4",
    "surrender": "T6/T 97/9 T5/T T6/A TT/A T9/A 65/A T2/A T7/7 T3/6 T2/7 T4/5 T3/8 98/6",
    "aces-high": "T7/2 98/3 T7/4 98/5 A6/6 T7/6 98/7 T6/2 97/3 T6/4 A5/5 T2/8 T3/T 84/9",
    "no-hole-card": "65/A 74/T 83/A 64/A 73/T 82/A 54/T 63/A 53/T 62/9 88/T 88/A 65/6 64/5",
    "charlie": "23/7 23/8 23/9 24/7 24/8 24/9 A2/7 A2/8 A2/9 A3/8 A3/7 25/7 22/8 22/9",
    "close-calls": (
        "T2/2 T2/3 93/4 A7/2 A7/9 A7/T 99/7 99/9 54/2 54/3 65/A 44/5 T5/T A8/6 66/2 A4/4 77/7 T3/2"
    ),
}
_WITH_CARDS_GONE = {
    "22233344445555566666": "T6/T T5/T T2/2 T2/3 53/5 54/7 64/T 53/6",
    "9999TTTTTTTTTTTTTTTT": "T3/2 T2/4 T2/5 T2/6 65/T 54/3 T3/3",
}
_DAILY_HANDS = "T2 T3 T4 T5 T6 97 54 64 65 A2 A4 A6 A7 22 44 55 66 77 88 99 TT AA"


def _pool(name: str) -> list[str]:
    if name in _ROOMS:
        return [f"{start}/" for start in _ROOMS[name].split()]
    if name == "cards-gone":
        return [
            f"{start}/{gone}" for gone, some in _WITH_CARDS_GONE.items() for start in some.split()
        ]
    return [f"{hand}/{upcard}/" for hand in _DAILY_HANDS.split() for upcard in "23456789TA"]


def drawn_for(name: str, seed: str) -> list[str]:
    """Return the twelve starts that a seed gave in a room, or on a day."""
    pool = _pool(name)
    order = sorted(range(len(pool)), key=lambda n: sha256(f"{seed}/starts/{n}".encode()).digest())
    return [pool[number] for number in order[:12]]

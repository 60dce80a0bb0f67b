"""This module defines the terms of each match: the tour's rooms, and each date's match."""

from dataclasses import replace
from datetime import date
from typing import Any, NamedTuple

from game import dates
from game.engine.rules import BUILT_IN, Rules, without_side_bets
from game.language import mark, tr
from game.matches import rivals
from game.matches.rivals import Rival

HANDS = 12
BET = 10
FIRST_DAY = date(2000, 1, 1)  # the earliest day with a daily match


class Contest(NamedTuple):
    id: str
    marked_title: str
    felt: str
    rules: Rules
    rival: Rival
    marked_idea: str
    # Each is two cards and an upcard, as in "T6/9", and perhaps the cards gone, as in "T6/9/55".
    starts: tuple[str, ...]
    look_alikes: tuple[str, ...]  # starts to which the idea does not apply; a daily has none
    day: date | None = None

    @property
    def title(self) -> str:
        if not self.day:
            return tr(self.marked_title)
        return tr(self.marked_title, day=self.day.day, month=dates.month(self.day))

    @property
    def idea(self) -> str:
        return tr(self.marked_idea)


def _rules(table: str = "casino", **changes: Any) -> Rules:
    return replace(
        without_side_bets(BUILT_IN[table]),
        starting_chips=1000,
        min_bet=BET,
        max_bet=BET,
        penetration=90,
        **changes,
    )


def _starts(text: str, gone: str = "") -> tuple[str, ...]:
    return tuple(f"{start}/{gone}" for start in text.split())


_PLAIN: dict[str, Any] = {"surrender": False, "insurance": False}
_LOW_GONE = "22233344445555566666"
_TENS_GONE = "9" * 4 + "T" * 16
ROOMS = (
    Contest(
        "stiff-hands",
        mark("The Tea Room"),
        "forest",
        _rules(**_PLAIN, double="none", max_hands=1),
        rivals.MABEL,
        (
            mark(
                "A hand of 12 to 16 is called stiff: one card can bust it. Hit it when "
                "the dealer shows 7 or more. Against 2 to 6, stand and let the dealer bust."
            )
        ),
        _starts("T2/7 93/7 84/8 75/8 T2/9 T3/7 94/7 85/8 T4/7 T3/9"),
        _starts("T3/5 T5/6 96/4 T4/5 T3/4 T6/3 94/6 T4/2 85/3"),
    ),
    Contest(
        "doubling",
        mark("The Back Room"),
        "green",
        _rules(**_PLAIN, max_hands=1),
        rivals.GUS,
        (
            mark(
                "Double when one card is likely to put you ahead: 11 against "
                "all but an ace, 10 against 2 to 9, and 9 against 3 to 6."
            )
        ),
        _starts("65/6 74/5 83/4 92/3 65/7 74/2 64/6 73/5 82/4 64/3 54/6 63/5"),
        _starts("54/9 64/T 63/8 54/7 73/T 53/6 62/5 82/A 72/T"),
    ),
    Contest(
        "soft-hands",
        mark("The Velvet Lounge"),
        "plum",
        _rules(**_PLAIN, max_hands=1, hits_soft_17=True),
        rivals.VIVIAN,
        (
            mark(
                "A hand with an ace as 11 is called soft: one card cannot bust it. Never "
                "stand on soft 17 or less, and double soft 13 to 18 against a 5 or 6."
            )
        ),
        _starts("A2/5 A2/6 A3/5 A3/6 A4/6 A5/5 A5/6 A6/5 A7/6"),
        _starts("A6/8 A6/9 A2/8 A3/9 A4/7 A5/T A7/7 A8/9 A9/6 A8/7"),
    ),
    Contest(
        "pairs",
        mark("The Ballroom"),
        "navy",
        _rules(**_PLAIN),
        rivals.REX,
        (
            mark(
                "Always split aces and eights. Never split tens or fives. "
                "Split most other pairs when the dealer shows 2 to 6."
            )
        ),
        _starts("88/6 88/7 88/9 AA/5 AA/8 77/4 66/5 99/6 33/5"),
        _starts("TT/2 TT/6 TT/7 TT/8 55/4 55/7 55/9 99/7 44/9 77/9"),
    ),
    Contest(
        "surrender",
        mark("The Counting House"),
        "slate",
        _rules(),
        rivals.PRUDENCE,
        (
            mark(
                "Surrender only the worst hands: 16 against a 9, a ten "
                "or an ace, and 15 against a ten. Never take insurance."
            )
        ),
        _starts("T6/T 97/T T6/9 97/9 T6/A 97/A T5/T 96/T"),
        _starts("T7/7 T3/6 T2/7 T4/5 T3/8 T6/7 T5/8 T4/9 T7/T TT/A T9/A"),
    ),
    Contest(
        "aces-high",
        mark("The Steamer"),
        "red",
        _rules("aces-high"),
        rivals.CAPTAIN,
        (
            mark(
                "Here an ace is always 11, and the dealer draws one card at "
                "most. So stand sooner: on 16 against 2 to 6, and on any 17."
            )
        ),
        _starts("T7/2 98/3 T7/4 98/5 A6/6 T7/6 98/7 T6/2 97/3 T6/4 A5/5"),
        _starts("T2/8 T3/T 84/9 T2/7 93/T 75/8 T3/9 94/8"),
    ),
    Contest(
        "no-hole-card",
        mark("The Mayfair Club"),
        "charcoal",
        _rules("london"),
        rivals.DUKE,
        (
            mark(
                "The dealer's second card comes last, and a blackjack then takes every "
                "bet. So against a ten or an ace, never double, and hit a pair of eights."
            )
        ),
        _starts("65/A 74/T 83/A 92/T 64/A 73/T 82/A 88/T 88/A"),
        _starts("65/6 64/5 74/9 83/8 73/7 92/4 88/9 88/7"),
    ),
    Contest(
        "charlie",
        mark("The Arcade"),
        "rust",
        _rules("five-card", insurance=False),
        rivals.LUCKY,
        (
            mark(
                "Five cards that are not bust always win. With four "
                "cards, hit any soft hand, and any hard total up to 15."
            )
        ),
        _starts("23/7 23/8 23/9 24/7 24/8 24/9 A2/7 A2/8 A2/9 A3/8 A3/7 25/7 22/8 22/9"),
        _starts("T3/5 T4/4 96/6 T7/7 T5/3 98/8 A8/7 T4/6"),
    ),
    Contest(
        "close-calls",
        mark("The Library"),
        "brown",
        _rules("strip"),
        rivals.ADA,
        (
            mark(
                "The hands that even good players miss. Your rival plays "
                "by the chart, so you must get every one right to keep up."
            )
        ),
        _starts("T2/2 T2/3 A7/9 A7/T 54/2 A2/4 44/4 T6/8 77/8"),
        _starts("93/4 T3/2 99/7 99/9 54/3 65/A 44/5 T5/T A8/6 66/2 A4/4 77/7"),
    ),
    Contest(
        "cards-gone",
        mark("The Penthouse"),
        "crimson",
        _rules(**_PLAIN, decks=2),
        rivals.BARON,
        (
            mark(
                "The cards already gone change the play. With low cards gone, stand "
                "and double more. With tens gone, hit more. The chart cannot see that."
            )
        ),
        _starts("T6/T T5/T T2/2 T2/3 53/5 54/7 64/T 53/6", _LOW_GONE)
        + _starts("T3/2 T2/4 T2/5 T2/6 65/T 54/3 T3/3", _TENS_GONE),
        _starts("T3/8 T2/7 T2/8 52/7 65/6", _LOW_GONE)
        + _starts("T6/T T5/9 T3/7 65/5 53/6", _TENS_GONE),
    ),
)

# A date's match never changes, so neither may these three.
_DAILY_TABLES = (
    ("casino", "green"),
    ("london", "slate"),
    ("strip", "teal"),
    ("five-card", "plum"),
    ("downtown", "brown"),
    ("macau", "crimson"),
    ("atlantic-city", "navy"),
    ("amsterdam", "rust"),
    ("single-deck", "olive"),
)
_DAILY_RIVALS = (rivals.MABEL, rivals.GUS, rivals.REX, rivals.PRUDENCE, rivals.CAPTAIN)
_DAILY_STARTS = tuple(
    f"{hand}/{upcard}/"
    for hand in (
        "T2",
        "T3",
        "T4",
        "T5",
        "T6",
        "97",
        "54",
        "64",
        "65",
        "A2",
        "A4",
        "A6",
        "A7",
        "22",
        "44",
        "55",
        "66",
        "77",
        "88",
        "99",
        "TT",
        "AA",
    )
    for upcard in "23456789TA"
)


def daily(day: date) -> Contest:
    table, felt = _DAILY_TABLES[day.toordinal() % len(_DAILY_TABLES)]
    rival = _DAILY_RIVALS[day.toordinal() % len(_DAILY_RIVALS)]
    idea = mark("The same twelve hands for everyone. Your first try is the one that is scored.")
    return Contest(
        day.isoformat(),
        mark("Daily, {day} {month}"),
        felt,
        _rules(table),
        rival,
        idea,
        _DAILY_STARTS,
        (),
        day,
    )


def contest_named(name: str) -> Contest | None:
    try:
        return next((room for room in ROOMS if room.id == name), None) or daily(
            date.fromisoformat(name)
        )
    except ValueError:
        return None

"""This module says what each field of the rules may hold, what it needs, and what it means."""

from collections.abc import Mapping
from typing import NamedTuple

Value = bool | int | str
MOST_CHIPS = 1_000_000
MOST_BET = 1_000_000_000
DEALING, MOVES, CHIPS, ODD = GROUPS = ("Dealing", "Moves", "Chips", "Odd rules")


class Need(NamedTuple):
    """A need names another field, and the values without which this one makes no difference."""

    field: str
    values: tuple[Value, ...]
    why: str

    @property
    def in_a_file(self) -> str:
        return f"{self.field} = {' or '.join(map(spell, self.values))}"


class Field(NamedTuple):
    name: str
    group: str
    label: str
    meaning: str
    values: range | Mapping[Value, str]  # a choice maps each value to its plain words
    needs: tuple[Need, ...] = ()
    off_unless_met: bool = False  # it must be false, and is not merely idle, when a need is unmet
    affects_play: bool = True  # whether it can change the chart or the edge
    zero_means: str = ""

    def unmet(self, values: Mapping[str, Value]) -> Need | None:
        return next((need for need in self.needs if values[need.field] not in need.values), None)

    @property
    def kind(self) -> type:
        return type(next(iter(self.values)))

    def allows(self, value: object) -> bool:
        return type(value) is self.kind and value in self.values

    @property
    def allowed(self) -> str:
        if isinstance(self.values, range):
            return f"a whole number from {self.values[0]:,} to {self.values[-1]:,}"
        *others, last = map(spell, self.values)
        return f"{', '.join(others)} or {last}"


def spell(value: Value) -> str:
    """Return a value as it is written in a rules file."""
    return f'"{value}"' if isinstance(value, str) else str(value).lower()


def _odds(*choices: str) -> dict[Value, str]:
    return {choice: choice.replace(":", " to ") for choice in choices}


_PAIRS_PAYS: dict[Value, str] = {
    "none": "None",
    **{pays: pays for pays in ("6/12/25", "5/10/30", "5/12/25", "5/15/25")},
}
YES_NO: dict[Value, str] = {True: "Yes", False: "No"}
_BETTING = Need("betting", (True,), "This needs a table that plays for chips.")
_SPLITTING = Need("max_hands", (2, 3, 4), "This needs a table that allows splitting.")
_DEALERS_NATURAL = Need(
    "naturals", ("peek", "no_hole"), "Here the dealer has no blackjack to insure."
)
_NO_HOLE = Need("naturals", ("no_hole",), "This needs a table with no hole card.")
_HOLE = Need(
    "naturals", ("peek", "instant", "none"), "With no hole card, the dealer's first card shows."
)
_SURRENDER = Need("surrender", (True,), "This needs a table that allows surrender.")
_NATURALS = Need("naturals", ("peek", "no_hole", "instant"), "Here a blackjack is an ordinary 21.")

FIELDS = {
    field.name: field
    for field in (
        Field(
            "betting",
            CHIPS,
            "Play for chips",
            "Bet chips on each hand, or else only count wins and pushes.",
            YES_NO,
        ),
        Field(
            "starting_chips",
            CHIPS,
            "Starting chips",
            "The chips of a new game.",
            range(1, MOST_CHIPS + 1),
            needs=(_BETTING,),
            affects_play=False,
        ),
        Field(
            "min_bet",
            CHIPS,
            "Smallest bet",
            "The least that you may bet. The game ends when you cannot pay it.",
            range(1, MOST_BET + 1),
            needs=(_BETTING,),
            affects_play=False,
        ),
        Field(
            "max_bet",
            CHIPS,
            "Largest bet",
            "The most that you may bet; 0 is no limit.",
            range(MOST_BET + 1),
            needs=(_BETTING,),
            affects_play=False,
            zero_means="No limit",
        ),
        Field("decks", DEALING, "Decks", "The number of 52-card decks in the shoe.", range(1, 9)),
        Field(
            "penetration",
            DEALING,
            "Shuffle after",
            "The percent of the shoe dealt before a shuffle; 0 shuffles every round.",
            range(91),
            affects_play=False,
            zero_means="Every round",
        ),
        Field(
            "soft_aces",
            ODD,
            "Aces count",
            "An ace is 1 or 11, whichever is better, or else always 11.",
            {True: "1 or 11", False: "Always 11"},
        ),
        Field(
            "upcard",
            ODD,
            "Dealer's card that shows",
            "Which of the dealer's two cards is face up. It changes no odds.",
            {"first": "First", "second": "Second"},
            needs=(_HOLE,),
            affects_play=False,
        ),
        Field(
            "dealer_stands_on",
            ODD,
            "Dealer stands on",
            "The dealer draws below this total.",
            {16: "16", 17: "17"},
        ),
        Field(
            "hits_soft_17",
            DEALING,
            "Dealer hits soft 17",
            "The dealer also draws on a 17 in which an ace counts 11.",
            YES_NO,
        ),
        Field(
            "dealer_draws_once",
            ODD,
            "Dealer draws one card at most",
            "The dealer stops after one card, whatever the total then is.",
            YES_NO,
        ),
        Field(
            "both_bust_push",
            ODD,
            "Two busts push",
            "The dealer plays on after you bust, and if both bust your bet comes back.",
            YES_NO,
        ),
        Field(
            "naturals",
            DEALING,
            "Blackjacks",
            "The dealer peeks for one, or gets a second card only after you play; or yours is paid at once, "
            "or is an ordinary 21.",
            {
                "peek": "Dealer peeks",
                "no_hole": "No hole card",
                "instant": "Paid at once",
                "none": "Ordinary 21",
            },
        ),
        Field(
            "blackjack_pays",
            CHIPS,
            "Blackjack pays",
            "The profit on a blackjack.",
            _odds("1:2", "1:1", "6:5", "7:5", "3:2", "2:1"),
            needs=(_BETTING, _NATURALS),
        ),
        Field(
            "win_pays",
            ODD,
            "A win pays",
            "The profit on any other win.",
            _odds("1:1", "2:1"),
            needs=(_BETTING,),
        ),
        Field(
            "double",
            MOVES,
            "Double on",
            "The two-card totals on which you may double the bet and take one card.",
            {"any": "Any two", "9-11": "9 to 11", "10-11": "10 or 11", "none": "Never"},
        ),
        Field(
            "double_after_split",
            MOVES,
            "Double after a split",
            "A split hand may double too.",
            YES_NO,
            needs=(_SPLITTING,),
        ),
        Field(
            "max_hands",
            MOVES,
            "Split up to",
            "The most hands at once; 1 is no splitting.",
            range(1, 5),
        ),
        Field(
            "resplit_aces",
            MOVES,
            "Split aces again",
            "A split ace that draws an ace may split again.",
            YES_NO,
            needs=(_SPLITTING,),
        ),
        Field(
            "hit_split_aces",
            MOVES,
            "Hit split aces",
            "A split ace may take more than one card.",
            YES_NO,
            needs=(_SPLITTING,),
        ),
        Field(
            "insurance",
            MOVES,
            "Insurance",
            "A side bet under the dealer's ace. It needs betting, and a dealer whose blackjack counts.",
            YES_NO,
            needs=(_BETTING, _DEALERS_NATURAL),
            off_unless_met=True,
            affects_play=False,
        ),
        Field(
            "surrender",
            MOVES,
            "Surrender",
            "Give up your first two cards for half the bet. It needs betting.",
            YES_NO,
            needs=(_BETTING,),
            off_unless_met=True,
        ),
        Field(
            "surrender_against_ace",
            MOVES,
            "Surrender against an ace",
            "You may surrender when the dealer shows an ace too.",
            YES_NO,
            needs=(_SURRENDER,),
        ),
        Field(
            "original_bets_only",
            DEALING,
            "Original bets only",
            "With no hole card, a dealer's blackjack takes only your first bet, and no doubles or splits.",
            YES_NO,
            needs=(_NO_HOLE,),
        ),
        Field(
            "charlie",
            DEALING,
            "Charlie",
            "A hand of this many cards that is not bust wins; 0 is no such rule.",
            {0: "None", 5: "5 cards", 6: "6 cards", 7: "7 cards"},
        ),
        Field(
            "pairs_pays",
            CHIPS,
            "Pairs side bet",
            "What it pays, to 1, for a pair in two colours, in one colour and in one suit.",
            _PAIRS_PAYS,
            needs=(_BETTING,),
            affects_play=False,
        ),
        Field(
            "poker_pays",
            CHIPS,
            "Poker side bet",
            "What it pays, to 1, for a flush, a straight, three of a kind, a straight flush, and "
            "three of a kind in one suit.",
            {"none": "None", "5/10/30/40/100": "5 to 100", "9/9/9/9/9": "All 9"},
            needs=(_BETTING,),
            affects_play=False,
        ),
    )
}


def in_group(group: str) -> list[str]:
    return [name for name, field in FIELDS.items() if field.group == group]

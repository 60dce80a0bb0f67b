"""Each field of the rules: what it may hold, and what it means in plain words."""

from collections.abc import Mapping
from typing import NamedTuple

Value = bool | int | str
MOST_CHIPS = 1_000_000
MOST_BET = 1_000_000_000


class Field(NamedTuple):
    name: str
    label: str
    meaning: str
    values: range | Mapping[Value, str]  # a choice maps each value to its plain words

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
    """A value as a rules file has it."""
    return f'"{value}"' if isinstance(value, str) else str(value).lower()


def _odds(*choices: str) -> dict[Value, str]:
    return {choice: choice.replace(":", " to ") for choice in choices}


_YES_NO: dict[Value, str] = {True: "Yes", False: "No"}

FIELDS = {
    field.name: field
    for field in (
        Field(
            "betting",
            "Play for chips",
            "Bet chips on each hand, or else only count wins and pushes.",
            _YES_NO,
        ),
        Field(
            "starting_chips", "Starting chips", "The chips of a new game.", range(1, MOST_CHIPS + 1)
        ),
        Field(
            "min_bet",
            "Smallest bet",
            "The least that you may bet. The game ends when you cannot pay it.",
            range(1, MOST_BET + 1),
        ),
        Field(
            "max_bet",
            "Largest bet",
            "The most that you may bet; 0 is no limit.",
            range(MOST_BET + 1),
        ),
        Field("decks", "Decks", "The number of 52-card decks in the shoe.", range(1, 9)),
        Field(
            "penetration",
            "Shuffle after",
            "The percent of the shoe dealt before a shuffle; 0 shuffles every round.",
            range(91),
        ),
        Field(
            "soft_aces",
            "Aces count",
            "An ace is 1 or 11, whichever is better, or else always 11.",
            {True: "1 or 11", False: "Always 11"},
        ),
        Field(
            "upcard",
            "Card that shows",
            "Which of the dealer's two cards is face up. It changes no odds.",
            {"first": "First", "second": "Second"},
        ),
        Field(
            "dealer_stands_on",
            "Stands on",
            "The dealer draws below this total.",
            {16: "16", 17: "17"},
        ),
        Field(
            "hits_soft_17",
            "Hits soft 17",
            "The dealer also draws on a 17 in which an ace counts 11.",
            _YES_NO,
        ),
        Field(
            "dealer_draws_once",
            "Draws one card at most",
            "The dealer stops after one card, whatever the total then is.",
            _YES_NO,
        ),
        Field(
            "both_bust_push",
            "Two busts push",
            "The dealer plays on after you bust, and if both bust your bet comes back.",
            _YES_NO,
        ),
        Field(
            "naturals",
            "Blackjacks",
            "21 on two cards: paid after the dealer peeks, paid at once, or an ordinary 21.",
            {"peek": "Dealer peeks", "instant": "Paid at once", "none": "Ordinary 21"},
        ),
        Field(
            "blackjack_pays",
            "Blackjack pays",
            "The profit on a blackjack.",
            _odds("1:2", "1:1", "6:5", "3:2", "2:1"),
        ),
        Field("win_pays", "A win pays", "The profit on any other win.", _odds("1:1", "2:1")),
        Field(
            "double",
            "Double on",
            "The two-card totals on which you may double the bet and take one card.",
            {"any": "Any two", "9-11": "9 to 11", "10-11": "10 or 11", "none": "Never"},
        ),
        Field(
            "double_after_split", "Double after a split", "A split hand may double too.", _YES_NO
        ),
        Field(
            "max_hands", "Split up to", "The most hands at once; 1 is no splitting.", range(1, 5)
        ),
        Field(
            "resplit_aces",
            "Split aces again",
            "A split ace that draws an ace may split again.",
            _YES_NO,
        ),
        Field(
            "hit_split_aces", "Hit split aces", "A split ace may take more than one card.", _YES_NO
        ),
        Field(
            "insurance",
            "Insurance",
            "A side bet under the dealer's ace. It needs betting, and a dealer who peeks.",
            _YES_NO,
        ),
        Field(
            "surrender",
            "Surrender",
            "Give up your first two cards for half the bet. It needs betting.",
            _YES_NO,
        ),
    )
}

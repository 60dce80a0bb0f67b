"""This module says what each field of the rules may hold, what it needs, and what it means."""

from collections.abc import Mapping
from functools import reduce
from typing import NamedTuple

from game.language import Texts, mark, tr

Value = bool | int | str
MOST_CHIPS = 1_000_000
MOST_BET = 1_000_000_000
DEALING, MOVES, CHIPS, ODD = GROUPS = (
    mark("Dealing"),
    mark("Moves"),
    mark("Chips"),
    mark("Odd rules"),
)


class Need(NamedTuple):
    """A need names another field, and the values without which this one makes no difference."""

    field: str
    values: tuple[Value, ...]
    marked_why: str

    @property
    def why(self) -> str:
        return tr(self.marked_why)

    @property
    def in_a_file(self) -> str:
        return f"{self.field} = {reduce(_either, map(spell, self.values))}"


class Field(NamedTuple):
    name: str
    group: str
    marked_label: str
    marked_meaning: str
    values: range | Mapping[Value, str]  # a choice maps each value to its plain words
    needs: tuple[Need, ...] = ()
    off_unless_met: bool = False  # it must be false, and is not merely idle, when a need is unmet
    affects_play: bool = True  # whether it can change the chart or the edge
    marked_zero: str = ""

    @property
    def label(self) -> str:
        return tr(self.marked_label)

    @property
    def meaning(self) -> str:
        return tr(self.marked_meaning)

    @property
    def zero_means(self) -> str:
        return tr(self.marked_zero)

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
            return tr(
                "a whole number from {low:,} to {high:,}", low=self.values[0], high=self.values[-1]
            )
        *others, last = map(spell, self.values)
        return _either(", ".join(others), last)


def _either(first: str, second: str) -> str:
    return tr("{first} or {second}", first=first, second=second)


def spell(value: Value) -> str:
    """Return a value as it is written in a rules file."""
    return f'"{value}"' if isinstance(value, str) else str(value).lower()


def _odds(*choices: str) -> Mapping[Value, str]:
    return Texts({choice: _ODDS[choice] for choice in choices})


_ODDS: dict[Value, str] = {
    "1:2": mark("1 to 2"),
    "1:1": mark("1 to 1"),
    "6:5": mark("6 to 5"),
    "7:5": mark("7 to 5"),
    "3:2": mark("3 to 2"),
    "2:1": mark("2 to 1"),
}
_PAIRS_PAYS: dict[Value, str] = {
    "none": mark("None"),
    **{pays: pays for pays in ("6/12/25", "5/10/30", "5/12/25", "5/15/25")},
}
YES_NO: Mapping[Value, str] = Texts({True: mark("Yes"), False: mark("No")})
_BETTING = Need("betting", (True,), mark("This needs a table that plays for chips."))
_SPLITTING = Need("max_hands", (2, 3, 4), mark("This needs a table that allows splitting."))
_DEALERS_NATURAL = Need(
    "naturals", ("peek", "no_hole"), mark("Here the dealer has no blackjack to insure.")
)
_NO_HOLE = Need("naturals", ("no_hole",), mark("This needs a table with no hole card."))
_HOLE = Need(
    "naturals",
    ("peek", "instant", "none"),
    mark("With no hole card, the dealer's first card shows."),
)
_SURRENDER = Need("surrender", (True,), mark("This needs a table that allows surrender."))
_NATURALS = Need(
    "naturals", ("peek", "no_hole", "instant"), mark("Here a blackjack is an ordinary 21.")
)

FIELDS = {
    field.name: field
    for field in (
        Field(
            "betting",
            CHIPS,
            mark("Play for chips"),
            mark("Bet chips on each hand, or else only count wins and pushes."),
            YES_NO,
        ),
        Field(
            "starting_chips",
            CHIPS,
            mark("Starting chips"),
            mark("The chips of a new game."),
            range(1, MOST_CHIPS + 1),
            needs=(_BETTING,),
            affects_play=False,
        ),
        Field(
            "min_bet",
            CHIPS,
            mark("Smallest bet"),
            mark("The least that you may bet. The game ends when you cannot pay it."),
            range(1, MOST_BET + 1),
            needs=(_BETTING,),
            affects_play=False,
        ),
        Field(
            "max_bet",
            CHIPS,
            mark("Largest bet"),
            mark("The most that you may bet; 0 is no limit."),
            range(MOST_BET + 1),
            needs=(_BETTING,),
            affects_play=False,
            marked_zero=mark("No limit"),
        ),
        Field(
            "decks",
            DEALING,
            mark("Decks"),
            mark("The number of 52-card decks in the shoe."),
            range(1, 9),
        ),
        Field(
            "penetration",
            DEALING,
            mark("Shuffle after"),
            mark("The percent of the shoe dealt before a shuffle; 0 shuffles every round."),
            range(91),
            affects_play=False,
            marked_zero=mark("Every round"),
        ),
        Field(
            "soft_aces",
            ODD,
            mark("Aces count"),
            mark("An ace is 1 or 11, whichever is better, or else always 11."),
            Texts({True: mark("1 or 11"), False: mark("Always 11")}),
        ),
        Field(
            "upcard",
            ODD,
            mark("Dealer's card that shows"),
            mark("Which of the dealer's two cards is face up. It changes no odds."),
            Texts({"first": mark("First"), "second": mark("Second")}),
            needs=(_HOLE,),
            affects_play=False,
        ),
        Field(
            "dealer_stands_on",
            ODD,
            mark("Dealer stands on"),
            mark("The dealer draws below this total."),
            {16: "16", 17: "17"},
        ),
        Field(
            "hits_soft_17",
            DEALING,
            mark("Dealer hits soft 17"),
            mark("The dealer also draws on a 17 in which an ace counts 11."),
            YES_NO,
        ),
        Field(
            "dealer_draws_once",
            ODD,
            mark("Dealer draws one card at most"),
            mark("The dealer stops after one card, whatever the total then is."),
            YES_NO,
        ),
        Field(
            "both_bust_push",
            ODD,
            mark("Two busts push"),
            mark("The dealer plays on after you bust, and if both bust your bet comes back."),
            YES_NO,
        ),
        Field(
            "naturals",
            DEALING,
            mark("Blackjacks"),
            mark(
                "The dealer peeks for one, or gets a second card only after you play; or yours "
                "is paid at once, or is an ordinary 21."
            ),
            Texts(
                {
                    "peek": mark("Dealer peeks"),
                    "no_hole": mark("No hole card"),
                    "instant": mark("Paid at once"),
                    "none": mark("Ordinary 21"),
                }
            ),
        ),
        Field(
            "blackjack_pays",
            CHIPS,
            mark("Blackjack pays"),
            mark("The profit on a blackjack."),
            Texts(_ODDS),
            needs=(_BETTING, _NATURALS),
        ),
        Field(
            "win_pays",
            ODD,
            mark("A win pays"),
            mark("The profit on any other win."),
            _odds("1:1", "2:1"),
            needs=(_BETTING,),
        ),
        Field(
            "double",
            MOVES,
            mark("Double on"),
            mark("The two-card totals on which you may double the bet and take one card."),
            Texts(
                {
                    "any": mark("Any two"),
                    "9-11": mark("9 to 11"),
                    "10-11": mark("10 or 11"),
                    "none": mark("Never"),
                }
            ),
        ),
        Field(
            "double_after_split",
            MOVES,
            mark("Double after a split"),
            mark("A split hand may double too."),
            YES_NO,
            needs=(_SPLITTING,),
        ),
        Field(
            "max_hands",
            MOVES,
            mark("Split up to"),
            mark("The most hands at once; 1 is no splitting."),
            range(1, 5),
        ),
        Field(
            "resplit_aces",
            MOVES,
            mark("Split aces again"),
            mark("A split ace that draws an ace may split again."),
            YES_NO,
            needs=(_SPLITTING,),
        ),
        Field(
            "hit_split_aces",
            MOVES,
            mark("Hit split aces"),
            mark("A split ace may take more than one card."),
            YES_NO,
            needs=(_SPLITTING,),
        ),
        Field(
            "insurance",
            MOVES,
            mark("Insurance"),
            mark(
                "A side bet under the dealer's ace. It needs betting, and a dealer whose "
                "blackjack counts."
            ),
            YES_NO,
            needs=(_BETTING, _DEALERS_NATURAL),
            off_unless_met=True,
            affects_play=False,
        ),
        Field(
            "surrender",
            MOVES,
            mark("Surrender"),
            mark("Give up your first two cards for half the bet. It needs betting."),
            YES_NO,
            needs=(_BETTING,),
            off_unless_met=True,
        ),
        Field(
            "surrender_against_ace",
            MOVES,
            mark("Surrender against an ace"),
            mark("You may surrender when the dealer shows an ace too."),
            YES_NO,
            needs=(_SURRENDER,),
        ),
        Field(
            "original_bets_only",
            DEALING,
            mark("Original bets only"),
            mark(
                "With no hole card, a dealer's blackjack takes only your first bet, and no "
                "doubles or splits."
            ),
            YES_NO,
            needs=(_NO_HOLE,),
        ),
        Field(
            "charlie",
            DEALING,
            mark("Charlie"),
            mark("A hand of this many cards that is not bust wins; 0 is no such rule."),
            Texts({0: mark("None"), 5: mark("5 cards"), 6: mark("6 cards"), 7: mark("7 cards")}),
        ),
        Field(
            "pairs_pays",
            CHIPS,
            mark("Pairs side bet"),
            mark("What it pays, to 1, for a pair in two colours, in one colour and in one suit."),
            Texts(_PAIRS_PAYS),
            needs=(_BETTING,),
            affects_play=False,
        ),
        Field(
            "poker_pays",
            CHIPS,
            mark("Poker side bet"),
            mark(
                "What it pays, to 1, for a flush, a straight, three of a kind, a straight "
                "flush, and three of a kind in one suit."
            ),
            Texts(
                {
                    "none": mark("None"),
                    "5/10/30/40/100": mark("5 to 100"),
                    "9/9/9/9/9": mark("All 9"),
                }
            ),
            needs=(_BETTING,),
            affects_play=False,
        ),
    )
}


def in_group(group: str) -> list[str]:
    return [name for name, field in FIELDS.items() if field.group == group]

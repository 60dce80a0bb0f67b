"""This module defines the rules of a table, and the game's built-in tables."""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields, replace
from functools import reduce
from types import MappingProxyType

from game.engine.cards import Total
from game.engine.fields import FIELDS, Value
from game.language import tr


@dataclass(frozen=True, kw_only=True)
class Rules:
    """These are a table's rules, which docs/rules.md explains. A bad value raises ValueError.

    A field that is added needs a default, which means "as before".
    """

    betting: bool
    starting_chips: int
    min_bet: int
    max_bet: int
    decks: int
    penetration: int
    soft_aces: bool
    upcard: str
    dealer_stands_on: int
    hits_soft_17: bool
    dealer_draws_once: bool
    both_bust_push: bool
    naturals: str
    blackjack_pays: str
    win_pays: str
    double: str
    double_after_split: bool
    max_hands: int
    resplit_aces: bool
    hit_split_aces: bool
    insurance: bool
    surrender: bool
    surrender_against_ace: bool = True
    original_bets_only: bool = False
    charlie: int = 0
    pairs_pays: str = "none"
    poker_pays: str = "none"

    def __post_init__(self) -> None:
        for name, field in FIELDS.items():
            if not field.allows(getattr(self, name)):
                raise ValueError(tr("{name} must be {allowed}", name=name, allowed=field.allowed))
        if self.betting and 0 < self.max_bet < self.min_bet:
            raise ValueError(
                tr(
                    "max_bet must be at least min_bet ({least}), or 0 for no limit",
                    least=self.min_bet,
                )
            )
        for name, field in FIELDS.items():
            if field.off_unless_met and getattr(self, name) and field.unmet(field_values(self)):
                needed = reduce(_both, (need.in_a_file for need in field.needs))
                raise ValueError(
                    tr("{name} needs {needed}; or set {name} = false", name=name, needed=needed)
                )


def _both(first: str, second: str) -> str:
    return tr("{first} and {second}", first=first, second=second)


def field_values(rules: Rules) -> dict[str, Value]:
    """Return every field's value. `vars` would miss the defaults of rules from an older file."""
    return {name: getattr(rules, name) for name in FIELDS}


def dealer_draws(rules: Rules, total: Total, cards_held: int) -> bool:
    if rules.dealer_draws_once and cards_held > 2:
        return False
    return total.points < rules.dealer_stands_on or (rules.hits_soft_17 and total == (17, True))


def stated_rules(rules: Rules) -> dict[str, Value]:
    """Return every field, except optional ones that are at their default or have no effect here."""
    values = field_values(rules)
    return {
        field.name: values[field.name]
        for field in fields(rules)
        if field.default is MISSING
        or (values[field.name] != field.default and not FIELDS[field.name].unmet(values))
    }


def playing_rules(rules: Rules) -> dict[str, Value]:
    """Return the stated fields that can change the best move."""
    return {name: value for name, value in stated_rules(rules).items() if FIELDS[name].affects_play}


def with_side_bets(rules: Rules) -> Rules:
    return replace(rules, pairs_pays="6/12/25", poker_pays="5/10/30/40/100")


def without_side_bets(rules: Rules) -> Rules:
    return replace(rules, pairs_pays="none", poker_pays="none")


_CASINO = Rules(
    betting=True,
    starting_chips=1000,
    min_bet=5,
    max_bet=500,
    decks=6,
    penetration=75,
    soft_aces=True,
    upcard="first",
    dealer_stands_on=17,
    hits_soft_17=False,
    dealer_draws_once=False,
    both_bust_push=False,
    naturals="peek",
    blackjack_pays="3:2",
    win_pays="1:1",
    double="any",
    double_after_split=True,
    max_hands=4,
    resplit_aces=False,
    hit_split_aces=False,
    insurance=True,
    surrender=True,
)
_SIMPLE = replace(
    _CASINO,
    min_bet=1,
    max_bet=0,
    decks=1,
    double_after_split=False,
    max_hands=1,
    insurance=False,
    surrender=False,
)

DEFAULT_TABLE = "casino"
DEFAULT_RULES = _CASINO  # for a table that says nothing else, and so has no side bets
ONE_SEAT_TABLES = ("aces-high", "classic")
TABLES: Mapping[str, Rules] = MappingProxyType(
    {
        "aces-high": replace(
            _SIMPLE,
            penetration=60,
            soft_aces=False,
            dealer_stands_on=16,
            dealer_draws_once=True,
            both_bust_push=True,
            naturals="instant",
            double="none",
        ),
        "classic": replace(_SIMPLE, betting=False, penetration=0, upcard="second", naturals="none"),
        "casino": with_side_bets(_CASINO),
    }
)

_NO_SURRENDER = replace(_CASINO, surrender=False)
# Each is typical of its place, and is no one casino's.
READY_MADE: Mapping[str, Rules] = MappingProxyType(
    {
        "strip": with_side_bets(
            replace(_CASINO, hits_soft_17=True, resplit_aces=True, min_bet=15, max_bet=2000)
        ),
        "downtown": replace(
            _NO_SURRENDER, decks=2, penetration=65, hits_soft_17=True, min_bet=10, max_bet=1000
        ),
        "single-deck": replace(
            _NO_SURRENDER, decks=1, penetration=55, hits_soft_17=True, blackjack_pays="6:5"
        ),
        "atlantic-city": replace(_CASINO, decks=8, min_bet=10, max_bet=1000),
        "london": with_side_bets(replace(_NO_SURRENDER, naturals="no_hole")),
        "amsterdam": replace(_NO_SURRENDER, naturals="no_hole", double="9-11"),
        "macau": replace(
            _CASINO, naturals="no_hole", original_bets_only=True, surrender_against_ace=False
        ),
        "five-card": replace(_NO_SURRENDER, charlie=5, blackjack_pays="6:5"),
    }
)
BUILT_IN: Mapping[str, Rules] = MappingProxyType({**TABLES, **READY_MADE})

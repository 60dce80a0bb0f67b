"""This module lists the steps from each released format to the next.

A format's version follows from its list. A step is never changed once released, and calls no code
that may change.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sqlite3 import Connection

JsonStep = Callable[[dict[str, Any]], None]


def _mark_split_hands(save: dict[str, Any]) -> None:
    hands = save["state"].get("hands", [])
    for hand in hands:
        hand["from_split"] = len(hands) > 1


def _put_the_bet_on_a_seat(save: dict[str, Any]) -> None:
    """Move a round's bet to the middle seat, and give three tables their side bets, with the same shoe."""
    state = save["state"]
    insurance = {name: state.pop(name, "0") for name in ("insurance", "insurance_net")}
    bet = state.pop("bet", 0)
    state["stakes"] = [{"seat": 2, "bet": bet, **insurance}] if state.get("hands") else []
    if save.get("table") in ("casino", "strip", "london"):
        state["rules"] |= {"pairs_pays": "6/12/25", "poker_pays": "5/10/30/40/100"}


def _allow_new_values(stored: object) -> None:
    """Change nothing. The new version keeps an older game from taking new values for damage."""


def _keep_the_coachs_odds(settings: dict[str, Any]) -> None:
    """Turn the odds on if the coach is on, since they used to show whenever the coach did."""
    settings.setdefault("coach_odds", settings.get("coach", False))


def _keep_each_attempts_cards(progress: dict[str, Any]) -> None:
    """Write out the first cards of each unfinished match, which used to follow from its seed."""
    from game.storage import first_starts  # its hashlib would slow every launch

    for name, attempt in progress.get("attempts", {}).items():
        attempt["starts"] = first_starts.drawn_for(name, attempt["seed"])


def _remember_having_counted(settings: dict[str, Any]) -> None:
    settings.setdefault("has_counted", settings.get("counting", False))


def _create_tables(database: "Connection") -> None:
    for table in (
        "rules (id INTEGER PRIMARY KEY, fields TEXT NOT NULL UNIQUE)",
        """rounds (
            id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, time INTEGER NOT NULL,
            table_name TEXT NOT NULL, number INTEGER NOT NULL, rules INTEGER NOT NULL REFERENCES rules,
            played TEXT NOT NULL,
            hands INTEGER, gain REAL, edge REAL, mistakes REAL, moves INTEGER, good_moves INTEGER,
            UNIQUE (table_name, number))""",
        "totals (table_name TEXT PRIMARY KEY, sums TEXT NOT NULL)",
        """mistakes (
            table_name TEXT, kind TEXT, number INTEGER, upcard INTEGER, action TEXT, best TEXT,
            times INTEGER, cost REAL, PRIMARY KEY (table_name, kind, number, upcard, action, best))""",
        """learning (
            strategy TEXT, kind TEXT, number INTEGER, upcard INTEGER, progress TEXT NOT NULL,
            PRIMARY KEY (strategy, kind, number, upcard))""",
        "cash_outs (game TEXT PRIMARY KEY, table_name TEXT NOT NULL, chips TEXT NOT NULL)",
        "forgotten (key TEXT PRIMARY KEY)",
    ):
        database.execute(f"CREATE TABLE IF NOT EXISTS {table}")


def _name_the_fields_of_drill_keys(database: "Connection") -> None:
    """Rewrite the drill's keys to name their fields.

    A key was every field's value, by position. Those marked "-" do not affect play.
    """
    names = (
        *("betting", "-", "-", "-", "decks", "-", "soft_aces", "-", "dealer_stands_on"),
        *("hits_soft_17", "dealer_draws_once", "both_bust_push", "naturals", "blackjack_pays"),
        *("win_pays", "double", "double_after_split", "max_hands", "resplit_aces"),
        *("hit_split_aces", "-", "surrender"),
    )
    for (old,) in database.execute("SELECT DISTINCT strategy FROM learning").fetchall():
        if len(values := str(old).split()) == len(names):
            pairs = sorted(zip(names, values, strict=True))
            new = " ".join(f"{name}={value}" for name, value in pairs if name != "-")
            database.execute(
                "UPDATE OR IGNORE learning SET strategy = ? WHERE strategy = ?", (new, old)
            )


def _book_betting_and_the_spread_of_luck(database: "Connection") -> None:
    if "betting" not in (column[1] for column in database.execute("PRAGMA table_info(rounds)")):
        database.execute("ALTER TABLE rounds ADD COLUMN betting REAL DEFAULT 0")
    database.execute(
        """UPDATE totals SET sums = json_set(sums, '$.squares', (
               SELECT total(json_extract(played, '$.gain') * json_extract(played, '$.gain'))
               FROM rounds WHERE rounds.table_name = totals.table_name AND json_valid(played)))
           WHERE json_valid(sums)"""
    )


def _book_side_bets(database: "Connection") -> None:
    if "side_bets" not in (column[1] for column in database.execute("PRAGMA table_info(rounds)")):
        database.execute("ALTER TABLE rounds ADD COLUMN side_bets REAL DEFAULT 0")


# The first step of a JSON file leads from version 1, and that of the history from an empty file.
SAVE: list[JsonStep] = [
    _mark_split_hands,
    _allow_new_values,
    _allow_new_values,
    _put_the_bet_on_a_seat,
]
SETTINGS: list[JsonStep] = [
    _keep_the_coachs_odds,
    _allow_new_values,
    _allow_new_values,
    _remember_having_counted,
]
PROGRESS: list[JsonStep] = [_keep_each_attempts_cards]
TOURNAMENTS: list[JsonStep] = []
TABLE: list[JsonStep] = [_allow_new_values]
HISTORY: list[Callable[["Connection"], None]] = [
    _create_tables,
    _name_the_fields_of_drill_keys,
    _allow_new_values,
    _book_betting_and_the_spread_of_luck,
    _book_side_bets,
]

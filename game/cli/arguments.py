"""This module reads the command line's options and commands."""

import argparse
import os
import re
from collections.abc import Sequence
from datetime import date, timedelta
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.engine.rules import DEFAULT_TABLE, Rules
from game.play.tables import HOUSE, Catalogue, Table
from game.storage.paths import Home


class Refusal(Exception):
    """This error carries one line for the player, and the status to exit with."""

    def __init__(self, reason: object, status: int = 2) -> None:
        super().__init__(reason)
        self.status = status


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message} (see {self.prog} --help)")


_OPTIONS_OF = {
    None: ("table", "rules", "seed", "cards"),
    "odds": ("table", "rules", "seen"),
    "card": ("table", "rules", "system"),
    "indices": ("table", "rules", "system"),
    "simulate": (
        *("table", "rules", "system", "seed", "ramp", "play", "rounds", "bankroll", "json"),
        "players",
        "trip",
    ),
}


def _option_parser() -> argparse.ArgumentParser:
    """Build the options' own parser, since an option may come before its command or after it."""
    options = _Parser(prog="blackjack", add_help=False, allow_abbrev=False)
    options.add_argument("--version", action="version", version=f"blackjack {__version__}")
    table = options.add_mutually_exclusive_group()
    table.add_argument("--table", metavar="NAME", help="a name or a title that `tables` lists")
    table.add_argument(
        "--rules",
        metavar="FILE|TEXT",
        help="the house table, with the rules of a file or of shorthand",
    )
    options.add_argument("--seed", metavar="N", type=int, help="a repeatable shoe")
    options.add_argument("--cards", action="append", help='cards to lay on top, as in "AS 9H"')
    options.add_argument(
        "--seen", metavar="CARDS", action="append", help='for odds: cards gone, as in "5 5"'
    )
    counting = options.add_argument_group("counting")
    counting.add_argument(
        "--system", metavar="NAME", help="hi-lo, hi-opt-ii, omega-ii, zen, halves or ko"
    )
    counting.add_argument(
        "--ramp",
        metavar="1/2/4/6/8",
        help="the bets from a true count of 0 up, or by counts as in -1:0,0:1,2:2x3",
    )
    counting.add_argument(
        "--play",
        choices=("chart", "indices"),
        type=str.lower,
        help="by the chart, unless this says indices",
    )
    counting.add_argument("--rounds", metavar="N", help="20 million unless given")
    counting.add_argument("--bankroll", metavar="UNITS", help="for the risk of ruin")
    counting.add_argument("--players", metavar="N", help="1 to 5, with you; 1 unless given")
    counting.add_argument("--trip", metavar="ROUNDS", help="for the risk of ruin within a trip")
    counting.add_argument(
        "--json", action="store_true", default=None, help="print the figures as JSON"
    )
    return options


def _command_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="blackjack",
        description="Blackjack, with house rules, an exact coach and your record. "
        "With no command, it opens the lobby.",
        epilog="--seed and --cards start a practice game, which stays out of your record. "
        "BLACKJACK_HOME names another folder for saves, settings and history.",
        parents=[_option_parser()],
        allow_abbrev=False,
    )
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")

    def command(name: str, summary: str) -> argparse.ArgumentParser:
        options = ", ".join(f"--{option}" for option in _OPTIONS_OF.get(name, ()))
        epilog = options and f"It takes {options}. blackjack --help explains them."
        return commands.add_parser(
            name, help=summary, description=summary, epilog=epilog, allow_abbrev=False
        )

    command("load", "go back into the most recently saved game")
    rules = command("rules", "rules NAME|FILE|TEXT prints a table's complete rules as TOML")
    rules.add_argument(
        "source", metavar="NAME|FILE|TEXT", help='TEXT is shorthand, as in "6D H17 DAS LS"'
    )
    daily = command("daily", "daily [YYYY-MM-DD] goes into that day's match, or today's")
    daily.add_argument("day", metavar="YYYY-MM-DD", nargs="?")
    command("tournament", "go into the tournament in progress, or start a new cup")
    command("tables", "print every table, with its shorthand and edge, as CSV")
    card = command("card", "card FILE saves the strategy card")
    card.add_argument("file", metavar="FILE", help="ending in .pdf or .png")
    odds = command("odds", "odds HAND UPCARD prints each move's worth")
    odds.add_argument("hand", metavar="HAND", help='as in "T 6", A7 or "soft 18"')
    odds.add_argument("upcard", metavar="UPCARD")
    command("indices", "print the true counts at which the best move changes, as CSV")
    command("simulate", "simulate --ramp 1/2/4/6/8 prints what a counter would win and risk")
    command("history", "print every hand played as CSV")
    shortcut = command("shortcut", "add the game to the Linux applications menu, or remove it")
    shortcut.add_argument("change", metavar="add|remove", choices=("add", "remove"))
    return parser


def _with_the_upcard_apart(words: list[str]) -> list[str]:
    """Turn the words of `odds 16 v. 7` or `odds "12 vs 3"` into a hand and an upcard."""
    versus = r"(?<![a-z])(?:vs?\.?|versus|against)(?: (?:an?|dealer'?s?)(?= ))?(?![b-ilmnoprsu-z])"
    sides = re.split(versus, " ".join(words[1:]), flags=re.IGNORECASE)
    return ["odds", *map(str.strip, sides)] if words[0] == "odds" and len(sides) == 2 else words


def _parse_command(words: list[str]) -> argparse.Namespace:
    parser = _command_parser()
    words = _with_the_upcard_apart(words)
    flags = [word for word in words if word.startswith("-") and word != "--"]
    if unknown := [flag for flag in flags if flag.startswith("--") and flag != "--help"]:
        parser.error(f"unrecognized option {unknown[0]}")
    # Where it guards nothing, argparse would take "--" for a command.
    arguments, extra = parser.parse_known_args([word for word in words if flags or word != "--"])
    if extra and arguments.command == "odds":
        parser.error('put the hand in quotes, as in odds "T 6" T')
    if extra and arguments.command == "simulate":
        parser.error(
            f"{extra[0][:20]!r} is left over; write a ramp as one word, as in --ramp 1/2/4/6/8"
        )
    if extra and arguments.command == "rules":  # shorthand or a title, without its quotes
        arguments.source = " ".join([arguments.source, *extra])
        extra = []
    if extra:
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    return arguments


def _with_the_ramp_attached(argv: Sequence[str]) -> list[str]:
    """Join `--ramp` to a value that begins with a minus sign, which would be taken for an option."""
    words: list[str] = []
    for word in argv:
        if words[-1:] == ["--ramp"] and re.match(r"-\d", word):
            words[-1] += f"={word}"
        else:
            words.append(word)
    return words


def parse(argv: Sequence[str]) -> argparse.Namespace:
    if not argv:  # a double-click need not wait for the parsers to be built
        return argparse.Namespace(command=None, **dict.fromkeys(_OPTIONS_OF[None]))
    options, words = _option_parser().parse_known_args(_with_the_ramp_attached(argv))
    arguments = _parse_command(words) if words else argparse.Namespace(command=None)
    for option, value in vars(options).items():
        if value is not None and option not in _OPTIONS_OF.get(arguments.command, ()):
            raise Refusal(f"--{option} does not go with {arguments.command or 'a game'}")
        setattr(arguments, option, " ".join(value) if isinstance(value, list) else value)
    return arguments


def read_rules(home: Home, source: str) -> Rules:
    """Read rules from a file if there is one, or else from a table's name or from shorthand."""
    from game.engine import shorthand
    from game.storage import rulesfile

    if os.path.lexists(source):
        try:
            return rulesfile.read(Path(source))
        except rulesfile.RulesFileError as error:
            raise Refusal(error) from error
    if table := Catalogue(home).find(source):
        return rules_of(home, table)
    try:
        return shorthand.read(source)
    except ValueError as error:
        if shorthand.has_a_word(source) and not source.lower().endswith(".toml"):
            raise Refusal(f"{source:.60}: {error}") from error
    tables = ", ".join(Catalogue(home).ids)
    raise Refusal(f"{source:.200}: no such file, table or shorthand; the tables are {tables}")


def read_day(typed: str | None) -> date:
    from game.matches.contests import FIRST_DAY

    today = date.today()
    if typed is None or typed.strip().lower() == "today":
        return today
    if typed.strip().lower() == "yesterday":
        return today - timedelta(1)
    found = re.fullmatch(r"(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)|(\d{4})(\d\d)(\d\d)", typed.strip())
    if not found:
        raise Refusal(f"daily: write {typed[:20]!r} with its year first, as in {today}")
    try:
        day = date(*(int(part) for part in found.groups() if part))
    except ValueError as error:
        raise Refusal(f"daily: {typed}: {error}") from error
    if not FIRST_DAY <= day <= today:
        raise Refusal(f"daily: the matches run from {FIRST_DAY} to today, {today}")
    return day


def rules_of(home: Home, table: Table) -> Rules:
    if table.problem:
        raise Refusal(
            f"{home.tables / f'{table.id}.json' if table.is_own else home.house_rules}: {table.problem}"
        )
    return table.rules


def chosen_table(home: Home, arguments: argparse.Namespace) -> Table:
    tables = Catalogue(home)
    if arguments.rules is not None:
        return tables.get(HOUSE)._replace(rules=read_rules(home, arguments.rules), problem="")
    if table := tables.find(DEFAULT_TABLE if arguments.table is None else arguments.table):
        return table
    raise Refusal(
        f"--table: {arguments.table!r} is not a table; choose from {', '.join(tables.ids)}"
    )

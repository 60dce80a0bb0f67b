"""Reading the command line."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game import __version__
from game.engine.rules import DEFAULT_TABLE, TABLES, Rules
from game.play.tables import HOUSE, Catalogue, Table
from game.storage.paths import Home

_COMMANDS = """commands:
  (none)                    open the lobby
  load                      go back into the most recently saved game
  rules NAME|FILE           print a table's complete rules as TOML
  odds HAND UPCARD          print each move's worth, as in: odds "T 6" T
  history                   print every hand played as CSV
  shortcut add|remove       add the game to the Linux applications menu, or remove it"""
# For each command, the words that follow it and the options that it takes.
_GRAMMAR = {
    "": ((), ("table", "rules", "seed", "cards")),
    "load": ((), ()),
    "rules": (("NAME|FILE",), ()),
    "odds": (("HAND", "UPCARD"), ("table", "rules", "seen")),
    "history": ((), ()),
    "shortcut": (("add|remove",), ()),
}


class Refusal(Exception):
    """One line for the player, and the status to exit with."""

    def __init__(self, reason: object, status: int = 2) -> None:
        super().__init__(reason)
        self.status = status


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal(f"{message} (see blackjack --help)")


def parse(argv: Sequence[str]) -> argparse.Namespace:
    parser = _Parser(
        prog="blackjack",
        usage="blackjack [COMMAND] [options]",
        description=f"Blackjack, with house rules, an exact coach and your record.\n\n{_COMMANDS}",
        epilog="--seed and --cards start a practice game, which stays out of your record.\n"
        "BLACKJACK_HOME names another folder for saves, settings and history.",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument("words", nargs="*", help=argparse.SUPPRESS)
    parser.add_argument("--version", action="version", version=f"blackjack {__version__}")
    table = parser.add_mutually_exclusive_group()
    table.add_argument("--table", metavar="NAME", help=", ".join([*TABLES, HOUSE]))
    table.add_argument("--rules", metavar="FILE", help="the house table, with these rules")
    parser.add_argument("--seed", metavar="N", type=int, help="a repeatable shoe")
    parser.add_argument("--cards", help='cards to lay on top, as in "AS 9H"')
    parser.add_argument("--seen", metavar="CARDS", help='for odds: cards already gone, as in "5 5"')
    arguments = parser.parse_intermixed_args(argv)
    arguments.command = command = arguments.words.pop(0) if arguments.words else ""
    if command not in _GRAMMAR:
        parser.error(
            f"{command!r} is not a command; choose from {', '.join(filter(None, _GRAMMAR))}"
        )
    words, options = _GRAMMAR[command]
    if len(arguments.words) != len(words):
        parser.error(
            f"write it as: {' '.join(('blackjack', command, *words))}"
            + ', as in odds "T 6" T' * (command == "odds")
        )
    for option in ("table", "rules", "seed", "cards", "seen"):
        if getattr(arguments, option) is not None and option not in options:
            parser.error(f"--{option} does not go with {command or 'a game'}")
    return arguments


def read_rules(path: Path) -> Rules:
    from game.storage import rulesfile

    try:
        return rulesfile.read(path)
    except rulesfile.RulesFileError as error:
        raise Refusal(error) from error


def rules_of(home: Home, table: Table) -> Rules:
    if table.problem:
        raise Refusal(f"{home.house_rules}: {table.problem}")
    return table.rules


def chosen_table(home: Home, arguments: argparse.Namespace) -> Table:
    tables = Catalogue(home)
    if arguments.rules is not None:
        return tables.get(HOUSE)._replace(rules=read_rules(Path(arguments.rules)), problem="")
    if table := tables.find(DEFAULT_TABLE if arguments.table is None else arguments.table):
        return table
    raise Refusal(
        f"--table: {arguments.table!r} is not a table; choose from {', '.join(tables.ids)}"
    )

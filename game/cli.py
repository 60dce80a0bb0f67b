"""The command line, and the wiring of the parts."""

import argparse
import gc
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from game import __version__, streams
from game.engine.rules import DEFAULT_TABLE, TABLES, Rules
from game.engine.state import TableState, new_table
from game.storage.paths import HOUSE, TABLE_NAMES, Home, find_home

if TYPE_CHECKING:
    from game.ui.shell import Shell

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


def main(argv: Sequence[str] | None = None) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more only spin, at these sizes
    home = find_home()
    with streams.usable() as unseen:
        status = _guarded(home, sys.argv[1:] if argv is None else argv, unseen)
    if text := unseen.text():
        from game.ui.alerts import show_text

        show_text(home, text)
    return status


def _guarded(home: Home, argv: Sequence[str], unseen: streams.Unseen) -> int:
    windowed = False
    try:
        arguments = _parse(argv)
        windowed = arguments.command in ("", "load")
        if windowed:
            _print_totals(_play(home, arguments))
            unseen.forget()  # the window has shown the totals already
        else:
            _print_only(home, arguments)
        sys.stdout.flush()
    except Refusal as refusal:
        print("blackjack:", " ".join(str(refusal).splitlines()), file=sys.stderr)
        return refusal.status
    except SystemExit:  # --help and --version
        pass
    except BrokenPipeError:
        streams.discard_output()
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        from game import crash

        crash.report(home, error, in_a_box=windowed)
        if windowed:
            unseen.forget()
        return 1
    return 0


def _parse(argv: Sequence[str]) -> argparse.Namespace:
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
    table.add_argument("--table", metavar="NAME", help=", ".join(TABLE_NAMES))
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


def _table_name(typed: str) -> str:
    if typed in TABLE_NAMES:
        return typed
    from game.storage.rulesfile import table_name

    return table_name(typed)


def _read_rules(path: Path) -> Rules:
    from game.storage import rulesfile

    try:
        return rulesfile.read(path)
    except rulesfile.RulesFileError as error:
        raise Refusal(error) from error


def _rules_of(home: Home, table: str) -> Rules:
    if table == HOUSE and home.house_rules.exists():
        return _read_rules(home.house_rules)
    return TABLES.get(table, TABLES[DEFAULT_TABLE])


def _chosen_table(arguments: argparse.Namespace) -> tuple[str, Rules | None]:
    """The table's name, and its rules if they came from a file."""
    if arguments.rules is not None:
        return HOUSE, _read_rules(Path(arguments.rules))
    table = DEFAULT_TABLE if arguments.table is None else _table_name(arguments.table)
    if table not in TABLE_NAMES:
        raise Refusal(
            f"--table: {arguments.table!r} is not a table; choose from {', '.join(TABLE_NAMES)}"
        )
    return table, None


def _opening(home: Home, arguments: argparse.Namespace) -> Callable[["Shell"], None]:
    if arguments.command == "load":
        return lambda shell: shell.load()
    table, rules = _chosen_table(arguments)
    if rules and rules.betting and rules.starting_chips < rules.min_bet:
        raise Refusal(
            f"{arguments.rules}: starting_chips must be at least min_bet ({rules.min_bet}) to play"
        )
    if arguments.seed is not None or arguments.cards is not None:
        try:
            state = new_table(rules or _rules_of(home, table), arguments.seed, arguments.cards)
        except ValueError as error:
            raise Refusal(f"--cards: {error}") from error
        return lambda shell: shell.open_practice(table, state)
    if rules or arguments.table:
        return lambda shell: shell.open_table(table, rules)
    return lambda shell: shell.open_lobby()


def _play(home: Home, arguments: argparse.Namespace) -> TableState | None:
    begin = _opening(home, arguments)
    gc.disable()  # until the first frame is out
    from game.ui.app import run
    from game.ui.window import NoDisplay

    try:
        return run(home, begin)
    except NoDisplay as error:
        raise Refusal("there is no display to open a window on", status=1) from error
    finally:
        gc.enable()


def _print_totals(state: TableState | None) -> None:
    if state:
        tally = state.tally
        print(f"Player wins: {tally.player}, dealer wins: {tally.dealer}, pushes: {tally.pushes}")
        if state.rules.betting:
            print(f"Chips: {state.chips}")


def _print_only(home: Home, arguments: argparse.Namespace) -> None:
    from game import printouts, shortcut
    from game.storage import files, rulesfile
    from game.storage.database import HistoryError

    try:
        match [arguments.command, *arguments.words]:
            case ["rules", source]:
                name = _table_name(source)
                if name not in TABLE_NAMES and not Path(source).exists():
                    raise Refusal(
                        f"{source}: there is no such file, and the tables are {', '.join(TABLE_NAMES)}"
                    )
                print(
                    rulesfile.render(
                        _rules_of(home, name) if name in TABLE_NAMES else _read_rules(Path(source))
                    ),
                    end="",
                )
            case ["odds", hand, upcard]:
                table, rules = _chosen_table(arguments)
                print(
                    printouts.odds(
                        rules or _rules_of(home, table), hand, upcard, arguments.seen or ""
                    )
                )
            case ["history"]:
                printouts.history(home, sys.stdout)
            case ["shortcut", "add" | "remove" as change]:
                print(shortcut.add() if change == "add" else shortcut.remove())
            case _:
                raise Refusal("write it as: blackjack shortcut add|remove")
    except BrokenPipeError:
        raise
    except ValueError as error:
        raise Refusal(error) from error
    except (HistoryError, OSError) as error:
        raise Refusal(files.cause(error), status=1) from error

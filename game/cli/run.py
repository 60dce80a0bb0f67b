"""This module runs the command that was asked for."""

import argparse
import gc
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli import streams
from game.cli.arguments import Refusal, chosen_table, parse, read_day, read_rules, rules_of
from game.engine.parsing import plain_name
from game.engine.rules import Rules
from game.engine.state import TableState, new_table
from game.language import in_english
from game.play.tables import FIRST_FOUR, Catalogue, why_unplayable
from game.storage.paths import Home, find_home

if TYPE_CHECKING:
    from game.ui.routes import Routes


def run(argv: Sequence[str] | None) -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # more threads only spin, at these sizes
    home = find_home()
    with streams.usable() as unseen:
        status = _run_and_report_errors(home, sys.argv[1:] if argv is None else argv, unseen)
    if text := unseen.getvalue():
        from game.ui.alerts import show_text

        show_text(home, text)
    return status


def _run_and_report_errors(home: Home, argv: Sequence[str], unseen: streams.Unseen) -> int:
    windowed = False
    try:
        arguments = parse(argv)
        windowed = arguments.command in (None, "load", "daily", "tournament")
        if windowed:
            _print_totals(_play(home, arguments))
            unseen.forget()  # the window has shown the totals already
        else:
            with in_english():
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
        from game.cli import crash

        crash.report(home, error, in_a_box=windowed)
        if windowed:
            unseen.forget()
        return 1
    return 0


def _first_route(home: Home, arguments: argparse.Namespace) -> Callable[["Routes"], None]:
    if arguments.command == "load":
        return lambda go: go.load()
    if arguments.command == "tournament":
        return lambda go: go.tournament()
    if arguments.command == "daily":
        from game.matches.contests import daily

        contest = daily(read_day(arguments.day))
        return lambda go: go.match(contest)
    table = chosen_table(home, arguments)
    rules = None if arguments.rules is None else table.rules
    practice = arguments.seed is not None or arguments.cards is not None
    if (rules or practice) and (problem := why_unplayable(rules_of(home, table))):
        raise Refusal(f"{arguments.rules or home.house_rules}: {problem}")
    if practice:
        try:
            state = new_table(rules_of(home, table), arguments.seed, arguments.cards)
        except ValueError as error:
            raise Refusal(f"--cards: {error}") from error
        return lambda go: go.practice(table.id, state)
    if rules or arguments.table:
        return lambda go: go.table(table.id, rules)
    return lambda go: go.lobby()


def _play(home: Home, arguments: argparse.Namespace) -> TableState | None:
    begin = _first_route(home, arguments)
    gc.disable()  # until the first frame is out
    from game.ui.desktop.startup import loading_the_first_screen, share_one_heap

    share_one_heap()
    from game.ui.desktop.display import NoDisplay, start_display

    at_a_table = any(value is not None for value in vars(arguments).values())
    try:
        with loading_the_first_screen(at_a_table) as loading:
            start_display()
            from game.ui.loop import run_loop

            def begin_once_loaded(go: "Routes") -> None:
                loading.join()
                begin(go)

            return run_loop(home, begin_once_loaded)
    except NoDisplay as error:
        raise Refusal(error, status=1) from error
    finally:
        gc.enable()


def _print_totals(state: TableState | None) -> None:
    if state:
        tally = state.tally
        print(f"Player wins: {tally.player}, dealer wins: {tally.dealer}, pushes: {tally.pushes}")
        if state.rules.betting:
            print(f"Chips: {state.chips}")


def _print_only(home: Home, arguments: argparse.Namespace) -> None:
    from game.cli import printouts, shortcut
    from game.storage import files, rulesfile
    from game.storage.history.database import HistoryError

    try:
        match arguments.command:
            case "rules":
                print(rulesfile.render(_rules_named(home, arguments.source)), end="")
            case "odds":
                rules = rules_of(home, chosen_table(home, arguments))
                print(
                    printouts.odds(
                        home, rules, arguments.hand, arguments.upcard, arguments.seen or ""
                    )
                )
            case "tables":
                printouts.tables(home)
            case "card":
                table = chosen_table(home, arguments)
                title = table.title if arguments.rules is None else "Blackjack strategy"
                printouts.save_card(
                    home, Path(arguments.file), title, rules_of(home, table), arguments.system
                )
            case "indices" | "simulate":
                from game.cli import counting

                command = counting.indices if arguments.command == "indices" else counting.simulate
                command(home, rules_of(home, chosen_table(home, arguments)), arguments)
            case "history":
                printouts.history(home)
            case "shortcut":
                print(shortcut.add() if arguments.change == "add" else shortcut.remove())
    except BrokenPipeError:
        raise
    except ValueError as error:
        raise Refusal(error) from error
    except (HistoryError, OSError) as error:
        raise Refusal(files.cause(error), status=1) from error


def _rules_named(home: Home, source: str) -> Rules:
    """Return the rules that a name, a file or shorthand gives.

    The first four tables' names come before any file, and a file before any other name.
    """
    if plain_name(source) in FIRST_FOUR:
        return rules_of(home, Catalogue(home).get(plain_name(source)))
    return read_rules(home, source)

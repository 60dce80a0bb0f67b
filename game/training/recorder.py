"""This module puts finished rounds in the history, and reads it. It is slow work, for a thread."""

import io
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import copy_context
from decimal import Decimal
from pathlib import Path
from tempfile import TemporaryFile
from typing import TextIO

from game.coach.chart import Cell
from game.coach.counting.systems import SYSTEMS
from game.engine.rules import Rules
from game.language import in_english, tr
from game.storage import files
from game.storage.history import pending
from game.storage.history.database import HistoryError, connect
from game.storage.history.export import write_csv, write_workbook
from game.storage.history.queries import History
from game.storage.history.records import (
    CellKey,
    Entry,
    Learning,
    PlayedRound,
    Record,
)
from game.storage.paths import Home
from game.training.chart_cache import ChartCache, rules_of_key, strategy_key
from game.training.debrief import Debrief, debrief_of
from game.training.review import review
from game.training.sheet_cache import SheetCache


class Recorder:
    """This class writes and reads the history, and every method can raise HistoryError.

    What could not be recorded waits for the next call. `report` is told of each round that had to
    be left out. `stopped` can cut long work short.
    """

    def __init__(
        self,
        home: Home,
        charts: ChartCache,
        report: Callable[[str], object] = lambda problem: None,
        stopped: Callable[[], bool] = lambda: False,
        sheets: SheetCache | None = None,
    ) -> None:
        self._home = home
        self._charts = charts
        self._report = report
        self._stopped = stopped
        self._sheets = sheets or SheetCache(charts)

    def catch_up(self, with_saves: bool = True) -> None:
        queue = pending.queue(self._home)
        pending.make_durable(queue)
        for path in queue:
            with self._skipping_a_bad_round(path):
                self._add_to_history(pending.read(path))
                path.unlink()
        for snapshot in pending.last_rounds(self._home) if with_saves else ():
            with self._skipping_a_bad_round():
                self._add_to_history(pending.Waiting(pending.ROUND, snapshot))

    def record(self, table: str) -> Record:
        with self._history() as history:
            return history.record(table)

    def rounds_with_mistakes(self, table: str) -> list[Entry]:
        with self._history() as history:
            return history.rounds_with_mistakes(table)

    def counted_games(self, table: str) -> list[str]:
        with self._history() as history:
            return history.counted_games(table)

    def debrief(self, table: str, game: str) -> Debrief:
        with self._history() as history:
            return debrief_of(self._until_stopped(history.counted_rounds(table, game)))

    def cash_outs(self, table: str) -> list[Decimal]:
        with self._history() as history:
            return history.cash_outs(table)

    def learning(self, rules: Rules) -> dict[CellKey, Learning]:
        with self._history() as history:
            return history.learning(strategy_key(rules))

    def learnt_elsewhere(self, rules: Rules) -> dict[CellKey, Learning]:
        """Return the cells that were learnt under other rules, and play alike under these."""
        with self._history() as history:
            others = {key: history.learning(key) for key in history.strategies()}
        others.pop(strategy_key(rules), None)
        found: dict[CellKey, Learning] = {}
        for key, learning in others.items():
            with suppress(ValueError):
                here, there = (
                    self._charts.get(each, self._check_not_stopped)
                    for each in (rules, rules_of_key(key))
                )
                for cell in here.moves.keys() & there.moves.keys() & learning.keys():
                    if learning[cell].learnt and here.play(Cell(*cell)) == there.play(Cell(*cell)):
                        found[cell] = Learning(streak=1)
        return found

    def learn(self, rules: Rules, cell: CellKey, hand: tuple[int, ...], mistake: bool) -> None:
        with self._history() as history:
            history.learn(strategy_key(rules), cell, hand, mistake)

    def learn_from(self, key: str, rules: Rules, played: PlayedRound) -> None:
        with self._history() as history:
            history.learn_from(key, strategy_key(rules), played)

    def best_cash_out(self) -> tuple[Decimal, str] | None:
        with self._history() as history:
            return history.best_cash_out()

    def write_csv(self, file: TextIO) -> None:
        with self._history() as history:
            entries = _in_this_language(self._until_stopped(history.entries()))
            with in_english():
                write_csv(entries, file)

    def export(
        self, suffix: str = ".csv", note_progress: Callable[[float], None] = lambda share: None
    ) -> Path:
        """Write every hand to a new ".csv" or ".xlsx" file, and return its path.

        An exception from `note_progress` cancels it. The work is done in a file with no name, so
        that nothing stays behind after a failure or a kill.
        """
        folder = self._home.exports
        folder.mkdir(parents=True, exist_ok=True)
        with self._history() as history, TemporaryFile(dir=folder) as draft:
            entries = _with_progress(history.entries(), history.length(), note_progress)
            entries = _in_this_language(self._until_stopped(entries))
            with in_english():
                if suffix == ".xlsx":
                    write_workbook(entries, draft)
                else:
                    text = io.TextIOWrapper(draft, "utf-8", newline="")
                    write_csv(entries, text)
                    text.detach()
            draft.seek(0)
            path = files.unused_path(folder, "blackjack-history", suffix)
            with files.replacing(path) as file:
                shutil.copyfileobj(draft, file)
        return path

    def clear(self) -> None:
        waiting = pending.queue(self._home)
        with self._history() as history:
            history.clear(map(pending.key, pending.last_rounds(self._home)))
        for path in waiting:
            with suppress(OSError):
                path.unlink()

    def _add_to_history(self, waiting: pending.Waiting) -> None:
        self._check_not_stopped()
        snapshot = waiting.snapshot
        state = waiting.snapshot.state
        key = pending.key(snapshot)
        with self._history() as history:
            if waiting.kind == pending.CASH_OUT:
                history.add_cash_out(snapshot.game, snapshot.table, state.chips)
            elif pending.is_for_the_record(state) and not history.holds(key):
                chart = self._charts.get(state.rules, self._check_not_stopped)
                counter = None
                if counted := snapshot.counted:
                    system = SYSTEMS[counted.plan.system]
                    counter = (
                        counted,
                        self._sheets.get(state.rules, system, self._check_not_stopped),
                    )
                with in_english():  # the reasons are stored
                    played = review(state, chart, snapshot.aided, counter, snapshot.company)
                strategy = strategy_key(state.rules)
                history.add_round(
                    key, snapshot.finished, snapshot.table, state.rules, played, strategy
                )

    @contextmanager
    def _skipping_a_bad_round(self, path: Path | None = None) -> Iterator[None]:
        try:
            yield
        except HistoryError:
            raise
        except (OSError, files.NewerFile):
            pass  # it waits, or another copy of the game has taken it
        except Exception:  # whatever is wrong with this round, the later ones must go in
            if path:
                with suppress(OSError):
                    path = files.set_aside(path)
            problem = tr("One round could not be judged, and is not in your record.")
            if path:
                problem += " " + tr("It is kept in {folder}.", folder=str(path.parent))
            self._report(problem)

    def _check_not_stopped(self, progress: float = 0) -> None:
        if self._stopped():
            raise HistoryError(tr("The game is closing."))

    def _until_stopped(self, entries: Iterator[Entry]) -> Iterator[Entry]:
        for entry in entries:
            self._check_not_stopped()
            yield entry

    @contextmanager
    def _history(self) -> Iterator[History]:
        with connect(self._home.history) as database:
            history = History(database)
            yield history
        match list(dict.fromkeys(history.skipped)):
            case [only]:
                self._report(tr("A damaged round is left out: {round}.", round=only))
            case [first, *others]:
                self._report(
                    tr(
                        "{count:,} damaged rounds are left out, such as {round}.",
                        count=len(others) + 1,
                        round=first,
                    )
                )


def _in_this_language(entries: Iterator[Entry]) -> Iterator[Entry]:
    """Read entries in the player's language even for an English export, since problems are shown."""
    context = copy_context()
    return iter(lambda: context.run(lambda: next(entries, None)), None)


def _with_progress(
    entries: Iterator[Entry], total: int, note_progress: Callable[[float], None]
) -> Iterator[Entry]:
    for done, entry in enumerate(entries):
        note_progress(min(1, done / max(total, 1)))
        yield entry

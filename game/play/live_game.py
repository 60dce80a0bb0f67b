"""This module owns a game's live state: it applies a move, saves it and returns the steps."""

import os
import time
from decimal import Decimal
from typing import Any

import msgspec

from game.engine.moves import Step, change_rules, reseat
from game.engine.rules import BUILT_IN, Rules
from game.engine.state import Deal, DealSeats, Move, Phase, Seating, TableState, is_broke, new_table
from game.language import tr
from game.play.tables import GONE, Catalogue, notice_of, why_unplayable
from game.play.turns import Chooser, steps_with_others
from game.storage import files
from game.storage.counted import Counted
from game.storage.history import pending
from game.storage.paths import PRACTICE, Home
from game.storage.saved_game import SavedGame
from game.storage.savefile import LATEST_TIME, SaveError, Snapshot, encode


class LiveGame:
    """This is a game in progress. Opening one takes the table's lock, or raises SaveError."""

    def __init__(self, home: Home, name: str) -> None:
        self._home = home
        self._saved = SavedGame(home, name)
        self._unrecorded: list[pending.Waiting] = []
        self.practice = name == PRACTICE
        self.table = name
        self.next_rules: Rules | None = None
        self.save_error = self.record_error = ""
        self.defers_copies = False  # if so, the loop calls `finish_saving` once a move is shown
        self._is_half_saved = False
        self._snapshot, self.notice = self._saved.claim()
        if self._snapshot and self._snapshot.finished:
            self._queue_round()  # the last run may have been killed before it could
            self._flush_unrecorded()

    @property
    def snapshot(self) -> Snapshot:
        assert self._snapshot, "resume() or start() comes first"
        return self._snapshot

    @property
    def state(self) -> TableState:
        return self.snapshot.state

    @property
    def has_game(self) -> bool:
        return self._snapshot is not None

    def resume(self) -> None:
        if self.practice:
            self.table = Catalogue(self._home).get(self.snapshot.table).id
        self._update_and_save(table=self.table, game=self.snapshot.game or _new_game_id())

    def start(self, table: str, state: TableState) -> None:
        self.table = table
        self.next_rules = None
        self._snapshot = Snapshot(table=table, game=_new_game_id(), state=state)
        self.save()

    def start_again(self) -> None:
        """Start a new game at this table. Raise SaveError if the rules allow none."""
        self.start(self.table, _new_table(self.next_rules or self.state.rules))

    def note_aid(self) -> None:
        """Note that the answer to the current decision has been shown. The next save stores that."""
        aided = sorted({*self.snapshot.aided, len(self.state.moves)})
        self._snapshot = msgspec.structs.replace(self.snapshot, aided=tuple(aided))

    def play(
        self, move: Move | None, counted: Counted | None = None, for_others: Chooser | None = None
    ) -> list[Step]:
        """Play a move and then the other players' moves, and save at the person's next decision.

        `counted` goes with a deal, and holds for its whole round.
        """
        new_steps = steps_with_others(self.state, move, for_others)
        if isinstance(move, Deal | DealSeats):
            self._snapshot = msgspec.structs.replace(self.snapshot, aided=(), counted=counted)
        state = new_steps[-1].state
        if pending.is_for_the_record(state):
            self._update_and_save(
                record=True, state=state, finished=_now(), story=self.snapshot.story.after(state)
            )
        else:
            self._update_and_save(state=state, finished=0)
        return new_steps

    def reseat(self, seats: Seating, company: dict[str, Decimal]) -> Step:
        """Seat the person and a company, which gives each other player's name and chips in order."""
        step = reseat(self.state, seats, tuple(company.values()))
        self._update_and_save(state=step.state, company=tuple(company), finished=0)
        return step

    def request_rules(self, rules: Rules) -> None:
        self.next_rules = None if rules == self.state.rules else rules

    @property
    def rules_are_due(self) -> bool:
        return self.can_pay_next_rules and self.state.phase is Phase.BETWEEN_ROUNDS

    @property
    def can_pay_next_rules(self) -> bool:
        """Whether there are next rules, with a smallest bet that the player can pay.

        A smallest bet beyond the player's chips would end the game, so such rules wait.
        """
        rules = self.next_rules
        return rules is not None and (not rules.betting or self.state.chips >= rules.min_bet)

    def adopt_rules(self) -> list[Step]:
        assert self.next_rules
        new_steps = change_rules(self.state, self.next_rules)
        self.next_rules = None
        self._update_and_save(state=new_steps[-1].state, finished=0)
        return new_steps

    def save(self) -> bool:
        """Save the game, and return whether it and all its rounds are safe on disk."""
        self._write()
        self.finish_saving()
        return not (self.save_error or self.record_error)

    def _write(self) -> None:
        try:
            self._saved.write(encode(self.snapshot))
        except OSError as error:
            self.save_error = files.cause(error)
        else:
            self.save_error = ""
            self._is_half_saved = True

    def finish_saving(self) -> None:
        """Write the fallback and the record's copy. After a kill, the save itself supplies both."""
        if self._is_half_saved:
            self._is_half_saved = False
            self._saved.write_the_copies()
            self._flush_unrecorded()  # only now: a round that was not saved may be played again

    def cash_out(self) -> None:
        """End the game and remove its save. After an OSError the game goes on, with nothing lost."""
        if not self.save():
            raise OSError(self.save_error or self.record_error)
        pending.make_durable(pending.queue(self._home))
        queued_file = None
        has_played_for_chips = self.state.rules.betting and self.state.tally.hands
        if has_played_for_chips and not (self.practice or is_broke(self.state)):
            queued_file = pending.add(self._home, pending.Waiting(pending.CASH_OUT, self.snapshot))
        try:
            self._saved.remove()
        except OSError:
            if queued_file:
                queued_file.unlink(missing_ok=True)
            raise

    def close(self) -> None:
        self.finish_saving()
        self._saved.release()

    def _update_and_save(self, record: bool = False, **changes: Any) -> None:
        self.finish_saving()
        self._snapshot = msgspec.structs.replace(self.snapshot, **changes)
        if record:
            self._queue_round()
        self._write()
        if not self.defers_copies:
            self.finish_saving()

    def _queue_round(self) -> None:
        if not self.practice:
            self._unrecorded.append(pending.Waiting(pending.ROUND, self.snapshot))

    def _flush_unrecorded(self) -> None:
        try:
            while self._unrecorded:
                pending.add(self._home, self._unrecorded[0])
                self._unrecorded.pop(0)
        except OSError as error:  # they stay in the list, and the next save tries again
            self.record_error = files.cause(error)
        else:
            self.record_error = ""


def _now() -> int:
    """Return the time in microseconds, within what a save can hold, whatever the clock says."""
    return min(max(time.time_ns() // 1000, 1), LATEST_TIME)


def _new_table(rules: Rules) -> TableState:
    if problem := why_unplayable(rules):
        raise SaveError(tr("In this table's rules, {problem}.", problem=problem))
    return new_table(rules)


def _new_game_id() -> str:
    return os.urandom(8).hex()


def open_game(
    home: Home, name: str, rules: Rules | None = None, anew: bool = False, must_exist: bool = False
) -> LiveGame:
    """Continue a table's game, or start one. `rules` replace the house table's own."""
    game = LiveGame(home, name)
    try:
        if must_exist and not game.has_game:
            raise SaveError(game.notice or tr("There is no saved game."))
        if game.practice:
            game.resume()
            return game
        if not rules:
            rules = _rules_of(Catalogue(home), game, anew)
        if game.has_game and not anew and not (is_broke(game.state) and why_unplayable(rules)):
            game.resume()
            if name not in BUILT_IN:
                game.request_rules(rules)
        else:
            game.start(name, _new_table(rules))
    except SaveError:
        game.close()
        raise
    return game


def _rules_of(catalogue: Catalogue, game: LiveGame, anew: bool) -> Rules:
    """Return a game's table's rules. If they cannot be read, only a saved game may go on."""
    if game.table not in catalogue.ids:
        raise SaveError(tr(GONE))
    table = catalogue.get(game.table)
    if table.problem and (anew or not game.has_game):
        raise SaveError(
            tr(
                "{notice}. No game can start until it is mended or replaced.",
                notice=notice_of(table),
            )
        )
    game.notice = game.notice or notice_of(table)
    return table.rules

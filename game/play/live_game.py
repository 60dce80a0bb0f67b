"""A game in progress. It owns the live state: apply a move, save it, hand on the steps."""

import os
import time

from game.engine.moves import Step, change_rules, steps
from game.engine.rules import Rules
from game.engine.state import Move, Phase, TableState, new_table
from game.play.tables import Catalogue, notice_of
from game.storage import files
from game.storage.history import pending
from game.storage.paths import PRACTICE, Home
from game.storage.saved_game import SavedGame
from game.storage.savefile import SaveError, Snapshot, encode


class LiveGame:
    """Opening one takes the table's lock, or raises SaveError."""

    def __init__(self, home: Home, name: str) -> None:
        self._home = home
        self._saved = SavedGame(home, name)
        self._unrecorded: list[pending.Waiting] = []
        self.practice = name == PRACTICE
        self.table = name
        self.next_rules: Rules | None = None
        self.save_error = self.record_error = ""
        self._snapshot, self.notice = self._saved.claim()
        if self._snapshot and self._snapshot.finished:
            self._note(pending.ROUND)  # the last run may have been killed before it could
            self._hand_over()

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
        self._keep(self.state, self.snapshot.game or _new_game_id(), self.snapshot.finished)

    def start(self, table: str, state: TableState) -> None:
        self.table = table
        self.next_rules = None
        self._keep(state, _new_game_id())

    def start_again(self) -> None:
        self.start(self.table, new_table(self.next_rules or self.state.rules))

    def play(self, move: Move) -> list[Step]:
        made = steps(self.state, move)
        over = made[-1].state.phase is Phase.BETWEEN_ROUNDS
        self._keep(made[-1].state, self.snapshot.game, time.time_ns() // 1000 if over else 0, over)
        return made

    def request_rules(self, rules: Rules) -> None:
        self.next_rules = None if rules == self.state.rules else rules

    @property
    def rules_are_due(self) -> bool:
        return self.can_pay_next_rules and self.state.phase is Phase.BETWEEN_ROUNDS

    @property
    def can_pay_next_rules(self) -> bool:
        """A smallest bet beyond the player's chips would end the game, so such rules wait."""
        rules = self.next_rules
        return rules is not None and (not rules.betting or self.state.chips >= rules.min_bet)

    def adopt_rules(self) -> list[Step]:
        assert self.next_rules
        made = change_rules(self.state, self.next_rules)
        self.next_rules = None
        self._keep(made[-1].state, self.snapshot.game)
        return made

    def save(self) -> bool:
        try:
            self._saved.write(encode(self.snapshot))
        except OSError as error:
            self.save_error = files.cause(error)
        else:
            self.save_error = ""
            self._hand_over()  # only now: a round that was not saved may be played again
        return not self.save_error

    def cash_out(self) -> None:
        """End the game and remove its save. OSError if the save stays."""
        if self.state.rules.betting and any(vars(self.state.tally).values()):
            self._note(pending.CASH_OUT)
        self._hand_over()
        self._saved.remove()

    def close(self) -> None:
        self._saved.release()

    def _keep(self, state: TableState, game: str, finished: int = 0, record: bool = False) -> None:
        self._snapshot = Snapshot(table=self.table, game=game, finished=finished, state=state)
        if record:
            self._note(pending.ROUND)
        self.save()

    def _note(self, kind: str) -> None:
        if not self.practice:
            self._unrecorded.append(pending.Waiting(kind, self.snapshot))

    def _hand_over(self) -> None:
        try:
            while self._unrecorded:
                pending.add(self._home, self._unrecorded[0])
                self._unrecorded.pop(0)
        except OSError as error:  # they stay in the list, and the next save tries again
            self.record_error = files.cause(error)
        else:
            self.record_error = ""


def _new_game_id() -> str:
    return os.urandom(8).hex()


def open_game(
    home: Home, name: str, rules: Rules | None = None, anew: bool = False, must_exist: bool = False
) -> LiveGame:
    """Continue a table's game, or start one. `rules` replace the house table's own."""
    game = LiveGame(home, name)
    if must_exist and not game.has_game:
        game.close()
        raise SaveError(game.notice or "There is no saved game.")
    if not rules and not game.practice:
        table = Catalogue(home).get(name)
        rules, game.notice = table.rules, game.notice or notice_of(table)
    if game.has_game and not anew:
        game.resume()
        game.request_rules(rules or game.state.rules)
    elif rules:
        game.start(name, new_table(rules))
    return game

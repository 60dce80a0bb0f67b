"""A game in progress. It owns the live state: apply a move, save it, hand on the steps."""

import os
import time

from game.engine.moves import Step, change_rules, steps
from game.engine.rules import DEFAULT_TABLE, TABLES, Rules
from game.engine.state import Move, Phase, TableState, new_table
from game.storage import files
from game.storage.history import pending
from game.storage.paths import HOUSE, PRACTICE, TABLE_NAMES, Home
from game.storage.saved_game import SavedGame
from game.storage.savefile import SaveError, Snapshot, encode


class LiveGame:
    """Opening one takes the table's lock, or raises SaveError."""

    def __init__(self, home: Home, name: str) -> None:
        self._home = home
        self._slot = SavedGame(home, name)
        self._unrecorded: list[pending.Waiting] = []
        self.practice = name == PRACTICE
        self.table = name
        self.next_rules: Rules | None = None
        self.save_error = self.record_error = ""
        self._snapshot, self.notice = self._slot.claim()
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
            self.table = (
                self.snapshot.table if self.snapshot.table in TABLE_NAMES else DEFAULT_TABLE
            )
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
            self._slot.write(encode(self.snapshot))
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
        self._slot.remove()

    def close(self) -> None:
        self._slot.release()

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


def house_rules(home: Home) -> tuple[Rules | None, str]:
    """The house table's rules, if the player has set any, and a notice if they cannot be read."""
    if files.modified(home.house_rules) is None:
        return None, ""
    from game.storage import rulesfile  # most launches need no TOML parser

    try:
        return rulesfile.read(home.house_rules), ""
    except rulesfile.RulesFileError as error:
        return (
            None,
            f"{home.house_rules.name} was not used: {files.cause(error.__cause__ or error)}",
        )


def sit(
    home: Home, table: str, rules: Rules | None = None, anew: bool = False, must_exist: bool = False
) -> LiveGame:
    """Continue a table's game, or start one. `rules` replace the house table's own."""
    sitting = LiveGame(home, table)
    if must_exist and not sitting.has_game:
        sitting.close()
        raise SaveError(sitting.notice or "There is no saved game.")
    if table == HOUSE and not rules:
        rules, problem = house_rules(home)
        sitting.notice = sitting.notice or problem
    if sitting.has_game and not anew:
        sitting.resume()
        sitting.request_rules(rules or sitting.state.rules)
    else:
        earlier = sitting.state.rules if sitting.has_game else TABLES[DEFAULT_TABLE]
        sitting.start(table, new_table(rules or TABLES.get(table, earlier)))
    return sitting

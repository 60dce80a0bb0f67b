"""This module runs the match that is being played. Each move is saved before it is shown."""

import os

from msgspec.structs import replace

from game.engine.legality import IllegalAction, legal_actions
from game.engine.moves import Step, steps
from game.engine.state import Action, Deal, TableState
from game.language import tr
from game.matches import standing
from game.matches.contests import BET, HANDS, Contest
from game.matches.dealing import can_be_dealt, starts_for, table_for
from game.matches.locked_file import LockedFile
from game.matches.scoring import Scored, played, result_of_match
from game.storage.paths import MATCH, Home
from game.storage.progress import Attempt, Progress, ProgressFile, Result, Round, with_results_of
from game.storage.stored_file import Found


class LiveMatch:
    """This is a match in progress. Opening one takes the lock on all matches, or raises SaveError."""

    record_error = ""  # always empty, since a match adds nothing to the record

    def __init__(self, home: Home, contest: Contest) -> None:
        self.contest = contest
        self._file = ProgressFile(home)
        if_taken = tr("A match is open in another copy of the game.")
        self._locked = LockedFile(home, MATCH, self._file, if_taken)
        self.progress = self._file.progress_in(self._locked.found)
        self.notice = self._locked.found.notice()
        self.before = self.progress  # to tell what this match has added
        self.scored: list[Scored] = []  # the finished rounds, once they have been priced
        self.result: Result | None = None
        self.save_error = ""
        self._save_attempt(self._resumed() or self._new_attempt())

    def _new_attempt(self) -> Attempt:
        seed = self.contest.id if self.contest.day else os.urandom(16).hex()
        return Attempt(seed, starts_for(self.contest, seed))

    def _resumed(self) -> Attempt | None:
        """Return any saved attempt, cut short at a round that today's rules would play otherwise."""
        attempt = self.progress.attempts.get(self.contest.id)
        if attempt is None:
            return None
        if not all(can_be_dealt(self.contest, start) for start in attempt.starts):
            self.notice = tr(
                "The saved match names cards that are not in its shoe, so it starts anew."
            )
            return None
        for number, moves in enumerate(attempt.rounds):
            try:
                unfinished = legal_actions(played(self._table_of(attempt, number), moves))
            except IllegalAction:
                self.notice = tr("A saved hand cannot be played as it was, so it is dealt again.")
                return replace(attempt, rounds=attempt.rounds[:number])
            if unfinished or number + 1 == HANDS:
                return replace(attempt, rounds=attempt.rounds[: number + 1])
        return attempt

    def _table_of(self, attempt: Attempt, number: int) -> TableState:
        return table_for(self.contest, attempt.seed, number, attempt.starts[number])

    def table(self, number: int) -> TableState:
        return self._table_of(self.attempt, number)

    @property
    def is_practice(self) -> bool:
        """Whether this is a daily match that has been played before, and so can win nothing."""
        return bool(self.contest.day) and self.contest.id in self.before.results

    @property
    def finished_rounds(self) -> int:
        started = len(self.attempt.rounds)
        return started - 1 if legal_actions(self.state) else started

    @property
    def is_hinted(self) -> bool:
        """Whether the move now to be made has had its hint."""
        return any(len(last.moves) in last.hinted for last in self.attempt.rounds[-1:])

    def deal(self) -> list[Step]:
        if self.finished_rounds != len(self.attempt.rounds) or self.finished_rounds == HANDS:
            raise IllegalAction(tr("Finish this round first."))
        new_steps = steps(self.table(self.finished_rounds), Deal(BET))
        self._save_attempt(replace(self.attempt, rounds=(*self.attempt.rounds, Round())))
        return new_steps

    def play(self, action: Action) -> list[Step]:
        new_steps = steps(self.state, action)
        last = self.attempt.rounds[-1]
        self._save_round(replace(last, moves=(*last.moves, action)))
        return new_steps

    def take_a_hint(self) -> None:
        last = self.attempt.rounds[-1]
        if not self.is_hinted:
            self._save_round(replace(last, hinted=(*last.hinted, len(last.moves))))

    def add_score(self, scored: Scored) -> None:
        """Add a round's score. After the last, the result replaces the attempt in a single write."""
        self.scored.append(scored)
        if len(self.scored) == HANDS:
            name = self.contest.id
            now = self.progress
            self.result = result_of_match(self.scored)
            result_to_store = standing.result_to_store(
                self.contest, now.results.get(name), self.result
            )
            others = {other: attempt for other, attempt in now.attempts.items() if other != name}
            self.progress = replace(
                now,
                latest=next(reversed(others), ""),
                attempts=others,
                results=now.results | {name: result_to_store},
            )
            self.save()

    def save(self) -> bool:
        self.save_error = self._locked.save(self._merge, lambda: self._file.store(self.progress))
        return not self.save_error

    def _merge(self, replacement: Found[Progress]) -> None:
        found = self._file.progress_in(replacement)
        others = {name: each for name, each in found.attempts.items() if name != self.contest.id}
        merged = with_results_of(self.progress, found)
        self.progress = replace(merged, attempts=others | merged.attempts)
        self.before = with_results_of(self.before, found)

    def close(self) -> None:
        self._locked.close()

    def _save_round(self, last: Round) -> None:
        self._save_attempt(replace(self.attempt, rounds=(*self.attempt.rounds[:-1], last)))

    def _save_attempt(self, attempt: Attempt) -> None:
        self.attempt: Attempt = attempt
        name = self.contest.id
        rounds = attempt.rounds
        # Played once here, since the screen asks for it on every frame.
        self.state: TableState = (
            played(self.table(len(rounds) - 1), rounds[-1]) if rounds else self.table(0)
        )
        self.progress = replace(
            self.progress, latest=name, attempts=self.progress.attempts | {name: attempt}
        )
        self.save()

"""This module runs the tournament that is being played. Each move is saved before it is shown."""

from collections.abc import Callable
from random import Random, SystemRandom

from msgspec.structs import replace

from game.engine.state import PERSON, TableState
from game.language import tr
from game.matches.locked_file import LockedFile
from game.matches.tournament import lineups, play, standings
from game.matches.tournament.play import Played
from game.storage.paths import TOURNAMENT, Home
from game.storage.stored_file import Found
from game.storage.tournaments import Game, Kind, Party, Tournaments, TournamentsFile, with_wins_of


class LiveTournament:
    """This is a tournament in progress. Opening one takes the lock on them all, or raises SaveError.

    It is the saved one of its kind, if there is one. A `party` starts a new one among friends.
    """

    record_error = ""  # always empty, since a tournament adds nothing to the record

    def __init__(self, home: Home, kind: Kind, party: Party | None = None) -> None:
        self.kind = kind
        self._random: Random = SystemRandom()
        self._file = TournamentsFile(home)
        if_taken = tr("A tournament is open in another copy of the game.")
        self._locked = LockedFile(home, TOURNAMENT, self._file, if_taken)
        self.stored = self._file.tournaments_in(self._locked.found)
        self.notice, self.save_error = self._locked.found.notice(), ""
        saved = None if party else self.stored.games.get(kind)
        if party:
            self.stored = replace(self.stored, party=party)
        if saved and not play.can_go_on(saved):
            saved, self.notice = None, tr("The saved tournament makes no sense, so it starts anew.")
        self.game = saved or self._new_game()
        if self.game.is_closed:
            self.game = lineups.next_table(self.game, self._random)
        self.opening = self.advance(play.begin)

    def _new_game(self) -> Game:
        if self.kind == "cup":
            return lineups.new_cup(self._random)
        party = self.stored.party
        return lineups.with_friends(party.names[: party.people], party.has_rivals, self._random)

    @property
    def state(self) -> TableState:
        return self.game.state

    def advance(self, step: Callable[[Game], Played]) -> Played:
        """Take a step of `play`, and save it. A win is counted in the same write as its last move."""
        was_over = play.is_over(self.game)
        played = step(self.game)
        self.game = played.game
        if play.is_over(self.game) and not was_over:
            self._count_the_win()
        self.stored = replace(
            self.stored, latest=self.kind, games=self.stored.games | {self.kind: self.game}
        )
        self.save()
        return played

    def _count_the_win(self) -> None:
        winner, stored = standings.ranking(self.game)[0], self.stored
        if self.game.stage == "final" and winner == PERSON:
            self.stored = replace(stored, cups=stored.cups + 1)
        elif name := self.game.entrants[winner].name:
            self.stored = replace(
                stored, wins=stored.wins | {name.casefold(): stored.wins_of(name) + 1}
            )

    def close_the_table(self) -> None:
        """Note that the ending has been shown, so that only a cup that goes on is still in progress."""
        games = {kind: game for kind, game in self.stored.games.items() if kind != self.kind}
        if lineups.goes_on(self.game):
            games[self.kind] = replace(self.game, is_closed=True)
        self.stored = replace(self.stored, games=games)
        self.save()

    def save(self) -> bool:
        self.save_error = self._locked.save(self._merge, lambda: self._file.store(self.stored))
        return not self.save_error

    def _merge(self, replacement: Found[Tournaments]) -> None:
        found = self._file.tournaments_in(replacement)
        others = {kind: game for kind, game in found.games.items() if kind != self.kind}
        self.stored = replace(with_wins_of(self.stored, found), games=others | self.stored.games)

    def close(self) -> None:
        self._locked.close()

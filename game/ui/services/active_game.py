"""This module tracks which game is open, and lets the player leave it with nothing lost."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.engine.state import TableState
from game.language import tr, trc, trn
from game.play.live_game import LiveGame
from game.play.tables import Catalogue
from game.ui.services.audio import Audio
from game.ui.toolkit.dialog import Choice, Dialog
from game.ui.toolkit.farewell import Farewell
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.stack import Stack
from game.ui.wording.play_text import standing_in_words

if TYPE_CHECKING:
    from game.matches.live_match import LiveMatch
    from game.matches.tournament.live import LiveTournament


class ActiveGame:
    def __init__(self, stack: Stack, audio: Audio, tables: Catalogue) -> None:
        self._stack = stack
        self._audio = audio
        self._tables = tables
        self.game: LiveGame | None = None
        self.match: LiveMatch | None = None
        self.tournament: LiveTournament | None = None
        self.last_state: TableState | None = None
        self._exit_question: Scene | None = None

    @property
    def current(self) -> "LiveGame | LiveMatch | LiveTournament | None":
        """The game, match or tournament that is open, if there is one."""
        return self.game or self.match or self.tournament

    def close(self) -> None:
        if self.tournament:
            self.tournament.close()
            self.tournament = None
        if self.match:
            self.match.close()
            self.match = None
        if self.game:
            self.last_state = self.game.state
            self.game.close()
            self.game = None

    def save_and_leave(self, leave: Callable[[], None]) -> Scene | None:
        """Save and leave. If the game cannot be saved, ask first, and return the question."""
        if not self.current or self.current.save():
            leave()
            return None
        title = tr("The game is not saved")
        why = tr(
            "Saving failed: {cause}. If you go now, your latest moves are lost.",
            cause=self.current.save_error,
        )
        if not self.current.save_error:
            title = tr("Your record is not saved")
            why = tr(
                "Recording failed: {cause}. If you go now, the game is kept, "
                "but your latest hands are lost from the record.",
                cause=self.current.record_error,
            )
        choices = [
            Choice(tr("Keep playing"), ("escape", "enter")),
            Choice(tr("Go anyway"), ("y",), leave, loses_something=True),
        ]
        self._stack.push(Dialog(self._stack, title, why, choices))
        return self._stack.top

    def take_a_break(self) -> None:
        if self._stack.top is not self._exit_question and self.current and self.current.save():
            self._audio.play("stamp")
            self._stack.push(
                Farewell(
                    self._stack,
                    trc("the game", "Saved"),
                    self.standing(),
                    tr("Closing now. Your seat will be waiting."),
                )
            )
        else:
            self.exit()

    def standing(self) -> str:
        if self.tournament:
            hands = len(self.tournament.game.history)
            return trn(
                "Tournament  ·  {n:,} hand played", "Tournament  ·  {n:,} hands played", hands
            )
        if self.match:
            hand = max(1, len(self.match.attempt.rounds))
            return tr("{match}  ·  hand {hand}", match=self.match.contest.title, hand=hand)
        assert self.game
        return f"{self._tables.get(self.game.table).title}  ·  {standing_in_words(self.game.state)}"

    def exit(self) -> None:
        """Save and exit. Asked twice, it goes even without a save."""
        if self._stack.top is self._exit_question:
            self._stack.stop()
        else:
            self._exit_question = self.save_and_leave(self._stack.stop)

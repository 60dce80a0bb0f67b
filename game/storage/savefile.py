"""This module reads and writes a saved game, as one versioned, readable JSON snapshot."""

import os
import re
from pathlib import Path

import msgspec

from game.engine import audit
from game.engine.cards import DECK, Card
from game.engine.state import TableState
from game.language import tr
from game.storage import files, migrations, versioned_json
from game.storage.counted import Counted
from game.storage.stored_file import SaveError
from game.storage.story import Story
from game.storage.versioned_json import Loaded

__all__ = ["SaveError", "read", "write"]

VERSION = versioned_json.version_after(migrations.SAVE)
LATEST_TIME = 2**57 - 1
_CARDS = {str(card): card for card in DECK}


class Snapshot(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    version: int = VERSION
    table: str = ""
    game: str = ""  # with `finished`, this lets the history tell a round that it already holds
    finished: int = 0  # when the round ended, in microseconds since 1970; 0 if it has not
    aided: tuple[int, ...] = ()  # the places of this round's moves whose answer was showing
    story: Story = Story()
    counted: Counted | None = None
    company: tuple[str, ...] = ()  # the names of players 1 and up
    state: TableState

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z-]{0,20}/[0-9a-f]{0,32}", f"{self.table}/{self.game}"):
            raise ValueError("the name of the table or the game is impossible")
        if not 0 <= self.finished <= LATEST_TIME:
            raise ValueError("the time is impossible")


def write(path: str | os.PathLike[str], state: TableState) -> None:
    """Save a game. If that fails, the path keeps what it had, and SaveError says why."""
    try:
        files.write_atomically(Path(path), encode(Snapshot(state=state)))
    except OSError as error:
        raise SaveError(
            tr("{file} cannot be written: {cause}", file=str(path), cause=files.cause(error))
        ) from error


def read(path: str | os.PathLike[str]) -> TableState:
    """Open a saved game. Whatever the file holds, the result is playable or a SaveError."""
    try:
        return load(Path(path)).content.state
    except (OSError, files.BadFile) as error:
        raise SaveError(
            tr("{file} cannot be opened: {cause}", file=str(path), cause=files.cause(error))
        ) from error


def encode(snapshot: Snapshot) -> bytes:
    text = msgspec.json.format(msgspec.json.encode(snapshot, enc_hook=str), indent=2)
    # A list of cards or moves reads best on one line.
    return (
        re.sub(rb'\[\s+("[^]]*")\s+\]', lambda row: b"[%s]" % b" ".join(row[1].split()), text)
        + b"\n"
    )


def load(path: Path) -> Loaded[Snapshot]:
    """Read a save. A round that today's rules would play otherwise is left out, as a flaw."""
    snapshot, version, _ = versioned_json.read(path, migrations.SAVE, Snapshot, read_card)
    try:
        audit.check(snapshot.state)
        if state := audit.played_again(snapshot.state):
            return Loaded(msgspec.structs.replace(snapshot, state=state), version)
        audit.check(state := audit.without_its_round(snapshot.state))
    except ValueError as error:
        raise files.invalid_content(error) from error
    cleared = msgspec.structs.replace(snapshot, state=state, finished=0)
    return Loaded(cleared, version, flaw=tr("its round is not one that the rules allow"))


def read_card(kind: type, text: object) -> Card:
    if not isinstance(text, str) or text not in _CARDS:
        raise ValueError("Expected a card")
    return _CARDS[text]

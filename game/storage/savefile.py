"""A saved game: one versioned, readable JSON snapshot."""

import os
import re
from pathlib import Path

import msgspec

from game.engine.audit import audit
from game.engine.cards import DECK, Card
from game.engine.state import TableState
from game.storage import files

__all__ = ["SaveError", "read", "write"]

VERSION = 1
_CARDS = {str(card): card for card in DECK}


class SaveError(Exception):
    """A save that cannot be used. The text names the cause."""


class Snapshot(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    version: int = VERSION
    table: str = ""
    game: str = ""  # with `finished`, this lets the history tell a round that it already holds
    finished: int = 0  # when the round ended, in microseconds since 1970; 0 if it has not
    state: TableState

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[a-z-]{0,20}/[0-9a-f]{0,32}", f"{self.table}/{self.game}"):
            raise ValueError("the name of the table or the game is impossible")
        if not 0 <= self.finished < 2**57:
            raise ValueError("the time is impossible")


def write(path: str | os.PathLike[str], state: TableState) -> None:
    """Save a game. If that fails, the path keeps what it had, and SaveError says why."""
    try:
        files.write_atomically(Path(path), encode(Snapshot(state=state)))
    except OSError as error:
        raise SaveError(f"{path} cannot be written: {files.cause(error)}") from error


def read(path: str | os.PathLike[str]) -> TableState:
    """Open a saved game. Whatever the file holds, the result is playable or a SaveError."""
    try:
        return read_snapshot(Path(path)).state
    except (OSError, files.BadFile) as error:
        raise SaveError(f"{path} cannot be opened: {files.cause(error)}") from error


def encode(snapshot: Snapshot) -> bytes:
    text = msgspec.json.format(msgspec.json.encode(snapshot, enc_hook=str), indent=2)
    # A list of cards or moves reads best on one line.
    return (
        re.sub(rb'\[\s+("[^]]*")\s+\]', lambda row: b"[%s]" % b" ".join(row[1].split()), text)
        + b"\n"
    )


def read_snapshot(path: Path) -> Snapshot:
    text = files.checked_json(files.read_limited(path), VERSION)
    with files.naming_bad_json():
        snapshot = msgspec.json.decode(text, type=Snapshot, dec_hook=_card)
    try:
        audit(snapshot.state)
    except ValueError as error:
        raise files.BadFile(str(error)) from error
    return snapshot


def _card(kind: type, text: object) -> Card:
    if not isinstance(text, str) or text not in _CARDS:
        raise ValueError("Expected a card")
    return _CARDS[text]

"""This module says where the player's files are."""

import os
from contextlib import suppress
from pathlib import Path

import platformdirs

from game.storage import files

PRACTICE = "practice"
MATCH = "match"
TOURNAMENT = "tournament"


class Home:
    def __init__(self, root: Path, exports_to_documents: bool = False) -> None:
        self.root = root
        self._exports_to_documents = exports_to_documents
        self.settings = root / "settings.json"
        self.house_rules = root / "house.toml"
        self.history = root / "history.sqlite"
        self.saves = root / "saves"
        self.tables = root / "tables"
        self.matches = root / "matches.json"
        self.tournaments = root / "tournaments.json"
        self.recent = root / "recent.txt"
        self.pending = root / "pending"
        self.charts = root / "charts"
        self.log = root / "errors.log"

    @property
    def exports(self) -> Path:
        """The folder for exports. It is looked up late, since some systems ask the player first."""
        with suppress(OSError, ValueError):
            if (
                self._exports_to_documents
                and (found := platformdirs.user_documents_path()).is_dir()
            ):
                return found
        return self.root

    def remove_temporaries(self) -> None:
        """Delete every half-written file that a killed game left behind."""
        earlier_rules = self.root / "earlier-rules"
        for folder in (
            self.root,
            self.saves,
            self.tables,
            self.pending,
            self.charts,
            earlier_rules,
        ):
            files.remove_temporaries(folder)

    def save(self, name: str) -> Path:
        return self.saves / f"{name}.json"

    def lock(self, name: str) -> Path:
        return self.root / "locks" / name


def find_home() -> Home:
    if chosen := os.environ.get("BLACKJACK_HOME"):
        return Home(Path(os.path.expanduser(chosen)).absolute())  # noqa: PTH111 (Path raises on ~nobody)
    return Home(
        platformdirs.user_data_path("Blackjack", appauthor=False), exports_to_documents=True
    )

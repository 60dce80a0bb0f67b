"""Where the player's files are."""

import os
from pathlib import Path

import platformdirs

PRACTICE, MATCH = "practice", "match"


class Home:
    def __init__(self, root: Path, exports: Path | None = None) -> None:
        self.root = root
        self.exports = exports or root
        self.settings = root / "settings.json"
        self.house_rules = root / "house.toml"
        self.history = root / "history.sqlite"
        self.saves = root / "saves"
        self.tables = root / "tables"
        self.matches = root / "matches.json"
        self.recent = root / "recent.txt"
        self.pending = root / "pending"
        self.charts = root / "charts"
        self.log = root / "errors.log"

    def save(self, name: str) -> Path:
        return self.saves / f"{name}.json"

    def lock(self, name: str) -> Path:
        return self.root / "locks" / name


def find_home() -> Home:
    if chosen := os.environ.get("BLACKJACK_HOME"):
        return Home(Path(os.path.expanduser(chosen)).absolute())  # noqa: PTH111 (Path raises on ~nobody)
    documents = platformdirs.user_documents_path()
    root = platformdirs.user_data_path("Blackjack", appauthor=False)
    return Home(root, documents if documents.is_dir() else None)

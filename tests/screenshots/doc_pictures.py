"""Remakes the pictures in docs/pictures. Run it for a release: python -m tests.screenshots.doc_pictures"""

import os
import tempfile
from pathlib import Path

from game.storage.paths import Home
from tests.driver import Driver
from tests.helpers import ROOT, seated
from tests.screenshots.compare import picture_of
from tests.screenshots.shots import SHOTS

FOLDER = ROOT / "docs/pictures"


def after_a_blackjack(game):
    seated(game.app.services.home, "TS 9H KD 9C  AS QC KH 7D").close()
    game.app.go.table("casino")
    game.play("150 enter s enter")


PICTURES = {
    "table": (after_a_blackjack, (1280, 720)),
    "tournament": (SHOTS["tournament-last"], (800, 600)),
    "seats": (SHOTS["seats-playing"], (800, 600)),
    **{
        name: (SHOTS[name], (800, 600))
        for name in ("coach-odds", "planner", "record-results", "tour")
    },
}

if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    FOLDER.mkdir(exist_ok=True)
    for name, (play, size) in PICTURES.items():
        with tempfile.TemporaryDirectory() as folder:
            game = Driver(Home(Path(folder)), size)
            play(game)
            picture = picture_of(game.finish_jobs().frame())
            picture.save(FOLDER / f"{name}.jpg", quality=80, optimize=True)
            game.app.close()

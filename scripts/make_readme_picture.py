"""Remake docs/table.png by playing the real scenes."""

import os
import tempfile
from pathlib import Path

import pygame
from bootstrap import ROOT

from game.engine import TABLES, new_table
from game.storage.paths import Home
from game.ui.app import App
from game.ui.graphics.canvas import Canvas

if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.font.init()
    with tempfile.TemporaryDirectory() as folder:
        app = App(Home(Path(folder)))
        app.services.preferences.change(speed="instant")
        app.go.table("casino")
        assert app.services.seat.game
        cards = "TS 9H KD 9C  AS QC KH 7D"
        app.services.seat.game.start("casino", new_table(TABLES["casino"], seed=1, cards=cards))
        app.go.back_to_the_table()
        app.stack.top.typed("150")
        for key in "\rs\r":
            app.handle(pygame.Event(pygame.KEYDOWN, key=ord(key)), 0)
        app.update(0)
        app.services.jobs.wait()
        canvas = Canvas(pygame.Surface((1280, 720), 0, 32))
        app.draw(canvas)
        pygame.image.save(canvas.surface, ROOT / "docs/table.png")
        app.close()

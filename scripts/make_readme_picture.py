"""Remake docs/table.png by playing the real scenes."""

import os
import tempfile
from pathlib import Path

import pygame
from bootstrap import ROOT

from game.engine import TABLES, new_table
from game.storage.paths import Home
from game.ui.graphics.canvas import Canvas
from game.ui.shell import Shell

if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    pygame.font.init()
    with tempfile.TemporaryDirectory() as folder:
        shell = Shell(Home(Path(folder)))
        shell.change_settings(speed="instant", coach=True)
        shell.open_table("casino")
        assert shell.sitting
        cards = "AS 9H KD 9C  8S QH 8D 7C 3H JC AD"
        shell.sitting.start("casino", new_table(TABLES["casino"], seed=1, cards=cards))
        shell.show_table(shell.sitting)
        shell.scene.typed("60")
        for key in "\r\rpd":
            shell.handle(pygame.Event(pygame.KEYDOWN, key=ord(key)), 0)
        shell.update(0)
        shell.jobs.wait()
        canvas = Canvas(pygame.Surface((1280, 720), 0, 32))
        shell.draw(canvas)
        pygame.image.save(canvas.surface, ROOT / "docs/table.png")
        shell.close()

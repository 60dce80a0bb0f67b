import subprocess
import sys
import tempfile
from datetime import datetime
from io import BytesIO
from unittest.mock import patch

import openpyxl
import pygame
import pytest

from game.storage.history import workbook
from game.storage.history.export import COLUMNS
from game.storage.savefile import LATEST_TIME
from tests.helpers import ROOT, play_round, refuse, table_of
from tests.screenshots.shots import record

SUFFIXES = pytest.mark.parametrize("suffix", [".csv", ".xlsx"])


def sheets_of(file):
    return [list(sheet.values) for sheet in openpyxl.load_workbook(file)]


def files_under(folder):
    return sorted(path for path in folder.rglob("*") if path.is_file())


def test_the_spreadsheet_has_typed_cells_so_no_language_misreads_it(home, recorder):
    with patch("time.time_ns", return_value=1_800_000_000 * 10**9):
        play_round(home, "AS 9H KD 9C", "", bet=25)
    recorder.catch_up()
    ((headings, cells),) = sheets_of(recorder.export(".xlsx"))
    row = dict(zip(headings, cells, strict=True))
    assert headings == COLUMNS
    assert (row["time_utc"], row["cards"]) == (datetime(2027, 1, 15, 8), "AS KD")
    assert (row["net"], row["insurance_net"], row["moves"]) == (37.5, 0, None)


@pytest.mark.parametrize(("rows", "lengths"), [(0, [0]), (3, [3]), (7, [3, 3, 1])])
def test_long_workbooks_go_on_to_further_sheets_and_text_stays_text(monkeypatch, rows, lengths):
    monkeypatch.setattr(workbook, "ROWS_ON_A_SHEET", 3)
    workbook.write(file := BytesIO(), ["a", "b"], iter([(1, "=1<2 & é")] * rows))
    assert sheets_of(file) == [[("a", "b"), *[(1, "=1<2 & é")] * length] for length in lengths]
    assert "f" not in {cell.data_type for cell in openpyxl.load_workbook(file).active["B"]}


def test_the_latest_possible_time_is_exported_and_listed(home, recorder, game):
    with patch("time.time_ns", return_value=LATEST_TIME * 1000):
        play_round(home)
    assert table_of(recorder)[0]["time_utc"].startswith("6536-")
    assert "Stand" in game.record().key("h").says()


@SUFFIXES
@pytest.mark.parametrize("step", ["history.export._rows", "files._flush_to_the_drive"])
def test_a_failed_export_leaves_nothing(home, recorder, tmp_path, monkeypatch, suffix, step):
    play_round(home)
    recorder.catch_up()
    before = files_under(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(f"game.storage.{step}", refuse)
    with pytest.raises(OSError, match="No space left"):
        recorder.export(suffix)
    assert files_under(tmp_path) == before


STALLED_EXPORT = """
import sys, tempfile
from game.storage.paths import find_home
from game.training.chart_cache import ChartCache
from game.training.recorder import Recorder
home = find_home()
tempfile.tempdir = str(home.root)
Recorder(home, ChartCache(home.charts)).export(sys.argv[1], lambda share: share and input("half\\n"))
"""


@SUFFIXES
def test_a_killed_export_leaves_nothing(home, recorder, tmp_path, suffix):
    play_round(home)
    play_round(home)
    recorder.catch_up()
    before = files_under(tmp_path)
    pipe, command = subprocess.PIPE, [sys.executable, "-c", STALLED_EXPORT, suffix]
    with subprocess.Popen(command, cwd=ROOT, stdin=pipe, stdout=pipe, text=True) as exporting:
        assert exporting.stdout.readline() == "half\n"
        exporting.kill()
    assert files_under(tmp_path) == before


def test_progress_stays_on_screen_to_the_end(home, game):
    record(game, "e")
    exporting = game.scene
    assert "0% done" in game.wait(300_000).says()
    assert "blackjack-history-1.xlsx" in game.finish_jobs().says()
    assert (exporting.percent, game.scene_name) == (98, "Record")


def test_an_export_can_be_cancelled(home, game):
    record(game, "t escape")
    assert "no file was written" in game.finish_jobs().says()
    assert not list(home.root.glob("blackjack-*"))


def test_closing_the_window_during_an_export_asks(home, game):
    record(game, "e f1")
    game.send(pygame.QUIT)
    assert "Stop the export?" in game.says()
    assert game.key("enter").app.stack.running
    game.send(pygame.QUIT)
    assert not game.key("y").app.stack.running
    game.app.close()
    assert not list(home.root.glob("blackjack-*"))

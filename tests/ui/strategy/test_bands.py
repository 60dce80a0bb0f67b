"""The chart on screen says, for every square, what the coach would play."""

from unittest.mock import patch

import pygame
import pytest

from game.coach.chart import UPCARDS
from game.engine.state import Action
from game.ui.graphics.canvas import Canvas
from game.ui.screens import chart
from game.ui.strategy import bands
from game.ui.strategy.bands import draw_bands
from game.ui.strategy.blocks import Block, Row, letters
from game.ui.strategy.grid import Grid


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)], ids=str)
@pytest.mark.parametrize("table", ["casino", "aces-high", "classic", "macau"])
def test_each_square_lies_in_one_band_that_names_its_play(launch, table, size):
    game = launch(size).practise(table).play("t down down right").finish_jobs()
    with (
        patch.object(bands, "_draw_band", wraps=bands._draw_band) as drawn,
        patch.object(chart, "draw_ring") as ringed,
    ):
        game.frame()
    places = [call.args[1][0].unionall(call.args[1]) for call in drawn.call_args_list]
    written = [text for text in game.canvas.written if text.text]
    squares = [each for grid in game.scene._grids(game.canvas.page) for each in grid.squares()]
    assert len(places) < len(squares) / 3
    for row, upcard, square in squares:
        (band,) = (place for place in places if place.collidepoint(square.center))
        words = " ".join(text.text for text in written if band.collidepoint(text.box.center))
        play = row.plays[UPCARDS.index(upcard)]
        assert words in (letters(play), " else ".join(play).capitalize())
    (ring,) = ringed.call_args_list
    assert [ring.args[1]] in [call.args[1] for call in drawn.call_args_list]  # a band by itself


@pytest.mark.usefixtures("game")  # for its fonts
def test_picked_squares_side_by_side_each_name_their_move():
    canvas = Canvas(pygame.Surface((800, 600), 0, 32))
    row = Row("8", "hard", (8,), ((Action.HIT,),) * len(UPCARDS))
    grid = Grid(Block("Hard totals", (row,)), (0, 0), 500, 30, 46)
    draw_bands(canvas, grid, lambda row, upcard: upcard in (2, 3, 4))
    words = [text.box for text in canvas.written if text.text == "Hit"]
    assert [grid.square(0, column).collidelist(words) for column in range(3)] == [0, 1, 2]


def test_the_editor_explains_each_pair_of_letters_in_its_chart(game):
    game.editor("down down right").finish_jobs()
    for entry in ("Dh double, else hit", "Rh surrender, else hit", "Rs surrender, else stand"):
        assert entry in game.says()
    assert "Ringed changed by you" in game.says()
    assert "Ringed" not in game.key("left").finish_jobs().click("hard").says()


@pytest.mark.parametrize("table", ["casino", "macau"])
def test_the_pictured_hand_spells_out_each_kind_of_play(game, table):
    game.practise(table).play("t").finish_jobs()
    squares = (each for grid in game.scene._grids(game.canvas.page) for each in grid.squares())
    kinds = {row.play(upcard): square for row, upcard, square in squares}
    assert any(len(play) > 1 for play in kinds)
    for play, square in kinds.items():
        game.send(pygame.MOUSEMOTION, pos=square.center, rel=(1, 1), buttons=(0, 0, 0))
        game.frame()
        large = [text.text for text in game.canvas.written if text.size > 15]
        assert ", else ".join(play).capitalize() in large


def test_no_line_between_squares_runs_through_a_word(game):
    game.practise("casino").play("t").finish_jobs()
    with patch.object(game.canvas, "fill", wraps=game.canvas.fill) as fill:
        game.frame()
    lines = [call.args[0] for call in fill.call_args_list]
    assert len(lines) > 50
    assert [each.text for each in game.canvas.written if each.box.collidelist(lines) >= 0] == []

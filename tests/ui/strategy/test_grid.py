import pygame
from pygame import Surface

from game.coach.chart import Cell
from game.coach.counting.systems import HI_LO
from game.engine import Action, shorthand
from game.training.chart_cache import ChartCache
from game.training.sheet_cache import SheetCache
from game.ui.graphics.canvas import Canvas
from game.ui.strategy.blocks import blocks_of, letters, marked_cells
from game.ui.strategy.card import ON_PAPER
from game.ui.strategy.grid import Grid, draw_grid


def test_a_cell_with_an_index_shows_the_charts_move_first_and_like_hands_agree(game, home):
    rules = shorthand.read("6D H17 DAS RSA LS")
    sheet = SheetCache(ChartCache(home.charts)).get(rules, HI_LO)
    marked = marked_cells(sheet.chart, sheet.indices[:20])
    shown = {}
    for block in blocks_of(sheet.chart, indexed=marked):
        canvas, grid = Canvas(Surface((800, 600))), Grid(block, (0, 0), 400, 30, 64)
        draw_grid(canvas, grid, ON_PAPER, indices=marked)
        for row, upcard, square in grid.squares():
            cell, play = row.cell(upcard), row.play(upcard)
            texts = [each.text for each in canvas.written if square.collidepoint(each.box.center)]
            shown[cell] = [text for text in texts if text and len(text) < 6]
            assert shown[cell][0] == letters(play)
            colour = canvas.surface.get_at((int(square.left) + 5, int(square.top) + 5))
            assert colour == pygame.Color(ON_PAPER.moves[play[0]][0])
    assert shown[Cell("pair", 10, 5)] == ["S", "P≥5"]
    assert shown[Cell("hard", 17, 1)] == ["Rs", "S≥1"]
    assert shown[Cell("pair", 5, 10)] == shown[Cell("hard", 10, 10)] == ["H", "D≥3"]
    assert (
        sheet.playbook(20).move((5, 5), 10, {Action.HIT, Action.DOUBLE, Action.SPLIT}, 3)
        == "double"
    )

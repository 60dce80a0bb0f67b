"""What the screens claim is true: indices, deck marks, praise, dates and proposals."""

from datetime import timedelta

import pygame
import pytest
from pygame import Surface

from game.coach.chart import Cell
from game.coach.counting.systems import HI_LO
from game.engine import Action, shorthand
from game.play.tables import Catalogue
from game.training.chart_cache import ChartCache
from game.training.sheet_cache import SheetCache
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.pieces.discard_tray import draw_holder
from game.ui.strategy.blocks import blocks_of, letters, marked_cells
from game.ui.strategy.card import ON_PAPER
from game.ui.strategy.grid import Grid, draw_grid
from tests.driver import TODAY
from tests.helpers import CASINO
from tests.screenshots.shots import planner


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


@pytest.mark.parametrize(("decks", "gone"), [(6, 1), (6, 3), (8, 5), (2, 1)])
def test_each_line_on_the_discards_is_where_a_pile_of_whole_decks_ends(
    game, monkeypatch, decks, gone
):
    def picture(cards, ink):
        monkeypatch.setattr(theme, "WINE", (ink, ink))
        canvas = Canvas(Surface((1600, 1200), 0, 32))
        draw_holder(canvas, (400, 300), cards / decks, decks, 2)
        return canvas.surface

    def lines(cards):
        mask = pygame.mask.from_threshold(picture(cards, "#0000ff"), "#0000ff", (90, 90, 90, 255))
        return sorted((box.centery for box in mask.get_bounding_rects()), reverse=True)

    def top_of_the_pile(cards):
        mask = pygame.mask.from_threshold(picture(cards, "#0000ff"), "#000000", (9, 9, 9, 255))
        mask.invert()
        return min(box.top for box in mask.get_bounding_rects())

    full = lines(decks)
    assert len(full) == decks
    assert lines(gone + 0.5) == full[:gone]
    # A line on the full pile lies as far under its top line as that pile's top lies under the top.
    lower_by = top_of_the_pile(decks) - top_of_the_pile(decks - 1)
    assert full[-1] - full[-2] == pytest.approx(lower_by, abs=3)


@pytest.mark.parametrize(
    ("cards", "keys", "is_praised"),
    [("AS 4H AD 9C TS", "h s", False), ("8S 4H 4D 9C", "s", True), ("2S 4H 3D 9C 7S", "h s", True)],
)
def test_only_a_hand_without_a_mistake_is_praised(game, cards, keys, is_praised):
    game.practise("casino", cards).play(f"enter {keys}")
    assert ("Well played" in game.finish_jobs().says()) == is_praised


def test_the_date_turns_at_midnight(game):
    assert "Today" in game.lobby().key("y").says()
    assert not game.app.update(game.now)
    game.app.services.today = lambda: TODAY + timedelta(1)
    assert game.app.update(game.now)
    assert "18 March" in game.says()
    assert "Today" in game.click("2026-03-19").says()


def test_the_table_chosen_in_the_school_stays_chosen(home, launch):
    mine = Catalogue(home).add("Mine", CASINO)
    game = launch().lobby().play("d c g").click(mine.id)
    assert game.play("escape c").scene.table == mine
    assert launch().lobby().play("d c").scene.table == mine
    Catalogue(home).delete(mine)
    assert game.play("escape c").scene.table.id == "casino"


def test_a_proposal_claims_only_what_it_has_searched(game):
    planner(game)
    game.app.services.preferences.change(bankroll=500)
    assert "safest found without sitting out" in game.key("p").says()

from dataclasses import replace
from decimal import Decimal
from random import Random

import pygame
import pytest

from game.engine import TABLES, Deal, new_table
from game.engine.fields import FIELDS
from game.play.live_game import LiveGame
from game.storage import rulesfile
from game.ui.graphics.canvas import Canvas
from game.ui.screens.editor.screen import EditorScreen
from game.ui.table.scenery.backdrop import draw_backdrop
from tests.helpers import CASINO, random_rules
from tests.screenshots.shots import SHOTS
from tests.ui.checks import assert_tidy, luminance


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)], ids=str)
@pytest.mark.parametrize("name", SHOTS)
def test_no_text_is_cut_off_or_overlaps(launch, name, size):
    game = launch(size)
    SHOTS[name](game)
    assert_tidy(game.finish_jobs())


@pytest.mark.parametrize("seed", range(25))
def test_help_fits_under_any_rules(game, seed):
    game.practise("house", rules=random_rules(Random(seed))).key("f1")
    gap_above_the_footer = pygame.FRect(0, 532, 800, 16)
    for _ in game.scene.lessons:
        assert_tidy(game.key("right"))
        assert gap_above_the_footer.collidelist([text.box for text in game.canvas.written]) == -1


@pytest.mark.parametrize("seed", range(8))
def test_the_editor_and_the_table_fit_under_any_rules(home, game, seed, monkeypatch):
    monkeypatch.setattr(EditorScreen, "charts_wanted", lambda screen: [])
    rulesfile.store(home.house_rules, random_rules(Random(seed)))
    game.house("escape e")
    for _ in FIELDS:
        assert_tidy(game.key("down"))
    assert_tidy(game.key("enter"))
    assert_tidy(game.play("enter"))


@pytest.mark.parametrize("soft_aces", [True, False])
@pytest.mark.parametrize("max_hands", [1, 2])
def test_the_chart_fits_whichever_blocks_it_has(game, soft_aces, max_hands):
    rules = replace(CASINO, decks=1, soft_aces=soft_aces, max_hands=max_hands)
    assert_tidy(game.practise("house", "9S 4H 3D 9C", rules).play("25 enter t").finish_jobs())
    assert "Surrender" in game.says()


@pytest.mark.parametrize(
    "changes", [{"soft_aces": False, "both_bust_push": True}, {"max_hands": 1}], ids=str
)
def test_a_chart_of_two_blocks_fits(game, changes):
    game.practise("house", "TS 9H 6D 7C", replace(CASINO, decks=1, **changes)).play("enter t")
    assert_tidy(game.finish_jobs())


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)], ids=str)
@pytest.mark.parametrize(
    ("written", "status"),
    [
        (None, "11,875 chips, 125 bet"),
        ("junk", "The saved game is damaged"),
        ('{"version": 99}', "Its save cannot be opened"),
    ],
)
def test_a_plate_in_the_lobby_says_in_full_how_its_save_stands(home, launch, size, written, status):
    live = LiveGame(home, "aces-high")
    live.start("aces-high", new_table(replace(CASINO, starting_chips=12_000), 1, "KH 7S 6D TC"))
    live.play(Deal(125))
    live.close()
    for path in home.saves.iterdir() if written else ():
        path.write_text(written)
    game = launch(size).lobby().key("tab")
    game.frame()
    assert status in [each.text for each in game.canvas.written]
    assert_tidy(game)


@pytest.mark.parametrize("size", [(800, 600), (960, 600), (1067, 600), (1400, 600)], ids=str)
@pytest.mark.parametrize("name", ["casino-playing", "replay", "lesson", "count-decks"])
def test_the_words_along_the_top_stand_out_from_the_room(launch, size, name):
    game = launch(size)
    SHOTS[name](game)
    frame, room = game.finish_jobs().frame(), Canvas(pygame.Surface(size, 0, 32))
    draw_backdrop(room, "green")
    words = [each for each in game.canvas.written if len(each.text) > 3 and each.box.bottom < 50]
    assert len(words) >= 3
    for each in words:
        box = pygame.Rect(each.box)
        spots = [(x, y) for x in range(box.left, box.right) for y in range(box.top, box.bottom)]
        ink = max(luminance(frame.get_at(spot)) for spot in spots)
        ground = max(luminance(room.surface.get_at(spot)) for spot in spots)
        assert (ink + 0.05) / (ground + 0.05) >= 4.5, each.text


@pytest.mark.parametrize("chips", ["987654321.5", "987654321987.5", "9" * 23 + ".5"])
def test_the_receipt_gives_a_fortune_in_full(game, chips):
    state = replace(new_table(TABLES["aces-high"], 1, "TS 9H 5D 9C"), chips=Decimal(chips))
    game.app.go.practice("aces-high", state)
    game.play("l").frame()
    box = game.scene._receipt_box(game.canvas.page)
    assert [each.text for each in game.canvas.written if each.cut and box.contains(each.box)] == []

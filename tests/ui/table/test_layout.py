from functools import partial

import pygame
import pytest

from game.engine import legal_actions
from game.engine.view import view_of
from game.play.tables import Catalogue
from game.ui.graphics import images
from game.ui.graphics.canvas import Canvas
from game.ui.pieces.cards import CARD_SHAPE, draw_resting
from game.ui.table import layout
from game.ui.table.panels.coach_speech import coachs_corner
from game.ui.table.round import shoe_and_tray
from game.ui.table.scenery import dealer, felt_print
from tests.screenshots.shots import CROWDED, CROWDING, SHOTS


@pytest.mark.parametrize("size", [(800, 600), (960, 600), (1920, 1080), (2560, 1080)], ids=str)
def test_every_index_shows_in_four_hands_of_eight(launch, size):
    game = launch(size).practise("casino", CROWDED).play(CROWDING)
    assert [len(hand.cards) for hand in game.state.hands] == [8] * 4
    poses = list(layout.card_poses(game.app.stack.page, view_of(game.state)).values())
    panels = [layout.wall_board(game.app.stack.page, side) for side in (-1, 1)]
    panels.append(coachs_corner(game.app.stack.page, 4))
    for place, pose in enumerate(poses):
        index = pygame.FRect(pose.box.topleft, (0.24 * CARD_SHAPE * pose.height, 0.32 * pose.box.h))
        assert index.collidelist([later.box for later in poses[place + 1 :]]) == -1
        assert pose.box.collidelist(panels) == -1
        assert pose.height >= 100
        assert pose.box.h >= 90 or place < 2  # as seen; the dealer's two lie flat


@pytest.mark.parametrize("size", [(800, 600), (1060, 600), (1920, 1080), (2560, 1080)], ids=str)
def test_no_panel_covers_a_card_as_a_hand_grows(launch, size):
    game = launch(size).practise("casino", "2S 9H 2D 7C 2C 2H AS AH AD AC").play("enter")
    while legal_actions(game.state):
        page, view = game.app.stack.page, view_of(game.state)
        panels = [layout.wall_board(page, side) for side in (-1, 1)]
        panels.append(coachs_corner(page, 1))
        assert all(
            pose.box.collidelist(panels) == -1 for pose in layout.card_poses(page, view).values()
        )
        game.play("h")


SIZES = [(800, 600), (1280, 720)]
ROUNDS = {
    "four hands": (CROWDED, CROWDING.removeprefix("25 enter ") + " s"),
    "a doubled split": ("8S 9S 8H TS 3D KS AS", "p d s"),
    "a long hand": ("2S 9H 2D 7C 2C 2H AS AH AD AC 2S", "h h h h h h s"),
    "a long dealer": ("TS 2H 8D 2C 2S 2D AH AC 2H 5C", "s"),
    "insurance": ("JS AH 9D 4C 2S", "y s"),
}


def words_on_cards(game):
    game.finish_jobs().frame()
    poses = layout.card_poses(game.canvas.page, view_of(game.state))
    cards = [pose.box for pose in poses.values()]
    return [
        written.text
        for written in game.canvas.written
        if written.text and written.box.collidelist(cards) >= 0
    ]


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("name", ROUNDS)
@pytest.mark.parametrize("counting", [False, True], ids=["odds", "counting"])
def test_no_word_lies_on_or_under_a_card(launch, size, name, counting):
    cards, keys = ROUNDS[name]
    game = launch(size, coach=True, coach_odds=True, counting=counting, speed="instant")
    game.practise("casino", cards).finish_jobs().play("25 enter" + " v" * counting)
    for key in keys.split():
        assert words_on_cards(game.key(key)) == []
        assert "Hi-Lo count" in game.says()
    assert not legal_actions(game.state)


def covered_by(size, draw):
    canvas = Canvas(images.blank(size))
    draw(canvas)
    return pygame.mask.from_surface(canvas.surface, 200)


def shoe_and_holder(size):
    return covered_by(
        size, lambda canvas: shoe_and_tray.draw_shoe_and_discards(canvas, 6, 1, 0.7, 0.5)
    )


@pytest.mark.parametrize("size", [*SIZES, (1280, 800)], ids=str)
def test_no_tables_rules_run_under_the_shoe_or_the_discards(game, home, size):
    for table in Catalogue(home).all():
        words = covered_by(size, partial(felt_print.draw_rules, rules=table.rules))
        assert words.count()
        assert not words.overlap(shoe_and_holder(size), (0, 0)), table.title


@pytest.mark.parametrize("size", [*SIZES, (1280, 800)], ids=str)
def test_four_long_hands_keep_off_the_shoe_and_the_discards(launch, size):
    game = launch(size).practise("casino", CROWDED).play(CROWDING)

    def draw_cards(canvas):
        for pose in layout.card_poses(canvas.page, view_of(game.state)).values():
            draw_resting(canvas, None, pose)

    assert not covered_by(size, draw_cards).overlap(shoe_and_holder(size), (0, 0))


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_insurance_question_comes_from_the_dealer_and_covers_nothing(launch, size):
    game = launch(size).practise("casino", "JS AH 9D 4C").play("25 enter")
    assert words_on_cards(game) == []
    question = next(each.box for each in game.canvas.written if "Insurance?" in each.text)
    page = game.canvas.page
    assert 0 < question.left - layout.at(page, dealer.HEAD.right, 0)[0] < 50
    bubble, buttons = layout.dealers_words(page), game.scene.buttons(page)
    assert bubble.collidelist([button.box for button in buttons]) == -1


def test_the_count_question_covers_no_card_of_a_winning_hand(game):
    SHOTS["count-question"](game)
    page, view = game.canvas.page, view_of(game.state)
    assert view.lone_hand_has_won
    cards = [pose.box for pose in layout.card_poses(page, view).values()]
    assert game.scene._box(page).collidelist(cards) == -1

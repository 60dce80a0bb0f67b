"""Words and cards keep out of each other's way."""

from functools import partial
from unittest.mock import patch

import pygame
import pytest

from game.engine import legal_actions
from game.engine.view import view_of
from game.matches import lesson
from game.play.tables import Catalogue
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas
from game.ui.pieces import cloth
from game.ui.pieces.cards import draw_resting
from game.ui.table import layout
from game.ui.table.controls import console_layout
from game.ui.table.panels import coach_speech
from game.ui.table.panels.coach_speech import balloon_for
from game.ui.table.round import hands as round_view
from game.ui.table.round import shoe_and_tray
from game.ui.table.scenery import dealer
from game.ui.wording.play_text import ACTION_KEYS
from tests.screenshots.shots import CROWDED, CROWDING, SHOTS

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


@pytest.mark.parametrize(
    ("cards", "keys", "printed"),
    [("5S 6H 6D 7C 2C", "h", True), ("8S 6H 8D 7C 3C 2S", "p h", False)],
    ids=["in a balloon", "among split hands"],
)
def test_the_felts_lettering_gives_way_only_to_a_remark_that_lies_on_it(
    launch, cards, keys, printed
):
    game = launch(coach=True).practise("casino", cards).play(f"25 enter {keys}").finish_jobs()
    with patch.object(round_view, "draw_lettering") as lettering:
        assert "double was best" in game.says()
    assert lettering.called is printed


def test_with_the_coach_off_a_slip_brings_no_remark_and_the_lettering_stays(game):
    game.practise("casino", "5S 6H 6D 7C 2C").play("25 enter h").finish_jobs()
    with patch.object(round_view, "draw_lettering") as lettering:
        assert "double was best" not in game.says()
    assert lettering.called


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize(
    ("table", "cards", "keys"),
    [
        ("casino", "TS KH 3D 9C", "s"),
        ("casino", "5S 6H 6D 7C 2C", "h"),
        ("casino", "TS KH 9D 9C 5S", "h"),
        ("london", "TS KH 3D 9C", "s"),
        ("casino", "TS KH QD 9C AS", "d"),
    ],
)
def test_the_coachs_balloon_covers_no_card_word_or_button(launch, size, table, cards, keys):
    game = launch(size, coach=True, quiet_coach=True).practise(table, cards)
    game.play(f"25 enter {keys}").finish_jobs().frame()
    page, view, remark = game.canvas.page, view_of(game.state), game.scene.coaching.remark
    balloon = balloon_for(game.canvas, view, remark)
    assert game.canvas.page.centred(page.width, page.height).contains(balloon)
    near = [
        each.text for each in game.canvas.written if each.box.inflate(36, 0).colliderect(balloon)
    ]
    assert " ".join(filter(None, near)) == remark
    things = [pose.box for pose in layout.card_poses(page, view).values()]
    assert balloon.collidelist(things + [button.box for button in game.scene.buttons(page)]) == -1


def advice_in_its_balloon(game):
    """The balloon, if there is one, once it is seen to hold her words and to cover nothing."""
    game.finish_jobs().canvas._images.clear()
    with patch.object(coach_speech, "draw_balloon") as drawn:
        game.frame()
    page, view = game.canvas.page, game.scene.view_on_show()
    for call in drawn.call_args_list:
        balloon = call.args[1]
        assert page.centred(page.width, page.height).contains(balloon)
        inside = [
            each for each in game.canvas.written if each.text and balloon.colliderect(each.box)
        ]
        assert len(inside) > 1
        assert all(balloon.contains(each.box) for each in inside)
        things = [pose.box for pose in layout.card_poses(page, view).values()]
        things += [button.box for button in game.scene.buttons(page)]
        assert balloon.collidelist(things) == -1
    return drawn.called


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_advice_is_spoken_until_a_long_hand_needs_the_room_and_is_then_on_her_card(launch, size):
    game = launch(size, coach=True).practise("casino", "2S 9H 2D 7C 2C 2H 4S AS AH AD AC 2D")
    game.play("25 enter")
    spoken = []
    while legal_actions(game.state):
        spoken.append(advice_in_its_balloon(game))
        assert ("Coach Ada" in game.says()) is not spoken[-1]
        assert ("IN PLAY" in game.says()) is spoken[-1]
        game.play("h")
    assert spoken[0]
    assert not spoken[-1]


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_lessons_balloon_covers_nothing_in_any_hand(launch, size):
    game = launch(size)
    SHOTS["lesson"](game)
    spoken = []
    for part in lesson.PARTS:
        for ask in part.asks:
            spoken.append(advice_in_its_balloon(game))
            game.play(ACTION_KEYS[ask.move])
        spoken.append(advice_in_its_balloon(game))
        assert part.moral in game.says()
        game.play("enter")
    assert sum(spoken) >= len(lesson.PARTS)


@pytest.mark.parametrize("size", [*SIZES, (2560, 1080)], ids=str)
def test_the_boards_on_the_wall_leave_the_bar_the_dealer_and_the_rail_clear(launch, size):
    page = launch(size).canvas.page
    figure = dealer.BODY.union(dealer.HEAD).inflate(44, 0).move(layout.at(page, 0, 0))
    for side in (-1, 1):
        board = layout.wall_board(page, side)
        assert page.centred(page.width, page.height).contains(board)
        assert theme.BAR_HEIGHT < board.top < board.bottom < layout.placard(page, side, 112).top
        assert not board.colliderect(figure)


def covered_by(size, draw):
    canvas = Canvas(images.blank(size))
    draw(canvas)
    return pygame.mask.from_surface(canvas.surface, 200)


def shoe_and_holder(size):
    return covered_by(
        size, lambda canvas: shoe_and_tray.draw_shoe_and_holder(canvas, 6, 1, 0.7, 0.5)
    )


@pytest.mark.parametrize("size", [*SIZES, (1280, 800)], ids=str)
def test_no_tables_rules_run_under_the_shoe_or_the_discards(game, home, size):
    for table in Catalogue(home).all():
        words = covered_by(size, partial(cloth.draw_lettering, rules=table.rules))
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
    assert layout.has_won_alone(view)
    cards = [pose.box for pose in layout.card_poses(page, view).values()]
    assert game.scene._box(page).collidelist(cards) == -1


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_board_beside_a_hand_covers_none_of_its_cards_as_it_grows(launch, size):
    game = launch(size).practise("casino", "2S 9H 2D 7C 2C 2H AS AH AD AC").play("enter")
    while legal_actions(game.state):
        page, view = game.canvas.page, view_of(game.state)
        board = layout.beside_the_hand(page, view, 290)
        assert (
            board.collidelist([pose.box for pose in layout.card_poses(page, view).values()]) == -1
        )
        assert board.right < page.width
        assert board.bottom < console_layout.whole(page).top
        game.play("h")

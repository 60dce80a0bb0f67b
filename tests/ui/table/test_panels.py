from dataclasses import replace
from decimal import Decimal
from unittest.mock import patch

import pygame
import pytest

from game.engine import TABLES, legal_actions, new_table
from game.engine.moves import Event
from game.engine.view import view_of
from game.matches import lesson
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas
from game.ui.pieces import chips, shoe
from game.ui.table import layout
from game.ui.table.controls import bet_controls, console_layout
from game.ui.table.panels import coach_speech
from game.ui.table.panels.coach_speech import balloon_for, coachs_corner
from game.ui.table.scene import rules_are_in_sight
from game.ui.table.scenery import dealer
from game.ui.wording.play_text import ACTION_KEYS
from tests.helpers import CASINO
from tests.screenshots.shots import SHOTS

SIZES = [(800, 600), (1280, 720)]


def shows_its_rules(game):
    return rules_are_in_sight(game.scene._moment, game.scene._scene(game.canvas))


@pytest.mark.parametrize(
    ("cards", "keys", "printed"),
    [("5S 6H 6D 7C 2C", "h", True), ("8S 6H 8D 7C 3C 2S", "p h", False)],
    ids=["in a balloon", "among split hands"],
)
def test_the_felts_lettering_gives_way_only_to_a_remark_that_lies_on_it(
    launch, cards, keys, printed
):
    game = launch(coach=True).practise("casino", cards).play(f"25 enter {keys}").finish_jobs()
    assert "Doubling was better" in game.says()
    assert shows_its_rules(game) is printed


def test_with_the_coach_off_a_slip_brings_no_remark_and_the_lettering_stays(game):
    game.practise("casino", "5S 6H 6D 7C 2C").play("25 enter h").finish_jobs()
    assert "Doubling was better" not in game.says()
    assert shows_its_rules(game)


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
    in_use = [each.box for each in game.scene.buttons(page) if not each.name.startswith("seat")]
    assert balloon.collidelist(things + in_use) == -1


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
        if part.takes_a_bet:
            game.play("enter")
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


def test_the_last_round_leaves_the_fresh_shoe_in_view(game):
    SHOTS["fresh-shoe"](game)
    assert "Before the shuffle" in game.says()
    canvas = Canvas(images.blank((800, 600)))
    shoe.draw_shoe(canvas, layout.shoe(canvas.page), 1, 0.75, layout.prop_scale(canvas.page))
    heading = next(each for each in game.canvas.written if each.text.startswith("Before the"))
    assert heading.box.top > canvas.surface.get_bounding_rect(200).bottom + 8
    invitation = next(each for each in game.canvas.written if each.text == "A fresh shoe")
    assert invitation.box.bottom < heading.box.top - 8


def test_the_last_round_appears_as_the_shoe_is_loaded(game):
    rules = replace(CASINO, decks=1, penetration=10)
    game.practise("casino", "2S 3S 4S 5S 6S 2H 3H 4H", rules).play("enter h").key("s")
    seen = {}
    while game.scene.moving:
        moment = game.scene.timeline.moment(game.now)
        if moment.event is Event.SHUFFLE:
            seen[moment.progress] = "Before the shuffle" in game.says()
        game.wait(20)
    assert {shown for progress, shown in seen.items() if progress < 0.8} == {False}
    assert {shown for progress, shown in seen.items() if progress > 0.95} == {True}


@pytest.mark.parametrize("size", [(800, 600), (960, 600), (1920, 1080), (2560, 1080)], ids=str)
@pytest.mark.parametrize("hands", [1, 2, 3, 4])
def test_the_coach_hides_no_card_or_stake(launch, size, hands):
    game = launch(size).practise("casino", "2S 6D 2H TC 2D 2C 9S")
    game.play("25 enter" + " p" * (hands - 1))
    page, view = game.canvas.page, view_of(game.state)
    assert len(view.hands) == hands
    things = [pose.box for pose in layout.card_poses(page, view).values()]
    things += [
        pygame.FRect(0, 0, 80, 80).move_to(center=layout.bet_spot(page, hand, hands))
        for hand in range(hands)
    ]
    assert coachs_corner(page, hands > 1).collidelist(things) == -1


def test_a_narrow_bank_shows_its_largest_chip(game):
    with patch.object(chips, "draw_column") as draw:
        chips.draw_bank(game.canvas, Decimal(975), (0, 0), 86)
    stacks = [call.args[1] for call in draw.call_args_list]
    assert [stack[-1] for stack in stacks] == ["500", "25", "5"]
    assert sum(int(chip) for stack in stacks for chip in stack) == 975


def test_the_banks_stacks_stay_inside_the_console(game):
    canvas = Canvas(images.blank((1920, 1080)))
    for amount in (975, 1460, 4995, 12345):
        chips.draw_bank(canvas, Decimal(amount), (300, 300), 110)
    assert 300 - canvas.surface.get_bounding_rect().top / canvas.page.scale <= 28


@pytest.mark.parametrize("table", ["casino", "classic"])
def test_the_last_rounds_are_still_marked_after_a_break(launch, table):
    def marks(game):
        after_the_heading = game.says().partition("LAST ROUNDS")[2].split()
        return [word for word in after_the_heading if word in ("W", "L", "P")]

    first = launch(speed="instant")
    first.app.go.table(table)
    first.app.services.active.game.start(table, new_table(TABLES[table], 1, "KH 7S QD TC"))
    first.app.go.back_to_the_table()
    assert marks(first.play("enter s")) == ["W"]
    first.app.services.active.close()
    second = launch()
    second.app.go.table(table)
    assert marks(second) == ["W"]


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)], ids=str)
def test_the_coachs_card_lies_within_the_console(launch, size):
    game = launch(size, coach=True).practise("casino", "8S KH 8D 9C TS").play("25 enter p")
    with patch.object(coach_speech, "draw_paper") as draw:
        assert "Coach Ada" in game.finish_jobs().says()
    assert console_layout.whole(game.canvas.page).inflate(5, 5).contains(draw.call_args.args[1])


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)], ids=str)
def test_among_split_hands_a_remark_lies_beside_the_coach_and_under_the_bet(launch, size):
    game = launch(size, coach=True, quiet_coach=True).practise("casino", "8S KH 8D 9C TS 5S")
    game.play("25 enter p s s").finish_jobs()
    with (
        patch.object(coach_speech, "draw_message") as remark,
        patch.object(bet_controls, "draw_plate") as plate,
    ):
        game.frame()
    _, line, text, _ = remark.call_args.args
    assert "Hitting was better" in text
    assert 0 < line.left - coachs_corner(game.canvas.page, aside=True).right < 12
    assert line.top >= plate.call_args.args[1].bottom

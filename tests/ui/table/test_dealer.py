"""The dealer behind the table."""

from unittest.mock import patch

import pytest
from pygame import SRCALPHA, FRect, Surface, mask

from game.engine.moves import Event
from game.engine.view import view_of
from game.ui.graphics import images, theme
from game.ui.graphics.canvas import Canvas
from game.ui.table import layout
from game.ui.table.scenery import dealer, dealer_poses
from game.ui.table.scenery.dealer_poses import Arm, DealerPose
from tests.screenshots.shots import SHOTS


def stances(game):
    """From now until all is still, each with its moment."""
    while game.scene.moving:
        moment = game.scene.timeline.moment(game.now)
        yield moment, dealer_poses.dealer_pose_at(moment)
        game.wait(10)


@pytest.mark.parametrize(
    ("table", "face"), [("aces-high", "red"), ("classic", "blue"), ("casino", "green")]
)
def test_a_table_has_the_dealer_who_stands_behind_it_in_the_lobby(game, table, face):
    assert game.practise(table).faces() == [f"{face}-calm"]


def test_every_felt_has_a_dealer_with_a_picture():
    for felt in (*theme.FELTS, "a colour from a later version"):
        assert f"dealers/{dealer.dealer_at(felt)}.png" in images.sprite_names()


@pytest.mark.parametrize(
    ("cards", "key", "mood"),
    [
        ("KH 7S QD TC", "s", "pleased"),
        ("KH 7S QD 9C TD", "s", "pleased"),
        ("9H TS 8D QC", "s", "calm"),
        ("KH 7S 6D TC QS", "h", "worried"),
    ],
)
def test_the_dealers_face_gives_nothing_away_before_the_result(game, cards, key, mood):
    game.practise("casino", cards).play("25 enter").key(key)
    early = {
        stance.face
        for moment, stance in stances(game)
        if moment.result_progress is None and (key == "s" or moment.event is Event.PLAYER_CARD)
    }
    assert "watching" in early
    assert early <= {"calm", "watching"}
    assert game.settle().faces() == [f"green-{mood}"]


def test_the_dealer_sweeps_to_the_discards_and_deals_from_the_shoe(game):
    game.practise("casino", "KH 7S QD TC 5S 6S 7D 8D").play("25 enter s").key("enter")
    seen = {
        (moment.event, stance.left.picture, stance.right.picture)
        for moment, stance in stances(game)
    }
    assert {(Event.SWEEP, "reach-6", "rest"), (Event.PLAYER_CARD, "rest", "reach-6")} <= seen
    assert dealer_poses.dealer_pose_at(game.scene.timeline.moment(game.now)) == DealerPose()


@pytest.mark.parametrize(
    ("cards", "keys", "last", "claps"),
    [
        ("KH 7S QD TC", "5 enter", "s", False),
        ("KH 7S QD TC", "500 enter", "s", True),
        ("AS 7S KH 4C", "5", "enter", True),
        ("9H TS 8D QC", "500 enter", "s", False),
    ],
)
def test_the_dealer_claps_for_a_blackjack_or_a_great_win(game, cards, keys, last, claps):
    game.practise("casino", cards).play(keys).key(last)
    arms = {stance.right.picture for _, stance in stances(game)}
    assert ("clap-6" in arms) is claps
    assert {f"dealers/{who}-arm-{arm}.png" for arm in arms for who in dealer.DEALERS} <= set(
        images.sprite_names()
    )


@pytest.mark.parametrize(
    "name",
    [
        "coach-quiet",
        "charlie",
        "insurance",
        "lesson",
        "match",
        "replay",
        "drill-differences",
        "count-true",
    ],
)
def test_no_word_or_button_lies_on_the_dealers_face(game, name):
    SHOTS[name](game)
    assert len(game.finish_jobs().faces()) >= 1
    assert_clear_of_the_face(game)


def test_the_dealer_does_not_peep_over_a_corrected_count(game):
    SHOTS["count-corrected"](game)
    assert game.finish_jobs().faces() == []


def test_the_bars_buttons_keep_off_the_dealers_face(launch):
    game = launch(coach=True).practise("casino")
    game.finish_jobs().frame()
    assert_clear_of_the_face(game)


def assert_clear_of_the_face(game):
    page = game.canvas.page
    boxes = [each.box for each in game.canvas.written if each.text]
    boxes += [button.box for button in game.scene.buttons(page)]
    assert FRect(dealer.HEAD).move(layout.at(page, 0, 0)).collidelistall(boxes) == []


def test_a_replays_longest_count_keeps_off_the_dealers_face(game):
    SHOTS["replay"](game)
    longest = "Bet at Omega II −18, true −12, 304 left; ramp 1,000"
    with patch.object(game.scene, "_the_count", return_value=longest):
        assert longest in game.finish_jobs().says()
    assert_clear_of_the_face(game)


def test_every_pose_of_an_arm_has_a_picture_of_the_right_shape_and_no_picture_is_spare():
    needed = {
        f"dealers/{who}-arm-{arm.picture}.png"
        for who in dealer.DEALERS
        for arm in dealer_poses.every_arm()
    }
    assert {name for name in images.sprite_names() if "-arm-" in name} == needed
    assert {images.picture(name).size for name in needed} == {(3 * dealer.ARM.w, 3 * dealer.ARM.h)}


@pytest.mark.parametrize("who", dealer.DEALERS)
@pytest.mark.parametrize(
    ("arm", "card"), [(Arm("reach", 6), layout.shoe_mouth), (Arm("offer", 6), layout.release)]
)
def test_the_dealers_hand_is_on_a_card_from_the_shoe_until_it_is_let_go(who, arm, card):
    canvas = Canvas(Surface((800, 600), SRCALPHA))
    dealer.draw_arms_at_work(canvas, who, DealerPose(right=arm))
    on_the_card = canvas.surface.subsurface(canvas.pixels(card(canvas.page).box))
    assert mask.from_surface(on_the_card, 250).count() > 50  # the fingertips


@pytest.mark.parametrize("held", range(2, 13))
def test_the_dealers_cards_keep_clear_of_the_shoe(game, held):
    view = view_of(game.practise("casino", "KH 7S 6D 4C").play("25 enter").state)
    page = game.canvas.page
    poses = layout.card_poses(page, view._replace(dealer=view.dealer[:1] * held))
    last = poses[layout.DEALER, held - 1]
    assert last.box.right < layout.shoe_mouth(page).x - 20

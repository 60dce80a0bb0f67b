from decimal import Decimal
from math import dist
from unittest.mock import patch

import pytest

from game.engine.view import view_of
from game.ui.graphics import images, lettering
from game.ui.graphics.canvas import Canvas
from game.ui.pieces import chips, shoe
from game.ui.pieces.cards import CARD_HEIGHT
from game.ui.pieces.perspective import laid_smoothly
from game.ui.table import layout
from game.ui.table.round import hands as round_view
from game.ui.table.round import result, stakes, totals
from tests.screenshots.shots import SHOTS


def test_a_payout_comes_stack_by_stack_and_all_of_it_lands(game):
    game.practise("casino", "KH 7S QD TC").play("500 enter").key("s")
    shown = []
    while game.scene.moving:
        with patch.object(stakes, "draw_column") as draw:
            game.wait(20).frame()
        shown.append(sum(int(chip) for call in draw.call_args_list for chip in call.args[1]))
    paid = shown[: shown.index(500) + 1]
    assert max(shown) == 500
    assert paid == sorted(paid)
    assert sorted(set(paid)) == [0, 200, 350, 500]


@pytest.mark.parametrize("size", [(800, 600), (1067, 600)], ids=str)
def test_a_full_shoe_stands_on_the_felt_and_not_on_the_rail(size):
    canvas = Canvas(images.blank(size))
    shoe.draw_shoe(canvas, layout.shoe(canvas.page), 1, 0.75, layout.prop_scale(canvas.page))
    assert canvas.surface.get_bounding_rect(200).top >= layout.BACK_EDGE


def test_a_great_payout_is_of_several_colours_and_has_no_small_change():
    paid = chips.counted_out(Decimal(500), 15)
    assert paid == ["100"] * 2 + ["25"] * 12
    assert sorted(len(paid[stack]) for stack, _ in chips.places_by_kind(paid, (0, 0))) == [2, 6, 6]


@pytest.mark.parametrize("cards", ["KH 7S QD TC", "AS 7S KH 4C"], ids=["great", "blackjack"])
def test_a_winning_hand_grows_and_its_plaque_touches_no_card(game, cards):
    game.practise("casino", cards).play("500 enter s")
    with patch.object(result, "draw_plaque") as plaque:
        game.frame()
    poses = layout.card_poses(game.canvas.page, view_of(game.state))
    assert poses[0, 0].height > CARD_HEIGHT
    assert poses[layout.DEALER, 0].height < layout.DEALERS_CARD_HEIGHT
    around = plaque.call_args.args[1].inflate(0, 4)
    assert around.collidelist([pose.box for pose in poses.values()]) == -1


def test_the_hole_card_comes_nearer_as_it_turns_and_hides_its_face_for_half_of_that(game):
    game.practise("casino", "KH 7S QD TC").play("25 enter").key("s")
    turns = []
    while not game.scene.timeline.moment(game.now).outcome:
        with patch.object(round_view, "draw_moving") as draw:
            game.wait(10).frame()
        turns += [
            (call.args[3], call.args[2].height) for call in draw.call_args_list if call.args[3:]
        ]
    assert turns == sorted(turns, key=lambda each: each[0])
    assert turns[len(turns) // 2][0] < 0.5 < turns[-1][0]
    assert max(height for _, height in turns) > 1.15 * layout.DEALERS_CARD_HEIGHT


def test_a_few_chips_of_many_kinds_are_paid_as_one_stack_with_the_largest_on_top(game):
    game.practise("casino", "AS 7S KH 4C").type("25").key("enter")
    with patch.object(stakes, "draw_column") as draw:
        while game.scene.moving:
            game.wait(50).frame()
    stacks = {tuple(call.args[1]) for call in draw.call_args_list}
    assert stacks == {("change", "1", "1", "5", "5", "25")}


def test_a_rehearsal_makes_pictures_and_shows_nothing(game):
    game.practise("casino", "KH 7S QD TC").play("25 enter").key("s")
    while (game.scene.timeline.coming_result(game.now) or (None, 0))[1] < 0.85:
        game.wait(5)
    assert "YOU WIN" not in game.says()
    with patch.object(game.canvas, "rehearse"):
        unrehearsed = game.pixels()
    assert game.pixels() == unrehearsed
    with patch.object(lettering, "_cast", wraps=lettering._cast) as cast:
        assert "YOU WIN" in game.wait(50).says()
    assert not cast.called


def test_a_results_cards_are_made_ready_one_to_a_frame(game):
    game.practise("casino", "KH 7S QD TC").play("25 enter").key("s")
    while not game.scene.timeline.coming_result(game.now):
        game.wait(5).frame()
    made = []
    while game.scene.moving:
        with patch("game.ui.pieces.cards.laid_smoothly", wraps=laid_smoothly) as lay:
            game.wait(16).frame()
        made.append(lay.call_count)
    assert (sum(made), max(made)) == (4, 1)


def test_a_great_wins_rays_die_down(game):
    game.practise("casino", "KH 7S QD TC").play("500 enter").key("s").wait(1100)
    strengths = []
    while game.scene.moving:
        rays = result._rays(game.canvas, game.wait(100).scene.timeline.moment(game.now))
        strengths.append(rays.get_at(rays.get_rect().center).a)
    assert strengths == sorted(strengths, reverse=True)
    assert 0 < strengths[-1] < strengths[0] / 2


def test_a_dealt_card_turns_while_it_is_still_travelling(game):
    game.practise("casino", "2H 7S 3D TC 4S").play("25 enter").key("h")
    with patch.object(round_view, "draw_moving") as moving:
        while game.scene.moving:
            game.wait(10).frame()
    face_up = [call.args[2][:2] for call in moving.call_args_list if call.args[3] > 0.5]
    assert dist(face_up[0], face_up[-1]) > 30


def test_a_split_stakes_circle_is_there_before_it_lands(game):
    game.practise("casino", "8S 9S 8H TS 3D").play("25 enter").key("p")
    while game.scene.timeline.moment(game.now).progress < 0.5:
        game.wait(10)
    with patch.object(stakes, "_draw_circles") as circles:
        game.frame()
    assert (game.canvas, 1, layout.bet_spot(game.canvas.page, 1, 2)) in [
        call.args for call in circles.call_args_list
    ]


@pytest.mark.parametrize(
    ("cards", "keys", "is_faint"),
    [("9H TS 8D QC", "", True), ("9H TS 8D QC", "50", False), ("KH 7S QD TC", "", False)],
)
def test_a_lost_bet_is_offered_again_faintly_until_it_is_changed(game, cards, keys, is_faint):
    game.practise("casino", cards).play(f"25 enter s {keys}")
    with patch.object(stakes, "draw_pile") as draw:
        game.frame()
    assert (draw.call_args.args[3] < 1) == is_faint


@pytest.mark.parametrize(
    ("cards", "keys", "values"),
    [
        ("KH 7S 6D TC", "", "10 + 6 = 16"),
        ("AH 7S AD TC", "", "11 + 1 = 12"),
        ("AH 7S 6D TC 9S", "h", "1 + 6 + 9 = 16"),
    ],
)
def test_the_values_on_a_lessons_cards_add_up_to_its_total(game, cards, keys, values):
    view = view_of(game.practise("casino", cards).play(f"25 enter {keys}").state)
    canvas = Canvas(images.blank((800, 600)))
    totals.draw_card_values(canvas, view)
    assert " ".join(each.text for each in canvas.written) == values


def test_a_dealt_21_stays_gold_from_its_card_to_its_result(game):
    game.practise("casino", "AS 7S KH 4C").type("25").key("enter")
    with patch.object(totals, "draw_medallion") as coin:
        while game.scene.moving:
            game.wait(30).frame()
    metals = [call.args[3] for call in coin.call_args_list if call.args[2].endswith("21")]
    assert len(metals) > 20
    assert set(metals) == {"won"}


def test_when_both_bust_the_dealers_cards_are_dimmed_too(game):
    SHOTS["aces-high-settled"](game)
    assert "Both bust" in game.says()
    with patch.object(round_view, "draw_resting") as drawn:
        game.frame()
    assert [call.kwargs["dimmed"] for call in drawn.call_args_list] == [1] * 6

"""The room, and what moves in it."""

from dataclasses import replace
from decimal import Decimal
from math import dist
from unittest.mock import patch

import pygame
import pytest

from game.engine import TABLES, new_table
from game.engine.moves import Event
from game.engine.view import view_of
from game.ui.graphics import images, lettering
from game.ui.graphics.canvas import Canvas
from game.ui.pieces import chips, shoe
from game.ui.pieces.cards import CARD_HEIGHT
from game.ui.pieces.perspective import laid_smoothly
from game.ui.screens import menu
from game.ui.table import layout
from game.ui.table.controls import bet_controls, console_layout
from game.ui.table.panels import coach_speech
from game.ui.table.panels.coach_speech import coachs_corner
from game.ui.table.round import hands as round_view
from game.ui.table.round import result, stakes, totals
from tests.helpers import CASINO, refuse_writes
from tests.screenshots.shots import SHOTS


def test_a_tall_window_has_a_wall_above_and_below_the_table(launch):
    frame = launch((800, 1200)).practise("casino", "KH 7S 6D TC").frame()
    for top in (100, 950):
        assert pygame.transform.average_color(frame, (200, top, 400, 100))[0] > 20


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


def brightness(game, box):
    return sum(pygame.transform.average_color(game.frame(), game.canvas.pixels(box))[:3])


@pytest.mark.parametrize(
    ("cards", "keys", "is_dark", "has_searchlights"),
    [
        ("AS 7S KH TC", "5 enter", True, True),
        ("KH 7S QD TC", "500 enter s", True, False),
        ("KH 7S QD TC", "5 enter s", False, False),
        ("KH TS 7D TC", "500 enter s", False, False),
    ],
)
def test_the_lights_go_down_for_a_blackjack_or_a_great_win_until_the_next_deal(
    game, cards, keys, is_dark, has_searchlights
):
    game.practise("casino", f"{cards} 9S 6S 7D 8D")
    felt, console = pygame.FRect(10, 250, 30, 30), pygame.FRect(400, 593, 100, 3)
    lit = [brightness(game, box) for box in (felt, console)]
    game.play(keys)
    with patch.object(result, "draw_searchlights") as searchlights:
        assert (brightness(game, felt) < 0.7 * lit[0]) is is_dark
    assert searchlights.called is has_searchlights
    assert brightness(game, console) == lit[1]
    assert brightness(game.play("enter"), felt) == lit[0]


def test_the_lights_tell_nothing_before_the_result(game):
    game.practise("casino", "KH 7S QD TC").play("500 enter").key("s")
    seen = set()
    while game.scene.moving:
        moment = game.scene.timeline.moment(game.now)
        seen.add((moment.result_progress is not None, result.dimness(moment)))
        game.wait(10)
    assert {dimness for has_result, dimness in seen if not has_result} == {0}
    assert {0.5, 1} <= {dimness for _, dimness in seen}
    assert result.dimness(game.scene.timeline.moment(game.now)) == 0.5


@pytest.mark.parametrize(("width", "hang"), [(1067, False), (1400, False), (2133, True)])
def test_curtains_close_the_sides_of_a_very_wide_window(launch, width, hang):
    frame = launch((width, 600)).practise("casino").frame()
    for left in (0, width - 30):
        red, green, *_ = pygame.transform.average_color(frame, (left, 200, 30, 80))
        assert (red > 8 * green) is hang


@pytest.mark.parametrize("size", [(800, 600), (1067, 600)], ids=str)
def test_a_full_shoe_stands_on_the_felt_and_not_on_the_rail(size):
    canvas = Canvas(images.blank(size))
    shoe.draw_shoe(canvas, layout.shoe(canvas.page), 1, 0.75, layout.prop_scale(canvas.page))
    assert canvas.surface.get_bounding_rect(200).top >= layout.BACK_EDGE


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
    assert coachs_corner(page, CASINO, hands).collidelist(things) == -1


def test_a_narrow_bank_shows_its_largest_chip(game):
    with patch.object(chips, "draw_column") as draw:
        chips.draw_bank(game.canvas, Decimal(975), (0, 0), 86)
    stacks = [call.args[1] for call in draw.call_args_list]
    assert [stack[-1] for stack in stacks] == ["500", "25", "5"]
    assert sum(int(chip) for stack in stacks for chip in stack) == 975


def test_the_menu_shows_the_hand_that_waits_but_not_the_hole_card(game):
    game.practise("casino", "8S 9S 8H TS 3D KS AS").play("25 enter p s escape")
    with patch.object(menu, "draw_row") as draw:
        game.frame()
    assert [call.args[1] for call in draw.call_args_list] == [("9S", None), ("8H", "KS")]


@pytest.mark.parametrize("speed", ["relaxed", "normal", "fast"])
@pytest.mark.parametrize(
    ("table", "cards"), [("casino", "KH 7S 6D TC QS"), ("london", "KH 7S 6D QS TC")]
)
def test_the_moves_sink_with_a_bust_and_go_with_its_result(launch, speed, table, cards):
    game = launch(speed=speed).practise(table, cards).play("25 enter").key("h")
    raised, shares = [], []
    while game.scene.moving:
        moment = game.wait(10).scene.timeline.moment(game.now)
        raised.append("S" in game.says().split())  # only a raised button shows its key
        shares.append(game.scene._moves_in_sight)
        assert not (moment.flourish("bust") and raised[-1])
        assert shares[-1] == 1 or moment.result_progress is not None
    for changes in (raised, shares):
        assert changes == sorted(changes, reverse=True)
        assert (changes[0], changes[-1]) == (1, 0)


def test_the_banks_stacks_stay_inside_the_console(game):
    canvas = Canvas(images.blank((1920, 1080)))
    for amount in (975, 1460, 4995, 12345):
        chips.draw_bank(canvas, Decimal(amount), (300, 300), 110)
    assert 300 - canvas.surface.get_bounding_rect().top / canvas.page.scale <= 28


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


@pytest.mark.parametrize(("cards", "gain"), [("KH 7S QD TC", "+50"), ("KH TS 8D TC", "−50")])
def test_the_console_tells_of_a_result_while_it_is_paid_and_never_before(launch, cards, gain):
    game = launch((1280, 720)).practise("casino", cards).play("50 enter").key("s")
    while (game.scene.timeline.moment(game.now).result_progress or 0) < 0.5:
        assert game.scene.timeline.moment(game.now).outcome or gain not in game.says()
        game.wait(20)
    assert f"THIS GAME {gain} LAST ROUNDS {'W' if '+' in gain else 'L'}" in game.says()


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


def test_the_lobby_shows_its_keys_under_the_pointer_or_once_a_key_is_pressed(game):
    def keys():
        return [word for word in game.says().split() if word in ("3", "Y", "F1")]

    game.lobby()
    assert keys() == []
    for name, key in (("casino", "3"), ("daily", "Y"), ("help", "F1")):
        game.send(pygame.MOUSEMOTION, pos=game.place_of(name), rel=(1, 1), buttons=(0, 0, 0))
        assert keys() == [key]
    game.key("tab")
    assert keys() == ["3", "Y", "F1"]


def test_the_menu_does_not_promise_to_keep_a_game_that_is_not_saved(home, game, monkeypatch):
    game.app.go.table("casino")
    assert "both keep your game" in game.key("escape").says()
    refuse_writes(monkeypatch, home.root)
    said = game.play("escape 25 enter escape").says()
    assert "not saved" in said
    assert "both keep your game" not in said


@pytest.mark.parametrize(
    ("cards", "keys", "is_faint"),
    [("9H TS 8D QC", "", True), ("9H TS 8D QC", "50", False), ("KH 7S QD TC", "", False)],
)
def test_a_lost_bet_is_offered_again_faintly_until_it_is_changed(game, cards, keys, is_faint):
    game.practise("casino", cards).play(f"25 enter s {keys}")
    with patch.object(stakes, "draw_pile") as draw:
        game.frame()
    assert (draw.call_args.args[3] < 1) == is_faint


@pytest.mark.parametrize("table", ["casino", "classic"])
def test_the_last_rounds_are_still_marked_after_a_break(launch, table):
    def marks(game):
        after_the_heading = game.says().partition("LAST ROUNDS")[2].split()
        return [word for word in after_the_heading if word in ("W", "L", "P")]

    first = launch(speed="instant")
    first.app.go.table(table)
    first.app.services.seat.game.start(table, new_table(TABLES[table], 1, "KH 7S QD TC"))
    first.app.go.back_to_the_table()
    assert marks(first.play("enter s")) == ["W"]
    first.app.services.seat.stand_up()
    second = launch()
    second.app.go.table(table)
    assert marks(second) == ["W"]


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
    assert "hit was best" in text
    assert 0 < line.left - coachs_corner(game.canvas.page, CASINO, 2).right < 12
    assert line.top >= plate.call_args.args[1].bottom


def test_a_dealt_21_stays_gold_from_its_card_to_its_result(game):
    game.practise("casino", "AS 7S KH 4C").type("25").key("enter")
    with patch.object(totals, "draw_medallion") as coin:
        while game.scene.moving:
            game.wait(30).frame()
    metals = [call.args[3] for call in coin.call_args_list if call.args[2].endswith("21")]
    assert len(metals) > 20
    assert set(metals) == {"won"}


def test_the_rail_stays_red_from_a_bust_until_it_is_settled(game):
    game.practise("casino", "KH 7S 6D TC QS").play("25 enter").key("h")
    lit = []
    while game.scene.moving:
        with patch.object(result, "draw_red_footlights") as lamps:
            game.wait(20).frame()
        lit.append((game.scene.timeline.moment(game.now).event, lamps.called))
    assert {red for event, red in lit if event in (Event.TURN, Event.SETTLE)} == {True}
    assert not lit[0][1]
    assert not lit[-1][1]


def test_when_both_bust_the_dealers_cards_are_dimmed_too(game):
    SHOTS["aces-high-settled"](game)
    assert "Both bust" in game.says()
    with patch.object(round_view, "draw_resting") as drawn:
        game.frame()
    assert [call.kwargs["dimmed"] for call in drawn.call_args_list] == [1] * 6

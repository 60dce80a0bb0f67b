from decimal import Decimal

import pytest

from game.engine import TABLES, Action, Deal, apply, new_table
from game.engine.moves import Event, steps
from game.engine.view import view_of
from game.ui.graphics import images
from game.ui.graphics.canvas import Canvas, Page
from game.ui.pieces import chips, shoe
from game.ui.pieces.cards import CARD_HEIGHT
from game.ui.table import layout
from game.ui.table.round import hands, result, stakes, totals
from game.ui.table.timeline import Timeline
from game.ui.wording.results import result_of


@pytest.mark.parametrize("size", [(800, 600), (1067, 600)], ids=str)
def test_a_full_shoe_stands_on_the_felt_and_not_on_the_rail(size):
    canvas = Canvas(images.blank(size))
    shoe.draw_shoe(canvas, layout.shoe(canvas.page), 1, 0.75, layout.prop_scale(canvas.page))
    assert canvas.surface.get_bounding_rect(200).top >= layout.BACK_EDGE


def test_a_great_payout_is_of_several_colours_and_has_no_small_change():
    paid = chips.counted_out(Decimal(500), 15)
    assert paid == ["100"] * 2 + ["25"] * 12
    assert sorted(len(paid[stack]) for stack, _ in chips.places_by_kind(paid, (0, 0))) == [2, 6, 6]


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


PAGE = Page.of((800, 600))


def moments(cards, bet=25, move=None, table="casino"):
    """Yield a moment every 10 ms of the deal, or else of the move that follows it."""
    state, made = new_table(TABLES[table], 1, cards), Deal(bet)
    if move:
        state, made = apply(state, made), Action(move)
    timeline = Timeline(view_of(state), steps(state, made), 0, "normal")
    return [timeline.moment(time) for time in range(0, int(timeline.end) + 11, 10)]


def test_a_payout_comes_stack_by_stack_and_all_of_it_lands():
    shown = [
        sum(
            int(chip)
            for stack in stakes.paid_stacks(PAGE, moment, 500, paid)
            for chip in stack.chips
        )
        for moment in moments("KH 7S QD TC", 500, "stand")
        if (paid := stakes.lingering_payout(moment)) is not None
    ]
    assert shown == sorted(shown)
    assert sorted(set(shown)) == [0, 200, 350, 500]


def test_a_few_chips_of_many_kinds_are_paid_as_one_stack_with_the_largest_on_top():
    moment = next(each for each in moments("AS 7S KH 4C") if each.outcome)
    (stack,) = stakes.paid_stacks(PAGE, moment, Decimal("37.5"), 0.6)
    assert stack.chips == ["change", "1", "1", "5", "5", "25"]


@pytest.mark.parametrize(("cards", "move"), [("KH 7S QD TC", "stand"), ("AS 7S KH 4C", None)])
def test_a_winning_hand_grows_and_its_banner_touches_no_card(cards, move):
    view = moments(cards, 500, move)[-1].after
    poses = layout.card_poses(PAGE, view)
    assert poses[0, 0].height > CARD_HEIGHT
    assert poses[layout.DEALER, 0].height < layout.DEALERS_CARD_HEIGHT
    band = result.fitted_band(result_of(view), layout.result_band(PAGE, view)).inflate(0, 4)
    assert band.collidelist([pose.box for pose in poses.values()]) == -1


def test_the_hole_card_hides_its_face_for_the_first_half_of_its_turn():
    turns = [
        sprite.turn
        for moment in moments("KH 7S QD TC", move="stand")
        for sprite in hands.cards_at(PAGE, moment).on_the_felt
        if moment.event is Event.TURN and isinstance(sprite, hands.MovingCard)
    ]
    assert turns == sorted(turns)
    assert turns[len(turns) // 2] < 0.5 < turns[-1]


def test_a_total_changes_only_once_its_card_is_face_up():
    seen = set()
    for moment in moments("2H 7S 3D TC 4S", move="hit"):
        dealt = hands.cards_at(PAGE, moment).dealt
        _, yours = totals.totals_at(PAGE, moment)
        is_face_up = moment.event is not Event.PLAYER_CARD or (dealt and dealt.flying.turn == 1)
        seen.add((yours.figure.points, bool(is_face_up)))
    assert {("5", False), ("9", True)} <= seen
    assert ("9", False) not in seen


@pytest.mark.parametrize(
    ("cards", "next_bet", "is_faint"),
    [
        ("9H TS 8D QC", ["25"], True),
        ("9H TS 8D QC", ["25"] * 2, False),
        ("KH 7S QD TC", ["25"], False),
    ],
)
def test_a_lost_bet_is_offered_again_faintly_until_it_is_changed(cards, next_bet, is_faint):
    moment = moments(cards, move="stand")[-1]
    assert (stakes.opacity_of_next_bet(moment, next_bet) < 1) == is_faint


def test_a_dealt_21_stays_gold_from_its_card_to_its_result():
    shown = [each for moment in moments("AS 7S KH 4C") for each in totals.totals_at(PAGE, moment)]
    assert {each.metal for each in shown if each.figure.points == "21"} == {"won"}


def test_when_both_bust_the_dealers_cards_are_dimmed_too():
    moment = moments("TS TH 6S 5S KS QS", move="hit", table="aces-high")[-1]
    assert [card.dimmed for card in hands.cards_at(PAGE, moment).on_the_felt] == [1] * 6


def test_the_rail_stays_red_from_a_bust_until_it_is_settled():
    lit = [(each.event, result.is_busting(each)) for each in moments("KH 7S 6D TC QS", move="hit")]
    assert {red for event, red in lit if event in (Event.TURN, Event.SETTLE)} == {True}
    assert not lit[0][1]
    assert not lit[-1][1]

"""The dealer's portrait at the table."""

from dataclasses import replace
from unittest.mock import patch

import pytest
from pygame import FRect

from game.engine.view import view_of
from game.ui.graphics import images, theme
from game.ui.table_view import dealer, layout, plaques
from tests.helpers import CASINO


@pytest.mark.parametrize(
    ("table", "face"), [("aces-high", "red"), ("classic", "blue"), ("casino", "green")]
)
def test_a_table_has_the_dealer_who_stands_behind_it_in_the_lobby(game, table, face):
    assert game.practise(table).portraits() == [f"dealer-{face}"]


def test_every_felt_has_a_dealer_with_a_picture():
    for felt in (*theme.FELTS, "a colour from a later version"):
        assert f"rivals/dealer-{dealer.dealer_at(felt)}.svg" in images.sprite_names()


@pytest.mark.parametrize(
    ("cards", "mood"),
    [("KH 7S QD TC", "-pleased"), ("KH 7S QD 9C TD", "-worried"), ("9H TS 8D QC", "")],
)
def test_the_dealers_face_gives_nothing_away_before_the_result(game, cards, mood):
    game.practise("casino", cards).play("25 enter").key("s")
    while game.scene.timeline.moment(game.now).result_progress is None:
        with patch.object(plaques, "draw_dealer") as draw:
            game.frame()
        assert draw.call_args.args[3] == "calm"
        game.wait(40)
    assert game.settle().portraits() == [f"dealer-green{mood}"]


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
def test_the_dealer_keeps_between_the_discards_and_a_long_hand(launch, size):
    rules = replace(CASINO, insurance=False)
    game = launch(size).practise("casino", "KH 2S QD 2C 2D 2H 2S 2C 2D 2H 2S", rules)
    page, view = game.app.stack.page, view_of(game.play("25 enter s").state)
    assert len(view.dealer) == 9
    portrait = FRect(0, 0, 84, 84).move_to(center=dealer.place_of(page, view))
    assert portrait.right < layout.card_poses(page, view)[layout.DEALER, 0].box.left
    assert portrait.left > layout.discards(page)[0] + 34 * layout.prop_scale(page)

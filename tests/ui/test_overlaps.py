"""Words and cards keep out of each other's way."""

from unittest.mock import patch

import pytest

from game.engine import legal_actions
from game.engine.view import view_of
from game.ui.table_view import layout
from game.ui.table_view import round as round_view
from tests.screenshots.shots import CROWDED, CROWDING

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


@pytest.mark.parametrize(("coach", "printed"), [(False, True), (True, False)])
def test_the_felts_lettering_gives_way_to_a_remark(launch, coach, printed):
    game = launch(coach=coach)
    game.practise("casino", "5S 6H 6D 7C 2C").play("25 enter h").finish_jobs()
    with patch.object(round_view, "draw_lettering") as lettering:
        assert ("double was best" in game.says()) is coach
    assert lettering.called is printed

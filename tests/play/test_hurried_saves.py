import shutil

import pytest

from game.engine import Action, Deal
from game.play.live_game import LiveGame
from game.storage.history import pending
from game.storage.paths import Home
from tests.helpers import seated


@pytest.fixture
def just_finished(home):
    live = seated(home, "TS 7H 9D TC 2S 3S 4S 5S")
    live.defers_copies = True
    live.play(Deal(100))
    live.play(Action.STAND)
    yield live
    live.close()


def test_a_kill_before_the_copies_loses_neither_chips_nor_the_round(home, just_finished, tmp_path):
    assert not pending.queue(home)
    killed = Home(shutil.copytree(home.root, tmp_path / "killed"))
    again = LiveGame(killed, just_finished.table)
    again.close()
    assert (again.state.chips, len(pending.queue(killed))) == (1100, 1)


def test_a_deal_in_the_same_frame_first_hands_over_the_round(home, just_finished):
    just_finished.play(Deal(5))
    assert len(pending.queue(home)) == 1


def test_closing_brings_the_fallback_up_to_date(home, just_finished):
    just_finished.close()
    save = home.save(just_finished.table)
    assert save.with_suffix(".json.bak").read_bytes() == save.read_bytes()

"""Questions and messages."""

from unittest.mock import patch

import pytest

from game.ui.screens import saved_tables
from game.ui.toolkit.dialog import Choice
from tests.screenshots.shots import SHOTS, record


def styles(game):
    return {button.keys[0]: button.style for button in game.scene.buttons(game.canvas.page)}


@pytest.mark.parametrize(
    "ask",
    [SHOTS["new-game-question"], lambda game: record(game) or game.click("clear")],
    ids=["new game", "history"],
)
def test_the_choice_that_loses_something_looks_like_a_warning(game, ask):
    ask(game)
    assert styles(game) == {"escape": "primary", "y": "warning"}


def test_starting_over_shows_the_chips_at_stake(game):
    SHOTS["new-game-question"](game)
    with patch.object(saved_tables, "draw_stacks") as draw:
        assert "1,037.5 chips" in game.says()
    assert sum(int(chip) for stack in draw.call_args.args[1] for chip in stack) == 1037


@pytest.mark.parametrize("words", [1, 7, 8, 15, 23, 60, 110])
def test_a_text_of_any_length_lies_between_the_title_and_the_buttons(game, words):
    game.lobby().scene.ask("Title", " ".join(["Words"] * words), Choice("OK", ("enter",)))
    game.frame()
    title, *lines = (
        each.box for each in game.canvas.written if each.text.lower().startswith(("title", "words"))
    )
    assert 0 < title.top < title.bottom < lines[0].top
    assert lines[-1].bottom < game.button("OK").box.top < 600 - 44

"""The felt beside the settings shows what they do."""

from unittest.mock import patch

import pygame
import pytest

from game.ui.screens.settings import pictures


def picture(game):
    box = game.canvas.pixels(game.scene._panels(game.canvas.page)[1])
    return pygame.image.tobytes(game.frame().subsurface(box), "RGB")


@pytest.mark.parametrize(
    ("keys", "milliseconds"), [(["left"], 930), (["right"], 350), (["right", "right"], 0)]
)
def test_a_new_speed_deals_two_cards_at_that_speed_and_then_rests(game, keys, milliseconds):
    game.lobby().play("s")
    assert not game.scene.moving
    for key in keys:
        game.key(key)
    began = game.now
    with patch.object(pictures, "draw_moving") as flying:
        while game.scene.moving:
            game.wait(10).frame()
    assert game.now - began == milliseconds
    assert len({call.args[1] for call in flying.call_args_list}) == 2 * bool(milliseconds)


@pytest.mark.parametrize(
    ("group", "changes"),
    [
        ("Play", [{"coach": True}, {"quiet_coach": True}]),
        ("Sound", [{"volume": 30}, {"muted": True}]),
        ("Display", [{"four_colour": True}]),
        ("Prizes", [{"felt": "lagoon"}, {"card_back": "emerald"}]),
    ],
)
def test_each_tabs_picture_follows_its_settings(game, group, changes):
    seen = {picture(game.lobby().play("s").click(group))}
    for change in changes:
        game.app.services.preferences.change(**change)
        seen.add(picture(game))
    assert len(seen) == len(changes) + 1

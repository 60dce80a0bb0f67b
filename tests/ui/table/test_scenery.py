import pygame
import pytest

from game.ui.table.round import result


def test_a_tall_window_has_a_wall_above_and_below_the_table(launch):
    frame = launch((800, 1200)).practise("casino", "KH 7S 6D TC").frame()
    for top in (100, 950):
        assert pygame.transform.average_color(frame, (200, top, 400, 100))[0] > 20


def brightness(game, box):
    return sum(pygame.transform.average_color(game.frame(), game.canvas.pixels(box))[:3])


@pytest.mark.parametrize(
    ("cards", "keys", "is_dark"),
    [
        ("AS 7S KH TC", "5 enter", True),
        ("KH 7S QD TC", "500 enter s", True),
        ("KH 7S QD TC", "5 enter s", False),
        ("KH TS 7D TC", "500 enter s", False),
    ],
)
def test_the_lights_go_down_for_a_blackjack_or_a_great_win_until_the_next_deal(
    game, cards, keys, is_dark
):
    game.practise("casino", f"{cards} 9S 6S 7D 8D")
    felt, console = pygame.FRect(10, 250, 30, 30), pygame.FRect(400, 593, 100, 3)
    lit = [brightness(game, box) for box in (felt, console)]
    game.play(keys)
    assert (brightness(game, felt) < 0.7 * lit[0]) is is_dark
    assert brightness(game, console) == lit[1]
    assert brightness(game.play("enter"), felt) == lit[0]


def test_the_lights_tell_nothing_before_the_result(game):
    game.practise("casino", "KH 7S QD TC").play("500 enter").key("s")
    seen = set()
    while game.scene.moving:
        moment = game.scene.timeline.moment(game.now)
        seen.add((moment.result_progress is not None, result.darkness(moment)))
        game.wait(10)
    assert {dimness for has_result, dimness in seen if not has_result} == {0}
    assert {0.5, 1} <= {dimness for _, dimness in seen}
    assert result.darkness(game.scene.timeline.moment(game.now)) == 0.5


@pytest.mark.parametrize(("width", "hang"), [(1067, False), (1400, False), (2133, True)])
def test_curtains_close_the_sides_of_a_very_wide_window(launch, width, hang):
    frame = launch((width, 600)).practise("casino").frame()
    for left in (0, width - 30):
        red, green, *_ = pygame.transform.average_color(frame, (left, 200, 30, 80))
        assert (red > 8 * green) is hang

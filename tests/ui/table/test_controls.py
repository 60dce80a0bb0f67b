import pytest

from game.ui.table.timeline import EffectKind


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
        assert not (moment.effect(EffectKind.BUST) and raised[-1])
        assert shares[-1] == 1 or moment.result_progress is not None
    for changes in (raised, shares):
        assert changes == sorted(changes, reverse=True)
        assert (changes[0], changes[-1]) == (1, 0)


@pytest.mark.parametrize(("cards", "gain"), [("KH 7S QD TC", "+50"), ("KH TS 8D TC", "−50")])
def test_the_console_tells_of_a_result_while_it_is_paid_and_never_before(launch, cards, gain):
    game = launch((1280, 720)).practise("casino", cards).play("50 enter").key("s")
    while (game.scene.timeline.moment(game.now).result_progress or 0) < 0.5:
        assert game.scene.timeline.moment(game.now).outcome or gain not in game.says()
        game.wait(20)
    assert f"THIS GAME {gain} LAST ROUNDS {'W' if '+' in gain else 'L'}" in game.says()

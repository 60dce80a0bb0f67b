import pytest

from game.engine.moves import Event
from game.storage.paths import Home


def frames(game, key):
    game.key(key)
    while game.scene.moving:
        yield game.pixels()
        game.wait(70)
    yield game.finish_jobs().pixels()


@pytest.mark.parametrize("table", ["casino", "classic", "aces-high", "london"])
def test_unseen_cards_change_no_pixel(launch, home, tmp_path, table):
    other = Home(tmp_path / "other")
    other.charts = home.charts
    deal = "5S {} 4D KH 3C" if table == "classic" else "5S KH 4D {} 3C"
    if table == "london":
        deal = "5S KH 4D 3C {}"
    one = launch(coach=True, coach_odds=True).practise(table, deal.format("2C"), seed=1)
    two = launch(at=other, coach=True, coach_odds=True).practise(table, deal.format("9H"), seed=2)
    for key in ("enter", "h"):
        assert list(frames(one, key)) == list(frames(two, key))
    assert list(frames(one, "s")) != list(frames(two, "s"))


@pytest.mark.parametrize(
    ("cards", "keys", "last"),
    [
        ("TS 9H 9D 7C {}", "100 enter", "s"),
        ("TS 9H 6D 8C {}", "100 enter", "h"),
        ("TS AH 9D {}", "100 enter", "y"),
    ],
)
def test_nothing_gives_the_result_away_before_its_card_shows(launch, tmp_path, cards, keys, last):
    games = [
        launch(at=Home(tmp_path / card)).practise("casino", cards.format(card)).play(keys).key(last)
        for card in ("5C", "KC")
    ]
    assert games[0].state.chips != games[1].state.chips
    for _ in range(200):
        moments = [game.scene.timeline.moment(game.now) for game in games]
        if games[0].pixels() != games[1].pixels():
            break
        for game in games:
            game.wait(20)
    if last == "y":  # the peek itself tells: the dealer turns the card, or takes the side bet
        assert {moment.event for moment in moments} <= {Event.SETTLE_INSURANCE, Event.WAIT}
    else:
        assert all(
            {"5C", "KC"} & set(moment.after.face_up) and moment.progress > 0.5 for moment in moments
        )
    for game, moment in zip(games, moments, strict=True):
        assert (moment.before.chips, moment.before.tally.player + moment.before.tally.dealer) == (
            850 if last == "y" else 900,
            0,
        )
        assert "Wins 0  ·  Dealer 0" in game.says()

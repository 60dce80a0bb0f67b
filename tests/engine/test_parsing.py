import pytest

from game.engine.cards import parse_cards, parse_values
from game.engine.parsing import read_amount


@pytest.mark.parametrize(
    "typed",
    [
        "1000",
        "1,000",
        "1 000",
        "1\u202f000",
        "1'000",
        "1_000",
        "1k",
        "1 K",
        "$1,000",
        "1000.00",
        " 01000 ",
        "0.001m",
        "1000 chips",
    ],
)
def test_a_thousand_however_it_is_written(typed):
    assert read_amount(typed) == 1000


@pytest.mark.parametrize(
    "typed",
    ["", "k", "1.000", "1,00", "10,00,0", "1,000 000", "2.5", "-5", "1e3", "²", "5 5", "9" * 61],
)
def test_what_is_no_plain_amount_is_never_guessed(typed):
    assert read_amount(typed) is None


@pytest.mark.parametrize(
    ("typed", "values"),
    [
        ("A7", (1, 7)),
        ("10-6", (10, 6)),
        ("106", (10, 6)),
        ("a,10", (1, 10)),
        ("8/8", (8, 8)),
        ("Ace + King", (1, 10)),
        ("AsKd", (1, 10)),
    ],
)
def test_hands_as_players_write_them(typed, values):
    assert parse_values(typed) == values


def test_cards_run_together_are_read():
    assert parse_cards("As10h") == ("AS", "TH")

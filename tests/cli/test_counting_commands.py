import csv
import json
import shutil

import pytest

from game.cli import main
from game.coach.counting.forecast import Forecast
from game.coach.counting.systems import HI_LO
from game.training.chart_cache import ChartCache
from game.training.sheet_cache import SheetCache
from tests.helpers import CASINO


@pytest.fixture
def run(capsys, home):
    SheetCache(ChartCache(home.charts)).get(CASINO, HI_LO)
    shutil.copytree(home.charts, home.root / "charts")

    def command(*words):
        return main(words), *capsys.readouterr()

    return command


def test_indices_prints_a_row_for_each_change_of_play(run):
    status, out, err = run("indices")
    rows = list(csv.reader(out.splitlines()))
    assert (status, err, rows[0]) == (0, "", ["hand", "upcard", "index", "at_or_above", "below"])
    assert rows[1] == ["insurance", "A", "3", "insure", "decline"]
    assert [row[3] for row in rows if row[:2] == ["15", "T"]] == ["surrender", "stand"]
    assert {("T T", "6"), ("A 8", "6")} <= {tuple(row[:2]) for row in rows}
    assert run("indices", "--system", "Omega 2")[1] != out


def test_simulate_prints_the_planners_figures(run):
    command = (
        "simulate",
        "--ramp",
        "0/2/8",
        "--rounds",
        "200k",
        "--seed",
        "1",
        "--play",
        "indices",
    )
    figures = json.loads(run(*command, "--json", "--bankroll", "1,000")[1])
    assert list(figures) == [
        "rounds",
        "win_per_100",
        "standard_error",
        "sd_per_round",
        "n0",
        "score",
        "risk_of_ruin",
        "counts",
        "trip_ruin",
    ]
    counts = figures["counts"]
    assert (figures["rounds"], [row["true_count"] for row in counts]) == (
        200_000,
        list(range(-8, 9)),
    )
    won = sum(
        row["frequency"] * row["gain"] * (0, 2, 8)[max(0, min(row["true_count"], 2))]
        for row in counts
    )
    assert figures["win_per_100"] == pytest.approx(100 * won)
    text = run(*command)[1]
    assert f"{100 * won:+.2f} units" in text
    assert "assume faultless" in text


def test_a_game_that_cannot_be_beaten_is_called_so(run):
    command = (
        "simulate",
        "--rules",
        "8D H17 6:5 50%",
        "--ramp",
        "1/2/4/6/8",
        "--rounds",
        "5e6",
        "--seed",
        "1",
    )
    assert "cannot be beaten" in run(*command)[1]
    figures = json.loads(run(*command[:5], "--rounds", "300000", "--seed", "1", "--json")[1])
    assert [figures[name] for name in ("n0", "score", "risk_of_ruin")] == [None] * 3


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("simulate", "needs a ramp"),
        ("simulate --ramp 1/x", "'x' in the ramp"),
        ("simulate --ramp 1 2 4", "as one word"),
        ("simulate --ramp 1/2 --rounds 0", "--rounds must be"),
        ("simulate --ramp 1/2 --rounds 2.5", "--rounds must be"),
        ("simulate --ramp 1/2 --rounds 1e99", "10,000,000,000"),
        ("simulate --ramp 1/2 --bankroll nan", "--bankroll must be"),
        ("simulate --ramp 1/2 --play perfect", "choose from"),
        ("simulate --ramp 1/2 --table classic", "shuffles after every round"),
        ("indices --table classic", "shuffles after every round"),
        ("indices --system lucky", "not a counting system"),
        ("simulate --ramp 1/2 --trip 100", "needs --bankroll"),
        ("simulate --ramp 1/2 --players 6", "from 1 to 5"),
        ("indices --ramp 1/2", "does not go with"),
    ],
)
def test_a_wrong_command_gets_one_clear_line(run, words, said):
    status, out, err = run(*words.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert said in err


def test_a_card_with_a_system_has_a_back(run, tmp_path):
    for name, options in (("plain", ()), ("counter", ("--system", "hi-lo"))):
        assert run("card", str(tmp_path / f"{name}.pdf"), *options)[0] == 0
    pages = [
        (tmp_path / f"{name}.pdf").read_bytes().count(b"/MediaBox") for name in ("plain", "counter")
    ]
    assert pages == [2, 4]


def test_simulate_takes_negative_counts_company_and_a_trip(run):
    words = "simulate --ramp -1:0,0:1,2:2x3 --players 3 --rounds 100k --seed 1 --bankroll 60 --json"
    figures = json.loads(run(*words.split(), "--trip", "2000")[1])
    hourly = Forecast(1, figures["win_per_100"] / 100, figures["sd_per_round"])
    assert figures["trip_ruin"] == pytest.approx(hourly.ruin_within(60, 2000))
    variances = {row["true_count"]: row["variance"] for row in figures["counts"]}
    assert (variances[-1], variances[2] > 2.5 * variances[0]) == (0, True)
    assert json.loads(run(*words.split())[1])["trip_ruin"] is None


def test_kos_counts_are_running_counts_from_below_the_start(run):
    words = "simulate --system KO --ramp 1/2/4 --rounds 200k --seed 1 --json"
    counts = [row["true_count"] for row in json.loads(run(*words.split())[1])["counts"]]
    assert counts == list(range(-24, 11))

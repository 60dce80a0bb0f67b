"""The catalogue: ready-made tables and the player's own."""

import csv
import shutil
import zlib
from dataclasses import replace

import pygame
import pytest

from game.cli import main
from game.coach.chart import compute_chart
from game.engine import TABLES, Deal, shorthand
from game.engine.rules import BUILT_IN, READY_MADE, without_side_bets
from game.matches.contests import ROOMS
from game.play.live_game import open_game
from game.play.tables import MOST_OWN, Catalogue, TableError, notice_of
from game.storage import own_tables, rulesfile
from game.training import ready_charts
from game.training.chart_cache import rules_of_key, strategy_key
from game.ui.graphics import theme
from tests.helpers import CASINO, ROOT, refuse_writes, table_of

LONDON = READY_MADE["london"]
TITLES = [
    "澳門 威尼斯人",
    "קזינו",
    '=HYPERLINK("x",1)',
    "../../CON",
    "a) Tj (b \\",
    "Zoë’s #1",
    "🎲",
]


@pytest.fixture
def tables(home):
    return Catalogue(home)


EVERY_TABLE = {
    strategy_key(rules): rules for rules in (*BUILT_IN.values(), *(room.rules for room in ROOMS))
}


@pytest.mark.parametrize("key", EVERY_TABLE, ids=lambda key: shorthand.write(EVERY_TABLE[key]))
def test_a_ready_made_chart_is_the_computed_one(key):
    ready, computed = ready_charts.find(key), compute_chart(EVERY_TABLE[key])
    assert ready.moves == computed.moves
    assert ready.edge == pytest.approx(computed.edge, abs=1e-12)


def test_a_ready_made_name_works_as_a_base_and_the_three_tables_stay_three():
    assert rulesfile.parse("base = Atlantic City\nobo = yes").decks == 8
    assert list(TABLES) == ["aces-high", "classic", "casino"]


def test_a_strategy_key_names_its_table_and_ignores_an_idle_rule():
    for rules in BUILT_IN.values():
        assert strategy_key(rules_of_key(strategy_key(rules))) == strategy_key(rules)
    assert strategy_key(replace(CASINO, original_bets_only=True)) == strategy_key(CASINO)
    assert strategy_key(replace(LONDON, original_bets_only=True)) != strategy_key(LONDON)


def test_each_table_has_its_own_felt_save_and_record(home, tables, recorder):
    made = [tables.add(title, LONDON) for title in ("One", "Two")]
    felts = [table.felt for table in tables.all()]
    assert len(set(felts)) == len(felts)
    assert set(felts) <= set(theme.FELTS)
    live = open_game(home, made[0].id)
    live.play(Deal(10))
    while not live.state.hands[0].outcome:
        live.play("decline" if live.state.phase == "insurance" else "stand")
    live.close()
    tables.change(made[0].id, title="Renamed")
    assert {row["table"] for row in table_of(recorder)} == {tables.find("renamed").id}
    assert [home.save(table.id).exists() for table in made] == [True, False]


@pytest.mark.parametrize("title", TITLES)
def test_any_title_stays_text(home, tables, title, capsys, tmp_path, monkeypatch):
    table = tables.add(title, LONDON)
    assert [path.parent for path in home.root.rglob("*.json")] == [home.tables]
    assert Catalogue(home).find(f" {title.upper()} ") == table
    assert main(["tables"]) == 0
    *_, row = csv.DictReader(capsys.readouterr().out.splitlines())
    assert row["title"] == (f"'{title}" if title.startswith("=") else title)
    assert (row["name"], row["shorthand"]) == (table.id, "6D S17 DAS ENHC")
    assert float(row["edge"]) == pytest.approx(0.005140506, abs=2e-5)
    monkeypatch.setattr("game.ui.strategy.card._PIXELS", (800, 600))
    assert main(["card", str(tmp_path / "card.pdf"), "--table", title]) == 0
    data = (tmp_path / "card.pdf").read_bytes()
    page = zlib.decompress(data.rpartition(b"\nstream\n")[2])
    escaped = title.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)")
    written = f"({escaped})" if title.isascii() else f"<feff{title.encode('utf-16-be').hex()}>"
    assert written.encode() in data
    assert written.encode() in page


@pytest.mark.parametrize(
    ("title", "said"),
    [
        ("STRASSE  été", "called Straße Été already"),
        ("strasse e\u0301te\u0301", "called Straße Été already"),
        ("LONDON", "called London already"),
        ("strip", "called Vegas Strip already"),
        ("x" * 41, "at most 40"),
        (" \u200b ", "Give the table a name"),
        ("a\0b", "control character"),
    ],
)
def test_a_title_that_is_taken_or_impossible_is_refused(tables, title, said):
    tables.add("Straße Été", CASINO)
    with pytest.raises(TableError, match=said):
        tables.add(title, LONDON)
    assert len(tables.ids) == len(BUILT_IN) + 2


def test_there_is_a_limit_to_the_tables(tables):
    for number in range(MOST_OWN):
        tables.add(f"Table {number}", CASINO)
    with pytest.raises(TableError, match="40 tables"):
        tables.add("One more", CASINO)


def test_a_table_in_play_is_not_deleted_and_a_failed_write_changes_nothing(
    home, tables, monkeypatch
):
    table = tables.add("Mine", LONDON)
    live = open_game(home, table.id)
    with pytest.raises(TableError, match="another copy"):
        tables.delete(table)
    live.close()
    with monkeypatch.context() as patch:
        refuse_writes(patch, home.root)
        with pytest.raises(TableError, match="no space"):
            tables.change_rules(table.id, CASINO)
    assert tables.get(table.id) == table
    tables.delete(table)
    assert table.id not in tables.ids
    assert not list(home.saves.iterdir())


@pytest.mark.parametrize("content", [b"", b"{", b'{"version": 99}', b'{"version": 1, "title": 3}'])
def test_a_damaged_table_is_named_and_left_alone_and_its_game_goes_on(home, tables, content):
    table = tables.add("Mine", LONDON)
    open_game(home, table.id).close()
    path = home.tables / f"{table.id}.json"
    path.write_bytes(content)
    damaged = tables.get(table.id)
    assert f"{path.name} was not used" in notice_of(damaged)
    assert damaged.rules == LONDON
    with pytest.raises(TableError):
        tables.change(damaged.id, felt="rose")
    assert path.read_bytes() == content


@pytest.mark.parametrize("version", range(1, own_tables.VERSION + 1))
def test_a_table_of_each_released_version_opens_whole(home, tables, version):
    home.tables.mkdir(parents=True)
    shutil.copy(ROOT / f"tests/fixtures/table-{version}.json", home.tables / "macau-abcd.json")
    assert tables.get("macau-abcd")[1:] == ("澳門", READY_MADE["macau"], "rose", "")


def test_shorthand_and_new_names_work_on_the_command_line_and_a_file_still_wins(
    capsys, tmp_path, monkeypatch
):
    def printed(*words):
        assert main(["rules", *words]) == 0
        return rulesfile.parse(capsys.readouterr().out)

    monkeypatch.chdir(tmp_path)
    assert printed("6d s17 das enhc") == printed("ENHC", "DAS") == without_side_bets(LONDON)
    assert printed("London") == LONDON
    assert main(["odds", "6 5", "T", "--rules", "6D ENHC"]) == 0
    assert "blackjack: 7.8%" in capsys.readouterr().out
    assert main(["rules", "6D ES"]) == 2
    assert "ES is dealt only with no hole card" in capsys.readouterr().err
    (tmp_path / "london").write_text("decks = 2")
    assert printed("london").decks == 2


def test_the_card_is_a_png_or_a_pdf_of_two_pages_and_nothing_else(tmp_path, capsys):
    assert main(["card", str(tmp_path / "a.PNG"), "--rules", "6D H17 DAS LS RSA"]) == 0
    assert pygame.image.load(tmp_path / "a.PNG").size == (3200, 2400)
    assert main(["card", str(tmp_path / "a.pdf")]) == 0
    assert b"/Count 2" in (tmp_path / "a.pdf").read_bytes()
    assert main(["card", str(tmp_path / "a.jpg")]) == 2
    assert "must end in .pdf or .png" in capsys.readouterr().err
    assert not (tmp_path / "a.jpg").exists()

import tomllib
from dataclasses import asdict, replace
from random import Random

import pytest

from game.engine import TABLES
from game.engine.fields import FIELDS
from game.play import rule_edits
from game.storage import rulesfile
from game.ui.screens.editor import COLUMNS
from tests.helpers import CASINO, ROOT, random_rules

TEXT = '# Café rules\ndecks = 2\nblackjack_pays = "6:5"\nhits_soft_17 = true\n'
MEANT = replace(CASINO, decks=2, blackjack_pays="6:5", hits_soft_17=True)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_files_as_people_save_them(tmp_path, encoding, newline):
    (tmp_path / "rules.toml").write_bytes(TEXT.replace("\n", newline).encode(encoding))
    assert rulesfile.read(tmp_path / "rules.toml") == MEANT


@pytest.mark.parametrize(
    "text",
    [
        'BASE = "Casino"\nDecks = "2"\nBlackjack-Pays = "6 to 5"\nHITS-SOFT-17 = TRUE',
        "decks=2 # two\nblackjack_pays = 6:5\n  hits_soft_17 = 'True'  ",
        '"decks" = 2\nblackjack_pays = “6 TO 5”\nhits_soft_17 = true\nbase = casino',
    ],
)
def test_files_as_people_type_them(text):
    assert rulesfile.parse(text) == MEANT


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("dekcs = 2", "line 1: dekcs is not a field; the nearest is decks"),
        ("\ndecks = 9", "line 2: decks must be a whole number from 1 to 8, not 9"),
        ("decks = 2.5", "decks must be"),
        ("decks = true", "decks must be"),
        ("decks = nan", "decks must be"),
        ("decks = ²", "decks must be"),
        ("decks =", "not empty"),
        ("decks = " + "9" * 5000, "decks must be"),
        ("decks = " + "[" * 50_000, "decks must be"),
        ("surrender = 1", "surrender must be true or false"),
        ('win_pays = "3:1"', 'win_pays must be "1:1" or "2:1"'),
        ('base = "vegas"', 'base must be "aces-high", "classic" or "casino"'),
        ("decks = 2\nDECKS = 3", "decks is set twice"),
        ("[rules]\ndecks = 2", "should be a field and its value"),
        ('naturals = "none"', "insurance needs"),
        ("#" * 1_000_001, "larger than 1 MB"),
    ],
    ids=lambda text: text[:24],
)
def test_anything_else_gets_one_clear_line(tmp_path, text, said):
    (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
    with pytest.raises(rulesfile.RulesFileError) as refusal:
        rulesfile.read(tmp_path / "mine.toml")
    (line,) = str(refusal.value).splitlines()
    assert "mine.toml: " in line
    assert said in line


def test_printed_rules_are_toml_that_reads_back_the_same():
    for rules in (*TABLES.values(), *(random_rules(Random(seed)) for seed in range(40))):
        assert rulesfile.parse(rulesfile.render(rules)) == rules
        assert tomllib.loads(rulesfile.render(rules)) == asdict(rules)


def test_a_rules_file_of_the_first_release_opens_whole():
    assert rulesfile.read(ROOT / "tests/fixtures/rules-1.toml") == TABLES["aces-high"]


def test_storing_keeps_the_rules_that_it_replaces(tmp_path):
    (tmp_path / "house.toml").write_text(TEXT, encoding="utf-8")
    for _ in range(2):
        rulesfile.store(tmp_path / "house.toml", CASINO)
    assert (tmp_path / "house.previous.toml").read_text(encoding="utf-8") == TEXT


def test_the_editor_covers_every_field_and_makes_only_playable_rules():
    assert sorted(
        name for column in COLUMNS for names in column.values() for name in names
    ) == sorted(FIELDS)
    random, rules = Random(3), CASINO
    for _ in range(5000):
        name = random.choice(list(FIELDS))
        if random.random() < 0.1:
            rules = rule_edits.with_value(
                rules,
                name,
                random.choice(
                    FIELDS[name].values
                    if isinstance(FIELDS[name].values, range)
                    else list(FIELDS[name].values)
                ),
            )
        else:
            rules = rule_edits.stepped(rules, name, random.choice([-1, 1]))
        assert rules.min_bet <= rules.starting_chips

import tomllib
from dataclasses import asdict, replace
from random import Random

import pytest

from game.engine import TABLES
from game.engine.fields import FIELDS
from game.engine.rules import DEFAULT_RULES
from game.play import rule_edits
from game.storage import rulesfile
from game.ui.screens.editor.draft import NAMES
from tests.helpers import CASINO, ROOT, random_rules

TEXT = '# Café rules\ndecks = 2\nblackjack_pays = "6:5"\nhits_soft_17 = true\n'
MEANT = replace(DEFAULT_RULES, decks=2, blackjack_pays="6:5", hits_soft_17=True)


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
        ("colour = red", "colour is not a field; blackjack rules casino prints them all"),
        ("min_bet = 1.000", "min_bet must be a whole number"),
        ("blackjack_pays = 3/0", "blackjack_pays must be"),
        ("h17 = true\ns17 = true", "hits_soft_17 is set twice"),
        ("decks = 2.5", "decks must be"),
        ("decks = true", "decks must be"),
        ("decks = nan", "decks must be"),
        ("decks = ²", "decks must be"),
        ("decks =", "not empty"),
        ("decks = " + "9" * 5000, "decks must be"),
        ("decks = " + "[" * 50_000, "decks must be"),
        ("surrender = 2", "surrender must be true or false"),
        ('win_pays = "3:1"', 'win_pays must be "1:1" or "2:1"'),
        ('base = "vegas"', 'base must be "aces-high", "classic", "casino", "strip"'),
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


@pytest.mark.parametrize(
    ("lines", "field", "value"),
    [
        (
            "hits_soft_17 = yes|hits_soft_17 = ON|h17 = 1|s17 = no|Stands on soft 17 = false",
            "hits_soft_17",
            True,
        ),
        ("no_insurance = true|insurance = off", "insurance", False),
        ("dealer_stands_on = 016", "dealer_stands_on", 16),
        ("penetration = 66.7%|penetration = 67.0", "penetration", 67),
        ("s17 = true", "hits_soft_17", False),
        ("das = no|DAS = off|ndas = true|double_after_split = 0", "double_after_split", False),
        ("das = true", "double_after_split", True),
        ("rsa = y", "resplit_aces", True),
        (
            "blackjack_pays = 3/2|blackjack_pays = 1.5|blackjack_pays = 3-2|bj_pays = 1.5:1",
            "blackjack_pays",
            "3:2",
        ),
        ("blackjack_pays = even money|blackjack_pays = 1", "blackjack_pays", "1:1"),
        (
            "penetration = 80%|penetration = 0.8|pen = 4/5|penetration = '80 percent'|penetration = 0x50",
            "penetration",
            80,
        ),
        (
            "max_bet = 1,000|max_bet = 1k|max_bet = $1 000|max_bet = 1_000|max_bet = +1000",
            "max_bet",
            1000,
        ),
        ("max_bet = no limit|max_bet = none|max_bet = 0", "max_bet", 0),
        ("decks = two|decks = 2 decks|decks = double|decks = 2.0", "decks", 2),
        ("double = 9/11|double = 9,10,11|double = 9 to 11", "double", "9-11"),
        ("double = no|double = false|double = never", "double", "none"),
    ],
    ids=lambda part: str(part)[:20],
)
def test_rules_as_players_write_them(lines, field, value):
    for line in lines.split("|"):
        assert rulesfile.parse(line) == replace(DEFAULT_RULES, **{field: value}), line


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize(
    "text",
    [
        "decks=2",
        "decks=2\n",
        "decks = 2 # é",
        "decks = “2”",
        "# Über – £5\ndecks = 2",
        "decks\u00a0= 2",
        "# £5–£500\ndecks = “2”",
    ],
    ids=ascii,
)
def test_a_tiny_file_is_read_in_any_encoding(tmp_path, encoding, text):
    (tmp_path / "rules.toml").write_bytes(text.encode(encoding))
    assert rulesfile.read(tmp_path / "rules.toml").decks == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1251"])
def test_a_comment_may_be_in_any_script(tmp_path, encoding):
    (tmp_path / "rules.toml").write_bytes("# Правила\ndecks = 2".encode(encoding))
    assert rulesfile.read(tmp_path / "rules.toml").decks == 2


def test_no_number_of_new_rules_loses_a_file_that_the_player_wrote(tmp_path):
    (tmp_path / "house.toml").write_text(TEXT, encoding="utf-8")
    for decks in (3, 4, 3, 4, 3):
        rulesfile.store(tmp_path / "house.toml", replace(DEFAULT_RULES, decks=decks))
    kept = [path.read_text(encoding="utf-8") for path in (tmp_path / "earlier-rules").iterdir()]
    assert TEXT in kept
    assert len(kept) == 3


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
    assert sorted(name for names in NAMES.values() for name in names) == sorted(FIELDS)
    random, rules = Random(3), CASINO
    for _ in range(5000):
        name = random.choice(list(FIELDS))
        values = FIELDS[name].values
        if not isinstance(values, range):
            values = list(values)
        elif random.random() < 0.9:
            values = rule_edits.stops(name)
        rules = rule_edits.with_value(rules, name, random.choice(values))
        assert rules.min_bet <= rules.starting_chips


def test_other_programs_names_for_rules_are_read_or_get_the_right_hint():
    assert rulesfile.parse("decks = 2\nstand_soft_17 = no\npayout = 6:5") == MEANT
    for line, hint in {"max_splits = 3": "max_hands", "dealer_peeks = true": "naturals"}.items():
        with pytest.raises(ValueError, match=f"is not a field; write {hint}"):
            rulesfile.parse(line)

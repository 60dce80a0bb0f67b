import json
from random import Random

import pytest

from game.engine import Action, Deal, apply, legal_actions, settlement
from game.engine.state import Phase, is_over
from game.storage import savefile
from game.storage.savefile import SaveError
from tests.helpers import ROOT, played, random_move

SPLIT = played("8S AH 8H 7S 3D KS", "insure split double", bet=25)


def edited(path, change):
    savefile.write(path, SPLIT)
    save = json.loads(path.read_text())
    change(save["state"])
    path.write_text(json.dumps(save))


@pytest.mark.parametrize("version", range(1, savefile.VERSION + 1))
def test_a_save_of_each_released_version_opens_and_plays_on(version):
    state = savefile.read(ROOT / f"tests/fixtures/save-{version}.json")
    assert [" ".join(hand.cards) for hand in state.hands] == ["8S 3D KS", "8H TD"]
    assert str(state.chips) == "912.5"
    assert str(apply(state, Action.STAND).chips) == "1037.5"


def test_a_save_is_readable(tmp_path):
    savefile.write(str(tmp_path / "game.json"), SPLIT)
    text = (tmp_path / "game.json").read_text()
    assert '"cards": ["8S", "3D", "KS"]' in text
    assert json.loads(text)["state"]["rules"]["decks"] == 6
    assert savefile.read(str(tmp_path / "game.json")) == SPLIT


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"\0" * 500, "malformed"),
        (b"[]", "Expected `object`"),
        (b'{"version": 1, "sta', "cut short"),
        (b'{"version": 99}', "newer version"),
        (b'{"version": 0}', "version"),
        (b"[" * 100_000, "nested"),
        (b" " * 1_000_001, "1 MB"),
        (b'"' + b"\\" * 900_001, "cut short"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_bytes_name_their_cause(tmp_path, data, cause):
    (tmp_path / "bad.json").write_bytes(data)
    with pytest.raises(SaveError, match=cause):
        savefile.read(tmp_path / "bad.json")


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda state: state["shoe"]["cards"].__setitem__(slice(-5, None), ["AS"] * 5), "cards"),
        (lambda state: state["shoe"].update(dealt=400), "shoe"),
        (lambda state: state.update(chips="-1"), "chips"),
        (lambda state: state.update(chips="NaN"), "chips"),
        (lambda state: state.update(chips="1e999999"), "chips"),
        (lambda state: state.update(chips="0.001"), "chips"),
        (lambda state: state["tally"].update(pushes=-1), "tally"),
        (lambda state: state["rules"].update(decks=9), "decks"),
        (lambda state: state["dealer"].append("XX"), "card"),
    ],
)
def test_impossible_states_name_their_cause(tmp_path, change, cause):
    edited(tmp_path / "bad.json", change)
    with pytest.raises(SaveError, match=f"opened: .*{cause}"):
        savefile.read(tmp_path / "bad.json")


@pytest.mark.parametrize(
    "change",
    [
        lambda state: state["rules"].update(max_hands=1),
        lambda state: state["rules"].update(double_after_split=False),
        lambda state: state["hands"][1]["cards"].pop(),
        lambda state: state.update(phase="dealing"),
    ],
)
def test_a_round_that_no_longer_plays_is_void_and_its_stakes_come_back(tmp_path, change):
    edited(tmp_path / "old.json", change)
    state = savefile.read(tmp_path / "old.json")
    assert (state.chips, state.hands, state.phase) == (1000, (), Phase.BETWEEN_ROUNDS)
    assert (state.tally, state.shoe.cards) == (SPLIT.tally, SPLIT.shoe.cards)
    assert state.shoe.discarded == state.shoe.dealt == SPLIT.shoe.dealt
    assert apply(state, Deal(5)).hands


def test_a_finished_round_stands_when_its_payout_is_corrected(tmp_path, monkeypatch):
    won = played("AS 9H KS 9D")
    savefile.write(tmp_path / "old.json", won)
    monkeypatch.setattr(settlement, "gain", lambda rules, outcome: 7)
    state = savefile.read(tmp_path / "old.json")
    assert (state.chips, state.tally, state.shoe.cards) == (1015, won.tally, won.shoe.cards)


def test_a_field_that_the_engine_sets_is_filled_in(tmp_path):
    def as_if_from_before_those_fields(state):
        del state["active"]
        for hand in state["hands"]:
            del hand["doubled"], hand["from_split"]

    edited(tmp_path / "old.json", as_if_from_before_those_fields)
    assert savefile.read(tmp_path / "old.json") == SPLIT


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_save_opens_after_an_editor_has_changed_its_encoding(tmp_path, encoding):
    text = savefile.encode(savefile.Snapshot(state=SPLIT)).decode()
    (tmp_path / "game.json").write_bytes(text.replace("\n", "\r\n").encode(encoding))
    assert savefile.read(tmp_path / "game.json") == SPLIT


def test_a_missing_or_unwritable_file_is_a_save_error(tmp_path):
    with pytest.raises(SaveError, match="cannot be opened"):
        savefile.read(tmp_path / "none.json")
    with pytest.raises(SaveError, match="cannot be written"):
        savefile.write(tmp_path, SPLIT)


ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    3,
    10**30,
    10**400,
    1.5,
    "",
    "sNaN",
    "-0",
    "AS",
    "hit",
    "\ud800",
    [],
    {},
    [[]],
]


def mutate(random, node):
    key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
    if node[key] and isinstance(node[key], dict | list) and random.random() < 0.9:
        mutate(random, node[key])
    elif random.random() < 0.15:
        del node[key]
    else:
        node[key] = random.choice(ODD_VALUES)


def test_a_mutated_save_is_playable_or_a_save_error(tmp_path):
    random, path, opened = Random(1), tmp_path / "fuzz.json", 0
    saves = [
        savefile.encode(savefile.Snapshot(state=state))
        for state in (SPLIT, played("TS 9H TD 9C", "stand"))
    ]
    for number in range(3000):
        data = bytearray(random.choice(saves))
        if number % 3:
            save = json.loads(data)
            mutate(random, save["state"] if number % 10 else save)
            data = json.dumps(save).encode()
        else:
            at = random.randrange(len(data))
            data[at : at + random.randrange(3)] = random.randbytes(random.randrange(3))
        path.write_bytes(data)
        try:
            state = savefile.read(path)
        except SaveError:
            continue
        opened += 1
        while legal_actions(state):
            state = apply(state, random_move(random, state))
        if not is_over(state):
            savefile.encode(savefile.Snapshot(state=apply(state, random_move(random, state))))
    assert 50 < opened < 1500

"""Files that change under a running game: another copy's writes, restored backups and damage."""

import csv
import shutil
from dataclasses import replace

import pygame
import pytest

from game.cli import main
from game.engine import TABLES, Deal
from game.engine.rules import READY_MADE
from game.matches import standing
from game.matches.contests import ROOMS
from game.matches.live_match import LiveMatch
from game.play.live_game import open_game
from game.play.tables import HOUSE, Catalogue, TableError
from game.storage import progress, savefile
from game.storage.paths import Home
from game.storage.savefile import SaveError
from game.storage.settings import SettingsFile
from tests.helpers import CASINO, seated
from tests.matches import players

LONDON = READY_MADE["london"]
MEDALS = {"stiff-hands": "gold", "doubling": "silver", "2026-03-02": "bronze"}


def medals(home):
    return {name: result.medal for name, result in standing.read_quietly(home).results.items()}


def restore(backup, home, how):
    if how == "in its place":
        shutil.rmtree(home.root, ignore_errors=True)
    shutil.copytree(backup.root, home.root, dirs_exist_ok=True)


@pytest.mark.parametrize("how", ["in its place", "over it"])
def test_a_backup_that_is_restored_in_a_match_is_merged(home, tmp_path, how):
    backup = Home(tmp_path / "backup")
    players.with_results(backup, **MEDALS)
    LiveMatch(backup, ROOMS[1]).close()
    shutil.rmtree(backup.root / "locks")
    players.with_results(home, doubling="bronze", pairs="gold")
    match = LiveMatch(home, ROOMS[0])
    restore(backup, home, how)
    match.deal()
    match.close()
    assert medals(home) == MEDALS | {"pairs": "gold"}
    assert set(standing.read_quietly(home).attempts) == {ROOMS[0].id, ROOMS[1].id}
    assert (home.root / "matches.json.replaced-1").read_bytes() == backup.matches.read_bytes()


@pytest.mark.parametrize("how", ["in its place", "over it"])
def test_a_backup_that_is_restored_at_a_table_is_kept(home, tmp_path, how):
    backup = Home(tmp_path / "backup")
    theirs = seated(backup, seed=2)
    theirs.close()
    shutil.rmtree(backup.root / "locks")
    live = seated(home)
    restore(backup, home, how)
    live.play(Deal(10))
    live.close()
    assert savefile.read(home.save("casino")) == live.state
    assert savefile.read(home.saves / "casino.json.replaced-1") == theirs.state


def test_newer_matches_that_appear_in_a_match_are_not_written_over(home):
    match = LiveMatch(home, ROOMS[0])
    home.matches.write_text('{"version": 99}')
    match.deal()
    match.close()
    assert "newer version" in match.save_error
    assert home.matches.read_text() == '{"version": 99}'


@pytest.mark.parametrize("name", ["stiff-hends", "2026-13-02", "2026-03-09"])
def test_one_changed_letter_in_a_matchs_name_loses_no_medal(home, name):
    players.with_results(home, **MEDALS)
    right = "stiff-hands" if name.startswith("s") else "2026-03-02"
    home.matches.write_text(home.matches.read_text().replace(right, name))
    match = LiveMatch(home, ROOMS[0])
    match.close()
    assert medals(home).items() >= MEDALS.items()
    is_a_real_day = name == "2026-03-09"
    assert ("matches.json is damaged" in match.notice) != is_a_real_day


def test_the_file_knows_every_rooms_name():
    assert tuple(room.id for room in ROOMS) == progress.ROOM_NAMES


def test_each_copy_writes_only_what_it_changed_of_a_table(home, launch):
    table = Catalogue(home).add("Mine", LONDON)
    listing, editing = launch().lobby().play("t"), launch().lobby().play("t e")
    Catalogue(home).change_rules(table.id, replace(LONDON, decks=2))
    listing.play("f r").type("Ours").key("enter")
    editing.scene.draft.change("hits_soft_17", True)
    editing.key("s")
    now = Catalogue(home).get(table.id)
    assert (now.title, now.rules) == ("Ours", replace(LONDON, decks=2, hits_soft_17=True))
    assert now.felt != table.felt


def test_each_copy_adds_its_own_answers_to_the_drills_scores(home, launch):
    copies = {"j": launch(), "t": launch(), "t ": launch()}
    for key, game in copies.items():
        game.lobby().play(f"d c {key}")
    for game in copies.values():
        game.play("1 enter")
    scores = SettingsFile(home.settings).current.drill_scores
    assert {name: score.asked for name, score in scores.items()} == {
        "decks": 1,
        "true count hi-lo": 2,
    }


@pytest.mark.parametrize("keys", ["enter", "f", "e s"], ids=["play", "felt", "rules"])
def test_a_table_that_another_copy_deleted_is_said_to_be_gone(home, game, keys):
    table = Catalogue(home).add("Mine", LONDON)
    game.lobby().play("t")
    Catalogue(home).delete(table)
    assert "That table is gone" in game.play(keys).says()
    assert not [*home.tables.iterdir(), *home.saves.glob("*")]


@pytest.fixture
def truncated(home):
    table = Catalogue(home).add("Mine", LONDON)
    path = home.tables / f"{table.id}.json"
    path.write_bytes(path.read_bytes()[:100])
    return table.id


def test_a_truncated_table_borrows_no_figures(home, game, truncated, capsys):
    assert main(["tables"]) == 0
    assert list(csv.reader(capsys.readouterr().out.splitlines()))[-1] == [truncated] * 2 + [""] * 2
    said = game.lobby().play("t").says()
    assert f"{truncated} Its file cannot be used Vegas Strip" in said
    assert "Double on any two" not in said
    assert [game.key(key).scene_name for key in "tne"] == ["Tables"] * 3
    assert truncated not in game.lobby().play("d c").scene.tables


def test_a_table_whose_rules_cannot_be_read_starts_no_game(home, truncated):
    home.house_rules.write_text("decks = many")
    for name in (truncated, HOUSE):
        with pytest.raises(SaveError, match="No game can start"):
            open_game(home, name)
        saved = seated(home, table=name, rules=LONDON)
        saved.close()
        with pytest.raises(SaveError, match="No game can start"):
            open_game(home, name, anew=True)
        live = open_game(home, name)
        live.close()
        assert (live.state, live.next_rules) == (saved.state, None)
    with pytest.raises(TableError):
        Catalogue(home).change_rules(truncated, CASINO)
    assert Catalogue(home).change_rules(HOUSE, CASINO, since=LONDON).rules == CASINO


@pytest.mark.parametrize("rules", [replace(CASINO, insurance=False), TABLES["aces-high"]])
def test_untouched_shorthand_changes_nothing_in_the_editor(home, game, rules):
    Catalogue(home).add("Mine", rules)
    assert game.lobby().play("t e h enter").scene.draft.rules == rules


@pytest.mark.parametrize("cover", ["", "h", "f1", "g", "escape"])
def test_closing_the_window_asks_about_edited_rules_whatever_covers_them(game, cover):
    game.editor().scene.draft.change("decks", 2)
    game.play(cover)
    for _ in range(2):
        game.send(pygame.QUIT)
        assert "Discard your changes?" in game.says()
    assert "Discard your changes?" not in game.key("enter").says()
    game.send(pygame.QUIT)
    assert not game.key("y").app.stack.running


def test_files_that_a_kill_left_half_written_go_at_the_next_start(home, launch):
    names = ["tables/mine-abcd.json", "saves/casino.json.bak", "pending/1.round", "settings.json"]
    for path in [*(home.root / f"{name}.0123456789ab.tmp" for name in names), home.root / "my.tmp"]:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("{")
    launch()
    assert [path.name for path in home.root.rglob("*.tmp")] == ["my.tmp"]

"""Making, comparing and studying tables, through the real scenes."""

from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pygame
import pytest

from game.coach import advise, evaluate
from game.coach.chart import Cell, Chart, differences
from game.coach.typed_hands import decision_for
from game.coach.verdict import cell_at
from game.engine import Action, Deal, legal_actions, shorthand
from game.engine.rules import BUILT_IN, READY_MADE, with_side_bets, without_side_bets
from game.training import chart_cache, ready_charts
from game.training.chart_cache import strategy_key
from game.ui.graphics.canvas import Canvas
from game.ui.strategy.blocks import blocks_of, letters
from game.ui.strategy.card import ON_PAPER, draw_card
from game.ui.wording import lessons
from tests.helpers import CASINO, random_rules, seated, table_of
from tests.ui.checks import assert_tidy, luminance

LONDON, MACAU, STRIP, FIVE = (
    READY_MADE[name] for name in ("london", "macau", "strip", "five-card")
)


def chart_of(rules):
    return ready_charts.find(strategy_key(rules))


def own(game):
    return {table.title: table.rules for table in game.app.services.tables.all() if table.is_own}


def make(game, listing, title):
    return game.editor("h").type(listing).play("enter s").type(title).key("enter")


def point_at(game, name):
    game.send(pygame.MOUSEMOTION, pos=game.centre_of(name))


def test_a_second_set_of_rules_is_a_second_table(game):
    make(game, "6D ENHC DAS", "Mayfair").play("enter 25 enter escape l")
    make(game, "2D H17", "Reno").key("enter")
    assert own(game) == {"Mayfair": LONDON, "Reno": with_side_bets(shorthand.read("2D H17"))}
    assert (game.state.chips, game.state.hands) == (1000, ())
    assert not game.app.services.preferences.current.muted  # an M in a name is only a letter


def test_a_title_in_another_case_is_the_same_table_and_replacing_its_rules_asks(game):
    make(game, "6D ENHC DAS", "Mayfair")
    assert make(game, "2D", "MAYFAIR").scene_name == "Dialog"
    game.key("y")
    assert own(game) == {"Mayfair": with_side_bets(shorthand.read("2D"))}


def test_renaming_and_deleting_by_mouse(home, game):
    make(game, "2D", "Reno").click("felt charcoal").click("rename").type("Sparks").click("ok")
    assert (game.scene.table.title, game.scene.table.felt) == ("Sparks", "charcoal")
    assert own(game.click("delete").click("Keep it")) != {}
    assert own(game.click("delete").click("Delete it")) == {}


def test_pasted_shorthand_keeps_the_stakes_and_a_wrong_word_is_named(game, monkeypatch):
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "6d, obo\r\nes10 das\n")
    game.lobby().play("t n").send(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_LCTRL)
    assert game.key("enter").scene.draft.rules == with_side_bets(
        replace(MACAU, min_bet=15, max_bet=2000)
    )
    assert "LS needs a hole card" in game.key("h").type("enhc ls").key("enter").says()
    assert game.scene_name == "Prompt"


def test_a_dropped_rules_file_becomes_a_table_once(game, tmp_path):
    path = tmp_path / "Crown Perth.toml"
    path.write_text("base = london\ndecks = 8")
    for _ in "twice":
        game.lobby().send(pygame.DROPFILE, file=str(path))
    assert own(game) == {"Crown Perth": without_side_bets(replace(LONDON, decks=8))}
    assert game.scene.table.title == "Crown Perth"
    path.write_text("decks = 9")
    game.practise("casino").send(pygame.DROPFILE, file=str(path))
    assert "Crown Perth.toml: line 1: decks must be" in game.says()
    assert game.scene_name == "Table"


def test_a_dependent_choice_comes_back(game):
    game.editor("down down down right right")
    assert not game.scene.draft.rules.insurance
    assert game.play("right right").scene.draft.rules == CASINO
    assert not game.click("Chips").key("right").scene.draft.rules.surrender
    assert game.key("right").scene.draft.rules == CASINO
    game.click("Moves").click("insurance control").click("Chips").play("right right")
    assert game.scene.draft.rules == replace(CASINO, insurance=False)


def test_the_row_under_the_pointer_is_explained_with_its_effect_on_the_edge(game):
    point_at(game.editor(), "hits_soft_17")
    said = game.finish_jobs().says()
    assert "also draws on a 17" in said
    assert "Switched on, the house edge moves by +0.20%" in said
    assert "peeks for one" in game.key("down").says()


@pytest.mark.parametrize("leave", [lambda game: game.key("b"), lambda game: game.send(pygame.QUIT)])
def test_leaving_with_unsaved_edits_asks(game, leave):
    leave(game.house("escape e left"))
    assert "Discard your changes?" in game.says()
    assert game.key("enter").scene.draft.rules.decks == 5
    leave(game)
    assert not game.key("y").wait(600).app.stack.running


@pytest.mark.parametrize("number", range(len(READY_MADE)))
def test_a_built_in_chart_answers_at_once_and_names_its_rules(game, monkeypatch, number):
    monkeypatch.setattr(chart_cache, "compute_chart", pytest.fail)
    said = game.lobby().play("t" + " down" * number + " t").says()
    assert shorthand.write(list(READY_MADE.values())[number]) in said
    assert all(part in said for part in ("A,7", "8,8", "House edge", "Blackjack pays"))
    assert_tidy(game)


@pytest.mark.parametrize("name", BUILT_IN)
def test_merged_rows_and_the_card_say_what_the_chart_says(name, launch):
    chart = chart_of(BUILT_IN[name])
    rows = [row for block in blocks_of(chart) for row in block.rows]
    for cell in filter(chart.is_needed, chart.moves):
        column = (cell.upcard - 2) % 10
        if found := [row for row in rows if row.holds(cell)]:
            assert [row.plays[column] for row in found] == [chart.play(cell)]
        else:
            assert chart.moves[cell][0] is chart.move(cell.plain, ("hit", "stand"))
            assert cell.cards > 2
    launch()
    canvas = Canvas(pygame.Surface((800, 600), 0, 32))
    draw_card(canvas, name, BUILT_IN[name], chart)
    assert len(canvas.written) > 10 * len(rows)
    assert all(pygame.FRect(0, 0, 800, 600).contains(text.box) for text in canvas.written)
    assert not any(
        a.box.inflate(-1, -2).colliderect(b.box) for a, b in combinations(canvas.written, 2)
    )


def test_the_chart_pictures_your_hand_and_then_the_square_under_the_pointer(game):
    game.practise("casino", "AS 4H 7D 9C").play("25 enter t").finish_jobs()
    assert "against Double" in game.says()
    game.send(pygame.MOUSEMOTION, pos=game.centre_of("Pair of 8s against 10"), buttons=(0, 0, 0))
    assert "against Split" in game.says()


def test_the_chart_reads_as_the_published_ones_do():
    def rows(rules):
        blocks = blocks_of(chart_of(rules))
        return {
            row.label: " ".join(map(letters, row.plays)) for block in blocks for row in block.rows
        }

    assert rows(CASINO)["A,7"] == "S Ds Ds Ds Ds S S H H H"
    assert rows(CASINO)["17+"] == "S S S S S S S S S S"
    assert rows(STRIP)["8,8"] == "P P P P P P P P P Rp"
    assert rows(LONDON)["8,8"] == "P P P P P P P P H H"
    assert rows(LONDON)["10–11"] == "Dh Dh Dh Dh Dh Dh Dh Dh H H"
    assert rows(FIVE)["Soft 18+"] == "H H H H H H H H H H"


def test_the_cards_moves_differ_in_grey_and_their_letters_stand_out():
    greys = sorted(luminance(fill) + 0.05 for fill, _ in ON_PAPER.moves.values())
    assert all(lighter / darker > 1.35 for darker, lighter in pairwise(greys))
    for pair in ON_PAPER.moves.values():
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.5


def test_the_window_saves_a_card_under_a_safe_name(home, game):
    make(game, "6D ENHC DAS", "../a: b?").play("t p").finish_jobs().play("enter i").finish_jobs()
    names = sorted(path.name for path in home.exports.glob("*card*"))
    assert names == ["blackjack-card-..-a-b--1.pdf", "blackjack-card-..-a-b--1.png"]
    assert names[1] in game.says()


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_cell_has_a_hand_to_look_into(name):
    rules, chart = BUILT_IN[name], chart_of(BUILT_IN[name])
    for block in blocks_of(chart, merged=False):
        for cell in (row.cell(upcard) for row in block.rows for upcard in (1, 2, 10)):
            found = cell_at(decision_for(rules, cell))
            assert found == cell or (cell.number, found.kind) == (20, "pair")


def test_a_cell_opens_by_keys_and_cards_change_its_odds(game):
    game.practise("london").play("o t right down down right enter").finish_jobs()
    assert game.scene.adviser.decision[1:3] == ((9, 2), 3)  # the row is 10–11
    game.play("up delete 8 8 up 1 0 up 5 5").finish_jobs()
    values = evaluate(LONDON, "8 8", "T", "5 5")
    assert game.scene.adviser.odds.values == values
    said = game.says()
    assert all(f"{100 * value:.1f}".replace("-", "−") in said for value in values.values())
    assert "takes the extra bet too" in said
    assert "Off a fresh shoe −57.1, and best" in said
    assert "makes 26" in game.play("up k").finish_jobs().says()
    assert "That hand is over" in game.key("2").says()


def test_a_replayed_move_opens_with_the_cards_that_had_gone(home, game, recorder):
    live = seated(home, "5S 5H 5D 6C 9C 9D  8S KH 8D 3C 9S 6H QD AS", "macau", rules=MACAU)
    for move in (Deal(10), Action.DOUBLE, Deal(10), Action.SPLIT):
        live.play(move)
    expected = advise(live.state)
    live.play(Action.DOUBLE)
    live.play(Action.HIT)
    live.close()
    *_, first, second = table_of(recorder)
    assert [(row["net"], row["reason"]) for row in (first, second)] == [
        ("-10", "dealer_natural"),
        ("0", "returned"),
    ]
    assert "original_bets_only=true" in first["rules"]
    game.record().key("h").click("round 2").play("right").click("moves").finish_jobs()
    assert game.scene.adviser.odds.values == expected
    assert sorted(game.scene.cards["Cards gone"]) == [5, 5, 5, 6, 8, 9, 9]


def test_comparing_gives_the_cost_of_an_hour_and_drills_only_the_differences(game):
    game.lobby().key("t").click("details").click("compare")
    assert "Tick two or three" in game.says()
    game.click("tick strip").click("tick london").click("compare").key("right")
    assert f"Costs {0.005140506 * 50 * 80:.1f} chips an hour" in game.says()
    cells = game.scene.cells
    assert {Cell("hard", 11, 10), Cell("pair", 8, 10), Cell("soft", 19, 6)} <= set(cells)
    assert Cell("hard", 12, 2) not in cells
    game.click("drill").finish_jobs()
    tables = []
    for _ in range(8):
        assert game.key("h").finish_jobs().scene.verdict.cell in cells
        tables.append(game.scene.table.id)
        game.key("enter").finish_jobs()
    assert tables == ["strip", "london"] * 4


def test_a_charlie_differs_from_a_plain_table_only_where_its_play_does():
    cells = differences([chart_of(FIVE), chart_of(CASINO)])
    assert Cell("hard-4", 15, 6) in cells
    assert Cell("hard-4", 19, 6) not in cells
    assert differences([chart_of(CASINO), Chart(0, chart_of(CASINO).moves)]) == []


def test_cells_that_play_alike_stay_learnt_at_another_table(game, recorder):
    alike, unlike, missed = Cell("hard", 12, 2), Cell("hard", 11, 10), Cell("hard", 13, 2)
    for cell in (alike, unlike, missed):
        recorder.learn(CASINO, cell, (10, cell.number - 10), mistake=cell == missed)
    drill = game.lobby().play("d d g").click("london").finish_jobs().scene.drill
    assert [cell for cell in drill.cells("all") if drill.progress(cell).learnt] == [alike]
    assert drill.cells("mistakes") == []


def test_the_drill_deals_hands_near_a_charlie(game):
    drill = game.lobby().play("d d g").click("five-card").finish_jobs().scene.drill
    asked = [drill.ask("hard") for _ in range(200)]
    assert all(cell_at(decision) == cell for cell, decision in asked if cell.cards > 2)
    assert {len(decision.hand) for _, decision in asked} == {2, 3, 4}


@pytest.mark.parametrize(
    ("hole", "table"), [("KC", "casino"), ("4C", "casino"), ("KC", "london"), ("4C", "london")]
)
def test_even_money_wins_the_bet_either_way(game, hole, table):
    assert "Take even money" in game.practise(table, f"AS AH KD {hole}").play("25 enter").says()
    assert game.play("y").state.chips == 1025
    assert "Insure for" in game.practise("single-deck", "AS AH KD 4C").play("25 enter").says()


@pytest.mark.parametrize(
    ("table", "cards", "offer"),
    [
        ("casino", "AS AH KD 4C", "even money"),
        ("casino", "9S AH KD 4C", "insurance"),
        ("single-deck", "AS AH KD 4C", "insurance"),
    ],
)
def test_a_move_made_too_soon_names_the_offer(game, table, cards, offer):
    assert (
        f"Take or decline {offer} first." in game.practise(table, cards).play("25 enter h").says()
    )


@pytest.mark.parametrize("seed", range(30))
def test_helps_pictures_end_as_they_do_with_a_hole_card(seed):
    rules = random_rules(Random(seed), naturals="no_hole")
    for lesson in lessons.lessons(rules):
        for example in lesson.examples:
            here, there = example.played(rules), example.played(replace(rules, naturals="peek"))
            assert [(hand.cards, hand.outcome) for hand in here.hands] == [
                (hand.cards, hand.outcome) for hand in there.hands
            ]


def test_a_game_with_insurance_waiting_on_the_table_resumes(home, launch):
    live = seated(home, "TS AH 9D KC", "london", rules=LONDON)
    live.play(Deal(10))
    live.play(Action.INSURE)
    live.close()
    game = launch().lobby().key("enter")
    assert (game.state.stakes[0].insurance, game.app.stack.notice) == (5, "")
    assert Action.STAND in legal_actions(game.state)
    assert game.play("s").state.chips == 1000


def test_the_longest_title_and_the_most_tables_fit_every_screen(game):
    tables = game.app.services.tables
    for number in range(40):
        tables.add(f"{number:02}" + "W" * 38, LONDON)
    for keys in (
        "t",
        "t t",
        "t t w",
        "t space down space c",
        "t e",
        "t enter",
        "t enter l",
        "",
        "r",
        "r g",
        "d d",
    ):
        game.lobby().play(keys).finish_jobs().frame()
        page, written = pygame.FRect(0, 0, 800, 600), game.canvas.written
        assert all(page.contains(text.box) and text.size >= 13 for text in written), keys
        assert not any(
            a.box.inflate(-1, -2).colliderect(b.box) for a, b in combinations(written, 2)
        ), keys


def test_no_hole_card_does_not_bring_early_surrender_unasked(game):
    assert "so it is now off" in game.editor("down down down right").says()
    assert game.play("up up up right left").scene.draft.rules == LONDON
    assert game.click("Moves").click("surrender control").scene.draft.rules.surrender
    assert game.click("Dealing").key("right").scene.draft.rules.surrender


def test_a_name_can_be_mended_in_its_middle(game):
    game.editor("s").type("Vegsa trip").play("home right right right delete right").type("s")
    assert game.scene.text == "Vegas trip"
    left = game.button("text").box.left
    game.wait(600).click_at((left + 1, game.centre_of("text")[1])).type("My ")
    assert game.scene.text == "My Vegas trip"
    game.send(pygame.KEYDOWN, key=pygame.K_a, mod=pygame.KMOD_LCTRL)
    assert game.type("x").scene.text == "x"


def test_the_lobby_forgets_a_deleted_table(game):
    make(game, "2D", "Reno").play("enter escape l")
    assert "Continue at Reno" in game.says()
    assert "Reno" not in game.play("t delete y escape").says()


def test_the_editor_turns_to_the_part_of_the_chart_that_a_rule_changed(game):
    assert game.editor().button("table").style == "chosen"
    game.play("down down right").finish_jobs()
    assert (game.button("hard").style, game.button("hard").label) == ("chosen", "Hard · 3")
    assert "A,7" in game.click("soft").says()

"""The table as a place: its controls, its shuffle and its moments."""

from dataclasses import replace
from decimal import Decimal
from itertools import groupby, pairwise
from random import Random
from unittest.mock import patch

import pygame
import pytest
from assets.blender.lobby_hands import SCENES

from game.coach import evaluate
from game.coach.percent import percent
from game.engine import TABLES, Action, Deal, apply, legal_actions, new_table
from game.engine.cards import parse_cards
from game.engine.moves import Event, coming_shuffle, steps
from game.engine.state import total
from game.engine.view import view_of
from game.storage.settings import Settings
from game.storage.story import Story
from game.ui.graphics import theme
from game.ui.pieces.chips import counted_out
from game.ui.services.audio import Audio, variants
from game.ui.table import layout
from game.ui.table.round.sounds import sounds_of
from game.ui.table.round.stakes import chips_shown
from game.ui.table.timeline import EffectKind, Timeline
from game.ui.wording import numbers
from tests.helpers import CASINO, play_round, random_move, random_rules, seated
from tests.screenshots.shots import CROWDED, CROWDING, play_some_hands

SIZES = [(800, 600), (1024, 768), (1280, 720), (1920, 1080), (2560, 1080), (700, 1200)]
WIN = "TS 9H TD 9C  TH 9S TC 9D"
SHORT_SHOE = replace(CASINO, decks=1, penetration=10)
LOW_CARDS = "2S 3S 4S 5S 6S 2H 3H 4H"


def boxes(game):
    return {button.name: button.box for button in game.scene.buttons(game.app.stack.page)}


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("table", [*TABLES, 1, 2, 3], ids=str)
def test_nothing_that_bets_deals_or_leaves_shares_a_place_with_a_move(launch, size, table):
    rules = TABLES.get(table) or random_rules(Random(table), starting_chips=1000)
    game, seen = launch(size, coach=True).practise("house", "8S AH 8D 7C", rules), []
    for key in ("enter", "n", "s", "enter"):
        seen += boxes(game).items()
        game.key(key)
        while game.scene.moving:
            seen += boxes(game.wait(150)).items()
    deal, hit = boxes(game)["deal"], boxes(game)["hit"]
    game.app.go.open("summary")
    seen += boxes(game).items()
    names = {name for name, _ in seen}
    assert {"hit", "stand", "deal", "cash out", "lobby"} <= names
    assert ("chip 500" in names) == ("stack" in names) == rules.betting
    for move, place in {name: box for name, box in seen if name in set(Action)}.items():
        assert {name for name, box in seen if box.colliderect(place)} == {move}
    assert 0 < hit.left - deal.right < 30


@pytest.mark.parametrize("size", SIZES[:4], ids=str)
@pytest.mark.parametrize("table", ["casino", "aces-high"])
def test_impatient_clicks_on_stand_leave_the_bet_alone(launch, size, table):
    game = launch(size).practise(table, WIN).play("5 enter")
    place = game.centre_of("stand")
    for _ in range(5):
        game.click_at(place).wait(700)
    assert (game.state.tally.hands, game.key("enter").state.bet) == (1, 5)


def test_the_shuffle_comes_before_the_bet_and_no_dead_count_shows(launch):
    game = launch(coach=True, coach_odds=True).practise("casino", LOW_CARDS, SHORT_SHOE)
    game.play("enter h").key("s")
    events = []
    while game.scene.moving:
        moment = game.scene.timeline.moment(game.now)
        events.append(moment.event)
        assert "Bet " not in game.says().replace("Bets ", "")
        assert "True count" not in game.says() or not any(
            hand.outcome for hand in moment.after.hands
        )
        game.wait(40)
    assert events.index(Event.SETTLE) < events.index(Event.SWEEP) < events.index(Event.SHUFFLE)
    assert all(
        part in game.says() for part in ("True count 0.0", "52 cards left", "Dealer wins −5")
    )
    game.key("enter")
    assert Event.SHUFFLE not in [shown.event for shown in game.scene.timeline.begun(10**9)]
    assert game.scene.timeline.final == view_of(game.state)


def test_a_game_that_is_opened_at_the_cut_card_shuffles_first(home, game):
    live = seated(home, LOW_CARDS, rules=SHORT_SHOE)
    for move in (Deal(25), Action.HIT, Action.STAND):
        live.play(move)
    live.close()
    game.app.go.load()
    assert game.scene.moving
    assert "52 cards left" in game.settle().says()
    assert game.key("enter").state == apply(live.state, Deal(25))


@pytest.mark.parametrize("table", TABLES)
def test_a_seed_deals_the_cards_that_the_first_release_dealt(launch, table):
    game = launch(speed="instant").practise(table, seed=7)
    for _ in range(60):
        game.key("enter")
        while legal_actions(game.state):
            game.key("n" if Action.DECLINE in legal_actions(game.state) else "s")
    assert game.state.shoe.shuffles > 1
    assert " ".join(game.state.hands[0].cards + game.state.dealer) == RELEASED_CARDS[table]


RELEASED_CARDS = {
    "aces-high": "TS 8D KD 2S QD",
    "classic": "AS KH TS 6D 4C",
    "casino": "4D TH 3C AS AD JD 8S",
}


def test_the_cut_card_comes_out_in_play(game):
    game.practise("casino", LOW_CARDS, SHORT_SHOE).play("enter h").key("s")
    assert "cut" in [
        sound for shown in game.scene.timeline.begun(10**9) for sound in sounds_of(shown)
    ]


def test_a_reason_waits_until_the_pointer_moves_there_or_presses(launch):
    game = launch().practise("casino", "TS 9H 6D 7C")
    place = game.centre_of("split")
    game.send(pygame.MOUSEMOTION, pos=place)
    assert "split only" not in game.play("enter").says()
    game.send(pygame.MOUSEMOTION, pos=(place[0] + 1, place[1]))
    assert "split only" in game.says()
    game.send(pygame.MOUSEMOTION, pos=(1, 300))
    assert "split only" not in game.says()
    assert "split only" in game.click("split").says()


def test_the_stake_never_blinks_out_between_rounds(game):
    game.practise("casino", WIN).play("100 enter").key("s")
    x, y = layout.bet_spot(game.app.stack.page)
    chip = pygame.Rect(x - 12, y - 8, 24, 12)
    first = pygame.image.tobytes(game.frame().subsurface(chip), "RGB")
    for _ in range(2):
        while game.scene.moving:
            assert pygame.image.tobytes(game.wait(10).frame().subsurface(chip), "RGB") == first
        game.key("enter")


def test_no_chip_covers_the_result(game, monkeypatch):
    game.practise("casino", "AS 9H KS 9D").type("500").key("enter")
    while game.scene.moving:
        game.wait(30).frame()
        if game.scene.timeline.moment(game.now).result_progress:
            images = [image for image, _, _ in game.canvas._last_frame[1]]
            kinds = {id(image): key for key, image in game.canvas._images.items()}
            chips = [
                at
                for at, image in enumerate(images)
                if str(kinds.get(id(image))).startswith("(('25'")
            ]
            plaques = [
                at for at, image in enumerate(images) if "'plaque'" in str(kinds.get(id(image)))
            ]
            assert max(chips, default=0) < min(plaques)


def sounds(cards, moves="", bet=10):
    *earlier, last = [Deal(bet), *map(Action, moves.split())]
    state = new_table(CASINO, 1, cards)
    for move in earlier:
        state = apply(state, move)
    timeline = Timeline(view_of(state), steps(state, last), 0, "normal")
    return [sound for shown in timeline.begun(10**9) for sound in sounds_of(shown)]


@pytest.mark.parametrize(
    ("cards", "moves", "bet", "heard"),
    [
        (WIN, "stand", 5, "flip pay win"),
        (WIN, "stand", 500, "flip pay-big win-huge"),
        ("AS 9H KS 9D", "", 10, "chip card card card twenty-one card flip pay natural"),
        ("TS 9H 6D 9C 5S", "hit", 10, "card twenty-one flip pay win"),
        ("TS 9H 6D 9C KS", "hit", 10, "card bust flip take loss"),
        ("6S 9H 4D 9C KS", "double", 50, "chip card flip pay-big win-big double"),
        ("9S 9H 9D 9C TS 7S", "split stand stand", 10, "flip pay take push"),
    ],
)
def test_each_moment_has_its_own_sounds(cards, moves, bet, heard):
    assert sounds(cards, moves, bet) == heard.split()
    assert all(len(variants(name)) >= 3 for name in heard.split())


def test_room_tone_starts_off_and_loops_when_asked_for():
    audio = Audio()
    audio.flush(Settings(), 0)
    assert not pygame.mixer.get_init()
    for now in (0, 60_000):
        audio.flush(Settings(room_tone=True), now)
        assert pygame.mixer.get_busy()
    audio.flush(Settings(), 60_001)
    assert not pygame.mixer.get_busy()
    audio.close()


def test_every_variant_is_heard_but_never_twice_running():
    audio = Audio()
    audio.flush(Settings(room_tone=True), 0)
    with patch("game.ui.services.audio.choice", Random(1).choice):
        heard = [audio._next_variant("card") for _ in range(100)]
    audio.close()
    assert len(set(heard)) == len(variants("card"))
    assert all(first is not second for first, second in pairwise(heard))


def test_a_large_win_is_larger_and_a_split_has_a_total(launch):
    def headline(bet):
        game = launch().practise("casino", WIN).play(f"{bet} enter s")
        game.frame()
        largest = max(game.canvas.written, key=lambda written: written.size)
        game.app.close()
        return largest

    small, good, large = map(headline, (5, 25, 500))
    assert [each.text for each in (small, good, large)] == [f"YOU WIN  +{n}" for n in (5, 25, 500)]
    assert small.size < good.size < 1.5 * small.size < large.size
    game = launch().practise("casino", "8S 9S 8H TS 3D KS AS").play("25 enter p d s")
    assert "ROUND TOTAL  +50" in game.says()


def test_a_total_changes_as_soon_as_its_card_can_be_read(game):
    game.practise("casino", "KH 7S 6D TC 3S").play("25 enter").key("h")
    seen = {}
    while game.scene.moving:
        seen[game.scene.timeline.moment(game.now).progress] = "19" in game.says().split()
        game.wait(10)
    assert {shown for progress, shown in seen.items() if progress < 0.8} == {False}
    assert {shown for progress, shown in seen.items() if progress > 0.9} == {True}


def test_a_drawn_21_swells_and_covers_no_card(game):
    game.practise("casino", "KH 7S 6D TC 5S").play("25 enter").key("h")
    cards = [pose.box for pose in layout.card_poses(game.canvas.page, view_of(game.state)).values()]
    totals = []
    while game.scene.moving:
        game.wait(30).frame()
        totals += [text for text in game.canvas.written if text.text == "21"]
    assert max(text.size for text in totals) > 1.3 * totals[-1].size
    assert all(text.box.collidelist(cards) == -1 for text in totals)


def test_a_bust_has_a_quarter_of_a_second_before_the_hole_card_turns(game):
    game.practise("casino", "KH 7S 6D TC QS").play("25 enter").key("h")
    while game.scene.timeline.moment(game.now).effect(EffectKind.BUST) is None:
        game.wait(5)
    bust_at = game.now
    while game.scene.timeline.moment(game.now).event is not Event.TURN:
        game.wait(5)
    assert game.now - bust_at >= 250


def test_the_slip_of_a_player_who_has_lost_all_says_what_they_came_with(game):
    said = game.practise("aces-high", "TS TH 7S 9D").play("1000 enter s enter").says()
    assert "You came with 1,000 Lost −1,000 Your chips 0" in said


def test_half_chips_that_add_up_print_as_whole_ones(game):
    half = Decimal("12.5")
    assert (numbers.chips(half + half), numbers.signed(half - half)) == ("25", "0")
    said = game.practise("macau", "TS AH 6D").play("25 enter y").says()
    assert said.partition("THIS GAME ")[2].split()[0] == "0"


@pytest.mark.parametrize("amount", ["5", "7.5", "90", "500", "750", "12345"])
def test_a_payout_is_counted_out_exactly(amount):
    chips = counted_out(Decimal(amount), 20)
    assert sum(Decimal(chip.replace("change", "0.5")) for chip in chips) == Decimal(amount)


@pytest.mark.parametrize(
    ("table", "released"), [("aces-high", 3227.84), ("classic", 2978.74), ("casino", 3276.64)]
)
def test_a_round_takes_no_longer_than_in_the_first_release(table, released):
    """These are its mean milliseconds over the same 300 rounds, shuffles included."""
    state, random, taken, rounds = (
        new_table(replace(TABLES[table], starting_chips=100_000), 1),
        Random(1),
        0,
        0,
    )
    while rounds < 300 or legal_actions(state):
        legal = sorted(legal_actions(state))
        made = steps(
            state, random.choice(legal) if legal else Deal(10 if state.rules.betting else None)
        )
        shown = made[len(coming_shuffle(state)) :] + coming_shuffle(made[-1].state)
        taken += Timeline(view_of(state), shown, 0, "normal").end
        state, rounds = made[-1].state, rounds + (not legal)
    assert taken / 300 <= released


@pytest.mark.parametrize(
    "finish", [lambda game: game.key("x"), lambda game: game.click_at((30, 300))]
)
def test_any_key_or_click_finishes_a_flourish_and_then_nothing_moves(game, finish):
    game.practise("casino", "AS 9H KS 9D").type("500").key("enter").wait(1700)
    assert game.scene.moving
    assert not finish(game).scene.moving
    assert game.pixels() == game.wait(700).pixels()


def test_chips_go_on_and_come_off_and_the_bet_keeps_within_its_limits(game):
    def bet():
        return game.scene.bet.amount(view_of(game.state))

    game.practise("casino")
    amounts = []
    for name in (
        "chip 5",
        "chip 100",
        "chip 25",
        "stack",
        "stack",
        "halve bet",
        "largest bet",
        "double bet",
        "halve bet",
        "stack",
        "clear",
    ):
        amounts.append(game.click(name) and bet())
    assert amounts == [10, 110, 135, 110, 10, 5, 500, 500, 250, 225, None]
    assert game.click("chip 25").scene.moving


def test_the_bets_tools_have_keys_which_do_nothing_in_a_round(game):
    game.practise("casino", "KH 7S 6D 4C").play("30")
    keys = ("pageup", "pagedown", "pagedown", "end", "pageup", "pagedown")
    amounts = [game.key(key).scene.bet.amount(view_of(game.state)) for key in keys]
    assert amounts == [60, 30, 15, 500, 500, 250]
    assert "PgUp" in game.says()
    game.play("enter pageup end s")
    assert game.scene.bet.amount(view_of(game.state)) == game.state.bet == 250


def test_a_slider_is_dragged(game):
    track = game.lobby().key("s").click("Sound").wait(600).button("volume control").box
    game.send(pygame.MOUSEBUTTONDOWN, pos=track.move(2, 0).midleft, button=1)
    assert game.scene.settings.volume == 0
    game.send(pygame.MOUSEMOTION, pos=(track.left + 0.8 * track.w, 5))
    game.send(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1)
    game.send(pygame.MOUSEMOTION, pos=track.center)
    assert game.scene.settings.volume == 80


def test_break_says_saved_for_half_a_second(game):
    assert "Saved" in game.practise("casino").key("b").says()
    assert game.wait(499).app.stack.running
    assert not game.wait(1).app.stack.running


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize(
    ("cards", "keys"),
    [(CROWDED, CROWDING + " s"), (WIN, "enter s"), ("TS 2H 9D 2C 2S 2D AS AH 3S 9C", "enter s")],
)
def test_the_slip_covers_no_card(launch, monkeypatch, size, cards, keys):
    slips, poses = [], []
    game = launch(size).practise("casino", cards).play(f"{keys} l")
    monkeypatch.setattr(
        "game.ui.screens.summary.screen.draw_receipt", lambda _, box, slip: slips.append(box)
    )
    monkeypatch.setattr(
        "game.ui.pieces.cards.draw_small", lambda _, card, pose: poses.append(pose.box)
    )
    panel = game.canvas.panel

    def note_a_tile(box, *style, **options):
        poses.extend([box] * (box.size == (20, 26)))
        panel(box, *style, **options)

    monkeypatch.setattr(game.canvas, "panel", note_a_tile)
    game.frame()
    assert len(poses) == game.state.shoe.dealt
    assert slips[0].collidelist(poses) == -1


def test_the_slip_remembers_the_game_through_a_break_and_knows_a_new_best(home, launch):
    def slip_after(cards, bet):
        play_round(home, cards, bet=bet)
        game = launch().lobby().play("3 l").finish_jobs()
        said = game.says()
        game.wait(600).key("enter").finish_jobs().app.close()
        return said

    first = slip_after(WIN, 100)
    assert "Best hand +100" in first
    assert "NEW BEST" in first
    assert "NEW BEST" not in slip_after(WIN, 50)


def test_a_games_curve_stays_short_and_true():
    state, story, random, standings = new_table(TABLES["classic"], 1), Story(), Random(1), []
    while story.rounds < 500:
        state = apply(state, random_move(random, state))
        if not legal_actions(state):
            story = story.after(state)
            standings.append(state.tally.player - state.tally.dealer)
    assert list(story.curve) == standings[story.every - 1 :: story.every]
    assert 60 <= len(story.curve) < 120


def test_the_record_opens_on_the_table_last_played(game):
    game.lobby().play("2 escape l 3 l").wait(600).play("enter d r")
    assert game.scene.table.id == "casino"


def test_the_graphs_lines_are_named_and_a_loss_looks_like_one(home, game, monkeypatch):
    play_round(home, "TS TH 9D TC")
    game.record()
    inks, text = {}, game.canvas.text

    def note(words, at, kind, colour=None, *more, **options):
        inks[words] = colour
        return text(words, at, kind, colour or theme.IVORY, *more, **options)

    monkeypatch.setattr(game.canvas, "text", note)
    game.frame()
    assert {"Luck", "Edge", "Mistakes", "In all"} <= set(inks)
    assert inks["−99.7"] == theme.BAD


@pytest.mark.parametrize(
    ("share", "words"),
    [
        (210 / 211, "99.5%"),
        (1, "100%"),
        (0, "0%"),
        (0.004, "0.4%"),
        (0.99999, "over 99.99%"),
        (1e-6, "under 0.01%"),
        (0.614, "61%"),
    ],
)
def test_a_share_is_never_rounded_to_all_or_nothing(share, words):
    assert percent(share) == words


def test_a_replay_has_the_shoe_as_it_was(home, game):
    play_some_hands(home, 12, cash_out=False)
    left = game.lobby().key("3").state.shoe
    game.record().key("h").click("round 12")
    shoe = game.scene.states[-1].shoe
    assert (shoe.discarded, shoe.left) == (left.discarded, left.left) != (0, 312)


def test_the_lobby_shows_a_good_hand_at_each_table():
    for felt, table in (("red", "aces-high"), ("blue", "classic"), ("green", "casino")):
        assert 19 <= total(TABLES[table], parse_cards(SCENES[felt][0])).points <= 21


def test_a_fortune_is_cut_short_and_never_rounded_up():
    assert [numbers.chips(amount) for amount in (999_999_999, 1_999_999_999, 25 * 10**15)] == [
        "999,999,999",
        "1.99 billion",
        "25.0 quadrillion",
    ]


def test_the_shower_after_a_great_win_holds_up_no_deal(game):
    game.practise("casino", "KH 7S QD TC").play("500 enter").key("s").wait(1500)
    assert game.scene.timeline.moment(game.now).effect(EffectKind.JACKPOT)
    assert len(game.key("enter").state.hands[0].cards) == 2
    assert game.state.hands[0].cards != ("KH", "QD")


def test_a_plain_wins_chips_lie_beside_the_stake_for_a_quarter_of_a_second(game):
    game.practise("casino", WIN).play("5 enter").key("s")
    x, y = layout.bet_spot(game.app.stack.page)
    beside, looks = pygame.Rect(x + 64, y - 6, 20, 10), []
    while game.scene.moving:
        looks.append(pygame.image.tobytes(game.wait(10).frame().subsurface(beside), "RGB"))
    is_felt = [look in (looks[0], looks[-1]) for look in looks]
    stays = [
        len(list(run)) for (_, bare), run in groupby(zip(looks, is_felt, strict=True)) if not bare
    ]
    assert max(stays) >= 25


def test_a_hit_is_let_go_beside_the_hole_card_and_not_on_it(game):
    game.practise("casino", "2H 7S 3D TC 4S").play("25 enter")
    hole = layout.card_poses(game.canvas.page, view_of(game.state))[layout.DEALER, 1]
    middle = pygame.Rect(0, 0, 20, 20).move_to(center=(hole.x - 10, hole.y))
    first = pygame.image.tobytes(game.frame().subsurface(middle), "RGB")
    game.key("h")
    while game.scene.moving:
        assert pygame.image.tobytes(game.wait(10).frame().subsurface(middle), "RGB") == first


def test_the_moves_fade_in_and_out(game):
    game.practise("casino", "KH 7S QD TC")
    for key in ("enter", "s"):
        game.key(key)
        shades = set()
        while game.scene.moving:
            shades.add(tuple(game.wait(25).frame().get_at(game.centre_of("hit"))))
        assert len(shades) > 4


def test_the_last_rounds_are_marked_once_each_result_has_been_shown(game):
    def marks():
        after_the_heading = game.says().partition("LAST ROUNDS")[2].split()
        return "".join(word for word in after_the_heading if word in ("W", "L", "P"))

    game.practise("casino", "KH 7S QD TC  TH TS 8D QC  9H 9S TD JC  KH 7S QD TC")
    game.play("25 enter s enter s enter s enter").key("s")
    while (game.scene.timeline.moment(game.now).result_progress or 0) < 0.35:  # it is landing
        game.wait(10)
    assert marks() == "WLP"
    game.settle()
    assert marks() == "WLPW"


def test_after_a_wrong_split_the_coach_parts_its_remark_from_its_advice(game):
    game.practise("casino", "5S 2H 5D 9C 7S 6H").play("c 25 enter").finish_jobs().play("p")
    game.finish_jobs().frame()
    remark, advice = (
        next(text.box for text in game.canvas.written if words in text.text)
        for words in ("Doubling was better", "Most cards will")
    )
    assert remark.bottom < layout.middle(game.canvas.page)[1] < advice.top


def test_a_blackjack_never_opens_the_moves(game):
    game.practise("casino", "AS 9H KH 8D").key("enter")
    while game.scene.moving:
        assert "S" not in game.wait(40).says().split()  # only a raised button shows its key


def test_the_ledge_gives_the_stake_the_last_round_and_the_whole_game(game):
    game.practise("casino", "KH 7S QD TC  TH TS 8D QC  8H 9S 8D JC 3S 4S")
    said = game.play("100 enter s 25 enter s 40 enter p").says()
    assert "IN PLAY 80 LAST ROUND −25 THIS GAME +75" in said


@pytest.mark.parametrize(
    "rules", [CASINO, replace(CASINO, decks=1, penetration=5)], ids=["", "cut"]
)
def test_the_counter_only_rises_while_a_great_win_is_paid(game, rules):
    game.practise("casino", "KH 7S QD TC", rules).play("500 enter").key("s")
    counted = []
    while game.scene.moving:
        counted.append(chips_shown(game.wait(20).scene.timeline.moment(game.now)))
    assert counted == sorted(counted)
    assert (counted[0], counted[-1]) == (500, 1500)


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
def test_each_moves_worth_is_on_its_button(launch, size):
    game = launch(size, coach=True, coach_odds=True).practise("casino", "TS KH 6D 9C")
    game.play("25 enter").finish_jobs().frame()
    for move, value in evaluate(CASINO, "T 6", "T").items():
        on_it = [
            text.text.removeprefix("avg ")
            for text in game.canvas.written
            if game.button(move).box.contains(text.box)
        ]
        assert numbers.signed(25 * value, 1) in on_it
    assert "−13.4" not in game.key("o").says()


@pytest.mark.parametrize(
    ("keys", "face", "dealer"),
    [
        ("", "ada", "green-calm"),
        ("s", "ada-worried", "green-calm"),
        ("h s", "ada-pleased", "green-pleased"),
    ],
)
def test_the_coachs_face_follows_the_play(launch, keys, face, dealer):
    game = launch(coach=True).practise("casino", "TS KH 3D 9C 7S").play(f"100 enter {keys}")
    assert (game.finish_jobs().faces(), game.portraits()) == ([dealer], [face])


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
@pytest.mark.parametrize("hands", [2, 3, 4])
def test_the_bets_tools_keep_off_the_results_of_split_hands(launch, size, hands):
    cards = "2S 6D 2H TC " + "2D 2C "[: 3 * (hands - 2)] + "9S 9H 9D 9C 8S 8H"
    game = launch(size).practise("casino", cards).play("25 enter" + " p" * (hands - 1))
    game.play("s " * hands)
    assert len(game.state.hands) == hands
    tools = [game.button(name).box for name in ("clear", "halve bet", "double bet", "largest bet")]
    for hand in range(hands):
        middle = layout.under_the_hand(game.app.stack.page, hand, hands)
        assert pygame.FRect(0, 0, 150, 25).move_to(center=middle).collidelist(tools) == -1


@pytest.mark.parametrize(
    ("cards", "keys", "is_praised"),
    [("AS 4H AD 9C TS", "h s", False), ("8S 4H 4D 9C", "s", True), ("2S 4H 3D 9C 7S", "h s", True)],
)
def test_only_a_hand_without_a_mistake_is_praised(game, cards, keys, is_praised):
    game.practise("casino", cards).play(f"enter {keys}")
    assert ("Well played" in game.finish_jobs().says()) == is_praised

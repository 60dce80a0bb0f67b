from dataclasses import replace
from decimal import Decimal
from itertools import combinations
from random import Random

import make_art
import pygame
import pytest

from game.engine import TABLES, Deal, legal_actions, new_table
from game.engine.fields import FIELDS
from game.engine.moves import Event
from game.engine.view import view_of
from game.play.live_game import LiveGame
from game.storage import rulesfile
from game.storage.paths import Home
from game.storage.settings import Settings
from game.ui.desktop.window import Window, fitting_size
from game.ui.graphics import theme
from game.ui.graphics.canvas import Canvas
from game.ui.loop import Loop
from game.ui.pieces import colours
from game.ui.pieces.cards import CARD_SHAPE
from game.ui.pieces.chips import chips_for
from game.ui.screens.editor.screen import EditorScreen
from game.ui.services.audio import Audio
from game.ui.table import layout
from game.ui.table.panels.coach_speech import coachs_corner
from game.ui.table.scenery.backdrop import draw_table
from tests.helpers import CASINO, random_rules
from tests.screenshots.shots import CROWDED, CROWDING, SHOTS


@pytest.mark.parametrize("size", [(1, 1), (2000, 50), (700, 1200), (3840, 2160)])
def test_clicks_line_up_after_any_resize_in_mid_deal(game, size):
    game.practise("casino", "2S 9H 2D 7C 2C").key("enter").wait(400).resize(size)
    game.frame()
    assert game.settle().click("hit").state.moves == ("hit",)


@pytest.mark.parametrize("remembered", [None, (5000, 3000), (1, 1)])
def test_the_whole_window_fits_a_small_screen(remembered):
    width, height = fitting_size(remembered, (1366, 768))
    assert 800 <= width <= 1366
    assert 600 <= height <= 768 - 64


def test_with_no_audio_device_it_plays_silently(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    audio = Audio()
    audio.play("card")
    audio.flush(Settings(), 0)
    assert not pygame.mixer.get_init()


def test_sound_plays_unless_muted_and_the_device_is_let_go():
    audio = Audio()
    for muted in (True, False):
        audio.play("shuffle")
        audio.flush(Settings(muted=muted), 0)
        assert bool(pygame.mixer.get_init() and pygame.mixer.get_busy()) != muted
    audio.flush(Settings(), 60_000)
    assert not pygame.mixer.get_init()


def test_nothing_is_redrawn_while_waiting_or_minimised(game, monkeypatch):
    clock, flips = [0], []
    monkeypatch.setattr("game.ui.loop._now", lambda: clock[0])
    monkeypatch.setattr(Window, "flip", lambda window, areas: flips.append(1))
    loop = Loop(game.practise("casino").app, Window(Settings()))

    def frames_in(turns):
        flips.clear()
        for _ in range(turns):
            clock[0] += 20
            loop.turn()
        return len(flips)

    assert frames_in(5) >= 1
    assert frames_in(100) == 0
    assert pygame.display.get_allow_screensaver()
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN))
    assert frames_in(5) == 5
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    assert frames_in(5) == 0
    loop.window.close()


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


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)], ids=str)
@pytest.mark.parametrize("name", SHOTS)
def test_no_text_is_cut_off_or_overlaps(launch, name, size):
    game = launch(size)
    SHOTS[name](game)
    assert_tidy(game.finish_jobs())


def assert_tidy(game):
    game.frame()
    page, written = pygame.FRect(0, 0, *game.canvas.page[:2]), game.canvas.written
    assert [text.text for text in written if text.cut or not page.contains(text.box)] == []
    assert [text.text for text in written if text.size < 13 or "{" in text.text + text.heard] == []
    assert [
        (a.text, b.text)
        for a, b in combinations(written, 2)
        if a.box.inflate(-1, -2).colliderect(b.box)
    ] == []


@pytest.mark.parametrize("seed", range(25))
def test_help_fits_under_any_rules(game, seed):
    game.practise("house", rules=random_rules(Random(seed))).key("f1")
    gap_above_the_footer = pygame.FRect(0, 532, 800, 16)
    for _ in game.scene.lessons:
        assert_tidy(game.key("right"))
        assert gap_above_the_footer.collidelist([text.box for text in game.canvas.written]) == -1


@pytest.mark.parametrize("seed", range(8))
def test_the_editor_and_the_table_fit_under_any_rules(home, game, seed, monkeypatch):
    monkeypatch.setattr(EditorScreen, "charts_wanted", lambda screen: [])
    rulesfile.store(home.house_rules, random_rules(Random(seed)))
    game.lobby().play("4 escape e")
    for _ in FIELDS:
        assert_tidy(game.key("down"))
    assert_tidy(game.key("enter"))
    assert_tidy(game.play("enter"))


@pytest.mark.parametrize("soft_aces", [True, False])
@pytest.mark.parametrize("max_hands", [1, 2])
def test_the_chart_fits_whichever_blocks_it_has(game, soft_aces, max_hands):
    rules = replace(CASINO, decks=1, soft_aces=soft_aces, max_hands=max_hands)
    assert_tidy(game.practise("house", "9S 4H 3D 9C", rules).play("25 enter t").finish_jobs())
    assert "Surrender" in game.says()


def test_centred_text_leaves_no_word_alone(game):
    text = "One deck, no betting. Hit, stand and double."
    room = game.canvas.width_of(text, theme.SMALL) - 5
    game.canvas.paragraph(text, pygame.FRect(0, 0, room, 0), theme.SMALL, align="centre")
    lines = [written.text for written in game.canvas.written if written.text]
    assert lines == ["One deck, no betting.", "Hit, stand and double."]


@pytest.mark.parametrize("size", [(800, 600), (960, 600), (1920, 1080), (2560, 1080)], ids=str)
def test_every_index_shows_in_four_hands_of_eight(launch, size):
    game = launch(size).practise("casino", CROWDED).play(CROWDING)
    assert [len(hand.cards) for hand in game.state.hands] == [8] * 4
    poses = list(layout.card_poses(game.app.stack.page, view_of(game.state)).values())
    panels = [layout.wall_board(game.app.stack.page, side) for side in (-1, 1)]
    panels.append(coachs_corner(game.app.stack.page, CASINO, 4))
    for place, pose in enumerate(poses):
        index = pygame.FRect(pose.box.topleft, (0.24 * CARD_SHAPE * pose.height, 0.32 * pose.box.h))
        assert index.collidelist([later.box for later in poses[place + 1 :]]) == -1
        assert pose.box.collidelist(panels) == -1
        assert pose.height >= 100
        assert pose.box.h >= 90 or place < 2  # as seen; the dealer's two lie flat


@pytest.mark.parametrize("size", [(800, 600), (1060, 600), (1920, 1080), (2560, 1080)], ids=str)
def test_no_panel_covers_a_card_as_a_hand_grows(launch, size):
    game = launch(size).practise("casino", "2S 9H 2D 7C 2C 2H AS AH AD AC").play("enter")
    while legal_actions(game.state):
        page, view = game.app.stack.page, view_of(game.state)
        panels = [layout.wall_board(page, side) for side in (-1, 1)]
        panels.append(coachs_corner(page, CASINO, 1))
        assert all(
            pose.box.collidelist(panels) == -1 for pose in layout.card_poses(page, view).values()
        )
        game.play("h")


@pytest.mark.parametrize("spread", [False, True])
def test_stacks_show_the_real_amount(spread):
    for amount in [*range(1200), 54_321, 999_999]:
        assert sum(map(int, chips_for(Decimal(amount), spread))) == amount
    assert chips_for(Decimal("7.5"), spread) == ["5", "1", "1", "change"]


def luminance(colour):
    channels = [
        value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
        for value in pygame.Color(colour).normalized[:3]
    ]
    return 0.2126 * channels[0] + 0.7152 * channels[1] + 0.0722 * channels[2]


def test_text_contrast_is_at_least_4_5():
    felts = [felt.lit for felt in theme.FELTS.values()]
    pairs = [(ink, felt) for ink in (theme.IVORY, theme.LETTERING) for felt in felts]
    pairs += [
        (ink, theme.SHEET[0])
        for ink in (theme.MUTED, theme.BRASS, theme.GOOD, theme.BAD, theme.COOL)
    ]
    pairs += [
        (theme.FAINT, theme.BUTTON_DIMMED[0]),
        (theme.MUTED, theme.BUTTON[0]),
        (theme.IVORY, theme.BUTTON_HOVER[0]),
    ]
    pairs += [(theme.INK, fill) for fill in (*theme.PRIMARY_PRESSED, theme.BAD)]
    pairs += [("#ffffff", enamel[0]) for enamel in colours.MOVE_ENAMELS.values()]
    pairs += [
        (ink, theme.PAPER[1]) for ink in (theme.PAPER_MUTED, theme.PAPER_GOOD, theme.PAPER_BAD)
    ]
    for pair in pairs:
        dark, light = sorted(map(luminance, pair))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair


def test_outlines_have_a_contrast_of_3():
    for ground in (
        theme.SHEET[0],
        theme.BUTTON[0],
        theme.WELL,
        theme.PANEL[0][:7],
        theme.QUIET[0][:7],
    ):
        assert (luminance(theme.OUTLINE) + 0.05) / (luminance(ground) + 0.05) >= 3, ground


def test_the_sprites_are_what_the_script_draws():
    on_disk = {
        path.relative_to(make_art.SPRITES).as_posix(): path.read_text()
        for path in make_art.SPRITES.rglob("*.svg")
    }
    assert on_disk == make_art.drawings()


@pytest.mark.parametrize(
    "changes", [{"soft_aces": False, "both_bust_push": True}, {"max_hands": 1}], ids=str
)
def test_a_chart_of_two_blocks_fits(game, changes):
    game.practise("house", "TS 9H 6D 7C", replace(CASINO, decks=1, **changes)).play("enter t")
    assert_tidy(game.finish_jobs())


def test_a_frame_is_the_same_from_warm_caches_as_from_cold(game):
    game.practise("classic").frame()
    game.practise("casino", "TS 9H TD 9C  8S 9S 8H TS 3D KS AS").play("enter s enter p d").frame()
    warm = game.pixels()
    game.resize((800, 600))
    assert game.pixels() == warm


def test_repainting_only_what_changed_gives_the_whole_frame(launch):
    game = (
        launch(coach=True, coach_odds=True).practise("casino", "8S 9S 8H TS 3D KS AS").type("200")
    )
    for key in ("enter", "p", "d", "s", "escape", "escape", "enter"):
        game.key(key).finish_jobs()
        for _ in range(16):
            patched = game.wait(110).pixels()
            game.canvas.forget_the_last_frame()
            game.canvas.surface.fill("magenta")
            assert game.pixels() == patched


@pytest.mark.parametrize("size", [(800, 600), (1920, 1080)], ids=str)
@pytest.mark.parametrize(
    ("written", "status"),
    [
        (None, "11,875 chips, 125 bet"),
        ("junk", "The saved game is damaged"),
        ('{"version": 99}', "Its save cannot be opened"),
    ],
)
def test_a_plate_in_the_lobby_says_in_full_how_its_save_stands(home, launch, size, written, status):
    live = LiveGame(home, "aces-high")
    live.start("aces-high", new_table(replace(CASINO, starting_chips=12_000), 1, "KH 7S 6D TC"))
    live.play(Deal(125))
    live.close()
    for path in home.saves.iterdir() if written else ():
        path.write_text(written)
    game = launch(size).lobby().key("tab")
    game.frame()
    assert status in [each.text for each in game.canvas.written]
    assert_tidy(game)


@pytest.mark.parametrize("size", [(800, 600), (960, 600), (1067, 600), (1400, 600)], ids=str)
@pytest.mark.parametrize("name", ["casino-playing", "replay", "lesson", "count-decks"])
def test_the_words_along_the_top_stand_out_from_the_room(launch, size, name):
    game = launch(size)
    SHOTS[name](game)
    frame, room = game.finish_jobs().frame(), Canvas(pygame.Surface(size, 0, 32))
    draw_table(room, "green")
    words = [each for each in game.canvas.written if len(each.text) > 3 and each.box.bottom < 50]
    assert len(words) >= 3
    for each in words:
        box = pygame.Rect(each.box)
        spots = [(x, y) for x in range(box.left, box.right) for y in range(box.top, box.bottom)]
        ink = max(luminance(frame.get_at(spot)) for spot in spots)
        ground = max(luminance(room.surface.get_at(spot)) for spot in spots)
        assert (ink + 0.05) / (ground + 0.05) >= 4.5, each.text


@pytest.mark.parametrize("chips", ["987654321.5", "987654321987.5", "9" * 23 + ".5"])
@pytest.mark.parametrize("keys", ["9876543 enter escape q", "l"], ids=["in play", "leaving"])
def test_the_slip_gives_a_fortune_in_full(game, chips, keys):
    state = replace(new_table(TABLES["aces-high"], 1, "TS 9H 5D 9C"), chips=Decimal(chips))
    game.app.go.practice("aces-high", state)
    game.play(keys).frame()
    slip = game.scene._slip_box(game.canvas.page)
    assert [each.text for each in game.canvas.written if each.cut and slip.contains(each.box)] == []
    assert ("In play 9,876,543" in game.says()) is ("q" in keys)

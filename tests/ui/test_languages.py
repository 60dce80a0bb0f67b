"""The catalogues, and every screen in each language."""

import re
from decimal import Decimal
from functools import partial
from gettext import NullTranslations
from itertools import combinations, product
from string import Formatter, ascii_letters

import pygame
import pytest
import translate

from game import language
from game.cli import main
from game.coach.counting.ramp import Ramp
from game.coach.counting.systems import HI_LO
from game.engine import TABLES
from game.engine.parsing import read_amount
from game.language import number
from game.storage.settings import SettingsFile
from game.training.chart_cache import ChartCache
from game.training.sheet_cache import SheetCache
from game.ui.graphics.canvas import Canvas
from game.ui.services import languages
from game.ui.strategy import card
from game.ui.toolkit.narrator import Narrator
from game.ui.wording import numbers, play_text
from tests.driver import Ear
from tests.screenshots.shots import (
    LESSON_UP_TO_THE_BET,
    SHOTS,
    at,
    play_some_hands,
    school,
    some_medals,
)

CODES = languages.codes()[1:]
# A word of shorthand, a card, a key, a path, or the name of a person, a system or a language.
UNTRANSLATED = re.compile(
    r"\S*/\S*|\b[A-Z0-9][A-Z0-9:.%]*\b|Hi-Lo|Hi-Opt|Omega|Zen|Halves|Ada|Español|Deutsch|"
    + r"Gus|Mabel|Rex|Vivian|Lucky|Prudence|\b[DR][hs]\b|"
    # The rest is what the player types in the shots.
    + "Anna|Björn|Friday at the Riverboat|london|2d h17 das obo es10"
)
GREEK = str.maketrans(ascii_letters, "αβψδεφγηιξκλμνοπςρστθωϊχυζΑΒΨΔΕΦΓΗΙΞΚΛΜΝΟΠΣΡΣΤΘΩΪΧΥΖ")


class Disguised(NullTranslations):
    """English in Greek letters, so that any Latin ones did not come from the catalogue."""

    def gettext(self, message):
        if message not in self.known:
            return message
        parts = re.split(r"(\{[^}]*\})", message)
        return "".join(part if part[:1] == "{" else part.translate(GREEK) for part in parts)

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, n):
        return self.gettext(one if n == 1 else many)


@pytest.fixture(scope="module")
def template():
    return translate.template()


def forms(text):
    return text if isinstance(text, list | tuple) else (text,)


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("code", CODES)
def test_every_message_is_translated_with_its_placeholders_and_compiled(template, code):
    catalogue = translate.read(languages.FOLDER / f"{code}.po")
    wrong = []
    for message in filter(lambda each: each.id, template):
        found = catalogue.get(message.id, message.context)
        allowed = [placeholders(form) for form in forms(message.id)]
        texts = forms(found.string) if found and not found.fuzzy else ("",)
        if not all(text and placeholders(text) in allowed for text in texts):
            wrong.append(message.id)
    assert wrong == []
    assert (languages.FOLDER / f"{code}.mo").read_bytes() == translate.compiled(catalogue)


def pages(start, key, count):
    """Return a walk that begins with `start`, and stops at each press of a key."""

    def walk(game):
        start(game)
        for _ in range(count):
            yield
            game.play(key)

    return walk


def the_lesson(game):
    game.lobby()
    for key in LESSON_UP_TO_THE_BET.split():
        yield game.play(key)


WALKS = {
    **{name: pages(shot, "", 1) for name, shot in SHOTS.items()},
    **{
        f"all help at {table}": pages(at(table, "", "f1"), "right", count)
        for table, count in (("aces-high", 8), ("casino", 13))
    },
    **{
        f"the {system} lesson": pages(partial(school, keys="l", system=system), "right", 7)
        for system in ("hi-lo", "ko")
    },
    "all rules": pages(lambda game: game.editor(), "down", 28),
    "all rooms": pages(lambda game: some_medals(game, 10).play("o"), "left", 10),
    "all settings": pages(lambda game: game.lobby().play("s"), "down", 14),
    "all tables": pages(lambda game: game.lobby().play("t"), "down", 11),
    "the soft chart of new rules": pages(
        lambda game: game.editor("down down right").click("soft").finish_jobs(), "", 1
    ),
    "the whole lesson": the_lesson,
}


def all_text(game):
    game.frame()
    return list(game.canvas.written)


@pytest.fixture
def disguised(template):
    disguised = Disguised()
    disguised.known = {form for message in template for form in forms(message.id)}
    return disguised


def english_in(texts):
    return {each for each in texts if re.search("[A-Za-z]{2}", UNTRANSLATED.sub("", each))}


def english_on_show(game):
    shown = {words for text in all_text(game) for words in (text.text, text.heard)}
    narrator = Narrator(game.app.stack)
    buttons = game.scene.buttons(game.app.stack.page)
    return english_in({*shown, *narrator.everything(), *(button.why_not for button in buttons)})


@pytest.mark.parametrize("walk", sorted(set(WALKS) - {"text"}))  # that is the command line's
def test_all_that_is_shown_or_said_comes_from_the_catalogue(launch, disguised, monkeypatch, walk):
    monkeypatch.setattr(languages, "catalogue", lambda code: disguised)
    game = launch()
    for _ in WALKS[walk](game):
        assert not (english := english_on_show(game)), f"{english}"


@pytest.mark.parametrize(
    "shot", ["coach-quiet", "match-mistake", "lesson-wrong", "tournament-last"]
)
def test_no_old_words_stay_after_the_language_is_changed(game, disguised, monkeypatch, shot):
    SHOTS[shot](game)
    game.finish_jobs().frame()
    monkeypatch.setattr(languages, "catalogue", lambda code: disguised)
    game.app.services.preferences.change(language="de")
    assert not (english := english_on_show(game.wait(9000))), f"{english}"


@pytest.mark.parametrize(
    ("code", "walk"),
    [*product(CODES, SHOTS), *product(languages.codes(), sorted(set(WALKS) - set(SHOTS)))],
)
def test_no_text_is_clipped_or_overlaps_in_the_smallest_window(launch, code, walk):
    game = launch(language=code)
    page = pygame.FRect(0, 0, *game.canvas.page[:2])
    for _ in WALKS[walk](game):
        written = [text for text in all_text(game) if text.text]
        clipped = [
            text.heard or text.text for text in written if text.cut or not page.contains(text.box)
        ]
        overlapping = [
            (first.text, second.text)
            for first, second in combinations(written, 2)
            if first.box.inflate(-1, -2).colliderect(second.box)
        ]
        assert not clipped + overlapping, f"{clipped + overlapping}"


class Polyglot(Ear):
    """Its first voice is not the one that it really uses, as with Speech Dispatcher."""

    spoken = ("af", "en-029", "en-US", "es-419", "es", "de")
    voices_count, voice = len(spoken), None

    def get_voice_language(self, voice):
        return self.spoken[voice]


def test_the_desktops_voice_is_left_alone_until_the_game_speaks_another_language(launch):
    game = launch(speech=True).lobby()
    ear = game.app.services.voice._backend = Polyglot()
    chosen = []
    for code in ("en", "es", "en"):
        game.app.services.preferences.change(language=code)
        game.hears("f3")
        chosen.append(ear.voice and ear.spoken[ear.voice])
    assert chosen == [None, "es", "en-US"]


@pytest.mark.parametrize(("usual", "chosen"), [(0, "es"), (3, "es-419")])
def test_a_spanish_desktop_gets_a_spanish_voice_and_keeps_its_own(
    launch, monkeypatch, usual, chosen
):
    monkeypatch.setattr(languages, "wanted_by_the_desktop", lambda: ["es_MX"])
    game = launch(speech=True).lobby()
    ear = game.app.services.voice._backend = Polyglot()
    ear.voice = usual
    game.hears("f3")
    assert ear.spoken[ear.voice] == chosen


@pytest.mark.parametrize(
    ("code", "words"),
    [("en", ["1 chip", "1.5 chips", "Soft 17"]), ("es", ["1 ficha", "1,5 fichas", "17 blando"])],
)
def test_a_noun_agrees_with_its_number_and_an_adjective_has_its_place(code, words):
    language.use(languages.catalogue(code))
    amounts = map(numbers.chips_with_noun, (1, Decimal("1.5")))
    assert [*amounts, play_text.Figure("17", "soft").in_a_line] == words


def card_sides(kept_charts, table, indices):
    pygame.font.init()
    sheet = SheetCache(ChartCache(kept_charts)).get(TABLES[table], HI_LO)
    sheet = sheet._replace(indices=sheet.indices[:indices])
    front, back = (Canvas(pygame.Surface((800, 600), 0, 32)) for _ in range(2))
    card.draw_card(front, "X", sheet.rules, sheet.chart, sheet.indices)
    card.draw_back(back, "X", sheet, Ramp((500, 1000, 4000)))
    return [*front.written, *back.written]


@pytest.mark.parametrize("indices", [0, 20, 40, 200])
@pytest.mark.parametrize("table", ["casino", "aces-high"])
def test_the_printed_card_is_translated_and_fits(kept_charts, disguised, table, indices):
    language.use(disguised)
    assert english_in(text.text for text in card_sides(kept_charts, table, indices)) == set()
    for code in CODES:
        language.use(languages.catalogue(code))
        written = card_sides(kept_charts, table, indices)
        assert [text.heard for text in written if text.cut or text.box.bottom > 600] == []


def test_a_crash_is_shown_in_the_players_language_and_printed_in_english(home, monkeypatch, capsys):
    SettingsFile(home.settings).change(language="es")
    shown = []
    monkeypatch.setattr("game.ui.alerts.show_error", shown.append)
    monkeypatch.setattr("game.ui.routes.Routes.lobby", lambda go: 1 / 0)
    assert main([]) == 1
    assert shown[0].startswith("Blackjack tiene que cerrarse")
    assert capsys.readouterr().err.startswith("Blackjack has to stop")


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANG": "es_MX.UTF-8"}, "es"),
        ({"LANG": "en_GB.UTF-8", "LC_MESSAGES": "de_AT@euro"}, "de"),
        ({"LANGUAGE": "fr:de", "LANG": "fr_FR"}, "de"),
        ({"LANG": "ja_JP.UTF-8"}, "en"),
    ],
)
def test_the_desktops_language_is_followed_and_an_unknown_one_gets_english(
    monkeypatch, variables, code
):
    monkeypatch.setattr("sys.platform", "linux")
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert languages.of_the_desktop() == code


def test_more_languages_than_fit_side_by_side_can_all_be_chosen(game, monkeypatch):
    monkeypatch.setattr(languages, "codes", lambda: ("en", "de", "es", "fr", "it"))
    monkeypatch.setattr(languages, "catalogue", lambda code: language.ENGLISH)
    game.lobby().app.go.open("settings")
    assert game.click("Display").play("down down" + " right" * 5).scene.settings.language == "it"


def test_the_setting_changes_the_language_at_once_and_is_kept(game, home):
    game.lobby().app.go.open("settings")
    assert "Listo" not in game.click("Display").says()
    assert "Listo" in game.play("down down right right right").says()
    assert SettingsFile(home.settings).current.language == "es"


@pytest.mark.parametrize("code", ["en", *CODES])
def test_an_amount_is_read_as_it_is_shown_and_never_misread(code):
    language.use(languages.catalogue(code))
    for amount in (5, 1000, 12_500, 1_000_000):
        assert read_amount(numbers.chips(amount)) == amount
    assert read_amount(f"{number(2.5)}k") == 2500
    assert read_amount(number(1, ".3f")) is None
    assert read_amount(f"40{language.separators()[1]}-") == 40


def test_a_game_in_german_is_stored_and_printed_in_english(launch, home, recorder, capsys):
    game = launch(language="de", speed="instant")
    assert numbers.signed(-1234.5, 1) == "−1.234,5"
    play_some_hands(home, 12)
    game.record().app.close()
    moves = [move for entry in recorder.record("casino").recent for move in entry.played.moves]
    assert moves and all(re.search(r"\b(the|of|you|and)\b", move.reason) for move in moves)
    assert main(["history"]) == 0
    assert re.search(r",(win|loss|push),", capsys.readouterr().out)

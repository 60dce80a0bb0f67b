"""The catalogues, and every screen in each language."""

import re
from gettext import NullTranslations
from itertools import combinations
from string import Formatter, ascii_letters

import pygame
import pytest
import translate

from game import language
from game.cli import main
from game.engine.parsing import read_amount
from game.language import number
from game.storage.settings import SettingsFile
from game.ui.services import languages
from game.ui.wording import numbers
from tests.screenshots.shots import SHOTS, play_some_hands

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


def all_text(game):
    game.frame()
    return list(game.canvas.written)


@pytest.mark.parametrize("shot", sorted(set(SHOTS) - {"text"}))  # that is the command line's
def test_all_text_in_the_window_comes_from_the_catalogue(launch, template, monkeypatch, shot):
    disguised = Disguised()
    disguised.known = {form for message in template for form in forms(message.id)}
    monkeypatch.setattr(languages, "catalogue", lambda code: disguised)
    SHOTS[shot](game := launch())
    said = {words for text in all_text(game) for words in (text.text, text.heard)}
    english = {each for each in said if re.search("[A-Za-z]{2}", UNTRANSLATED.sub("", each))}
    assert not english, f"{english}"


@pytest.mark.parametrize("code", CODES)
@pytest.mark.parametrize("shot", SHOTS)
def test_no_text_is_clipped_or_overlaps_in_the_smallest_window(launch, code, shot):
    SHOTS[shot](game := launch(language=code))
    written = [text for text in all_text(game) if text.text]
    page = pygame.FRect(0, 0, *game.canvas.page[:2])
    clipped = [
        text.heard or text.text for text in written if text.cut or not page.contains(text.box)
    ]
    overlapping = [
        (first.text, second.text)
        for first, second in combinations(written, 2)
        if first.box.inflate(-1, -2).colliderect(second.box)
    ]
    assert not clipped + overlapping, f"{clipped + overlapping}"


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


def test_a_game_in_german_is_stored_and_printed_in_english(launch, home, recorder, capsys):
    game = launch(language="de", speed="instant")
    assert numbers.signed(-1234.5, 1) == "−1.234,5"
    play_some_hands(home, 12)
    game.record().app.close()
    moves = [move for entry in recorder.record("casino").recent for move in entry.played.moves]
    assert moves and all(re.search(r"\b(the|of|you|and)\b", move.reason) for move in moves)
    assert main(["history"]) == 0
    assert re.search(r",(win|loss|push),", capsys.readouterr().out)

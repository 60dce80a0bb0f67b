"""This module finds the catalogues of translations, and chooses the desktop's language."""

import os
import sys
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

import pygame

import game
from game.language import ENGLISH

FOLDER = Path(game.__file__).with_name("locale")
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")  # in gettext's order


@cache
def codes() -> tuple[str, ...]:
    return ("en", *sorted(path.stem for path in FOLDER.glob("*.mo")))


@cache
def catalogue(code: str) -> NullTranslations:
    """Return a language's translations. A language that has none gets English."""
    if code not in codes()[1:]:
        return ENGLISH
    with (FOLDER / f"{code}.mo").open("rb") as file:
        return GNUTranslations(file)


def own_name(code: str) -> str:
    return catalogue(code).pgettext("this language's own name", "English")


def wanted_by_the_desktop() -> list[str]:
    """Return the codes of the desktop's languages, such as "de_AT", with its favourite first."""
    if sys.platform == "linux":  # SDL ignores LC_MESSAGES
        wanted = next(filter(None, map(os.environ.get, _VARIABLES)), "").split(":")
    else:  # a double-click has no such variables
        wanted = [each["language"] for each in pygame.system.get_pref_locales()]
    return [name.partition(".")[0].partition("@")[0] for name in wanted]


def of_the_desktop() -> str:
    """Return the first of the desktop's languages that the game speaks, or else English."""
    choices = (code for name in wanted_by_the_desktop() for code in (name, name.partition("_")[0]))
    return next((code for code in choices if code in codes()), "en")

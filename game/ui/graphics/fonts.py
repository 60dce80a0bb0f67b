"""This module renders text in the bundled typefaces, or the system's for any script that they lack."""

import unicodedata
from contextlib import suppress
from functools import cache, lru_cache
from importlib.util import find_spec
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import pygame

from game.ui.graphics import theme
from game.ui.graphics.images import SPRITES

_PROBE_SIZE = 200  # pixels; large, so that no real letter measures like the empty box
_KNOWN_TO_BE_THERE = "·×½−–…←→↑↓≤≥±÷"
_JOINERS = dict.fromkeys(map(ord, "\u200c\u200d\ufe0f"))
_IN_MEMORY: dict[str, bytes] = {}
_FALLBACKS_USED: dict[str, None] = {}  # system fonts, which are tried again first


class _Fallback(NamedTuple):
    path: str
    script: str
    right_to_left: bool


@cache
def _folder(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise FileNotFoundError(f"the package {package} is not installed")
    return Path(spec.origin).with_name("files")


def _path(face: str) -> Path:
    if face == theme.MARQUEE.face:
        return SPRITES / "marquee.ttf"
    package = "font_source_sans_pro" if face.startswith("Sans") else "font_source_serif_pro"
    return _folder(package) / f"Source{face}.otf"


def keep_in_memory(face: str) -> None:
    _IN_MEMORY[face] = _path(face).read_bytes()


@lru_cache(maxsize=32)
def font(face: str, pixels: int) -> pygame.Font:
    return pygame.Font(
        BytesIO(_IN_MEMORY[face]) if face in _IN_MEMORY else _path(face), max(pixels, 2)
    )


@lru_cache(maxsize=1024)
def width(text: str, face: str, pixels: int) -> int:
    return sum(typeface.size(run)[0] for run, typeface in _runs(drawable(text), face, pixels))


def render(text: str, face: str, pixels: int, colour: str) -> pygame.Surface:
    """Return a picture of the text, with all of it on the bundled face's baseline."""
    own = font(face, pixels)
    runs = _runs(text, face, pixels)
    if runs == [(text, own)]:
        return own.render(text, True, colour)
    image = pygame.Surface((width(text, face, pixels), own.get_height()), pygame.SRCALPHA)
    left = 0
    for run, typeface in runs:
        piece = typeface.render(run, True, colour)
        image.blit(piece, (left, own.get_ascent() - typeface.get_ascent()))
        left += piece.width
    return image


def _runs(text: str, face: str, pixels: int) -> list[tuple[str, pygame.Font]]:
    """Split text into runs, each with the font that draws it."""
    runs: list[tuple[str, _Fallback | None]] = []
    for letter in "" if text.isascii() else text:
        joins = letter == " " or unicodedata.category(letter)[0] == "M"
        fallback = runs[-1][1] if joins and runs else _fallback_for(letter, face)
        runs += [(runs.pop()[0] + letter if runs and runs[-1][1] == fallback else letter, fallback)]
    own = font(face, pixels)
    with_fonts = []
    for run, fallback in runs:
        # The space after words that run leftwards belongs on their right.
        words = run.rstrip(" ") if fallback else run
        with_fonts.append((words, _system_font(fallback, pixels) if fallback else own))
        if words != run:
            with_fonts.append((" ", own))
    return with_fonts or [(text, own)]


def _has_letter(typeface: pygame.Font, letter: str) -> bool:
    """Return whether a font has a letter. One that it lacks has the metrics of its empty box."""
    return typeface.metrics(letter) != typeface.metrics("\uffff")


@lru_cache(maxsize=256)
def covers(face: str, text: str) -> bool:
    return all(_has_letter(font(face, _PROBE_SIZE), letter) for letter in text)


@lru_cache(maxsize=1024)
def _fallback_for(letter: str, face: str) -> _Fallback | None:
    """Return a system font for a letter, or None if the bundled face has it or no font does."""
    if (
        letter.isascii()
        or letter in _KNOWN_TO_BE_THERE
        or _has_letter(font(face, _PROBE_SIZE), letter)
    ):
        return None
    names = sorted(
        pygame.font.get_fonts(), key=lambda name: ("sans" not in name, "mono" in name, name)
    )
    installed = (pygame.font.match_font(name) for name in names if "coloremoji" not in name)
    for path in chain(_FALLBACKS_USED, installed):
        with suppress(OSError, pygame.error):
            if path and _has_letter(pygame.Font(path, _PROBE_SIZE), letter):
                _FALLBACKS_USED[path] = None
                script = unicodedata.name(letter, "Zyyy")[:4].title()  # "Arab" for an Arabic letter
                return _Fallback(path, script, unicodedata.bidirectional(letter) in ("R", "AL"))
    return None


@lru_cache(maxsize=16)
def _system_font(fallback: _Fallback, pixels: int) -> pygame.Font:
    typeface = pygame.Font(fallback.path, max(pixels, 2))
    typeface.set_script(fallback.script)
    if fallback.right_to_left:
        typeface.set_direction(pygame.DIRECTION_RTL)
    return typeface


def drawable(text: str) -> str:
    """Return the text with whatever pygame cannot draw removed or replaced by "?".

    pygame raises on NUL, surrogates and text of no width, which paths and keys can hold.
    """
    if text.isascii() and text.isprintable():
        return text
    letters = [letter if letter.isprintable() else "?" for letter in text.translate(_JOINERS)]
    if letters and unicodedata.category(letters[0])[0] == "M":
        letters[0] = "?"
    return "".join(letters)

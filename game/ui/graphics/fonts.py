"""The bundled typefaces, and the system's for any script that they lack."""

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

_PROBE = 200  # pixels; large, so that no real letter measures like the empty box
_KNOWN_TO_BE_THERE = "·×½−–…←→↑↓≤≥±÷"
_JOINERS = dict.fromkeys(map(ord, "\u200c\u200d\ufe0f"))
_IN_MEMORY: dict[str, bytes] = {}
_HAVE_SERVED: dict[str, None] = {}  # system fonts, which are tried again first


class _StandIn(NamedTuple):
    path: str
    script: str
    leftwards: bool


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
    return sum(pen.size(run)[0] for run, pen in _runs(drawable(text), face, pixels))


def render(text: str, face: str, pixels: int, colour: str) -> pygame.Surface:
    """Its baseline is that of the bundled face."""
    own, runs = font(face, pixels), _runs(text, face, pixels)
    if runs == [(text, own)]:
        return own.render(text, True, colour)
    image = pygame.Surface((width(text, face, pixels), own.get_height()), pygame.SRCALPHA)
    left = 0
    for run, pen in runs:
        piece = pen.render(run, True, colour)
        image.blit(piece, (left, own.get_ascent() - pen.get_ascent()))
        left += piece.width
    return image


def _runs(text: str, face: str, pixels: int) -> list[tuple[str, pygame.Font]]:
    runs: list[tuple[str, _StandIn | None]] = []
    for letter in "" if text.isascii() else text:
        joins = letter == " " or unicodedata.category(letter)[0] == "M"
        other = runs[-1][1] if joins and runs else _stand_in(letter, face)
        runs += [(runs.pop()[0] + letter if runs and runs[-1][1] == other else letter, other)]
    own, pens = font(face, pixels), []
    for run, other in runs:
        # The space after words that run leftwards belongs on their right.
        words = run.rstrip(" ") if other else run
        pens.append((words, _system_font(other, pixels) if other else own))
        if words != run:
            pens.append((" ", own))
    return pens or [(text, own)]


def _has(pen: pygame.Font, letter: str) -> bool:
    """A font measures every letter that it lacks as its empty box."""
    return pen.metrics(letter) != pen.metrics("\uffff")


@lru_cache(maxsize=256)
def covers(face: str, text: str) -> bool:
    return all(_has(font(face, _PROBE), letter) for letter in text)


@lru_cache(maxsize=1024)
def _stand_in(letter: str, face: str) -> _StandIn | None:
    """A system font, or nothing where the bundled face will do, or has to."""
    if letter.isascii() or letter in _KNOWN_TO_BE_THERE or _has(font(face, _PROBE), letter):
        return None
    names = sorted(
        pygame.font.get_fonts(), key=lambda name: ("sans" not in name, "mono" in name, name)
    )
    installed = (pygame.font.match_font(name) for name in names if "coloremoji" not in name)
    for path in chain(_HAVE_SERVED, installed):
        with suppress(OSError, pygame.error):
            if path and _has(pygame.Font(path, _PROBE), letter):
                _HAVE_SERVED[path] = None
                script = unicodedata.name(letter, "Zyyy")[:4].title()  # "Arab" for an Arabic letter
                return _StandIn(path, script, unicodedata.bidirectional(letter) in ("R", "AL"))
    return None


@lru_cache(maxsize=16)
def _system_font(stand_in: _StandIn, pixels: int) -> pygame.Font:
    pen = pygame.Font(stand_in.path, max(pixels, 2))
    pen.set_script(stand_in.script)
    if stand_in.leftwards:
        pen.set_direction(pygame.DIRECTION_RTL)
    return pen


def drawable(text: str) -> str:
    """pygame raises on NUL, surrogates and text of no width, which paths and keys can hold."""
    if text.isascii() and text.isprintable():
        return text
    letters = [letter if letter.isprintable() else "?" for letter in text.translate(_JOINERS)]
    if letters and unicodedata.category(letters[0])[0] == "M":
        letters[0] = "?"
    return "".join(letters)

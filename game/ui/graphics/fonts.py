"""The bundled typefaces."""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import pygame


@cache
def _folder(package: str) -> Path:
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise FileNotFoundError(f"the package {package} is not installed")
    return Path(spec.origin).with_name("files")


@lru_cache(maxsize=32)
def font(face: str, pixels: int) -> pygame.Font:
    package = "font_source_sans_pro" if face.startswith("Sans") else "font_source_serif_pro"
    return pygame.Font(_folder(package) / f"Source{face}.otf", max(pixels, 2))


@lru_cache(maxsize=1024)
def width(text: str, face: str, pixels: int) -> int:
    return font(face, pixels).size(drawable(text))[0]


def drawable(text: str) -> str:
    """pygame raises on NUL, surrogates and zero-width characters, which paths and keys can hold."""
    if text.isascii() and text.isprintable():
        return text
    from unicodedata import category

    return "".join(
        letter if letter.isprintable() and category(letter)[0] != "M" else "?" for letter in text
    )

"""This module gives text and numbers in the player's language. Until one is set, it is English.

A message is a whole sentence or label, with named placeholders that are filled in as by `format`.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import Decimal
from gettext import NullTranslations
from string import Formatter
from typing import Any, TypeVar

Key = TypeVar("Key")
ENGLISH = NullTranslations()
_chosen = ENGLISH
_is_overridden = ContextVar("is_overridden", default=False)


def use(translations: NullTranslations) -> None:
    global _chosen
    _chosen = translations


def current() -> NullTranslations:
    """Return the translations in use. A cache of text must have them in its key."""
    return ENGLISH if _is_overridden.get() else _chosen


@contextmanager
def in_english() -> Iterator[None]:
    """Give this thread English for a while, for text that is stored or printed."""
    token = _is_overridden.set(True)
    try:
        yield
    finally:
        _is_overridden.reset(token)


def separators() -> tuple[str, str]:
    """Return the mark between thousands, and the decimal mark."""
    return trc("thousands separator", ","), trc("decimal mark", ".")


def number(value: Decimal | float, spec: str = ",") -> str:
    """Format a number by a specification of `format`, with the language's own separators."""
    thousands, decimal = separators()
    return format(value, spec).translate({ord(","): thousands, ord("."): decimal})


class _Formatter(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, int | float | Decimal):
            return number(value, format_spec)
        return format(value, format_spec)


def _filled(text: str, values: Mapping[str, object]) -> str:
    return _Formatter().vformat(text, (), values) if values else text


def tr(message: str, /, **values: object) -> str:
    """Translate a message, and fill in its placeholders."""
    return _filled(current().gettext(message), values) if message else ""


def trc(context: str, message: str, /, **values: object) -> str:
    """Translate a message whose English has other meanings, which the context tells apart."""
    return _filled(current().pgettext(context, message), values)


def trn(one: str, many: str, n: int, /, **values: object) -> str:
    """Translate a message in the plural form for `n`, which is also the placeholder {n}."""
    return _filled(current().ngettext(one, many, abs(n)), {"n": n, **values})


def mark(message: str) -> str:
    """Put a constant in the catalogue, and return it as it is. It is translated where it is shown."""
    return message


class Texts(Mapping[Key, str]):
    """This mapping holds marked messages, and translates each when it is looked up."""

    def __init__(self, messages: Mapping[Key, str]) -> None:
        self._messages = messages

    def __getitem__(self, key: Key) -> str:
        return tr(self._messages[key])

    def __iter__(self) -> Iterator[Key]:
        return iter(self._messages)

    def __len__(self) -> int:
        return len(self._messages)

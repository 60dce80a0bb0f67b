"""This module checks the names that players type, for their tables and for themselves."""

import unicodedata

from game.language import tr


def tidy_name(typed: str, longest: int) -> str:
    """Return a name normalised, or "" if nothing in it shows. Raise a ValueError that says what is wrong."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if len(name) > longest:
        raise ValueError(tr("A name has at most {longest} characters.", longest=longest))
    kinds = [unicodedata.category(letter) for letter in name]
    if "Cc" in kinds or "Cs" in kinds:
        raise ValueError(tr("A name cannot hold a control character."))
    return name if any(kind[0] in "LNPS" for kind in kinds) else ""

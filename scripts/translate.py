"""This script brings each .po file in game/locale up to date with the source, and compiles it.

Given a language's code, such as `fr`, it first starts a file for that language.
"""

import sys
from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

SOURCE = Path(__file__).parents[1] / "game"
FOLDER = SOURCE / "locale"
_IN_CONTEXT = ((1, "c"), 2)
_FUNCTIONS = {"tr": None, "mark": None, "trn": (1, 2), "trc": _IN_CONTEXT, "pgettext": _IN_CONTEXT}


def template() -> Catalog:
    """Return every message in the source, with its notes for translators."""
    catalogue = Catalog()
    found = extract_from_dir(
        SOURCE,
        keywords=_FUNCTIONS,
        comment_tags=("Translators:",),
        strip_comment_tags=True,
    )
    for path, _, message, notes, context in found:
        catalogue.add(message, None, [(path, 0)], auto_comments=notes, context=context)
    return catalogue


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file)


def compiled(catalogue: Catalog) -> bytes:
    data = BytesIO()
    write_mo(data, catalogue)
    return data.getvalue()


def main(new_codes: list[str]) -> None:
    messages = template()
    catalogues = {code: Catalog(code, project="Blackjack", fuzzy=False) for code in new_codes}
    catalogues |= {path.stem: read(path) for path in FOLDER.glob("*.po")}
    for code, catalogue in sorted(catalogues.items()):
        catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
        path = FOLDER / f"{code}.po"
        with path.open("wb") as file:
            write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
        path.with_suffix(".mo").write_bytes(compiled(read(path)))
        missing = sum(not (each.string and all(each.string)) for each in catalogue if each.id)
        print(f"{path.name}: {len(catalogue):,} messages, of which {missing:,} lack a translation")


if __name__ == "__main__":
    main(sys.argv[1:])

"""This module turns a table's listing, as players and casinos write it, into shorthand words."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from decimal import Decimal

_DIGITS = {
    word: str(number)
    for number, word in enumerate(
        ("ONE", "TWO", "THREE", "FOUR", "FIVE", "SIX", "SEVEN", "EIGHT", "NINE"), 1
    )
}
_MAX_DECKS = 8
_SEPARATORS = re.compile(r"(?:[\s,;/|·•*()\[\]&+:!-]|\.(?!\d))*")
_END = r"(?![A-Z0-9%]|[:.]\d)"
_ANY_WORD = re.compile(r"(?:NO |WITHOUT )?[^\s,;|·•()\[\]]+")

_MONEY = r"(?:\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?K|\d+)"
_SIGN = r"[$€£] ?"
_BET = r"(?: BET)?"
_SOFT_17 = r"(?: ON)?(?: A)? SOFT[ -]?17S?"
_AFTER_SPLIT = r"DOUBL(?:E|ING)(?: DOWN)? AFTER(?: A)? SPLIT(?:S|TING)?"
_DOUBLE_ON = r"(?:D|DOUBL(?:E|ING)(?: DOWN)?(?: ONLY)?(?: ON)? )"
_RESPLIT = r"RE-?SPLIT(?:S|TING)?(?: OF)? ACES"
_HIT_ACES = r"(?:HIT(?:TING)?|DRAW TO) SPLIT ACES"
_DEALT = r"(?:PEN|PENETRATION|DEALT)"
_SHARE = r"(\d(?:\.\d+)?) ?/ ?(\d)"
_PAYS = r"(?:(?:BJ|BLACKJACKS?|NATURALS?) )?(?:PAYS?|PAYING|PAYOUT):? "


def _lacking(rule: str) -> str:
    """Return a pattern for the ways to say that a table does not have a rule."""
    return rf"(?:NO|WITHOUT)[ -](?:{rule})|(?:{rule})(?: IS)? NOT (?:ALLOWED|OFFERED|PERMITTED)"


def _fraction(found: re.Match[str]) -> str:
    """Return the word for a fraction: the share dealt if it is under 1, and otherwise odds."""
    top, bottom = Decimal(found[1]), int(found[2])
    if top >= bottom:
        return f"{found[1]}:{found[2]}"
    return f"{round(100 * top / bottom)}%" if bottom <= _MAX_DECKS else found[0]


# Each phrase with its words of shorthand. The first that fits at a place is taken.
_PHRASES: dict[str, str | Callable[[re.Match[str]], str]] = {
    r"BB ?\+ ?1": "BB+1",
    r"(\d+)[ -]?D(?:ECKS?)?": r"\1D",
    r"DECKS?: ?(\d+)": r"\1D",
    r"([SD])(?:INGLE|OUBLE)[ -]DECK": r"\1D",
    rf"H[ -]17|HITS?{_SOFT_17}": "H17",
    rf"S[ -]17|ST(?:AND|AY)S?(?:{_SOFT_17}| ON ALL 17'?S?)": "S17",
    _lacking(rf"DAS|DS|{_AFTER_SPLIT}"): "NDAS",
    rf"DS|{_AFTER_SPLIT}": "DAS",
    _lacking(rf"RSA|{_RESPLIT}"): "NRSA",
    _RESPLIT: "RSA",
    _lacking(rf"HSA|{_HIT_ACES}"): "NHSA",
    _HIT_ACES: "HSA",
    _lacking(r"LS|(?:LATE )?SURRENDER") + "|NLS|NSR": "NS",
    r"EARLY SURRENDER": "ES",
    r"(?:LATE )?SURRENDER|LSR": "LS",
    rf"D2|{_DOUBLE_ON}ANY(?:(?: FIRST)? 2(?: CARDS)?)?": "DOA",
    rf"{_DOUBLE_ON}9 ?(?:-|TO|/) ?11(?: ONLY)?": "D9",
    rf"{_DOUBLE_ON}10 ?(?:-|TO|OR|/) ?11(?: ONLY)?": "D10",
    r"(?:RE-?)?SPLIT(?: UP)? TO (\d)(?: HANDS)?": r"SP\1",
    r"NHC|(?:EUROPEAN )?NO[ -]HOLE(?:[ -]CARD)?": "ENHC",
    r"ORIGINAL BETS? ONLY": "OBO",
    r"PEEKS?(?: FOR (?:BJ|BLACKJACK))?|HOLE[ -]CARD": "PEEK",
    r"(\d)[ -]?CARD[ -]CHARLIE": r"\1CC",
    r"CONTINUOUS SHUFFL(?:ER|E|ING)(?: MACHINE)?": "CSM",
    rf"(?:{_DEALT}:? )?([\d.]+) ?%(?: {_DEALT})?": r"\1%",
    rf"{_PAYS}(\d) ?(?::|/|-|TO) ?(\d)": r"\1:\2",
    rf"{_PAYS}EVEN MONEY": "1:1",
    rf"(?:{_DEALT}:? )?{_SHARE}(?: {_DEALT})?": _fraction,
    r"(\d) ?(?::|TO|-TO-) ?(\d)": r"\1:\2",
    rf"{_SIGN}({_MONEY}) ?(?:-|TO) ?(?:{_SIGN})?({_MONEY})": r"MIN=\1 MAX=\2",
    rf"{_SIGN}({_MONEY}) ?/ ?{_SIGN}({_MONEY})": r"MIN=\1 MAX=\2",
    rf"(MIN|MAX)(?:IMUM)?{_BET}:? ?(?:{_SIGN})?({_MONEY})": r"\1=\2",
    rf"(?:{_SIGN})?({_MONEY}) ?(MIN|MAX)(?:IMUM)?{_BET}": r"\2=\1",
    rf"{_SIGN}({_MONEY})": r"MIN=\1",
    # These join the others, and say nothing themselves.
    r"A|AN|THE|AND|WITH|IS|GAME|TABLE|SHOE|RULES|DEALER|BLACKJACK|BJ|ALLOWED|OFFERED|LIMITS": "",
    r"[A-Z0-9]+": r"\g<0>",
}


def words_of(listing: str) -> Iterator[str]:
    """Yield a listing's words in order. Any that is not known comes as it was written."""
    text = " ".join(unicodedata.normalize("NFKC", listing).upper().split())
    text = re.sub(r"[\u2010-\u2014−]", "-", text.replace("’", "'"))
    text = re.sub(rf"\b({'|'.join(_DIGITS)})\b", lambda word: _DIGITS[word[0]], text)
    place = 0
    while (between := _SEPARATORS.match(text, place)) and (place := between.end()) < len(text):
        words, place = _phrase_at(text, place)
        yield from words


def _phrase_at(text: str, place: int) -> tuple[list[str], int]:
    """Return the words of the phrase that starts at a place, and where that phrase ends."""
    for pattern, meaning in _PHRASES.items():
        found = re.compile(f"(?:{pattern}){_END}").match(text, place)
        if found and found[0] not in ("NO", "WITHOUT") and not found[0].isdecimal():
            words = meaning(found) if callable(meaning) else found.expand(meaning)
            return words.split(), found.end()
    unknown = _ANY_WORD.match(text, place)
    assert unknown, "every mark that ends a word lies between words"
    return [unknown[0].rstrip(".")], unknown.end()

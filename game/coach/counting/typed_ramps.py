"""This module reads a ramp as players type it."""

import re
import unicodedata
from itertools import pairwise

from game.coach.counting.ramp import MOST_HANDS, MOST_UNITS, Ramp
from game.coach.counting.systems import LEAST_COUNT, MOST_COUNT
from game.language import separators, tr

_AMOUNT = r"(?:\d{1,3}(?:,\d{3})+|[\d.]+)"
_POINTED_THOUSANDS = re.compile(r"(?<![\d.])[1-9]\d{0,2}(?:\.\d{3})+(?![\d.])")
_SPREAD = re.compile(rf"\$?{_AMOUNT} ?(?:[-:]|to) ?\$?{_AMOUNT}(?: ?(?:units|spread))?")
_COUNTS = re.compile(
    r"(?:tc ?)?(?:<=?|≤|>=|≥)? ?(?P<first>[+-]?\d{1,3})"
    r"(?: ?(?:-|to) ?(?P<last>[+-]?\d{1,3})| ?\+| or (?:less|more))? ?[:=] ?"
)


def read_ramp(typed: str, base: int = 0) -> Ramp:
    """Read a list of bets from the count `base` up, or bets at named counts.

    A ValueError says what is wrong.
    """
    text = " ".join(unicodedata.normalize("NFKC", typed).lower().split()).strip("[]() ")
    text = re.sub("[–—−]", "-", re.sub("[€£]", "$", text)).rstrip("/;,")
    text = re.sub(r"(?<=\d)(?: [x×*] |[×*]| hands? of )(?=\$?[\d.])", "x", text)
    if not text:
        raise ValueError(
            tr("a ramp needs the bets at true counts of 0, 1, 2 and so on, as in 1/2/4/6/8")
        )
    if separators()[1] == ",":
        text = _with_decimal_points(text)
    if _SPREAD.fullmatch(text):
        raise ValueError(
            tr(
                "{text} reads as a spread; give the bet at each count, as in 1/2/4/6/8",
                text=text[:20],
            )
        )
    if re.search("[:=]", text):
        ramp = _named_bets(text, base)
    elif len(steps := _listed_bets(text)) > MOST_COUNT:
        raise ValueError(tr("a ramp has {most} bets at most", most=MOST_COUNT))
    else:
        ramp = Ramp.of(steps, base)
    if not any(ramp.bets):
        raise ValueError(tr("that ramp sits out every round; give at least one bet above 0"))
    return ramp


def is_in_money(typed: str) -> bool:
    return bool(re.search("[$€£]", unicodedata.normalize("NFKC", typed)))


def _with_decimal_points(text: str) -> str:
    """Rewrite the numbers of a language with a decimal comma, so that a comma only parts bets.

    A point before one or two digits cannot mark thousands, so "1.5" stays, as a ramp is written.
    """
    plain = _POINTED_THOUSANDS.sub(lambda found: found[0].replace(".", ""), text)
    is_named = re.search("[:=]", plain)
    if not is_named and not re.search(r"[/; -]|,\$", plain):
        _check_commas_part_bets(plain)
        return plain

    def rewritten(comma: re.Match[str]) -> str:
        if is_named and _COUNTS.match(plain, comma.end()):
            return ","
        if not re.match(r"\d{1,2}(?![\d.])", plain[comma.end() :]):
            if re.search("[/;]", plain):
                raise ValueError(tr("a comma marks decimals here, and a bet has two at most"))
            raise _ambiguous(text)
        return "."

    pointed = re.sub(r"(?<=\d),(?=\d)", rewritten, plain)
    if pointed != plain and re.search(r"\.\d+\.", pointed):
        raise _ambiguous(text)
    return pointed


def _check_commas_part_bets(text: str) -> None:
    """Refuse a list such as "1,5" or "1,1,5,2", in which a comma may well be a decimal mark."""
    words = text.split(",")
    if len(words) == 2 or re.search(r",0\d", text):
        raise _ambiguous(text)
    stakes = [hands * bet for hands, bet in map(_read_step, words)]
    if stakes != sorted(stakes):
        raise _ambiguous(text)


def _listed_bets(text: str) -> list[tuple[int, float]]:
    if re.search(r"(^|[/,;]|\d )\s*-\$?\d", text):
        raise ValueError(tr("a bet cannot be negative; 0 sits out"))
    if re.search("[/;]", text):  # a comma or a space is then part of a number
        return list(map(_read_step, re.split(" ?[/;] ?", text)))
    for separator in (r" ?, | ?, ?(?=\$)", " ?- ?", " "):
        if len(words := re.split(separator, text)) > 1:
            break
    else:
        separator = ","
        words = text.split(",")
    if separator in (" ", ",") and "$" not in text:
        words = _with_thousands_joined(words, separator)
    for word in words:
        if "," in word and not re.fullmatch(r"\$?\d{1,3}(,\d{3})+", word):
            raise _ambiguous(word)
    return list(map(_read_step, words))


def _with_thousands_joined(words: list[str], separator: str) -> list[str]:
    """Join "1" and "000" into one bet, and refuse "1" and "500", which could be one or two."""
    joined = words[:1]
    for word in words[1:]:
        if re.fullmatch(r"[1-9]\d{0,2} \d{3}", f"{joined[-1]} {word}"):
            if word.startswith("0"):
                joined[-1] += word
                continue
            if int(joined[-1] + word) <= MOST_UNITS:
                raise _ambiguous(f"{joined[-1]}{separator}{word}")
        joined.append(word)
    return joined


def _ambiguous(text: str) -> ValueError:
    return ValueError(
        tr(
            "{text!r} could be one bet or two; part the bets with slashes, as in 1/2/4/6/8",
            text=text[:20],
        )
    )


def _named_bets(text: str, base: int) -> Ramp:
    """Read bets that each hold from a named count up to the next. The lowest also holds below."""
    steps: list[tuple[int, int, tuple[int, float]]] = []
    for part in re.split(r" ?[/;] ?| ?,(?!\d{3}\b) ?|(?<=\d) (?=tc|[+-]?\d+\+?[:=])", text):
        counts = _COUNTS.match(part)
        if not counts:
            raise ValueError(
                tr("{text!r} in the ramp needs a count and a bet, as in 2:4", text=part[:20])
            )
        first = int(counts["first"])
        bet = part[counts.end() :]
        if part.removeprefix("tc").strip().startswith("<") and "<=" not in part:
            first -= 1
        if not LEAST_COUNT <= first <= MOST_COUNT:
            raise ValueError(
                tr("a ramp's counts are from {low} to {high}", low=LEAST_COUNT, high=MOST_COUNT)
            )
        if bet.startswith("-"):
            raise ValueError(tr("a bet cannot be negative; 0 sits out"))
        steps.append((first, max(first, int(counts["last"] or first)), _read_step(bet)))
    steps.sort()
    for (_, last, _), (first, _, _) in pairwise(steps):
        if first <= last:
            raise ValueError(tr("the ramp gives two bets for a count of {count}", count=first))
    counts_covered = range(min(base, steps[0][0]), max(base, steps[-1][0]) + 1)
    each_counts = [
        next((step for first, _, step in reversed(steps) if first <= count), steps[0][2])
        for count in counts_covered
    ]
    return Ramp.of(each_counts, counts_covered[0])


def _read_step(word: str) -> tuple[int, float]:
    """Return the hands and the bet of a word such as "4", or "2x3" for two hands of 3."""
    several = re.fullmatch(r"([0-9]{1,9})x(.+)", word)
    if not several:
        return 1, _read_bet(word)
    if not 1 <= int(several[1]) <= MOST_HANDS:
        raise ValueError(
            tr(
                "{text!r} must begin with 1 to {most} hands, as in 2x6",
                text=word[:20],
                most=MOST_HANDS,
            )
        )
    return int(several[1]), _read_bet(several[2])


def _read_bet(word: str) -> float:
    bare = re.sub(r"^\$ ?| ?(\$|units?|[xu×])$", "", word)
    number = re.sub(r"(?<=\d)[, ](?=\d{3}$)", "", bare).replace(",", ".")
    if not re.fullmatch(r"[0-9]+(\.[0-9]{1,2})?|\.[0-9]{1,2}", number):
        if not word:
            raise ValueError(
                tr("an empty place in the ramp is not a bet; write it in units, as in 1/2/4/6/8")
            )
        raise ValueError(
            tr(
                "{text!r} in the ramp is not a bet; write it in units, as in 1/2/4/6/8",
                text=word[:20],
            )
        )
    if float(number) > MOST_UNITS:
        raise ValueError(tr("a bet is {most:,} units at most", most=MOST_UNITS))
    return float(number)

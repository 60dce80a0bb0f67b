"""This module works out the open rooms, the medals and the prizes from the results."""

from typing import NamedTuple

from game.language import Texts, mark
from game.matches.contests import ROOMS, Contest, contest_named
from game.storage.paths import MATCH, Home
from game.storage.progress import Progress, Result, best_of, read
from game.storage.saved_game import latest_first, played_lately
from game.storage.savefile import SaveError

_PRIZES_IN_WORDS = Texts(
    {
        "sapphire": mark("the sapphire card back"),
        "midnight": mark("the midnight felt"),
        "emerald": mark("the emerald card back"),
        "lagoon": mark("the lagoon felt"),
        "amethyst": mark("the amethyst felt"),
        "onyx": mark("the onyx card back"),
    }
)


class Prize(NamedTuple):
    medals: int
    setting: str
    name: str

    @property
    def in_words(self) -> str:
        return _PRIZES_IN_WORDS[self.name]


PRIZES = (
    Prize(1, "card_back", "sapphire"),
    Prize(2, "felt", "midnight"),
    Prize(4, "card_back", "emerald"),
    Prize(6, "felt", "lagoon"),
    Prize(8, "felt", "amethyst"),
    Prize(10, "card_back", "onyx"),
)


def passes(result: Result | None) -> bool:
    return bool(result and (result.medal or result.is_won))


def is_open(progress: Progress, room: Contest) -> bool:
    place = ROOMS.index(room)
    return not place or passes(progress.results.get(ROOMS[place - 1].id))


def next_room(progress: Progress) -> Contest | None:
    """Return the first room that has not been passed, or None once the tour is finished."""
    return next((room for room in ROOMS if not passes(progress.results.get(room.id))), None)


def medals(progress: Progress) -> list[str]:
    """Return the medals won, of which each room and each day gives one at most."""
    return [result.medal for result in progress.results.values() if result.medal]


def prizes(progress: Progress) -> list[Prize]:
    return [prize for prize in PRIZES if prize.medals <= len(medals(progress))]


def next_prize(progress: Progress) -> Prize | None:
    return next((prize for prize in PRIZES if prize not in prizes(progress)), None)


def result_to_store(contest: Contest, earlier: Result | None, new: Result) -> Result:
    """Return the result to store: a day's first, or a room's best."""
    if not earlier or contest.day:
        return earlier or new
    return best_of(earlier, new)


def read_quietly(home: Home) -> Progress:
    """Read the progress without reporting any problem, since the tour and the calendar do that."""
    try:
        return read(home)[0]
    except SaveError:
        return Progress()


def match_to_continue(home: Home) -> Contest | None:
    """Return the match under way, unless a saved game has been played since."""
    saved = latest_first(home)
    latest = next((name for name in played_lately(home) if name == MATCH or name in saved), "")
    return contest_named(read_quietly(home).latest) if latest == MATCH or not saved else None

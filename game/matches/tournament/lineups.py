"""This module seats the players of a new tournament, and of a cup's next table."""

from collections.abc import Sequence
from decimal import Decimal
from random import Random

from game.engine.moves import reseat
from game.engine.state import MIDDLE, PERSON, SEATS, new_table
from game.matches.tournament import standings
from game.matches.tournament.standings import RULES
from game.storage.tournaments import Entrant, Game, Stage

# A heat has one rival from each pair, so that it has every style of betting.
_PAIRS = (("mabel", "prudence"), ("gus", "vivian"), ("captain", "lucky"), ("rex", "duke"))
_FINALISTS = ("ada", "baron")
_NEXT_STAGE: dict[Stage, Stage] = {"heat": "semi-final", "semi-final": "final"}


def _new_game(
    stage: Stage, entrants: Sequence[Entrant], random: Random, waiting: Sequence[str] = ()
) -> Game:
    """Seat some players. One person has the middle seat, and friends sit side by side in order."""
    first = (SEATS - len(entrants)) // 2
    order = list(range(len(entrants)))
    if stage != "friends":
        order.insert(MIDDLE, order.pop(PERSON))
    seats = (*[None] * first, *order, *[None] * (SEATS - first - len(order)))
    others = (Decimal(RULES.starting_chips),) * (len(entrants) - 1)
    state = reseat(new_table(RULES, random.getrandbits(256)), seats, others).state
    marker = first if stage == "friends" else random.randrange(SEATS)
    return Game(
        stage=stage, entrants=tuple(entrants), state=state, marker=marker, waiting=tuple(waiting)
    )


def _drawn(random: Random) -> tuple[list[str], list[str]]:
    """Return one rival of each style in a random order, and then the other of each."""
    pairs = [random.sample(pair, 2) for pair in random.sample(_PAIRS, len(_PAIRS))]
    return [first for first, _ in pairs], [second for _, second in pairs]


def new_cup(random: Random) -> Game:
    heat, later = _drawn(random)
    entrants = [Entrant(), *(Entrant(rival=rival) for rival in heat)]
    return _new_game("heat", entrants, random, [*later, *_FINALISTS])


def with_friends(names: Sequence[str], has_rivals: bool, random: Random) -> Game:
    entrants = [Entrant(name) for name in names]
    if has_rivals:
        entrants += [Entrant(rival=rival) for rival in _drawn(random)[0][: SEATS - len(names)]]
    return _new_game("friends", entrants, random)


def goes_on(game: Game) -> bool:
    """Return whether a finished table sends the person to another."""
    through = standings.ranking(game)[: standings.places(game)]
    return game.stage in _NEXT_STAGE and PERSON in through


def next_table(game: Game, random: Random) -> Game:
    """Return a cup's next table: the two who went on, with equal chips again, and three new rivals."""
    through = sorted(standings.ranking(game)[: standings.places(game)])
    new = SEATS - len(through)
    entrants = [game.entrants[player] for player in through]
    entrants += [Entrant(rival=rival) for rival in game.waiting[:new]]
    return _new_game(_NEXT_STAGE[game.stage], entrants, random, game.waiting[new:])

"""This module seats the tour's rivals at a free table, and makes their bets and moves."""

from collections.abc import Mapping, Sequence
from decimal import Decimal

from game.coach.chart import Chart
from game.coach.decision import Decision
from game.coach.verdict import cell_at
from game.engine.bets import bet_range
from game.engine.state import PERSON, SEATS, Action, Seating
from game.engine.view import View
from game.language import tr
from game.matches import rivals
from game.matches.rivals import Rival

YOU = "you"
# Each bets so many of the table's smallest bet. Coach Ada is busy coaching.
_BETS = {
    rivals.MABEL: 1,
    rivals.REX: 4,
    rivals.GUS: 2,
    rivals.VIVIAN: 3,
    rivals.PRUDENCE: 2,
    rivals.CAPTAIN: 3,
    rivals.LUCKY: 1,
    rivals.DUKE: 5,
    rivals.BARON: 5,
}
RIVALS = {rival.portrait: rival for rival in _BETS}
_BETS_TO_BUY_IN = 20
_ROUNDS_BETWEEN_REMARKS = 5  # or more, since a rival needs something to remark on


def company_of(names: Sequence[str], count: int) -> tuple[Rival, ...]:
    """Return `count` different rivals: those named, and others for any name that is not known."""
    known = [name for name in names if name in RIVALS]
    return tuple(RIVALS[name] for name in dict.fromkeys([*known, *RIVALS]))[:count]


def names_by_seat(view: View, company: Sequence[Rival]) -> list[str]:
    """Return who sits at each seat: YOU, a rival's id, or "" for nobody."""
    names = (YOU, *(rival.portrait for rival in company))
    return ["" if player is None else names[player] for player in view.seats]


def filled(names: Sequence[str]) -> list[str]:
    """Return the seats with a rival in each empty one, but for one that is kept for the person."""
    guests = (name for name in RIVALS if name not in names)
    seated = list(names)
    empty = [seat for seat, name in enumerate(names) if not name]
    for seat in empty if YOU in names else empty[1:]:
        seated[seat] = next(guests)
    return seated


def has_room_for_a_rival(names: Sequence[str]) -> bool:
    return sum(name in RIVALS for name in names) < SEATS - 1


def seating_for(
    names: Sequence[str], view: View, company: Sequence[Rival]
) -> tuple[Seating, dict[str, Decimal]]:
    """Return each seat's player, and each rival's chips. A new or a broke rival buys in."""
    rules = view.rules
    held = dict(zip((rival.portrait for rival in company), view.everyones_chips[1:], strict=True))
    buy_in = Decimal(max(rules.starting_chips, _BETS_TO_BUY_IN * rules.min_bet))
    chips = {
        name: held[name] if held.get(name, 0) >= rules.min_bet else buy_in
        for name in names
        if name in RIVALS
    }
    players = {name: player for player, name in enumerate((YOU, *chips))}
    return tuple(players.get(name) for name in names), chips


def bets_by_seat(
    view: View, company: Sequence[Rival], own: Mapping[int, int | None]
) -> tuple[tuple[int, int | None], ...]:
    """Return everyone's bets in the order of play, given the person's own."""
    bets = dict(own)
    for seat, player in enumerate(view.seats):
        if player:
            low, high = bet_range(view.rules, view.everyones_chips[player])
            bets[seat] = min(low * _BETS[company[player - 1]], high) if view.rules.betting else None
    return tuple(sorted(bets.items()))


def move_of(rival: Rival, chart: Chart, view: View) -> Action:
    decision = Decision.at(view)
    return rival.move(decision, chart.move(cell_at(decision), decision.legal))


def choose(company: Sequence[Rival], chart: Chart, view: View) -> Action | None:
    """Return the move of the rival whose view this is, or None if it is the person's."""
    return None if view.player == PERSON else move_of(company[view.player - 1], chart, view)


def remark_on(view: View, company: Sequence[Rival]) -> tuple[Rival, str] | None:
    """Return a rival and a line about a finished round, now and then, if the two fared differently."""
    turn, rest = divmod(view.tally.hands, _ROUNDS_BETWEEN_REMARKS)
    if rest or not (company and view.is_settled and view.score):
        return None
    player = turn % len(company) + 1
    rival = company[player - 1]
    signs = sum(hand.sign for hand in view.hands if view.seats[hand.seat] == player)
    if not rival.habit or signs * view.score >= 0:
        return None
    lines = rival.lines.gained if signs > 0 else rival.lines.fell_behind
    return rival, tr(lines[turn // len(company) % len(lines)])

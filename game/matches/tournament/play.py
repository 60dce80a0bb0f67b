"""This module moves a tournament on, from one decision of a person to the next."""

from typing import NamedTuple

from msgspec.structs import replace

from game.coach.decision import Decision
from game.coach.verdict import cell_at
from game.engine import audit
from game.engine.bets import bet_advice, bet_range
from game.engine.legality import IllegalAction
from game.engine.moves import Event, Step
from game.engine.state import Action, DealSeats, Move, Phase, chips_of, cleared, whose_turn
from game.engine.view import View
from game.language import tr
from game.matches.rivals import EVERYONE
from game.matches.tournament import lineups, standings
from game.matches.tournament.chances import chart_play
from game.matches.tournament.standings import HANDS, RULES
from game.matches.tournament.styles import Style, Turn, style_of
from game.play.turns import steps_with_others
from game.storage.tournaments import Game, LastHand

_RIVALS_TO_COME = {"heat": 6, "semi-final": 3, "final": 0}


class Played(NamedTuple):
    game: Game
    steps: list[Step]
    bets: tuple[int, ...] = ()  # all that have been made for the hand, even if it is now dealt


def is_betting(game: Game) -> bool:
    return not game.state.hands and bool(standings.playing(game))


def is_over(game: Game) -> bool:
    return game.state.phase is Phase.BETWEEN_ROUNDS and not standings.playing(game)


def to_act(game: Game) -> int | None:
    """Return the player who is to bet or to move, or None while a result lies on the table."""
    return standings.playing(game)[len(game.bets)] if is_betting(game) else whose_turn(game.state)


def turn_of(game: Game) -> Turn:
    """Return what the player who is to bet knows."""
    chips = standings.chips_by_hand(game)[-1]
    return Turn(
        tuple(float(chips[player]) for player in standings.playing(game)),
        game.bets,
        standings.places_at_stake(game),
        max(1, HANDS - len(game.history)),
    )


def styles_from(game: Game, place: int) -> list[Style]:
    """Return how each player bets, from a place in the order of betting onwards."""
    entrants = (game.entrants[player] for player in standings.playing(game)[place:])
    return [style_of(entrant.rival, game.stage == "final") for entrant in entrants]


def before_last_bet(game: Game, player: int) -> tuple[Game, int] | None:
    """Return the game as a player found it before betting on the twelfth hand, and that bet."""
    if not game.last_hand:
        return None
    marker, bets = game.last_hand.marker, game.last_hand.bets
    then = replace(
        game, history=game.history[: HANDS - 1], marker=marker, state=cleared(game.state)
    )
    order = standings.playing(then)
    if player not in order or len(order) != len(bets):
        return None
    return replace(then, bets=bets[: order.index(player)]), bets[order.index(player)]


def can_go_on(game: Game) -> bool:
    """Return whether a stored game's parts agree with each other and with today's rules."""
    state, rivals = game.state, [entrant.rival for entrant in game.entrants]
    known = {*filter(None, rivals), *game.waiting} <= EVERYONE.keys()
    if not known or state.rules != RULES or all(rivals) or audit.played_again(state) is None:
        return False
    between = state if state.phase is Phase.BETWEEN_ROUNDS else audit.before_deal(state)
    if (between.chips, *between.others) != standings.chips_by_hand(game)[-1]:
        return False
    if game.stage != "friends" and (rivals[0] or len(game.waiting) < _RIVALS_TO_COME[game.stage]):
        return False
    if game.is_closed:
        return is_over(game) and lineups.goes_on(game)
    order = standings.playing(game) if is_betting(game) else []
    limits = (bet_range(RULES, chips_of(state, player)) for player in order[:-1])
    fitting = [low <= made <= high for made, (low, high) in zip(game.bets, limits, strict=False)]
    return sum(fitting) == len(game.bets)


def begin(game: Game) -> Played:
    """Let the rivals bet and play until a person is to decide."""
    if is_betting(game):
        return _take_bets(game, [])
    return _play(game, None, []) if whose_turn(game.state) is not None else Played(game, [])


def next_hand(game: Game) -> Played:
    """Sweep the finished hand away, move the marker, and open the betting."""
    if game.state.phase is not Phase.BETWEEN_ROUNDS or is_betting(game) or is_over(game):
        raise IllegalAction(tr("There is no finished hand to go on from."))
    swept = cleared(game.state)
    game = replace(game, state=swept, marker=standings.next_marker(game))
    return _take_bets(game, [Step(Event.SWEEP, swept)])


def bet(game: Game, amount: int | None) -> Played:
    if not is_betting(game):
        raise IllegalAction(tr("The bets have been made."))
    chips = chips_of(game.state, standings.playing(game)[len(game.bets)])
    low, high = bet_range(RULES, chips)
    if amount is None or not low <= amount <= high:
        raise IllegalAction(bet_advice(RULES, chips))
    return _take_bets(replace(game, bets=(*game.bets, amount)), [])


def move(game: Game, action: Action) -> Played:
    return _play(game, action, [])


def _take_bets(game: Game, steps: list[Step]) -> Played:
    order = standings.playing(game)
    while len(game.bets) < len(order) and game.entrants[order[len(game.bets)]].rival:
        style = styles_from(game, len(game.bets))[0]
        game = replace(game, bets=(*game.bets, style(turn_of(game))))
    bets = game.bets
    if len(bets) < len(order):
        return Played(game, steps, bets)
    if len(game.history) == HANDS - 1:
        game = replace(game, last_hand=LastHand(game.marker, bets))
    seats = (standings.seat_of(game, player) for player in order)
    deal = DealSeats(tuple(zip(seats, bets, strict=True)))
    return _play(replace(game, bets=()), deal, steps)._replace(bets=bets)


def _play(game: Game, first: Move | None, steps: list[Step]) -> Played:
    chart = chart_play(RULES).chart

    def for_a_rival(view: View) -> Action | None:
        if not game.entrants[view.player].rival:
            return None
        decision = Decision.at(view)
        return chart.move(cell_at(decision), decision.legal)

    made = steps_with_others(game.state, first, for_a_rival)
    if not made:
        return Played(game, steps)
    state = made[-1].state
    finished = [(state.chips, *state.others)] if state.phase is Phase.BETWEEN_ROUNDS else []
    return Played(replace(game, state=state, history=(*game.history, *finished)), steps + made)

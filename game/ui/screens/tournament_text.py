"""This module puts a tournament's players, standings and chances into words."""

from game.coach.percent import percent
from game.matches.rivals import EVERYONE
from game.matches.tournament import standings
from game.matches.tournament.chances import EQUAL, Advice
from game.matches.tournament.standings import HANDS
from game.matches.tournament.styles import Turn
from game.storage.tournaments import Game, Stage
from game.ui.wording import numbers

STAGE_TITLES: dict[Stage, str] = {
    "heat": "The heat",
    "semi-final": "The semi-final",
    "final": "The final",
    "friends": "Among friends",
}


def name_of(game: Game, player: int) -> str:
    entrant = game.entrants[player]
    if entrant.rival:
        return EVERYONE[entrant.rival].name
    return entrant.name or (unnamed(player) if game.stage == "friends" else "You")


def unnamed(player: int) -> str:
    return f"Player {player + 1}"


def aim(game: Game) -> str:
    return "The top two go on" if standings.places(game) > 1 else "The most chips wins"


def hand_title(number: int) -> str:
    if number > HANDS:
        return f"Tie-break {number - HANDS}"
    return "Last hand" if number == HANDS else f"Hand {number} of {HANDS}"


def standings_in_words(game: Game) -> str:
    chips = standings.chips_by_hand(game)[-1]
    return ", ".join(
        f"{name_of(game, player)} "
        f"{'out' if standings.is_out(game, player) else numbers.chips(chips[player])}"
        for player in standings.ranking(game)
    )


def why(turn: Turn, advice: Advice, opponent: str) -> str:
    """Say in a sentence what the best bet does about the player to finish ahead of."""
    best, theirs = advice.best, advice.opponents_bet
    lead = turn.own - turn.chips[turn.opponent]
    if advice.chances[best] < EQUAL:
        return f"{opponent} is too far ahead for any bet to help much."
    if lead > best + 2 * theirs:
        return f"A small bet keeps you out of reach, even if {opponent} doubles and wins."
    if lead > abs(best - theirs):
        return f"You and {opponent} mostly win or lose together, and {best:,} keeps you ahead either way."
    if lead + best > theirs and best > theirs:
        return f"A win with {best:,} puts you above {opponent}, even if you both win."
    if lead - best > -theirs:
        return f"If {opponent} loses, a bet of {best:,} leaves you ahead, even if you lose too."
    return f"You need to win this hand while {opponent} does not, so bet enough for that."


def comparison(bet: int, chance: float, advice: Advice) -> str:
    """Compare a last bet with the best one."""
    made, most = f"Last bet {bet:,}: a {percent(chance)} chance", advice.chances[advice.best]
    if most - chance < EQUAL:
        return f"{made}, as good as any."
    return f"{made}. The best, {advice.best:,}, gave {percent(most)}."

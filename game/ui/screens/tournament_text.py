"""This module puts a tournament's players, standings and chances into words."""

from game.coach.percent import percent
from game.language import Texts, mark, tr, trn
from game.matches.rivals import EVERYONE
from game.matches.tournament import standings
from game.matches.tournament.chances import EQUAL, Advice
from game.matches.tournament.standings import HANDS
from game.matches.tournament.styles import Turn
from game.storage.tournaments import Game, Stage
from game.ui.wording import numbers

STAGE_TITLES: Texts[Stage] = Texts(
    {
        "heat": mark("The heat"),
        "semi-final": mark("The semi-final"),
        "final": mark("The final"),
        "friends": mark("Among friends"),
    }
)


def name_of(game: Game, player: int) -> str:
    entrant = game.entrants[player]
    if entrant.rival:
        return EVERYONE[entrant.rival].name
    return entrant.name or (unnamed(player) if game.stage == "friends" else tr("You"))


def unnamed(player: int) -> str:
    return tr("Player {number}", number=player + 1)


def aim(game: Game) -> str:
    return tr("The top two go on") if standings.places(game) > 1 else tr("The most chips wins")


def hand_title(number: int) -> str:
    if number > HANDS:
        return tr("Tie-break {number}", number=number - HANDS)
    return (
        tr("Last hand")
        if number == HANDS
        else tr("Hand {number} of {total}", number=number, total=HANDS)
    )


def stage_and_hand(stage: Stage, number: int) -> str:
    title = STAGE_TITLES[stage]
    if number > HANDS:
        return tr("{stage}: tie-break {number}", stage=title, number=number - HANDS)
    if number == HANDS:
        return tr("{stage}: last hand", stage=title)
    return tr("{stage}: hand {number} of {total}", stage=title, number=number, total=HANDS)


def with_wins(name: str, wins: int) -> str:
    tally = trn("{n:,} win", "{n:,} wins", wins)
    return f"{name}  ·  {tally}"


def standings_in_words(game: Game) -> str:
    chips = standings.chips_by_hand(game)[-1]
    return ", ".join(
        tr("{name} out", name=name_of(game, player))
        if standings.is_out(game, player)
        else f"{name_of(game, player)} {numbers.chips(chips[player])}"
        for player in standings.ranking(game)
    )


def why(turn: Turn, advice: Advice, opponent: str) -> str:
    """Say in a sentence what the best bet does about the player to finish ahead of."""
    best, theirs = advice.best, advice.opponents_bet
    lead = turn.own - turn.chips[turn.opponent]
    if advice.chances[best] < EQUAL:
        return tr("{name} is too far ahead for any bet to help much.", name=opponent)
    if lead > best + 2 * theirs:
        return tr(
            "A small bet keeps you out of reach, even if {name} doubles and wins.", name=opponent
        )
    if lead > abs(best - theirs):
        return tr(
            "You and {name} mostly win or lose together, and {bet:,} keeps you ahead either way.",
            name=opponent,
            bet=best,
        )
    if lead + best > theirs and best > theirs:
        return tr(
            "A win with {bet:,} puts you above {name}, even if you both win.",
            name=opponent,
            bet=best,
        )
    if lead - best > -theirs:
        return tr(
            "If {name} loses, a bet of {bet:,} leaves you ahead, even if you lose too.",
            name=opponent,
            bet=best,
        )
    return tr(
        "You need to win this hand while {name} does not, so bet enough for that.", name=opponent
    )


def comparison(bet: int, chance: float, advice: Advice) -> str:
    """Compare a last bet with the best one."""
    most = advice.chances[advice.best]
    if most - chance < EQUAL:
        return tr(
            "Last bet {bet:,}: a {chance} chance, as good as any.", bet=bet, chance=percent(chance)
        )
    return tr(
        "Last bet {bet:,}: a {chance} chance. The best, {best:,}, gave {most}.",
        bet=bet,
        chance=percent(chance),
        best=advice.best,
        most=percent(most),
    )

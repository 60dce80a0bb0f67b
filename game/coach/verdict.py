"""This module judges a move, and says why with the figures."""

from collections.abc import Collection
from math import inf
from typing import NamedTuple

from game.coach.chart import Cell, Chart, cell_of
from game.coach.decision import BUST, DEALERS_NATURAL, STRONG, TIE, Decision, Odds, value_name
from game.coach.percent import percent
from game.engine import insurance
from game.engine.cards import ACE, total_of
from game.engine.rules import Rules
from game.engine.settlement import takes_first_bet_only
from game.engine.state import Action

_CLOSE = 0.05  # of the bet
DOING = {
    Action.HIT: "Hitting",
    Action.STAND: "Standing",
    Action.DOUBLE: "Doubling",
    Action.SPLIT: "Splitting",
    Action.SURRENDER: "Surrendering",
    Action.INSURE: "Insuring",
    Action.DECLINE: "Declining",
}


class Verdict(NamedTuple):
    cell: Cell
    action: Action
    best: Action
    chart: Action
    shortfall: float  # against the best move, per unit of the first bet
    meets_the_standard: bool  # the standard is the chart, unless a counter has chosen another

    @property
    def mistake(self) -> bool:
        return self.shortfall > 0 and not self.meets_the_standard

    @property
    def tip(self) -> bool:
        """Whether the move met the standard, though the cards really left favoured another."""
        return self.shortfall > 0 and self.meets_the_standard


def cell_at(decision: Decision) -> Cell:
    return cell_of(decision.rules, decision.hand, decision.upcard, decision.legal)


def judge(
    decision: Decision, odds: Odds, chart: Chart, action: Action, standard: Collection[Action] = ()
) -> Verdict:
    cell = cell_at(decision)
    shortfall = odds.values[odds.best] - odds.values[action]
    by_chart = chart.move(cell, decision.legal)
    return Verdict(
        cell,
        action,
        odds.best,
        by_chart,
        shortfall if shortfall > TIE else 0.0,
        action in (standard or (by_chart,)),
    )


def amount(rules: Rules, worth: float) -> str:
    """Write an amount in chips, or in wins where there is no betting."""
    digits = 0 if worth >= 100 else 1 if worth >= 1 else 2
    number = "under 0.01" if worth < 0.005 else f"{worth:,.{digits}f}"
    return f"{number} {'chips' if rules.betting else 'wins'}"


def cost_sentence(action: Action, best: Action, cost: str) -> str:
    return f"{DOING[action]} cost {cost} on average; {best} was best."


def cell_name(kind: str, number: int, upcard: int) -> str:
    if kind == "insurance":
        return "Insurance"
    return f"{row_name(Cell(kind, number, upcard))} against {value_name(upcard)}"


def row_name(cell: Cell) -> str:
    if cell.kind == "pair":
        return f"Pair of {'ace' if cell.number == ACE else cell.number}s"
    total = f"{cell.plain.kind.title()} {cell.number}"
    return f"{total} in {cell.cards} cards" if cell.cards > 2 else total


def standing_chances(decision: Decision, odds: Odds) -> tuple[float, float]:
    """Return the chances that standing wins and that it loses."""
    points = total_of(decision.hand, decision.rules.soft_aces).points
    dealer = odds.dealer or {}
    wins = sum(chance for total, chance in dealer.items() if total < points or total == BUST)
    return wins, sum(chance for total, chance in dealer.items() if points < total != BUST)


def standing_outcomes(decision: Decision, odds: Odds) -> str:
    wins, loses = standing_chances(decision, odds)
    pushes = 1 - wins - loses
    left_over = 100 - round(100 * wins) - round(100 * loses)
    share = f"{left_over}%" if left_over > 1 else percent(pushes)  # so that the three make 100
    middle = f", pushes {share}" if pushes > TIE else ""
    return f"wins {percent(wins)} of the time{middle} and loses {percent(loses)}"


def is_close_call(decision: Decision, odds: Odds) -> bool:
    """Return whether a hand is easy to get wrong, because the second best move is nearly as good."""
    best, second, *_ = sorted(odds.values.values(), reverse=True)
    return odds.dealer is not None and best - second < _CLOSE


def tempting_move(decision: Decision, odds: Odds) -> Action | None:
    """Return the split or double that a player would expect to make, if a plain hit is better."""
    if odds.best is not Action.HIT or not decision.rules.betting:
        return None
    if Action.SPLIT in odds.values and decision.hand[0] != 5:
        return Action.SPLIT
    total = total_of(decision.hand, decision.rules.soft_aces)
    return Action.DOUBLE if Action.DOUBLE in odds.values and 9 <= total.points <= 11 else None


def explain(decision: Decision, odds: Odds, stake: int = 1, chart: Chart | None = None) -> str:
    """Return one sentence that says, from the numbers, why the best move is best."""
    if odds.dealer is None:
        return _explain_insurance(odds)
    usual = chart.move(cell_at(decision), decision.legal) if chart else odds.best
    if odds.values[odds.best] - odds.values.get(usual, inf) > TIE:
        return _explain_leaving_the_chart(decision, odds, stake, usual)
    if tempting := tempting_move(decision, odds):
        return _explain_no_second_bet(decision, odds, stake, tempting)
    return _explain_best_move(decision, odds, stake)


def _margin_over(decision: Decision, odds: Odds, stake: int, other: Action) -> str:
    """Write how much more the best move is worth than another."""
    return amount(decision.rules, stake * (odds.values[odds.best] - odds.values[other]))


def _explain_insurance(odds: Odds) -> str:
    pays = insurance.expected_gain(odds.natural) > TIE
    side = "over" if pays else "not over"
    chance = f"The dealer has blackjack {percent(odds.natural, 1)} of the time"
    if pays and odds.best is Action.DECLINE:
        return f"{chance}, but insuring would leave too few chips to play this hand best."
    return f"{chance}, {side} the one in three that insurance needs."


def _explain_leaving_the_chart(decision: Decision, odds: Odds, stake: int, usual: Action) -> str:
    gain = _margin_over(decision, odds, stake, usual)
    cause = "the cards left change" if any(decision.discards) else "these very cards change"
    return (
        f"The chart says {usual}, but {cause} the play: "
        f"{DOING[odds.best].lower()} is worth {gain} more."
    )


def _explain_no_second_bet(decision: Decision, odds: Odds, stake: int, tempting: Action) -> str:
    gain = _margin_over(decision, odds, stake, tempting)
    natural = (odds.dealer or {}).get(DEALERS_NATURAL)
    why = "a second bet does not pay against this card"
    if natural and not takes_first_bet_only(decision.rules):
        why = f"a dealer's blackjack ({percent(natural)}) would take both bets"
    return f"{DOING[odds.best]} is worth {gain} more than {DOING[tempting].lower()}: {why}."


def _explain_best_move(decision: Decision, odds: Odds, stake: int) -> str:
    dealer = odds.dealer or {}
    points = total_of(decision.hand, decision.rules.soft_aces).points
    dealer_busts = dealer.get(BUST, 0.0)
    wins, loses = standing_chances(decision, odds)
    busts = f"Hitting busts {percent(odds.bust)} of the time"
    runner_up = max(
        (action for action in odds.values if action is not odds.best), key=odds.values.__getitem__
    )
    lead = f"{_margin_over(decision, odds, stake, runner_up)} more than {DOING[runner_up].lower()}"
    match odds.best:
        case Action.HIT if len(decision.hand) + 1 == decision.rules.charlie:
            return (
                f"One more card makes a Charlie {percent(1 - odds.bust)} "
                f"of the time, which is worth {lead}."
            )
        case Action.HIT if odds.bust > TIE and loses:
            beating = min(21, *(total for total in dealer if total > points))
            return f"{busts}, but the dealer makes {beating} or more {percent(loses)} of the time."
        case Action.HIT if odds.bust <= TIE:
            return f"One more card cannot bust you, and standing wins only {percent(wins)} of the time."
        case Action.STAND if odds.bust > TIE and wins - dealer_busts < TIE:
            return (
                f"{busts}, so let the dealer, who busts "
                f"{percent(dealer_busts)} of the time, take the risk."
            )
        case Action.STAND:
            return f"Standing on {points} {standing_outcomes(decision, odds)}."
        case Action.DOUBLE if odds.strong > dealer_busts:
            strong = f"One card gives you {STRONG} or better {percent(odds.strong)} of the time"
            return f"{strong}, so doubling is worth {lead}."
        case Action.DOUBLE:
            return f"The dealer busts {percent(dealer_busts)} of the time, and doubling is worth {lead}."
        case Action.SPLIT:
            return f"Two hands that start from {value_name(decision.hand[0])} are worth {lead}."
        case Action.SURRENDER:
            lost = amount(decision.rules, -stake * odds.values[runner_up])
            return f"Playing on loses {lost} on average, and surrender loses only half the bet."
    return f"{DOING[odds.best]} is worth {lead}."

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
from game.engine.verbs import verb
from game.language import Texts, mark, number, tr

_CLOSE = 0.05  # of the bet
DOING = Texts(
    {
        Action.HIT: mark("Hitting"),
        Action.STAND: mark("Standing"),
        Action.DOUBLE: mark("Doubling"),
        Action.SPLIT: mark("Splitting"),
        Action.SURRENDER: mark("Surrendering"),
        Action.INSURE: mark("Insuring"),
        Action.DECLINE: mark("Declining"),
    }
)
# These are the same words as they stand within a sentence.
_DOING_WITHIN = Texts(
    {
        Action.HIT: mark("hitting"),
        Action.STAND: mark("standing"),
        Action.DOUBLE: mark("doubling"),
        Action.SPLIT: mark("splitting"),
        Action.SURRENDER: mark("surrendering"),
        Action.INSURE: mark("insuring"),
        Action.DECLINE: mark("declining"),
    }
)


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
    figure = tr("under 0.01") if worth < 0.005 else number(worth, f",.{digits}f")
    return (
        tr("{amount} chips", amount=figure) if rules.betting else tr("{amount} wins", amount=figure)
    )


def cost_sentence(action: Action, best: Action, cost: str) -> str:
    return tr(
        "{doing} cost {cost} on average; {best} was best.",
        doing=DOING[action],
        cost=cost,
        best=verb(best),
    )


def cell_name(kind: str, number: int, upcard: int) -> str:
    if kind == "insurance":
        return tr("Insurance")
    return tr(
        "{hand} against {upcard}",
        hand=row_name(Cell(kind, number, upcard)),
        upcard=value_name(upcard),
    )


def row_name(cell: Cell) -> str:
    if cell.kind == "pair":
        return (
            tr("Pair of aces")
            if cell.number == ACE
            else tr("Pair of {number}s", number=cell.number)
        )
    total = (
        tr("Soft {total}", total=cell.number)
        if cell.plain.kind == "soft"
        else tr("Hard {total}", total=cell.number)
    )
    return tr("{hand} in {cards} cards", hand=total, cards=cell.cards) if cell.cards > 2 else total


def standing_chances(decision: Decision, odds: Odds) -> tuple[float, float]:
    """Return the chances that standing wins and that it loses."""
    points = total_of(decision.hand, decision.rules.soft_aces).points
    dealer = odds.dealer or {}
    wins = sum(chance for total, chance in dealer.items() if total < points or total == BUST)
    return wins, sum(chance for total, chance in dealer.items() if points < total != BUST)


def standing_outcomes(decision: Decision, odds: Odds) -> tuple[str, str, str]:
    """Write how often standing wins, pushes and loses. The second is "" if it cannot push."""
    wins, loses = standing_chances(decision, odds)
    pushes = 1 - wins - loses
    left_over = 100 - round(100 * wins) - round(100 * loses)
    share = f"{left_over}%" if left_over > 1 else percent(pushes)  # so that the three make 100
    return percent(wins), share if pushes > TIE else "", percent(loses)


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
    chance = percent(odds.natural, 1)
    if pays and odds.best is Action.DECLINE:
        return tr(
            "The dealer has blackjack {chance} of the time, but insuring would leave too "
            "few chips to play this hand best.",
            chance=chance,
        )
    if pays:
        return tr(
            "The dealer has blackjack {chance} of the time, over the one in three that "
            "insurance needs.",
            chance=chance,
        )
    return tr(
        "The dealer has blackjack {chance} of the time, not over the one in three that "
        "insurance needs.",
        chance=chance,
    )


def _explain_leaving_the_chart(decision: Decision, odds: Odds, stake: int, usual: Action) -> str:
    gain = _margin_over(decision, odds, stake, usual)
    best = _DOING_WITHIN[odds.best]
    if any(decision.discards):
        return tr(
            "The chart says {usual}, but the cards left change the play: {best} is worth "
            "{gain} more.",
            usual=verb(usual),
            best=best,
            gain=gain,
        )
    return tr(
        "The chart says {usual}, but these very cards change the play: {best} is worth "
        "{gain} more.",
        usual=verb(usual),
        best=best,
        gain=gain,
    )


def _explain_no_second_bet(decision: Decision, odds: Odds, stake: int, tempting: Action) -> str:
    gain = _margin_over(decision, odds, stake, tempting)
    natural = (odds.dealer or {}).get(DEALERS_NATURAL)
    best, other = DOING[odds.best], _DOING_WITHIN[tempting]
    if natural and not takes_first_bet_only(decision.rules):
        return tr(
            "{best} is worth {gain} more than {other}: a dealer's blackjack ({chance}) "
            "would take both bets.",
            best=best,
            gain=gain,
            other=other,
            chance=percent(natural),
        )
    return tr(
        "{best} is worth {gain} more than {other}: a second bet does not pay against this card.",
        best=best,
        gain=gain,
        other=other,
    )


def _explain_standing(decision: Decision, odds: Odds, points: int) -> str:
    wins, pushes, loses = standing_outcomes(decision, odds)
    if pushes:
        return tr(
            "Standing on {points} wins {wins} of the time, pushes {pushes} and loses {loses}.",
            points=points,
            wins=wins,
            pushes=pushes,
            loses=loses,
        )
    return tr(
        "Standing on {points} wins {wins} of the time and loses {loses}.",
        points=points,
        wins=wins,
        loses=loses,
    )


def _explain_best_move(decision: Decision, odds: Odds, stake: int) -> str:
    dealer = odds.dealer or {}
    points = total_of(decision.hand, decision.rules.soft_aces).points
    dealer_busts = dealer.get(BUST, 0.0)
    wins, loses = standing_chances(decision, odds)
    runner_up = max(
        (action for action in odds.values if action is not odds.best), key=odds.values.__getitem__
    )
    gain, other = _margin_over(decision, odds, stake, runner_up), _DOING_WITHIN[runner_up]
    match odds.best:
        case Action.HIT if len(decision.hand) + 1 == decision.rules.charlie:
            return tr(
                "One more card makes a Charlie {chance} of the time, which is worth {gain} "
                "more than {other}.",
                chance=percent(1 - odds.bust),
                gain=gain,
                other=other,
            )
        case Action.HIT if odds.bust > TIE and loses:
            beating = min(21, *(total for total in dealer if total > points))
            return tr(
                "Hitting busts {risk} of the time, but the dealer makes {total} or more "
                "{chance} of the time.",
                risk=percent(odds.bust),
                total=beating,
                chance=percent(loses),
            )
        case Action.HIT if odds.bust <= TIE:
            return tr(
                "One more card cannot bust you, and standing wins only {chance} of the time.",
                chance=percent(wins),
            )
        case Action.STAND if odds.bust > TIE and wins - dealer_busts < TIE:
            return tr(
                "Hitting busts {risk} of the time, so let the dealer, who busts {chance} of "
                "the time, take the risk.",
                risk=percent(odds.bust),
                chance=percent(dealer_busts),
            )
        case Action.STAND:
            return _explain_standing(decision, odds, points)
        case Action.DOUBLE if odds.strong > dealer_busts:
            return tr(
                "One card gives you {total} or better {chance} of the time, so doubling is "
                "worth {gain} more than {other}.",
                total=STRONG,
                chance=percent(odds.strong),
                gain=gain,
                other=other,
            )
        case Action.DOUBLE:
            return tr(
                "The dealer busts {chance} of the time, and doubling is worth {gain} more than "
                "{other}.",
                chance=percent(dealer_busts),
                gain=gain,
                other=other,
            )
        case Action.SPLIT:
            return tr(
                "Two hands that start from {card} are worth {gain} more than {other}.",
                card=value_name(decision.hand[0]),
                gain=gain,
                other=other,
            )
        case Action.SURRENDER:
            lost = amount(decision.rules, -stake * odds.values[runner_up])
            return tr(
                "Playing on loses {loss} on average, and surrender loses only half the bet.",
                loss=lost,
            )
    return tr(
        "{best} is worth {gain} more than {other}.", best=DOING[odds.best], gain=gain, other=other
    )

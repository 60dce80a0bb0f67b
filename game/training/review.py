"""This module plays a finished round again, to judge its moves."""

from collections.abc import Collection
from dataclasses import replace
from decimal import Decimal

from game.coach.chart import Chart
from game.coach.counting.sheet import Sheet
from game.coach.counting.systems import SYSTEMS, Count
from game.coach.decision import Decision, counts
from game.coach.odds import odds_for
from game.coach.plain_reasons import plain_reason
from game.coach.verdict import explain, judge
from game.engine.audit import before_deal
from game.engine.cards import Card, values_of
from game.engine.money import EXACT, tidy
from game.engine.moves import apply
from game.engine.shoe import Shoe
from game.engine.state import Deal, TableState, new_table, total
from game.engine.view import view_of
from game.storage.counted import Counted
from game.storage.history.records import (
    Entry,
    PlayedHand,
    PlayedMove,
    PlayedRound,
    RoundCount,
)
from game.training.sheet_cache import standard_of


def review(
    finished: TableState,
    chart: Chart,
    aided: Collection[int] = (),
    counter: tuple[Counted, Sheet] | None = None,
    in_plain_words: bool = False,
) -> PlayedRound:
    """Play a round again, and price each move from what had been seen when it was made."""
    rules = finished.rules
    opening = before_deal(finished)
    state = apply(opening, Deal(finished.bet or None))
    counted, sheet = counter or (None, None)
    standard = standard_of(counted.plan, sheet) if counted and sheet else None
    moves = []
    for place, action in enumerate(finished.moves):
        view = view_of(state)
        shoe = finished.shoe
        if state.shoe.dealt <= shoe.ran_out_at:  # the cards shuffled back in were still discards
            view = view._replace(discards=shoe.cards[shoe.ran_out_at :])
        decision = Decision.at(view)
        odds = odds_for(decision)
        allowed = standard.moves(decision, odds) if standard else ()
        verdict = judge(decision, odds, chart, action, allowed)
        asked_for = allowed[0] if set(allowed) - {verdict.chart} else None
        moves.append(
            PlayedMove(
                hand=state.active,
                cards=decision.hand,
                cell=verdict.cell,
                action=action,
                values=odds.values,
                best=verdict.best,
                chart=verdict.chart,
                mistake=verdict.mistake,
                reason=plain_reason(decision, odds, chart)
                if in_plain_words
                else explain(decision, odds, finished.bet or 1, chart),
                proves_nothing=place in aided
                or not decision.legal >= set(chart.play(verdict.cell)[:1]),
                standard=asked_for,
            )
        )
        state = apply(state, action)
    hands = tuple(
        PlayedHand(
            " ".join(hand.cards), total(rules, hand.cards).points, hand.bet, hand.outcome, hand.net
        )
        for hand in finished.hands
        if hand.outcome
    )
    wins_less_losses = Decimal(sum(hand.outcome.sign for hand in hands))
    gone = values_of(_discards_before(finished.shoe))
    system = counted.plan.system if counted else "hi-lo"
    count = Count(SYSTEMS[system].running(gone), len(finished.shoe.cards) - len(gone))
    return PlayedRound(
        bet=finished.bet,
        dealt=" ".join(finished.shoe.cards[finished.shoe.discarded : finished.shoe.dealt]),
        dealer=" ".join(finished.dealer),
        dealer_total=total(rules, finished.dealer).points,
        hands=hands,
        moves=tuple(moves),
        insurance_net=finished.insurance_net,
        gain=tidy(EXACT.subtract(finished.chips, opening.chips))
        if rules.betting
        else wins_less_losses,
        chips=finished.chips,
        edge=chart.edge,
        discarded=len(gone),
        discards=counts(gone),
        count=RoundCount(system, count.running, count.true, count.unseen),
        counted=counted,
        advantage=sheet.slope * count.exact if sheet else 0,
    )


def _discards_before(shoe: Shoe) -> tuple[Card, ...]:
    return shoe.cards[shoe.ran_out_at :] if shoe.ran_out_at else shoe.cards[: shoe.discarded]


def table_before(entry: Entry) -> TableState:
    """Return a table on which a recorded round can be dealt again.

    Its discards are right in value, or for an older round in number only.
    """
    played = entry.played
    state = new_table(entry.rules, seed=0, cards=played.dealt)
    cards = state.shoe.cards
    dealt = len(played.dealt.split())
    wanted = list(played.discards or [0] * 10)
    rest = list[Card]()
    discards = list[Card]()
    for card in cards[dealt:]:
        wanted[card.value - 1] -= 1
        if wanted[card.value - 1] < 0:
            rest.append(card)
        else:
            discards.append(card)
    cards = (*cards[:dealt], *rest, *discards)
    if gone := min(played.discarded or 0, len(cards) - dealt):
        shoe = replace(state.shoe, cards=cards[-gone:] + cards[:-gone], discarded=gone, dealt=gone)
        state = replace(state, shoe=shoe)
    return replace(state, chips=played.chips_before) if entry.rules.betting else state

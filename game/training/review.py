"""This module plays a finished round again, to judge its moves."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from decimal import Decimal
from functools import partial

from game.coach.chart import Chart
from game.coach.counting.sheet import Sheet, Standard
from game.coach.counting.systems import SYSTEMS, count_of
from game.coach.decision import Decision, counts, full_shoe, without
from game.coach.odds import odds_for
from game.coach.plain_reasons import plain_reason
from game.coach.side_bets import next_gain
from game.coach.verdict import cell_at, explain, judge
from game.engine.audit import before_deal, deal_of
from game.engine.cards import Card, values_of
from game.engine.money import tidy
from game.engine.moves import Step, apply, steps
from game.engine.shoe import Shoe
from game.engine.state import (
    MIDDLE,
    PERSON,
    DealSeats,
    Move,
    TableState,
    gain_in_round,
    hands_of,
    new_table,
    total,
    whose_turn,
)
from game.engine.view import View, view_of
from game.storage.counted import Counted
from game.storage.history.records import (
    Entry,
    FullTable,
    PlayedHand,
    PlayedMove,
    PlayedRound,
    PlayedSideBet,
    RoundCount,
)
from game.training.strategy import standard_of


def review(
    finished: TableState,
    chart: Chart,
    aided: Collection[int] = (),
    counter: tuple[Counted, Sheet] | None = None,
    company: tuple[str, ...] = (),
    in_plain_words: bool = False,
) -> PlayedRound:
    """Play a round again, and price each of the person's moves from what had been seen by then."""
    rules, view = finished.rules, view_of(finished)
    counted, sheet = counter or (None, None)
    standard = standard_of(counted.plan, sheet) if counted and sheet else None
    seen = _discards_before(finished.shoe)
    gone = values_of(seen)
    system = counted.plan.system if counted else "hi-lo"
    count = count_of(without(full_shoe(rules), gone), SYSTEMS[system])
    return PlayedRound(
        bet=finished.bet,
        dealt=" ".join(finished.shoe.cards[finished.shoe.discarded : finished.shoe.dealt]),
        dealer=" ".join(finished.dealer),
        dealer_total=total(rules, finished.dealer).points,
        hands=tuple(_own_hands(view)),
        moves=tuple(_own_moves(finished, chart, aided, standard, in_plain_words)),
        insurance_net=finished.insurance_net,
        gain=tidy(gain_in_round(finished)) if rules.betting else view.score,
        chips=finished.chips,
        edge=chart.edge,
        discarded=len(gone),
        discards=counts(gone),
        count=RoundCount(system, count.running, count.true, count.unseen),
        counted=counted,
        advantage=sheet.slope * count.exact if sheet else 0,
        side_bets=tuple(
            PlayedSideBet(
                side.kind, side.bet, int(side.net or 0), next_gain(rules, side.kind, seen)
            )
            for side in finished.side_bets
        ),
        full_table=_full_table(finished, company) if view.is_full else None,
    )


def _own_hands(view: View) -> Iterator[PlayedHand]:
    for hand in view.own_hands:
        assert hand.outcome
        is_first = view.is_full and hand is view.hands_at(hand.seat)[0]
        yield PlayedHand(
            " ".join(hand.cards),
            total(view.rules, hand.cards).points,
            *(hand.bet, hand.outcome, hand.net),
            seat=hand.seat,
            insurance_net=view.stake_at(hand.seat).insurance_net if is_first else None,
        )


def _own_moves(
    finished: TableState,
    chart: Chart,
    aided: Collection[int],
    standard: Standard | None,
    in_plain_words: bool,
) -> Iterator[PlayedMove]:
    shoe, own_seats = finished.shoe, [hand.seat for hand in hands_of(finished, PERSON)]
    state = apply(before_deal(finished), deal_of(finished))
    for place, action in enumerate(finished.moves):
        view = view_of(state)
        if state.shoe.dealt <= shoe.ran_out_at:  # the cards shuffled back in were still discards
            view = view._replace(discards=shoe.cards[shoe.ran_out_at :])
        state = apply(state, action)
        if not view.is_own(view.hand_in_play):
            continue
        decision = Decision.at(view)
        odds = odds_for(decision)
        allowed = standard.moves(decision, odds) if standard else ()
        verdict = judge(decision, odds, chart, action, allowed)
        seat = view.hand_in_play.seat
        earlier_at_its_seat = sum(hand.seat == seat for hand in view.hands[: view.active])
        in_figures = partial(explain, stake=view.stake)
        yield PlayedMove(
            hand=own_seats.index(seat) + earlier_at_its_seat,
            cards=decision.hand,
            cell=verdict.cell,
            action=action,
            values=odds.values,
            best=verdict.best,
            chart=verdict.chart,
            mistake=verdict.mistake,
            reason=(plain_reason if in_plain_words else in_figures)(decision, odds, chart=chart),
            proves_nothing=place in aided
            or not decision.legal >= set(chart.play(verdict.cell)[:1]),
            standard=allowed[0] if set(allowed) - {verdict.chart} else None,
            stake=view.stake if view.is_full else None,
        )


def _full_table(finished: TableState, company: tuple[str, ...]) -> FullTable:
    others = tuple(map(str, before_deal(finished).others))
    bets = tuple((stake.seat, stake.bet) for stake in finished.stakes)
    return FullTable(finished.seats, company, others, bets, finished.moves)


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
    if table := played.full_table:
        state = replace(state, seats=table.seats, others=tuple(map(Decimal, table.others)))
    return replace(state, chips=played.chips_before) if entry.rules.betting else state


def steps_of(entry: Entry) -> list[list[Step]]:
    """Return a recorded round's steps, divided at each of the person's decisions."""
    state = table_before(entry)
    parts: list[list[Step]] = []
    for move in _moves_of(entry.played):
        if whose_turn(state) in (None, PERSON):
            parts.append([])
        parts[-1] += steps(state, move)
        state = parts[-1][-1].state
    return parts


def reasons_of(entry: Entry) -> list[str]:
    """Return the reason for each of a recorded round's moves, in the player's language."""
    played, state = entry.played, table_before(entry)
    views = []
    for move in _moves_of(played):
        if whose_turn(state) == PERSON:
            views.append(view_of(state))
        state = apply(state, move)
    return [
        _reason_again(view, move, in_plain_words=entry.is_from_a_match)
        for view, move in zip(views, played.moves, strict=True)
    ]


def _reason_again(view: View, move: PlayedMove, in_plain_words: bool) -> str:
    decision = Decision.at(view)
    odds = odds_for(decision)
    if odds.best is not move.best:  # an older round does not say which cards were gone
        return move.reason
    chart = Chart(0, {cell_at(decision): (move.chart,)})  # a reason needs only this one cell
    if in_plain_words:
        return plain_reason(decision, odds, chart)
    return explain(decision, odds, view.stake, chart)


def _moves_of(played: PlayedRound) -> list[Move]:
    """Return the deal of a recorded round, and then everyone's moves."""
    sides = {side.kind: side.bet for side in played.side_bets}
    table = played.full_table
    bets = table.bets if table else ((MIDDLE, played.bet),)
    deal = DealSeats(
        tuple((seat, bet or None) for seat, bet in bets),
        sides.get("pairs", 0),
        sides.get("poker", 0),
    )
    return [deal, *(table.moves if table else (move.action for move in played.moves))]

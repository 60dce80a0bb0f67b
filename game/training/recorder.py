"""Judges finished rounds and puts them in the history. All of it is slow work, for a thread."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import TextIO

from game.coach.chart import Chart
from game.coach.decision import Decision
from game.coach.odds import odds_for
from game.coach.verdict import explain, judge
from game.engine.audit import before_deal
from game.engine.money import tidy
from game.engine.moves import apply
from game.engine.rules import Rules
from game.engine.state import Deal, TableState, new_table, total
from game.engine.view import view_of
from game.storage import files
from game.storage.history import pending
from game.storage.history.database import connect, transaction
from game.storage.history.export import write_csv
from game.storage.history.queries import History
from game.storage.history.records import (
    CellKey,
    Entry,
    Learning,
    PlayedHand,
    PlayedMove,
    PlayedRound,
    Record,
)
from game.storage.paths import Home
from game.training.chart_cache import ChartCache, strategy_key


class Recorder:
    """Every method can raise HistoryError. What could not be recorded waits for the next call."""

    def __init__(self, home: Home, charts: ChartCache) -> None:
        self._home = home
        self._charts = charts

    def catch_up(self, with_saves: bool = True) -> None:
        for kind, snapshot, path in pending.waiting(self._home, with_saves):
            key, state = pending.key(snapshot), snapshot.state
            if kind == pending.CASH_OUT:
                with self._writing() as history:
                    history.add_cash_out(snapshot.game, snapshot.table, state.chips)
            elif state.hands and state.hands[-1].outcome and not self._holds(key):
                played = review(state, self._charts.get(state.rules))
                with self._writing() as history:
                    strategy = strategy_key(state.rules)
                    history.add_round(
                        key, snapshot.finished, snapshot.table, state.rules, played, strategy
                    )
            if path:
                with suppress(OSError):
                    path.unlink()

    def record(self, table: str) -> Record:
        with self._reading() as history:
            return history.record(table)

    def learning(self, rules: Rules) -> dict[CellKey, Learning]:
        with self._reading() as history:
            return history.learning(strategy_key(rules))

    def learn(self, rules: Rules, cell: CellKey, hand: tuple[int, ...], mistake: bool) -> None:
        with self._writing() as history:
            history.learn(strategy_key(rules), cell, hand, mistake)

    def write_csv(self, file: TextIO) -> None:
        with self._reading() as history:
            write_csv(history.entries(), file)

    def export(self) -> Path:
        path = files.unused_path(self._home.exports, "blackjack-history", ".csv")
        with path.open("x", encoding="utf-8", newline="") as file:
            self.write_csv(file)
        return path

    def clear(self) -> None:
        self.catch_up()
        with self._writing() as history:
            history.clear(map(pending.key, pending.last_rounds(self._home)))

    def _holds(self, key: str) -> bool:
        with self._reading() as history:
            return history.holds(key)

    @contextmanager
    def _reading(self) -> Iterator[History]:
        with connect(self._home.history) as database:
            yield History(database)

    @contextmanager
    def _writing(self) -> Iterator[History]:
        with connect(self._home.history) as database, transaction(database):
            yield History(database)


def review(finished: TableState, chart: Chart) -> PlayedRound:
    """Play a round again, and price each move from what had been seen when it was made."""
    rules, opening = finished.rules, before_deal(finished)
    state = apply(opening, Deal(finished.bet or None))
    moves = []
    for action in finished.moves:
        view, shoe = view_of(state), finished.shoe
        if state.shoe.dealt <= shoe.ran_out_at:  # the cards shuffled back in were still discards
            view = view._replace(discards=shoe.cards[shoe.ran_out_at :])
        decision = Decision.at(view)
        odds = odds_for(decision)
        verdict = judge(decision, odds, chart, action)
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
                reason=explain(decision, odds, finished.bet or 1),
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
    return PlayedRound(
        bet=finished.bet,
        dealt=" ".join(finished.shoe.cards[finished.shoe.discarded : finished.shoe.dealt]),
        dealer=" ".join(finished.dealer),
        dealer_total=total(rules, finished.dealer).points,
        hands=hands,
        moves=tuple(moves),
        insurance_net=finished.insurance_net,
        gain=tidy(finished.chips - opening.chips) if rules.betting else wins_less_losses,
        chips=finished.chips,
        edge=chart.edge,
    )


def table_before(entry: Entry) -> TableState:
    """A table on which a recorded round can be dealt again."""
    played = entry.played
    state = new_table(entry.rules, seed=0, cards=played.dealt)
    return replace(state, chips=tidy(played.chips - played.gain)) if entry.rules.betting else state

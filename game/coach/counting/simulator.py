"""This module plays millions of rounds a second by any rules, betting 1 with chips to spare."""

from collections.abc import Iterator
from itertools import count

import numpy as np
from numpy.typing import NDArray

from game.coach.counting.forecast import Results, Sums, added
from game.coach.counting.hand_tables import (
    COUNTS,
    DOUBLED,
    OPEN,
    PLAYERS_NATURAL,
    SPLIT,
    SURRENDERED,
    WIDTH,
    DealerTables,
    PlayerTables,
)
from game.coach.counting.playbook import Playbook
from game.coach.counting.shoes import VALUE_BITS, Reshuffle, Shoes
from game.coach.counting.systems import System
from game.coach.decision import BUST
from game.coach.solver.dealer import ENDINGS, Ints
from game.coach.solver.hands import CHARLIE, double_stake, payoffs
from game.engine import insurance
from game.engine.cards import ACE
from game.engine.rules import Rules
from game.engine.settlement import gain, takes_first_bet_only
from game.engine.state import Outcome, hole_index

TENTHS = 10  # gains are whole numbers of these, so that sums are exact
_GAINS = np.arange(-100, 200)  # every gain that a round can have, in tenths
_SHOES_AT_ONCE = 8000
_DEALERS_NATURAL = ENDINGS - 1
_CARD_MASK = WIDTH - 1


class Simulator:
    def __init__(self, playbook: Playbook, system: System) -> None:
        self._rules = rules = playbook.rules
        self._player = PlayerTables(playbook)
        self._dealer = DealerTables(rules)
        self._moves = self._player.moves.ravel()
        self._pays = _pays(rules).ravel()
        self._is_live = np.zeros(OPEN, dtype=bool)  # whether the dealer must play against it
        self._is_live[:BUST] = True
        self._is_live[BUST] = rules.both_bust_push
        self._is_live[DOUBLED:] = self._is_live[:DOUBLED]
        self.shoes = Shoes(rules, system)

    def batch(self, seed: int, number: int, most: int | None = None) -> Results:
        """Play a batch of shoes. Each is played whole, unless one alone has over `most` rounds."""
        random = np.random.default_rng([abs(seed), seed < 0, number])
        shoes = self.shoes
        lanes = (
            min(_SHOES_AT_ONCE, max(1, most // (shoes.cut // 4 + 1))) if most else _SHOES_AT_ONCE
        )
        seen = np.zeros((len(COUNTS), len(_GAINS)), dtype=np.int64)
        rounds_left = most
        for _, trues, gains in self.play(shoes.shuffled(random, lanes), random.permutation):
            places = (trues * len(_GAINS) + (gains - _GAINS[0]))[:rounds_left]
            seen += np.bincount(places, minlength=seen.size).reshape(seen.shape)
            rounds_left = rounds_left and rounds_left - len(places)
        return {
            true: Sums(int(row.sum()), int(row @ _GAINS) / TENTHS, int(row @ _GAINS**2) / TENTHS**2)
            for true, row in zip(COUNTS, seen, strict=True)
            if row.any()
        }

    def run(self, rounds: int, seed: int) -> Iterator[tuple[int, Results]]:
        """Play so many rounds. After each batch, yield the number played so far and their results."""
        done = 0
        results = Results()
        for number in count():
            if done == rounds:
                return
            batch = self.batch(seed, number, rounds - done)
            results = added([*results.items(), *batch.items()])
            done += sum(sums.rounds for sums in batch.values())
            yield done, results

    def play(
        self, values: NDArray[np.integer], reshuffle: Reshuffle
    ) -> Iterator[tuple[Ints, Ints, Ints]]:
        """Play the shoes side by side to the cut card.

        For each round, yield where it began, its true count's index in COUNTS, and its gain.
        """
        shoes = self.shoes
        at = starts = shoes.load(values)
        while len(at):
            trues = shoes.trues.take(shoes.cells.take(at) >> VALUE_BITS).astype(np.intp)
            gains, ends = self._round(at)
            if len(short := np.flatnonzero(ends - starts > shoes.size)):
                again = np.array([shoes.refill(began, reshuffle) for began in at[short]])
                gains[short], ends[short] = self._round(again)
            yield at, trues, gains
            going_on = ends - starts < shoes.cut
            at, starts = (ends, starts) if going_on.all() else (ends[going_on], starts[going_on])

    def _card(self, at: Ints) -> Ints:
        return (self.shoes.cells.take(at) & _CARD_MASK).astype(np.intp)

    def _round(self, at: Ints) -> tuple[Ints, Ints]:
        """Play a round in each shoe. Return its gain, and the position after its last card."""
        rules = self._rules
        dealer = self._dealer
        first, upcard, second, hole = (self._card(at + place) for place in range(4))
        if not hole_index(rules):
            upcard, hole = hole, upcard
        has_hole = rules.naturals != "no_hole"
        at = at + (4 if has_hole else 3)
        hiding = self.shoes.hiding.take(hole) if has_hole else np.zeros_like(hole)
        insured = self._insured(at, upcard, hiding)
        hands = self._player.dealt.take(first * WIDTH + second)
        if rules.naturals == "peek":
            over = np.flatnonzero(dealer.natural.take(upcard * WIDTH + hole))
            # CHARLIE stands for any finished hand, since all lose alike to a natural.
            hands[over] = np.where(hands[over] == PLAYERS_NATURAL, PLAYERS_NATURAL, CHARLIE)
        hands, at = self._play_hands(hands, at, upcard, hiding)
        live = self._is_live.take(hands)
        split_hands = list(
            self._play_splits(np.flatnonzero(hands == SPLIT), first, at, upcard, hiding)
        )
        for rounds, endings in split_hands:
            live[rounds] |= self._is_live.take(endings)
        if not has_hole:
            hole = self._card(at)
            at = at + 1
        totals = self._play_dealer(upcard * WIDTH + hole, at, live)
        gains = self._pays.take(hands * ENDINGS + totals)
        for rounds, endings in split_hands:
            gains[rounds] += self._pays.take(endings * ENDINGS + totals[rounds])
        if takes_first_bet_only(rules):
            gains -= TENTHS * (
                (totals == _DEALERS_NATURAL) & (hands != PLAYERS_NATURAL) & (hands != SURRENDERED)
            )
        premium = int(TENTHS * insurance.SHARE_OF_BET)
        gains[insured] += premium * np.where(
            totals[insured] == _DEALERS_NATURAL, insurance.PAYS, -1
        )
        return gains, at

    def _insured(self, at: Ints, upcard: Ints, hiding: Ints) -> Ints:
        asked = np.flatnonzero(upcard == ACE) if self._rules.insurance else np.arange(0)
        trues = self.shoes.trues.take(
            (self.shoes.cells.take(at[asked]) >> VALUE_BITS) + hiding[asked]
        )
        return asked.compress(self._player.insures.take(trues))

    def _play_hands(self, hands: Ints, at: Ints, upcard: Ints, hiding: Ints) -> tuple[Ints, Ints]:
        """Play each hand until it ends or is split. Return the endings and the new positions."""
        cells = self.shoes.cells.take(at)
        trues = self.shoes.trues.take((cells >> VALUE_BITS) + hiding)
        rows = self._moves.take((hands * WIDTH + upcard) * len(COUNTS) + trues)
        hands = self._player.after.take(rows + (cells & _CARD_MASK))
        at = at + (rows >= OPEN * WIDTH)
        if len(some := np.flatnonzero(hands >= OPEN)):
            hands[some], at[some] = self._play_hands(
                hands[some], at[some], upcard[some], hiding[some]
            )
        return hands, at

    def _play_splits(
        self, rounds: Ints, pair: Ints, at: Ints, upcard: Ints, hiding: Ints
    ) -> Iterator[tuple[Ints, Ints]]:
        """Play the split hands, yield their rounds and endings, and advance `at` in place.

        They are played one at a time, since all start alike. One that splits again starts anew.
        """
        held = np.full(len(rounds), 2)
        waiting = np.full(len(rounds), 2)
        while len(rounds):
            started = self._player.split[pair[rounds], held]
            endings, at[rounds] = self._play_hands(
                started, at[rounds], upcard[rounds], hiding[rounds]
            )
            yield rounds, endings
            again = endings == SPLIT
            held = held + again
            waiting = waiting + 2 * again - 1
            rounds, held, waiting = (each[waiting > 0] for each in (rounds, held, waiting))

    def _play_dealer(self, cards: Ints, at: Ints, live: NDArray[np.bool_]) -> Ints:
        """Return the dealer's final totals, and advance `at` in place.

        A hand that need not be played out gets an arbitrary total, since any would pay the same.
        """
        totals: Ints = self._dealer.dealt.take(cards)
        some = np.flatnonzero(live & (totals >= OPEN))
        hands = totals[some]
        places = at[some]
        while len(some):
            hands = self._dealer.after.take(hands + self._card(places))
            places = places + 1
            totals[some], at[some] = hands, places
            drawing = np.flatnonzero(hands >= OPEN)
            some = some[drawing]
            hands = hands[drawing]
            places = places[drawing]
        np.minimum(totals, BUST, out=totals)
        totals[self._dealer.natural.take(cards)] = _DEALERS_NATURAL
        return totals


def _pays(rules: Rules) -> Ints:
    """Return the gains in tenths, by the player's ending and the dealer's.

    A split itself pays nothing: its hands do.
    """
    pays = np.zeros((OPEN, ENDINGS))
    pays[: CHARLIE + 1] = payoffs(rules)
    pays[DOUBLED:] = double_stake(rules) * pays[:DOUBLED]
    pays[PLAYERS_NATURAL, :_DEALERS_NATURAL] = float(gain(rules, Outcome.NATURAL))
    pays[SURRENDERED] = float(gain(rules, Outcome.SURRENDER))
    return np.rint(TENTHS * pays).astype(np.int64)

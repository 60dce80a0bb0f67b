"""This module plays millions of rounds a second by any rules, betting 1 with chips to spare."""

from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.coach.counting.forecast import Results, Sums, added
from game.coach.counting.hand_tables import (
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
from game.coach.counting.systems import HI_LO, System
from game.coach.decision import BUST
from game.coach.solver.dealer import ENDINGS, Floats, Ints
from game.coach.solver.hands import CHARLIE, double_stake, payoffs
from game.engine import insurance
from game.engine.cards import ACE
from game.engine.rules import Rules
from game.engine.settlement import gain, takes_first_bet_only
from game.engine.state import Outcome, hole_index

TENTHS = 10  # gains are whole numbers of these, so that sums are exact
_WORST, _BEST = -100, 200  # bounds on one seat's gain, in tenths
_ROUNDS_FROM_A_SAMPLED_SHOE = 10
_SHOES_AT_ONCE = 8000
_DEALERS_NATURAL = ENDINGS - 1
_CARD_MASK = WIDTH - 1


class _Seat(NamedTuple):
    """This is how one seat's play has ended in each shoe."""

    endings: Ints
    splits: list[tuple[Ints, Ints]]  # some of the shoes, each with the ending of a split hand


class Simulator:
    """A simulator seats `others`, who follow the chart, before a player with the given playbook.

    `hands_at` says how many hands the player takes at each count. A round that a lone player sits
    out is dealt to one hand all the same, as if someone else played it.
    """

    def __init__(
        self,
        playbook: Playbook,
        system: System,
        others: int = 0,
        hands_at: Callable[[int], int] = lambda count: 1,
    ) -> None:
        self._rules = rules = playbook.rules
        self._counts = counts = system.counts
        self._player = PlayerTables(playbook, counts)
        by_the_chart = Playbook(rules, playbook.chart)
        self._others = [PlayerTables(by_the_chart, counts)] * others if others else []
        self._hands = np.array([max(hands_at(count), 0 if others else 1) for count in counts])
        self._numbers_of_hands = sorted(set(self._hands.tolist()))
        most = max(1, self._numbers_of_hands[-1])
        self._gains = np.arange(most * _WORST, most * _BEST)
        self._dealer = DealerTables(rules)
        self._pays = _pays(rules).ravel()
        self._is_live = np.zeros(OPEN, dtype=bool)  # whether the dealer must play against it
        self._is_live[:BUST] = True
        self._is_live[BUST] = rules.both_bust_push
        self._is_live[DOUBLED:] = self._is_live[:DOUBLED]
        self.shoes = Shoes(rules, system)

    def batch(self, seed: int, number: int, most: int | None = None) -> Results:
        """Play a batch of shoes. Each is played whole, unless one alone has over `most` rounds."""
        random = np.random.default_rng([abs(seed), seed < 0, number])
        shoes, possible = self.shoes, self._gains
        fewest_cards = 2 * (1 + len(self._others) + self._numbers_of_hands[0])
        rounds_in_a_shoe = shoes.cut // fewest_cards + 1
        lanes = min(_SHOES_AT_ONCE, max(1, most // rounds_in_a_shoe)) if most else _SHOES_AT_ONCE
        seen = np.zeros((len(self._counts), len(possible)), dtype=np.int64)
        rounds_left = most
        for _, trues, gains in self.play(shoes.shuffled(random, lanes), random.permutation):
            places = (trues * len(possible) + (gains - possible[0]))[:rounds_left]
            seen += np.bincount(places, minlength=seen.size).reshape(seen.shape)
            rounds_left = rounds_left and rounds_left - len(places)
        return {
            true: Sums(
                int(row.sum()), int(row @ possible) / TENTHS, int(row @ possible**2) / TENTHS**2
            )
            for true, row in zip(self._counts, seen, strict=True)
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

        For each round, yield where it began, its count's index in the system's counts, and its gain.
        """
        shoes = self.shoes
        at = starts = shoes.load(values)
        while len(at):
            trues = shoes.trues.take(shoes.cells.take(at) >> VALUE_BITS).astype(np.intp)
            gains, ends = self._rounds(at, trues)
            if len(short := np.flatnonzero(ends - starts > shoes.size)):
                again = np.array([shoes.refill(began, reshuffle) for began in at[short]])
                gains[short], ends[short] = self._rounds(again, trues[short])
            yield at, trues, gains
            going_on = ends - starts < shoes.cut
            at, starts = (ends, starts) if going_on.all() else (ends[going_on], starts[going_on])

    def _card(self, at: Ints) -> Ints:
        return (self.shoes.cells.take(at) & _CARD_MASK).astype(np.intp)

    def _rounds(self, at: Ints, trues: Ints) -> tuple[Ints, Ints]:
        """Play a round in each shoe, with as many hands as its count calls for."""
        if len(self._numbers_of_hands) == 1:
            return self._summed(at, self._numbers_of_hands[0])
        gains, ends, wanted = np.empty_like(at), np.empty_like(at), self._hands.take(trues)
        for hands in self._numbers_of_hands:
            some = np.flatnonzero(wanted == hands)
            gains[some], ends[some] = self._summed(at[some], hands)
        return gains, ends

    def _summed(self, at: Ints, hands: int) -> tuple[Ints, Ints]:
        (first, *further), ends = self.round(at, hands) if hands else self._sat_out(at)
        return sum(further, first), ends

    def _sat_out(self, at: Ints) -> tuple[list[Ints], Ints]:
        return [np.zeros_like(at)], self.round(at, 0)[1]

    def round(self, at: Ints, hands: int) -> tuple[list[Ints], Ints]:
        """Play a round in each shoe. Return the gain at each of the player's seats, and where it ended."""
        rules = self._rules
        players = [*self._others, *[self._player] * hands]
        cards = [self._card(at + place) for place in range(2 * len(players) + 2)]
        upcard, hole = cards[len(players)], cards[-1]
        if not hole_index(rules):
            upcard, hole = hole, upcard
        has_hole = rules.naturals != "no_hole"
        at = at + (len(cards) if has_hole else len(cards) - 1)
        hiding = self.shoes.hiding.take(hole) if has_hole else np.zeros_like(hole)
        insured = self._insured(at, upcard, hiding)
        over = np.arange(0)
        if rules.naturals == "peek":
            over = np.flatnonzero(self._dealer.natural.take(upcard * WIDTH + hole))
        seats, live = [], np.zeros(len(at), dtype=bool)
        for player, first, second in zip(players, cards, cards[len(players) + 1 :], strict=False):
            dealt = player.dealt.take(first * WIDTH + second)
            # CHARLIE stands for any finished hand, since all lose alike to a natural.
            dealt[over] = np.where(dealt[over] == PLAYERS_NATURAL, PLAYERS_NATURAL, CHARLIE)
            endings, at = self._play_hands(player, dealt, at, upcard, hiding)
            splitting = np.flatnonzero(endings == SPLIT)
            splits = list(self._play_splits(player, splitting, first, at, upcard, hiding))
            live |= self._is_live.take(endings)
            for rounds, halves in splits:
                live[rounds] |= self._is_live.take(halves)
            seats.append(_Seat(endings, splits))
        if not has_hole:
            hole = self._card(at)
            at = at + 1
        totals = self._play_dealer(upcard * WIDTH + hole, at, live)
        return [self._gain(seat, totals, insured) for seat in seats[len(self._others) :]], at

    def _gain(self, seat: _Seat, totals: Ints, insured: Ints) -> Ints:
        gains: Ints = self._pays.take(seat.endings * ENDINGS + totals)
        for rounds, endings in seat.splits:
            gains[rounds] += self._pays.take(endings * ENDINGS + totals[rounds])
        if takes_first_bet_only(self._rules):
            escapes = (seat.endings == PLAYERS_NATURAL) | (seat.endings == SURRENDERED)
            gains -= TENTHS * ((totals == _DEALERS_NATURAL) & ~escapes)
        premium = int(TENTHS * insurance.SHARE_OF_BET)
        gains[insured] += premium * np.where(
            totals[insured] == _DEALERS_NATURAL, insurance.PAYS, -1
        )
        return gains

    def _insured(self, at: Ints, upcard: Ints, hiding: Ints) -> Ints:
        asked = np.flatnonzero(upcard == ACE) if self._rules.insurance else np.arange(0)
        trues = self.shoes.trues.take(
            (self.shoes.cells.take(at[asked]) >> VALUE_BITS) + hiding[asked]
        )
        return asked.compress(self._player.insures.take(trues))

    def _play_hands(
        self, player: PlayerTables, hands: Ints, at: Ints, upcard: Ints, hiding: Ints
    ) -> tuple[Ints, Ints]:
        """Play each hand until it ends or is split. Return the endings and the new positions."""
        cells = self.shoes.cells.take(at)
        trues = self.shoes.trues.take((cells >> VALUE_BITS) + hiding)
        rows = player.moves.take((hands * WIDTH + upcard) * len(self._counts) + trues)
        hands = player.after.take(rows + (cells & _CARD_MASK))
        at = at + (rows >= OPEN * WIDTH)
        if len(some := np.flatnonzero(hands >= OPEN)):
            hands[some], at[some] = self._play_hands(
                player, hands[some], at[some], upcard[some], hiding[some]
            )
        return hands, at

    def _play_splits(
        self, player: PlayerTables, rounds: Ints, pair: Ints, at: Ints, upcard: Ints, hiding: Ints
    ) -> Iterator[tuple[Ints, Ints]]:
        """Play the split hands, yield their rounds and endings, and advance `at` in place.

        They are played one at a time, since all start alike. One that splits again starts anew.
        """
        held = np.full(len(rounds), 2)
        waiting = np.full(len(rounds), 2)
        while len(rounds):
            started = player.split[pair[rounds], held]
            endings, at[rounds] = self._play_hands(
                player, started, at[rounds], upcard[rounds], hiding[rounds]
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


def sampled_gains(playbook: Playbook, seats: int, rounds: int) -> Floats:
    """Return a row for each of so many rounds, with the gain on a bet of 1 at each seat.

    It is always the same sample. Its shoes must be large enough for ten rounds.
    """
    simulator = Simulator(playbook, HI_LO)
    shoes = simulator.shoes
    at = shoes.load(shoes.shuffled(np.random.default_rng(0), rounds // _ROUNDS_FROM_A_SAMPLED_SHOE))
    gains = []
    for _ in range(_ROUNDS_FROM_A_SAMPLED_SHOE):
        by_seat, at = simulator.round(at, seats)
        gains.append(np.column_stack(by_seat))
    return np.concatenate(gains) / TENTHS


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

"""This module holds thousands of shoes side by side, with the count before each card ready."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from game.coach.counting.hand_tables import WIDTH
from game.coach.counting.systems import DECK_SIZE, System
from game.coach.decision import full_shoe
from game.coach.solver.dealer import VALUES, Ints
from game.engine.cards import TEN
from game.engine.rules import Rules

Cells = NDArray[np.int32]
Reshuffle = Callable[[Ints], Ints]
VALUE_BITS = 4
_PACKED_AT_ONCE = 200  # packing a few shoes at a time keeps the memory small


class Shoes:
    """These shoes are one array of cells, with a cell for each card.

    A cell's low bits hold the card's value, and its high bits an index into `trues` for the cards
    before it. That index is linear in the running count and the cards unseen, so a card that lies
    face down is allowed for by adding its `hiding`.
    """

    def __init__(self, rules: Rules, system: System) -> None:
        self.size = size = DECK_SIZE * rules.decks
        self.cut = max(1, -(-rules.penetration * size // 100))
        self.width = size + 1  # the last cell has the count of an empty shoe
        self._fresh = np.repeat(np.array(VALUES, dtype=np.uint32), full_shoe(rules))
        halves = np.zeros(WIDTH, dtype=np.int32)
        halves[1 : TEN + 1] = [round(2 * tag) for tag in system.tags]
        most = int(halves[self._fresh].clip(0).sum() + abs(halves).max())
        columns = size + 2
        running, unseen = np.ogrid[-most : most + 1, :columns]
        floored = running * DECK_SIZE // (2 * np.maximum(unseen, 1))
        if system.pivot:
            floored = np.broadcast_to(running // 2 + system.start(rules.decks), floored.shape)
        least, highest = system.counts[0], system.counts[-1]
        self.trues = (floored.clip(least, highest) - least).astype(np.int8).ravel()
        self.hiding = (1 - halves * columns).astype(np.intp)
        self._steps = (-self.hiding << VALUE_BITS).astype(np.int32)
        self._first = (most * columns + size) << VALUE_BITS
        self.cells: Cells = np.zeros(0, dtype=np.int32)

    def shuffled(self, random: np.random.Generator, shoes: int) -> NDArray[np.uint32]:
        """Return shuffled shoes as rows of card values.

        Sorting random keys is several times faster than swapping. A tie comes once in 5,000 shoes.
        """
        keys = (
            random.bit_generator.random_raw(shoes * self.size // 2)
            .view(np.uint32)
            .reshape(shoes, -1)
        )
        keys <<= VALUE_BITS
        keys |= self._fresh
        keys.sort(axis=1)
        keys &= WIDTH - 1
        return keys

    def load(self, values: NDArray[np.integer]) -> Ints:
        """Load rows of card values as the shoes, and return the position of each one's first card."""
        # Spare shoes at the end let a round that runs out be played to its end, and then again.
        cells = np.empty((len(values) + 2, self.width), dtype=np.int32)
        cells[-2:] = self._packed(values[:1])
        for at in range(0, len(values), _PACKED_AT_ONCE):
            some = values[at : at + _PACKED_AT_ONCE]
            cells[at : at + len(some)] = self._packed(some)
        self.cells = cells.ravel()
        return self.width * np.arange(len(values))

    def _packed(self, values: NDArray[np.integer]) -> Cells:
        cells = np.empty((len(values), self.width), dtype=np.int32)
        cells[:, 0] = self._first
        cells[:, 1:] = self._steps.take(values, mode="clip")
        np.cumsum(cells, axis=1, out=cells)
        np.add(cells[:, :-1], values, out=cells[:, :-1], casting="unsafe")
        cells[:, -1] += TEN
        return cells

    def refill(self, began: int, reshuffle: Reshuffle) -> int:
        """Refill a shoe that ran out in a round, and return the position to replay that round from.

        As at the table, the discards go in behind the round's own cards.
        """
        start = began - began % self.width
        shoe = self.cells[start : start + self.width]
        gone = began - start
        values = (shoe[:-1] % WIDTH).astype(np.int64)
        counts = shoe[gone:] - shoe[gone:] % WIDTH  # until it runs out, the old count holds
        shoe[:] = self._packed(np.concatenate([values[gone:], reshuffle(values[:gone])])[None])[0]
        shoe[: len(counts)] = counts + shoe[: len(counts)] % WIDTH
        return start

"""The worth of each action, found by playing every order of a tiny shoe through the real engine."""

from collections import Counter, defaultdict
from dataclasses import replace

from game.engine import apply, legal_actions
from game.engine.cards import Card
from game.engine.state import hole_index
from game.engine.view import view_of


class RanOut(Exception):
    pass


def shrunk(state, unseen):
    """The same decision with only these cards unseen, any hole card first."""
    shoe, place = state.shoe, hole_index(state.rules)
    table = list(shoe.cards[shoe.discarded : shoe.dealt])
    if state.rules.naturals == "no_hole":
        unseen = [None, *unseen]
    else:
        table[1 + 2 * place] = unseen[0]
    discards = tuple((Counter(shoe.cards) - Counter([*table, *unseen[1:]])).elements())
    cards = (*discards, *table, *unseen[1:])
    shoe = replace(shoe, cards=cards, discarded=len(discards), dealt=len(discards) + len(table))
    return replace(state, shoe=shoe, dealer=_with_hole(state, unseen[0]))


def _with_hole(state, card):
    return tuple(
        card if place == hole_index(state.rules) else held
        for place, held in enumerate(state.dealer)
    )


def brute_force(state, unseen):
    rules = state.rules
    pool = Counter(Card(f"{'T' if card.value == 10 else card.rank}S") for card in unseen)
    peeked = rules.naturals == "peek" and "insure" not in legal_actions(state)
    worlds = []
    for hole, count in pool.items():
        dealer = _with_hole(state, hole)
        if not (peeked and sorted(card.value for card in dealer) == [1, 10]):
            worlds.append((replace(state, dealer=dealer), pool - Counter([hole]), count))
    if rules.naturals == "no_hole":
        worlds = [(state, pool, 1)]
    weight = sum(world[2] for world in worlds)
    return {action: _worth(worlds, action) / weight for action in legal_actions(state)}


def _worth(worlds, action):
    worth, alike = 0, defaultdict(list)
    for world in worlds:
        for state, pool, weight in _outcomes(*world, action):
            if legal_actions(state):
                alike[view_of(state).hands, state.active].append((state, pool, weight))
            elif state.rules.betting:
                worth += weight * float(state.chips - state.buy_in) / state.bet
            else:
                worth += weight * (state.tally.player - state.tally.dealer)
    for group in alike.values():
        worth += max(_worth(group, choice) for choice in legal_actions(group[0][0]))
    return worth


def _outcomes(state, pool, weight, action, chosen=()):
    """Each card is chosen only once the engine has shown that it draws it."""
    shoe = replace(state.shoe, cards=(*chosen, *[Card("TS")] * 12), discarded=0, dealt=0)
    after = apply(replace(state, shoe=shoe), action)
    if after.shoe.dealt <= len(chosen):
        yield after, pool, weight
        return
    if not pool:
        raise RanOut
    for card, count in pool.items():
        yield from _outcomes(
            state, pool - Counter([card]), weight * count / pool.total(), action, (*chosen, card)
        )

"""This module applies a player's choices: the indices that they use, and their ramp."""

from game.coach.chart import Cell
from game.coach.counting.playbook import INSURANCE, Index, Playbook
from game.coach.counting.ramp import Ramp
from game.coach.counting.sheet import Sheet, Standard
from game.engine.cards import ACE
from game.engine.state import Action
from game.storage.counted import Plan
from game.storage.settings import Settings

# These are the hands of Don Schlesinger's Illustrious 18 and Fab 4, by total and upcards.
_FAMOUS: dict[tuple[str, Action], dict[int, tuple[int, ...]]] = {
    ("hard", Action.STAND): {16: (9, 10), 15: (10,), 13: (2, 3), 12: (2, 3, 4, 5, 6)},
    ("hard", Action.DOUBLE): {11: (ACE,), 10: (10, ACE), 9: (2, 7)},
    ("pair", Action.SPLIT): {10: (5, 6)},
    ("hard", Action.SURRENDER): {15: (9, 10, ACE), 14: (10,)},
}


def famous_ticks() -> dict[str, bool]:
    """Return the ticks that choose the Illustrious 18 and the Fab 4 from no indices."""
    plays = [(INSURANCE, Action.INSURE)]
    for (kind, move), hands in _FAMOUS.items():
        plays += [(Cell(kind, total, upcard), move) for total in hands for upcard in hands[total]]
    return {Index(cell, 0, move, Action.HIT).name: True for cell, move in plays}


def indices_with_use(plan: Plan, sheet: Sheet) -> list[tuple[Index, bool]]:
    """Return each of a table's indices with the player's own number, and whether they use it."""
    counts = sheet.system.counts
    found = []
    for place, index in enumerate(sheet.indices):
        threshold = plan.thresholds.get(index.name, index.threshold)
        own = index.moved_to(max(counts[1], min(threshold, counts[-1])))
        found.append((own, plan.ticks.get(index.name, place < plan.indices)))
    return found


def indices_of(plan: Plan, sheet: Sheet) -> list[Index]:
    return [index for index, is_used in indices_with_use(plan, sheet) if is_used]


def playbook_of(plan: Plan, sheet: Sheet) -> Playbook:
    return Playbook(sheet.rules, sheet.chart, indices_of(plan, sheet))


def share_of_the_gain(plan: Plan, sheet: Sheet) -> float:
    """Return what the player's indices earn, as a share of what all would at their best numbers."""
    whole = sum(index.worth for index in sheet.indices)
    return sum(index.worth for index in indices_of(plan, sheet)) / (whole or 1)


def standard_of(plan: Plan, sheet: Sheet) -> Standard:
    if plan.standard == "perfect":
        return Standard(sheet.system, None)
    book = playbook_of(plan, sheet) if plan.standard == "indices" else sheet.playbook(0)
    return Standard(sheet.system, book)


def ramp_of(settings: Settings, base: int) -> Ramp:
    """Return the player's ramp in units, for a table at which an unnamed ramp begins at `base`."""
    return Ramp(settings.ramp, base + settings.ramp_start, settings.ramp_hands)


def settings_for_ramp(ramp: Ramp, base: int) -> dict[str, object]:
    """Return the settings that store a ramp, which must not begin above `base`."""
    return {"ramp": ramp.bets, "ramp_start": ramp.first - base, "ramp_hands": ramp.hands}

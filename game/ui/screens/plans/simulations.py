"""This module grows the simulations that a screen shows, one batch at a time on a thread."""

from collections.abc import Sequence

from game.coach.counting.forecast import Results, rounds_in
from game.coach.counting.ramp import Ramp
from game.coach.counting.sheet import Sheet
from game.training.simulation import Simulation, hands_dealt
from game.training.strategy import playbook_of
from game.ui.services.container import Services


class Simulations:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._known: dict[object, Simulation] = {}
        self._is_working = False

    def of(self, sheet: Sheet, ramp: Ramp) -> Simulation:
        """Return the simulation of a ramp's hands at a table, with the player's strategy and company."""
        now = self._services.preferences.current
        hands = hands_dealt(ramp, now.players, sheet.system)
        key = (sheet.rules, repr(now.plan), now.players, hands)
        if key not in self._known:
            book, folder = playbook_of(now.plan, sheet), self._services.home.charts
            self._known[key] = Simulation(folder, book, sheet.system, now.players, hands)
        return self._known[key]

    def take(self, wanted: Sequence[Simulation], until: float) -> list[Results]:
        """Return each one's results so far, and grow the shortest whose progress is under `until`."""
        unfinished = [each for each in wanted if each.progress < until]
        if unfinished and not self._is_working:
            self._is_working = True
            shortest = min(unfinished, key=lambda each: rounds_in(each.results))
            self._services.jobs.submit("counting", shortest.grow, self._grown)
        return [each.results for each in wanted]

    def _grown(self, nothing: None) -> None:
        self._is_working = False

"""This module has what a free game, a match, a tournament and the lesson share."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from game.engine.moves import Event
from game.engine.state import Action, Phase, total
from game.engine.verbs import verb
from game.engine.view import View
from game.language import tr
from game.ui.graphics.canvas import Canvas, Page
from game.ui.graphics.easing import part
from game.ui.screens.base import Navigator, Screen
from game.ui.services.container import Services
from game.ui.table.controls import console_layout
from game.ui.table.controls.console import Meter, draw_cover, draw_seam
from game.ui.table.controls.move_buttons import covered, move_buttons, out_of_play
from game.ui.table.controls.move_values import MoveValue
from game.ui.table.round import narration
from game.ui.table.round.sounds import sounds_of
from game.ui.table.scene import TableScene
from game.ui.table.scenery.backdrop import draw_backdrop
from game.ui.table.timeline import Moment, Timeline
from game.ui.table.warm_up import first_needed
from game.ui.toolkit.widgets import Button
from game.ui.wording import play_text, seat_speech, speech

_ACTION_OF_KEY = {key: action for action, key in play_text.ACTION_KEYS.items()}
_GAME_KEYS = ("enter", "space", "l", *_ACTION_OF_KEY)
_SWITCH_KEYS = ("m", "c", "o", "f11")  # they leave the motion alone
_COVER_STEPS = 6
_WIDE_ENOUGH_FOR_AN_ORNAMENT = 100


def _is_players_part(view: View) -> bool:
    """Return whether the deal is done and the dealer has yet to play, unless it gave a blackjack."""
    if not (view.is_dealt and view.players_turn and view.own_hands):
        return False
    lone = view.lone_hand
    return not (lone and len(lone.cards) == 2 and total(view.rules, lone.cards).points == 21)


def _is_in_play(view: View) -> bool:
    return any(hand.cards for hand in view.own_hands) and not view.is_being_settled


class Command(NamedTuple):
    name: str
    label: str
    icon: str
    key: str
    press: Callable[[], object]


class PlayScreen(Screen):
    """This is the base of every screen on which hands are played, with cards in motion."""

    def __init__(self, services: Services, go: Navigator, view: View) -> None:
        super().__init__(services, go)
        self.timeline = Timeline(view)
        self._prepared: tuple[object, int] = (None, 0)  # a look, and how many drawings are cached

    @cached_property
    def _first_needed(self) -> list[Callable[[Canvas], object]]:
        def darkened(canvas: Canvas) -> None:
            scene = self._scene(canvas)
            draw_backdrop(canvas, scene.felt, darkness=1, rival=scene.rival)

        return [*first_needed(self._dealer), darkened]

    @property
    def felt(self) -> str:
        raise NotImplementedError

    @property
    def _dealer(self) -> str:
        raise NotImplementedError

    def _scene(self, canvas: Canvas) -> TableScene:
        """Return the description of the table as it is now to be drawn."""
        raise NotImplementedError

    @property
    def _moment(self) -> Moment:
        return self.timeline.moment(self.stack.now)

    def _play(self, move: Action) -> None:
        raise NotImplementedError

    def _why_not(self, action: Action) -> str:
        raise NotImplementedError

    def commands(self) -> list[Command]:
        """Return what this table adds to the menu. Their keys also work with the menu closed."""
        return []

    def _move_buttons(
        self, page: Page, best: Action | None, values: Mapping[Action, MoveValue] | None = None
    ) -> list[Button]:
        rules, is_waiting = self._view.rules, not self._ready
        moves = move_buttons(page, rules, self._play, self._why_not, best, values, is_waiting)
        if not self._moves_are_out:
            moves = list(map(out_of_play, moves))
        return moves if self._moves_in_sight else list(map(covered, moves))

    def _draw_cover_on_moves(
        self, canvas: Canvas, results: tuple[int, ...] | None = None, meters: tuple[Meter, ...] = ()
    ) -> None:
        box = console_layout.console_places(canvas.page).all_moves
        draw_cover(canvas, tuple(box), 1 - self._moves_in_sight, results, meters)
        draw_seam(canvas, box.left - 9, box)
        unused = console_layout.unused_by(canvas.page, self._view.rules)
        if self._moves_in_sight == 1 and unused.w > _WIDE_ENOUGH_FOR_AN_ORNAMENT:
            draw_cover(canvas, tuple(unused), 1)

    @property
    def _view(self) -> View:
        return self.timeline.final

    @property
    def _ready(self) -> bool:
        return self.timeline.ready(self.stack.now)

    @property
    def _asks_for_insurance(self) -> bool:
        return self._ready and self._view.phase is Phase.INSURANCE

    @property
    def _round_is_over(self) -> bool:
        """Whether the round is over, as far as the player has been shown."""
        shown = self._moment.after
        return shown.phase is Phase.BETWEEN_ROUNDS or shown.is_being_settled

    @property
    def _moves_are_out(self) -> bool:
        """Whether the moves' buttons are raised, which they are for the player's part of a round."""
        moment = self._moment
        return _is_players_part(moment.after) and not moment.before.lone_hand_is_bust

    @property
    def _moves_in_sight(self) -> float:
        """How far the moves' buttons are uncovered, from 0 to 1. They go as a payout begins."""
        moment = self._moment
        was, comes = _is_in_play(moment.before), _is_in_play(moment.after)
        passed = part(moment.progress, *((0, 0.2) if moment.event is Event.SETTLE else (0.2, 0.8)))
        return was + (comes - was) * round(_COVER_STEPS * passed) / _COVER_STEPS

    @property
    def moving(self) -> bool:
        return self.timeline.moving(self.stack.now)

    def update(self) -> None:
        for shown in self.timeline.begun(self.stack.now):
            self.services.audio.play(*sounds_of(shown))

    def view_on_show(self) -> View:
        return self._moment.before

    def announcements(self) -> list[str]:
        return narration.announcements(self.timeline, self.stack.now, self._names, self._has_totals)

    @property
    def _names(self) -> Sequence[str]:
        """Each player's name, for speech."""
        return (tr("You"),)

    @property
    def _has_totals(self) -> bool:
        return True

    def _open_moves(self) -> list[str]:
        """Return the moves beyond hit and stand that are open, for speech."""
        keys = play_text.ACTION_KEYS
        moves = [
            tr("{move}, key {key}", move=verb(move), key=keys[move].upper())
            for move in Action
            if move in self._view.legal and move not in console_layout.MAIN_MOVES
        ]
        return [tr("You may {moves}", moves="; ".join(moves))] if moves and self._ready else []

    def introduction(self) -> list[str]:
        view = self.view_on_show()
        others = seat_speech.others(view, self._names)
        return [speech.hand(view), speech.dealer(view), *others] if view.dealer else []

    @property
    def due(self) -> float | None:
        """The next turn is due at once while there are pictures left to cache."""
        return self.stack.now if self._prepared[1] < len(self._first_needed) else None

    def prepare(self, canvas: Canvas) -> None:
        look = (canvas.size, canvas.inks)
        done = self._prepared[1] if self._prepared[0] == look else 0
        if done < len(self._first_needed):
            canvas.fill_caches(partial(self._first_needed[done], canvas))
            self._prepared = (look, done + 1)

    def covered(self) -> None:
        self._finish_motion()

    def clicked_nothing(self) -> None:
        self._finish_motion()

    def pressed_dimmed(self, button: Button) -> bool:
        was_ready = self._ready
        self._finish_motion()
        return not was_ready

    def key(self, name: str) -> bool:
        """Take a key, which only finishes the motion while cards move."""
        was_ready = self._ready
        if name not in _SWITCH_KEYS:
            self._finish_motion()
        if name in _GAME_KEYS and not was_ready:
            return True
        if name in _ACTION_OF_KEY:
            self._play(_ACTION_OF_KEY[name])
        elif name == "b" and self.services.active.current:
            self.services.active.take_a_break()
        elif command := next((each for each in self.commands() if each.key == name), None):
            command.press()
        else:
            return False
        return True

    def _finish_motion(self) -> None:
        self.timeline.finish(self.stack.now)

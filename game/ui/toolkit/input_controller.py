"""This module turns clicks and keys into presses of the top scene's buttons."""

from collections.abc import Callable
from math import dist, inf

import pygame
from pygame import Event

from game.ui.graphics.canvas import Point
from game.ui.toolkit import focus, pad
from game.ui.toolkit.stack import Stack
from game.ui.toolkit.widgets import Button

_NAMED_KEYS = {
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_SPACE: "space",
    pygame.K_ESCAPE: "escape",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_TAB: "tab",
    pygame.K_LEFT: "left",
    pygame.K_RIGHT: "right",
    pygame.K_UP: "up",
    pygame.K_DOWN: "down",
    pygame.K_HOME: "home",
    pygame.K_END: "end",
    pygame.K_PAGEUP: "page up",
    pygame.K_PAGEDOWN: "page down",
    **{getattr(pygame, f"K_F{number}"): f"f{number}" for number in range(1, 13)},
}
_SHORTCUTS = {"v": "paste", "a": "select all"}
_FOCUS_STEPS = {"tab": 1, "back-tab": -1}
_SHOULDERS = {"LB": -1, "RB": 1}
_AFTER_A_MOVE = 700  # milliseconds, in which one more press must not deal or open the menu
_SHORTCUT_MODIFIERS = pygame.KMOD_CTRL | pygame.KMOD_LALT | pygame.KMOD_GUI
_FIRST_NON_LATIN, _LAST_CHARACTER = 0x250, 0x10FFFF
_DOUBLE_CLICK = 250  # milliseconds, on the same button
_DOUBLE_CLICK_ON_NEW_BUTTON = 500
_SAME_PLACE = 8


def key_name(event: Event) -> str:
    """Return a key's name. A letter goes by what it types, or by position if the layout is not Latin."""
    key = event.key
    position = getattr(event, "scancode", 0)
    modifiers = getattr(event, "mod", 0)
    if modifiers & pygame.KMOD_LALT and _NAMED_KEYS.get(key) == "enter":
        return "f11"  # full screen, as Windows has it; on macOS, SDL's own menu takes Ctrl+Cmd+F
    if modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI):
        return _SHORTCUTS.get(_letter(key, position), "")
    if modifiers & _SHORTCUT_MODIFIERS:
        return ""
    if key == pygame.K_TAB and modifiers & pygame.KMOD_SHIFT:
        return "back-tab"
    if key in _NAMED_KEYS:
        return _NAMED_KEYS[key]
    return _letter(key, position)


def _letter(key: int, position: int) -> str:
    if 0 < key < 128 and chr(key).isalnum():
        return chr(key).lower()
    non_latin = not key or _FIRST_NON_LATIN <= key <= _LAST_CHARACTER
    if non_latin and pygame.KSCAN_A <= position <= pygame.KSCAN_Z:
        return chr(ord("a") + position - pygame.KSCAN_A)
    for first in (pygame.KSCAN_1, pygame.KSCAN_KP_1):
        if first <= position < first + 9:
            return str(position - first + 1)
    return ""


class Controller:
    """The controller passes input to the top scene.

    `other_key` gets the keys that the scene does not use, and returns whether it used them.
    """

    def __init__(self, stack: Stack, other_key: Callable[[str], bool]) -> None:
        self._stack = stack
        self._other_key = other_key
        self._last_click: tuple[float, Point, tuple[object, str]] | None = None
        self._command_text = ""
        self._pad_moved_at = -inf

    def handle(self, event: Event) -> bool:
        """Act on an event, and return whether the frame may have changed."""
        match event.type:
            case pygame.MOUSEMOTION:
                return self._move(event)
            case pygame.WINDOWLEAVE:
                self._stack.pointer = None
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press(event)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                self._release(event)
            case pygame.MOUSEWHEEL if event.y:
                self._stack.top.scrolled(1 if event.y < 0 else -1)
            case pygame.KEYDOWN:
                self._stack.uses_the_keyboard, self._stack.uses_the_pad = True, False
                used = self._key(key_name(event))
                # A key that gave a command must not also type, perhaps into the screen it opened.
                self._command_text = getattr(event, "unicode", "") if used else ""
            case pygame.CONTROLLERBUTTONDOWN if event.button in pad.NAMES:
                self._stack.uses_the_keyboard = self._stack.uses_the_pad = True
                self._pad(pad.NAMES[event.button])
            case pygame.TEXTINPUT if (
                event.text != self._command_text and self._stack.top.wants_text
            ):
                self._stack.top.typed(event.text)
            case _:
                return False
        return True

    def _buttons(self) -> list[Button]:
        return self._stack.top.buttons(self._stack.page)

    def _activate(self, button: Button) -> None:
        if not button.why_not:
            button.press()
        elif not self._stack.top.pressed_dimmed(button):
            self._stack.say(button.why_not)

    def _point_at(self, event: Event) -> Point:
        scale = self._stack.page.scale
        self._stack.pointer = (event.pos[0] / scale, event.pos[1] / scale)
        return self._stack.pointer

    def _move(self, event: Event) -> bool:
        stack = self._stack
        buttons = self._buttons()
        was = (stack.under_pointer(buttons), stack.asked_about)
        x, _ = self._point_at(event)
        for button in buttons:
            if button.slide and button.name == stack.pressed:
                button.slide(min(1, max(0, (x - button.box.left) / button.box.w)))
                return True
        over = stack.under_pointer(buttons)
        stack.asked_about = (over.name, over.why_not) if over else ("", "")
        return (over, stack.asked_about) != was

    def _press(self, event: Event) -> None:
        self._stack.clear_focus()
        self._stack.uses_the_keyboard = self._stack.uses_the_pad = False
        at = self._point_at(event)
        button = self._stack.under_pointer(self._buttons())
        target = (self._stack.top, button.name if button else "")
        if self._last_click and dist(at, self._last_click[1]) <= _SAME_PLACE:
            since = self._stack.now - self._last_click[0]
            same = target == self._last_click[2]
            is_deliberate = same and button and (button.repeats or button.style == "token")
            if not is_deliberate and since < (
                _DOUBLE_CLICK if same else _DOUBLE_CLICK_ON_NEW_BUTTON
            ):
                return
        self._last_click = (self._stack.now, at, target)
        if button and not button.why_not:
            self._stack.pressed = button.name
            if button.slide:
                self._move(event)
        elif button:
            # A dimmed button answers at once: by the release it might have come alive.
            self._activate(button)
        else:
            self._stack.top.clicked_nothing()

    def _release(self, event: Event) -> None:
        self._point_at(event)
        button = self._stack.under_pointer(self._buttons())
        pressed = self._stack.pressed
        self._stack.pressed = ""
        if button and button.name == pressed:
            self._activate(button)

    def _pad(self, sign: str) -> None:
        stack, buttons = self._stack, self._buttons()
        focused = next((button for button in buttons if button.name == stack.focus), None)
        own = pad.by_face_button(buttons)
        if sign in focus.DIRECTIONS:
            self._steer(buttons, focused, sign)
        elif sign in _SHOULDERS:
            stack.focus = ""
            stack.top.shouldered(_SHOULDERS[sign])
        elif sign == "A" and focused:
            self._activate(focused)
            if own:  # or else the next press would repeat this, and not hit
                stack.focus, self._pad_moved_at = "", stack.now
        elif sign in own:
            stack.focus, self._pad_moved_at = "", stack.now
            self._activate(own[sign])
        elif sign == "Start" or stack.now - self._pad_moved_at >= _AFTER_A_MOVE:
            self._key(pad.keys_of(buttons).get(sign, ""))

    def _steer(self, buttons: list[Button], focused: Button | None, direction: str) -> None:
        """Move the focus in a direction, or else the slider that has it."""
        stack = self._stack
        if focused and focused.slide and direction in ("left", "right"):
            focused.press()  # this chooses its row, which the arrow then changes
            stack.focus = ""
            stack.top.key(direction)
            stack.focus = focused.name
        else:
            stack.focus = focus.nearest(focus.controls(buttons), stack.focus, direction)

    def _key(self, name: str) -> bool:
        scene = self._stack.top
        if name not in ("enter", "space", *_FOCUS_STEPS, *focus.DIRECTIONS):
            self._stack.focus = ""
        if scene.takes_every_letter and (len(name) <= 1 or name == "space"):
            return False
        if scene.key(name):
            return True
        buttons = self._buttons()
        focused = [
            button
            for button in buttons
            if button.name == self._stack.focus and name in ("enter", "space")
        ]
        if chosen := focused or [button for button in buttons if name in button.keys]:
            self._activate(chosen[0])
            return True
        if name in focus.DIRECTIONS:
            self._stack.focus = focus.nearest(focus.controls(buttons), self._stack.focus, name)
            return True
        if name in _FOCUS_STEPS:
            stops = [button.name for button in buttons if button.tab_stop]
            step = _FOCUS_STEPS[name]
            place = (
                stops.index(self._stack.focus) + step
                if self._stack.focus in stops
                else min(step, 0)
            )
            self._stack.focus = stops[place % len(stops)]
            return True
        return self._other_key(name)

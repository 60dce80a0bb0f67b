"""This module says what each button of a gamepad does on a scene."""

from collections.abc import Sequence

import pygame

from game.ui.toolkit.widgets import Button

NAMES = {
    pygame.CONTROLLER_BUTTON_A: "A",
    pygame.CONTROLLER_BUTTON_B: "B",
    pygame.CONTROLLER_BUTTON_X: "X",
    pygame.CONTROLLER_BUTTON_Y: "Y",
    pygame.CONTROLLER_BUTTON_START: "Start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "LB",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "RB",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
_FACE_BUTTONS = {
    "hit": "A",
    "stand": "B",
    "double": "X",
    "split": "Y",
    "insure": "X",
    "decline": "B",
}
_OTHERWISE = {"A": "enter", "B": "escape", "Start": "escape"}


def by_face_button(buttons: Sequence[Button]) -> dict[str, Button]:
    """Return the scene's buttons that have a face button of their own. A live one comes first."""
    owning = (button for button in buttons if button.name in _FACE_BUTTONS and button.keys)
    return {
        _FACE_BUTTONS[each.name]: each for each in sorted(owning, key=lambda each: not each.why_not)
    }


def keys_of(buttons: Sequence[Button]) -> dict[str, str]:
    """Return the key that each of the pad's buttons stands for."""
    return _OTHERWISE | {sign: button.keys[0] for sign, button in by_face_button(buttons).items()}


def signs(buttons: Sequence[Button]) -> tuple[tuple[str, str], ...]:
    """Return each key that the pad stands for, with the sign to show in its place."""
    return tuple({key: sign for sign, key in reversed(keys_of(buttons).items())}.items())

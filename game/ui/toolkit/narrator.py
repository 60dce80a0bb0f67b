"""This module puts the top scene into words: all of it when it opens, and then only what changes."""

from game.language import tr, trc
from game.ui.graphics.canvas import Written
from game.ui.toolkit.scene import Scene
from game.ui.toolkit.stack import Stack
from game.ui.toolkit.widgets import Button

_FEW_BUTTONS = 6  # no more than these are listed unasked


def _heard(words: list[Written], asked: bool = False) -> list[str]:
    return [each.heard for each in words if each.heard and (asked or not each.on_request)]


def _key_in_words(key: str) -> str:
    names = {
        "enter": trc("key", "Enter"),
        "escape": trc("key", "Escape"),
        "space": trc("key", "Space"),
        "backspace": trc("key", "Backspace"),
        "delete": trc("key", "Delete"),
        "left": trc("key", "Left"),
        "right": trc("key", "Right"),
        "up": trc("key", "Up"),
        "down": trc("key", "Down"),
        "home": trc("key", "Home"),
        "end": trc("key", "End"),
        "page up": trc("key", "Page Up"),
        "page down": trc("key", "Page Down"),
    }
    return tr("key {key}", key=names.get(key, key.title()))


class Narrator:
    """The narrator reads the last frame, so it knows nothing that the player could not see."""

    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self.forget()

    def forget(self) -> None:
        self._scene: Scene | None = None
        self._lines: list[str] = []
        self._focus = ""

    def news(self) -> list[str]:
        scene = self._stack.top
        words = self._stack.words
        happened = scene.announcements()
        focus = self._focused()
        lines = [*scene.spoken(_heard(words.body)), *_heard(words.message)]
        if scene is not self._scene:
            happened = []
            new = [*lines, *scene.introduction(), *self._controls(in_full=False)]
        else:
            new = [line for line in lines if line not in self._lines]
            if focus != self._focus:
                new.insert(0, focus)
        self._scene = scene
        self._lines = lines
        self._focus = focus
        return [line for line in (*happened, *new) if line]

    def everything(self) -> list[str]:
        words = self._stack.words
        body = self._stack.top.spoken(_heard(words.body, asked=True))
        return [
            *body,
            *self._stack.top.introduction(),
            *_heard(words.message),
            *self._controls(in_full=True),
        ]

    def _buttons(self) -> list[Button]:
        return self._stack.top.buttons(self._stack.page)

    def _focused(self) -> str:
        return next(
            (self.describe(each) for each in self._buttons() if each.name == self._stack.focus), ""
        )

    def _controls(self, in_full: bool) -> list[str]:
        live = [button for button in self._buttons() if button.tab_stop and not button.why_not]
        if in_full or len(live) <= _FEW_BUTTONS:
            return list(map(self.describe, live))
        main = [self.describe(button) for button in live if "enter" in button.keys or button.lit]
        return [*main, tr("Tab goes through the controls")]

    def describe(self, button: Button) -> str:
        """Return a button's name, state and key. One with no label is named by the words on it."""
        words = self._stack.words
        key = button.keys[0] if button.keys else ""
        on_it = [
            each
            for each in (*words.on_buttons, *words.body)
            if button.box.collidepoint(each.box.center)
        ]
        name = button.label or ", ".join(_heard(on_it, asked=True))
        chosen = button.style == "chosen" and "escape" not in button.keys
        state = trc("button", "chosen") if chosen else ""
        if button.why_not:
            state = trc("button", "unavailable")
        return ", ".join(filter(None, (name.rstrip("."), state, key and _key_in_words(key))))

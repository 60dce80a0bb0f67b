"""One module for each screen."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.shell import Shell


def open_scene(shell: "Shell", name: str) -> None:
    """Open a screen that needs only the shell. Its module loads now, which keeps the launch fast."""
    from game.ui.screens import drill, editor, help, menu, settings
    from game.ui.screens.record import screen

    scenes = {
        "drill": drill.DrillScene,
        "editor": editor.Editor,
        "help": help.Help,
        "menu": menu.Menu,
        "record": screen.RecordScene,
        "settings": settings.SettingsScene,
    }
    shell.push(scenes[name](shell))

#!/usr/bin/env python3
"""This script remakes one kind of asset. docs/development.md says what each kind needs."""

import argparse
from importlib import import_module

# Each module has a `make` function. Only the chosen one is imported, since some need Blender.
MAKERS = {
    "art": ("assets.svg.catalogue", "every SVG sprite"),
    "font": ("assets.svg.font", "the Marquee typeface"),
    "curtain": ("assets.curtain", "the curtain at the sides of a wide window"),
    "sounds": ("assets.sound.catalogue", "every sound"),
    "charts": ("assets.charts", "the charts of the built-in tables"),
    "props": ("assets.blender.renders.props", "the shoe and the two trays (Blender)"),
    "dealers": ("assets.blender.renders.dealers", "the dealers (Blender)"),
    "lobby": ("assets.blender.renders.lobby", "the lobby (Blender)"),
    "table": ("assets.blender.renders.table", "everything around the felt (Blender)"),
    "lounge": ("assets.blender.renders.lounge", "the room at the end of a match (Blender)"),
    "cashier": ("assets.blender.renders.cashier", "the cashier's counter (Blender)"),
    "medals": ("assets.blender.renders.medals", "the large medals (Blender)"),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    kinds = parser.add_subparsers(dest="kind", required=True)
    commands = {kind: kinds.add_parser(kind, help=what) for kind, (_, what) in MAKERS.items()}
    commands["props"].add_argument("names", nargs="*", help="shoe, holder or tray; all by default")
    commands["dealers"].add_argument("felts", nargs="*", help="red, blue or green; all by default")
    for kind in ("lobby", "table", "cashier"):
        commands[kind].add_argument("--draft", action="store_true", help="render small and quickly")
    options = vars(parser.parse_args())
    module, _ = MAKERS[options.pop("kind")]
    import_module(module).make(**options)


if __name__ == "__main__":
    main()

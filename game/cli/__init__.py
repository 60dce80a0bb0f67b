"""This package reads the command line and runs the command that it names."""

import gc
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    gc.disable()  # collections among the imports would add a twentieth to the launch
    try:
        from game.cli.run import run
    finally:
        gc.enable()
    return run(argv)

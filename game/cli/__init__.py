"""The command line."""

from game.cli.run import main

__all__ = ["main"]

"""This module runs the game for `python -m game`."""

from game.cli import main

raise SystemExit(main())

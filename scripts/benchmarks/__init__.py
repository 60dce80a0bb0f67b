"""The parts of scripts/benchmark.py. Each `measure` yields rows of what, result and target."""

Row = tuple[str, str, str]

"""These modules are the parts of scripts/benchmark.py. Each yields rows of name, result and target."""

Row = tuple[str, str, str]

#!/usr/bin/env python3
"""This script runs ruff, mypy, import-linter and pytest. Its arguments go to pytest."""

import subprocess
import sys

import bootstrap

CHECKS = (
    ("-m", "ruff", "check"),
    ("-m", "ruff", "format", "--check"),
    ("-m", "mypy"),
    ("-c", "from importlinter.cli import lint_imports_command; lint_imports_command()"),
    ("-m", "pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *sys.argv[1:]),
)

if __name__ == "__main__":
    bootstrap.ensure("dev")
    statuses = [
        subprocess.call([str(bootstrap.PYTHON), *check], cwd=bootstrap.ROOT) for check in CHECKS
    ]
    raise SystemExit(any(statuses))

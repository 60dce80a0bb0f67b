#!/usr/bin/env python3
"""This script measures the game against its speed targets, on Linux, and prints a Markdown table."""

import argparse
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import bootstrap

PARTS = ("launch", "frames", "seats", "response", "coach", "counting", "history", "memory")


def run(part: str) -> None:
    os.environ.update(
        OPENBLAS_NUM_THREADS="1", PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_AUDIODRIVER="dummy"
    )
    from benchmarks import coach, counting, drawing, history, window

    measure = {
        "launch": window.measure_launch,
        "frames": drawing.measure_frames,
        "seats": drawing.measure_a_full_table,
        "response": window.measure_response,
        "coach": coach.measure,
        "counting": counting.measure,
        "history": history.measure,
        "memory": drawing.measure_memory,
    }[part]
    with tempfile.TemporaryDirectory() as scratch:
        for row in measure(Path(scratch)):
            print("|", " | ".join(row), "|", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="run this part alone")
    part = parser.parse_args().part
    bootstrap.enter(__file__, "")
    from release.virtual_screen import require

    require()
    if part:
        run(part)
        return
    print("| What | Measured | Target |\n|---|---|---|", flush=True)
    for part in PARTS:  # a process each, so that none inherits another's caches or memory
        subprocess.run([sys.executable, __file__, part], check=True)


if __name__ == "__main__":
    main()

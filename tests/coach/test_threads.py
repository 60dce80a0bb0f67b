import os
import subprocess
import sys

from tests.helpers import ROOT


def run_python(code, **environment):
    command = [sys.executable, "-c", code]
    return subprocess.run(
        command, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True
    )


def test_the_coach_uses_one_blas_thread_and_leaves_the_callers_number():
    code = """
import numpy, threadpoolctl
from game.coach import evaluate, house_edge
from game.coach.solver import dealer
from game.engine import TABLES
threads = lambda: max((pool["num_threads"] for pool in threadpoolctl.threadpool_info()), default=1)
before, seen, real = threads(), set(), dealer.Dealer.totals
dealer.Dealer.totals = lambda *arguments: seen.add(threads()) or real(*arguments)
house_edge(TABLES["classic"]), evaluate(TABLES["casino"], "2 2", "2")
print(seen, threads() == before)
"""
    assert run_python(code, OPENBLAS_NUM_THREADS="2").stdout == "{1} True\n"

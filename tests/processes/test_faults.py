"""The short form of the fault run: each kind of fault once."""

import subprocess
import sys

import pytest

from benchmarks.live.faults.checks import accounts_for
from benchmarks.live.faults.observations import SentMove
from benchmarks.live.table_parser import FormMove
from tests.support.servers import ROOT


@pytest.mark.parametrize(("kind", "faults", "more"), [("services", 8, ["--steady-clock"]), ("embedded", 2, [])])
def test_nothing_is_lost(tmp_path, kind, faults, more):
    options = f"--site {kind} --faults {faults} --tables 4 --longest 3 --untimed --keep {tmp_path}/site".split()
    command = [sys.executable, "-m", "benchmarks.live", "faults", *options, *more]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    if "is not installed" in result.stderr:
        pytest.skip(result.stderr.splitlines()[-1])
    assert (result.returncode, f"{faults} faults" in result.stdout) == (0, True), result.stdout + result.stderr


@pytest.mark.parametrize(
    ("stored", "is_right"),
    [("draw take", True), ("draw draw take", True), ("draw", False), ("draw take take", False), ("take draw", False)],
)
def test_the_run_would_notice_a_move_lost_or_played_twice(stored, is_right):
    sent = [
        SentMove(FormMove("draw"), True, None),
        SentMove(FormMove("draw"), False, None),
        SentMove(FormMove("take"), True, None),
    ]
    assert accounts_for(sent, stored.split()) == is_right

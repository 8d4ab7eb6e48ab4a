"""Runs `buraco` as its users do, in a process of its own."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[3]
COMMAND = [sys.executable, "-m", "buraco_site"]


def environment(**extra):
    return os.environ | {"PYTHONPATH": str(ROOT), "PYTHONIOENCODING": "utf-8"} | extra


def buraco(*words, stdin=b"", cwd=ROOT, **variables):
    done = subprocess.run(
        [*COMMAND, *map(str, words)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        cwd=cwd,
        env=environment(**variables),
        timeout=120,
        check=False,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr, done.stderr
    return done


def external(code):
    """An arena player that runs some Python."""
    return "exec:" + shlex.join([sys.executable, "-c", code])


def answering(expression, before="", after=""):
    """An arena player that prints an expression of `question`."""
    loop = f"for question in map(json.loads, sys.stdin): print({expression}, flush=True)"
    return external(f"import json, sys\n{before}\n{loop}\n{after}")


# The first legal move draws, and melds whatever it can.
EAGER = answering("question['legal'][0]")
IDLE = answering("question['legal'][0 if question['phase'] == 'draw' else -1]")

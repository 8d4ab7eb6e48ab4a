"""No command, and no process that one starts, imports from the current folder."""

import os
import subprocess
import sys

import pytest

from tests.support.servers import PATIENCE, ROOT, Site

# Twisted tries to import the first, and every child of multiprocessing the second.
STRAYS = ("h2", "pickle", "argparse")


@pytest.fixture
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("strays")
    for name in STRAYS:
        (folder / f"{name}.py").write_text(f"raise SystemExit('The stray {name}.py was imported')")
    return folder


def test_a_command_of_the_site_ignores_it(data_dir, folder):
    done = Site(data_dir, cwd=folder, env={"PYTHONPATH": str(ROOT)}).run("audit")
    assert (done.returncode, done.stderr) == (0, "")


def test_the_arenas_children_ignore_it(folder):
    command = [sys.executable, "-m", "buraco_site", "arena", "easy", "easy", "--deals", "4", "--jobs", "2"]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True, timeout=PATIENCE, check=False)
    assert (done.returncode, b"stray" in done.stderr) == (0, False)

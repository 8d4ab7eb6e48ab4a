"""Fail unless requirements.txt is what pyproject.toml resolves to, keeping the versions that it already pins."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

COMMAND = "uv pip compile --universal --python-version 3.11 --no-header --no-annotate --quiet pyproject.toml -o"

with tempfile.TemporaryDirectory() as folder:
    fresh = Path(shutil.copy("requirements.txt", folder))
    subprocess.run([*COMMAND.split(), str(fresh)], check=True)
    if fresh.read_text() != Path("requirements.txt").read_text():
        sys.exit(f"requirements.txt does not agree with pyproject.toml. Run: {COMMAND} requirements.txt")
print("requirements.txt agrees with pyproject.toml.")

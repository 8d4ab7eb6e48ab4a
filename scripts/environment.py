"""Make .venv and install the project in it, unless that is already done. Needs only Python.

Usage: python3 scripts/environment.py [EXTRA...]
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def main(extras: list[str]) -> None:
    # The location counts too: an environment stops working when its folder is moved.
    inputs = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "requirements.txt")]
    fingerprint = hashlib.sha256(b"".join([bytes(ROOT), *inputs])).hexdigest()
    stamps = [VENV / f"installed-{part}" for part in ("site", *extras)]
    if PYTHON.exists() and all(stamp.exists() and stamp.read_text() == fingerprint for stamp in stamps):
        return

    print("Installing Buraco into .venv. The first time takes a minute or two.", file=sys.stderr)
    try:
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    except (subprocess.CalledProcessError, SystemExit):
        sys.exit("Python could not make an environment. On Debian and Ubuntu, install the python3-venv package.")
    project = f".[{','.join(extras)}]" if extras else "."
    install = [
        str(PYTHON),
        "-m",
        "pip",
        "install",
        "--quiet",
        "--requirement",
        "requirements.txt",
        "--editable",
        project,
    ]
    # Where autobahn has no wheel, this builds it without its optional C, and so without a compiler.
    environment = {"AUTOBAHN_USE_NVX": "0", **os.environ}
    if subprocess.run(install, cwd=ROOT, env=environment, check=False).returncode:  # noqa: S603
        sys.exit(
            "The installation failed, for the reason above. It is safe to run this again. "
            "docs/deploying.md lists the computers and the versions of Python that need no compiler."
        )
    if os.name == "nt":
        _point_to_the_clone()
    for stamp in stamps:
        stamp.write_text(fingerprint)


def _point_to_the_clone() -> None:
    """Name the clone by a relative path. On Windows, Python 3.11 misreads one with an accent, as in C:/Users/João."""
    for pointer in VENV.glob("Lib/site-packages/*buraco.pth"):
        pointer.write_text(os.path.relpath(ROOT, pointer.parent))


if __name__ == "__main__":
    main(sys.argv[1:])

"""Fail unless requirements.txt installs with no compiler on each platform that docs/deploying.md names."""

import os
import subprocess
import sys

PYTHONS = ["3.11", "3.12", "3.13", "3.14"]
PLATFORMS = {
    "x86_64-manylinux_2_28": PYTHONS,
    "aarch64-manylinux_2_28": PYTHONS,
    "x86_64-pc-windows-msvc": PYTHONS,
    "aarch64-apple-darwin": PYTHONS,
    "x86_64-apple-darwin": ["3.11", "3.12", "3.13"],
}
OLDEST_MACOS = "13.0"
# http-ece publishes no wheel, but is plain Python.
COMMAND = "uv pip compile --quiet --no-deps --only-binary :all: --no-binary http-ece requirements.txt"


def resolves(*options: str) -> bool:
    command = [*COMMAND.split(), "--python", sys.executable, *options]
    environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": OLDEST_MACOS}
    return subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=False).returncode == 0


# This alone asks the index. The others read its answers from uv's cache.
if not resolves("--universal", "--python-version", PYTHONS[0]):
    sys.exit("requirements.txt cannot be resolved, for the reason above.")
for platform, pythons in PLATFORMS.items():
    for python in pythons:
        if not resolves("--offline", "--python-platform", platform, "--python-version", python):
            sys.exit(f"requirements.txt needs a compiler on {platform} with Python {python}, for the reason above.")
print("requirements.txt has wheels for every platform.")

"""The wheel and the Docker image each list what they hold. Both would build with a package missing."""

import tomllib
from pathlib import Path

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
WHEEL = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]


def test_the_wheel_holds_every_package():
    packages = {path.parent.name for path in ROOT.glob("*/__init__.py")}
    assert set(WHEEL["packages"]) == packages - {"benchmarks", "tests"}


def test_the_image_is_given_all_that_the_wheel_holds():
    lines = (ROOT / "deploy/Dockerfile.dockerignore").read_text(encoding="utf-8").splitlines()
    assert [name for name in (*WHEEL["packages"], *WHEEL["force-include"]) if f"!{name}" not in lines] == []

"""Install from a built wheel and from a git URL, and play on each from an empty folder."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from tests.support.http_player import HttpPlayer  # noqa: E402
from tests.support.servers import Site  # noqa: E402


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def check(scratch: Path, name: str, requirement: str) -> None:
    environment, empty = scratch / f"{name}-environment", scratch / f"{name}-empty"
    empty.mkdir()
    run(sys.executable, "-m", "venv", environment)
    # uv fetches the dependencies, being quicker; pip installs the project, as a user's would.
    run("uv", "pip", "install", "--quiet", "--python", environment, "--requirement", ROOT / "requirements.txt")
    run(environment / "bin" / "pip", "install", "--quiet", requirement)
    with Site(scratch / f"{name}-data", command=[environment / "bin" / "buraco"], cwd=empty) as site:
        player = HttpPlayer(site.url)
        for path in ("/", "/rules/", "/admin/login/", "/static/css/table.css", "/static/js/table.js"):
            player.client.get(path).raise_for_status()
        assert "pozzetto" in player.client.get("/rules/", headers={"Accept-Language": "it"}).text  # noqa: S101
        player.start(mode="quick")
        player.play_to_the_end()
    print(f"Installed from {name}, and played a game.")


scratch = Path(sys.argv[1])
os.environ.pop("PYTHONPATH", None)
run("uv", "build", "--quiet", "--out-dir", scratch / "dist", ROOT)
check(scratch, "wheel", str(next((scratch / "dist").glob("*.whl"))))
check(scratch, "git", f"git+{ROOT.as_uri()}")

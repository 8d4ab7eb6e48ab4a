"""The `hard` of the first release, as an opponent. It is taken from git, and plays through the bot protocol."""

import shlex
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from buraco.bots import Bot
from buraco.bots.arena.external import ExternalBot

COMMIT = "6f6e775"
PATIENCE_SECONDS = 3600
"""For an answer. A benchmark may be paused, or share its core."""


@contextmanager
def released_hard() -> Iterator[Bot]:
    repository = Path(__file__).parents[1]
    archive = subprocess.check_output(["git", "archive", COMMIT, "buraco", "buraco_site"], cwd=repository)  # noqa: S603, S607
    with TemporaryDirectory() as folder, tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        code = f"import sys; sys.path.insert(0, {folder!r}); from buraco_site.cli import main; main()"
        with ExternalBot(shlex.join([sys.executable, "-c", code, "bot", "hard"]), PATIENCE_SECONDS) as bot:
            yield bot

"""The `hard` of the first release, as an opponent. It is taken from git, and plays through the bot protocol."""

import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from buraco.bots import Bot
from buraco.bots.arena.external import ExternalBot

COMMIT = "6f6e775"
PATIENCE_SECONDS = 3600
"""For an answer. A benchmark may be paused, or share its core."""


@contextmanager
def released_hard() -> Iterator[Bot]:
    repository = Path(__file__).parents[1]
    command = ["git", "archive", "--format=zip", COMMIT, "buraco", "buraco_site", "locale"]
    archive = subprocess.check_output(command, cwd=repository)  # noqa: S603 - a fixed command
    with TemporaryDirectory() as folder, ZipFile(BytesIO(archive)) as files:
        files.extractall(folder)
        code = f"import sys; sys.path.insert(0, {folder!r}); from buraco_site.cli import main; main()"
        with ExternalBot(shlex.join([sys.executable, "-c", code, "bot", "hard"]), PATIENCE_SECONDS) as bot:
            yield bot

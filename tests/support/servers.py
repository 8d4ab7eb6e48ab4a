"""Real servers for tests, each on a free loopback port."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

from benchmarks.live.servers import (
    PATIENCE,
    ROOT,
    NotInstalledError,
    PostgreSQL,
    Redis,
    eventually,
    free_port,
    is_listening,
)

CELERY = [sys.executable, "-m", "celery", "--app", "buraco_site"]
_SHELL = "from tests.support.shell import answer; answer()"


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


class Site:
    """`buraco serve` in a process of its own."""

    def __init__(self, data_dir, *, command=None, cwd=ROOT, env=None):
        self.data_dir, self.cwd, self.port = Path(data_dir), cwd, free_port()
        self.command = command or [sys.executable, "-m", "buraco_site"]
        self.url = f"http://127.0.0.1:{self.port}"
        self.env = os.environ | {"BURACO_DATA_DIR": str(data_dir), "DJANGO_SETTINGS_MODULE": "buraco_site.settings"}
        self.env |= env or {}
        self.data_dir.mkdir(exist_ok=True)
        self._log = self.data_dir / "output.log"
        self._shell = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_exception):
        self.kill()

    def start(self, *arguments):
        command = [*self.command, *(arguments or ("serve", "--port", str(self.port)))]
        with self._log.open("a") as log:
            self.process = subprocess.Popen(command, cwd=self.cwd, env=self.env, stdout=log, stderr=log)
        eventually(self._is_up, "the site to start")

    def kill(self):
        self.process.kill()
        self.process.wait()
        if self._shell:
            self._shell.communicate()
            self._shell = None

    def output(self):
        return self._log.read_text()

    def get(self, path, **headers):
        return httpx.get(f"{self.url}{path}", headers=headers, trust_env=False, timeout=PATIENCE)

    def run(self, *arguments):
        """Another subcommand, on the same data."""
        command = [*self.command, *arguments]
        options = {"capture_output": True, "text": True, "timeout": 3 * PATIENCE}
        return subprocess.run(command, cwd=self.cwd, env=self.env, check=False, **options)

    def python(self, code):
        """Run code against the site's database, and return what it prints."""
        if self._shell is None:
            command = [*self.command, "shell", "--no-imports", "--command", _SHELL]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
            self._shell = subprocess.Popen(command, cwd=self.cwd, env=self.env, **pipes)
        print(json.dumps(code), file=self._shell.stdin, flush=True)
        printed, failure = json.loads(self._shell.stdout.readline())
        assert not failure, failure
        return printed.strip()

    def arrange(self, game_url, **position):
        game_id = game_url.rstrip("/").rsplit("/", 1)[1]
        self.python(f"from tests.support.arranging import arrange; arrange({game_id!r}, **{position!r})")

    def self_play(self, call):
        """Call a function of tests/support/self_play.py, and return its result as text."""
        return self.python(f"from tests.support import self_play; print(self_play.{call})")

    def _is_up(self):
        assert self.process.poll() is None, self.output()
        return is_listening(self.port) and self.get("/robots.txt").is_success


@contextmanager
def service(kind, *arguments, **options):
    """One of the servers in benchmarks/live. The test is skipped if its program is missing."""
    with tempfile.TemporaryDirectory(prefix="buraco-logs-") as logs:
        try:
            server = kind(Path(logs), *arguments, **options)
        except NotInstalledError as error:
            pytest.skip(str(error))
        with server:
            yield server


@contextmanager
def redis_server():
    with service(Redis) as redis:
        yield redis.url


@contextmanager
def postgresql_server():
    with service(PostgreSQL, is_durable=False) as postgresql:
        yield postgresql.url

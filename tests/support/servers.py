"""Real servers for tests, each on a free loopback port."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 60


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def eventually(check, what):
    """Wait for `check` to return something true, and return that."""
    deadline = time.monotonic() + PATIENCE
    while not (result := check()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.02)
    return result


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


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

    def output(self):
        return self._log.read_text()

    def run(self, *arguments):
        """Another subcommand, on the same data."""
        command = [*self.command, *arguments]
        return subprocess.run(command, cwd=self.cwd, env=self.env, capture_output=True, text=True, check=False)

    def python(self, code):
        """Run code against the site's database, and return what it prints."""
        result = self.run("shell", "--no-imports", "--command", code)
        assert result.returncode == 0, result.stderr
        return result.stdout.strip()

    def arrange(self, game_url, **position):
        game_id = game_url.rstrip("/").rsplit("/", 1)[1]
        self.python(f"from tests.support.arranging import arrange; arrange({game_id!r}, **{position!r})")

    def _is_up(self):
        assert self.process.poll() is None, self.output()
        return (
            is_listening(self.port) and httpx.get(f"{self.url}/healthz", trust_env=False, timeout=PATIENCE).is_success
        )


@contextmanager
def redis_server():
    if not (program := shutil.which("redis-server")):
        pytest.skip("redis-server is not installed")
    port = free_port()
    with running([program, "--bind", "127.0.0.1", "--port", str(port), "--save", ""], stdout=subprocess.DEVNULL):
        eventually(lambda: is_listening(port), "Redis to start")
        yield f"redis://127.0.0.1:{port}/0"


@contextmanager
def postgresql_server():
    initdb = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if not initdb:
        pytest.skip("PostgreSQL is not installed")
    programs, port = Path(initdb).resolve().parent, free_port()
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
    with tempfile.TemporaryDirectory(prefix="buraco-postgresql-") as folder:

        def run(program, *arguments):
            command = [programs / program, "--pgdata", f"{folder}/data", *arguments]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        if user:
            shutil.chown(folder, user)
        run("initdb", "--username=buraco", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
        run("pg_ctl", "start", "--wait", "--log=log", "-o", f"-h 127.0.0.1 -p {port} -k {folder} -F")
        try:
            yield f"postgres://buraco@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "--mode=immediate")

"""Programs that can be started, killed and frozen. The tests use them too."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self, TypeVar

import psycopg

ROOT = Path(__file__).resolve().parents[2]
PATIENCE = 60
"""The seconds to wait for anything before giving up."""

Result = TypeVar("Result")


class NotInstalledError(Exception):
    pass


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def eventually(check: Callable[[], Result], what: str) -> Result:
    """Wait for `check` to return something true, and return that."""
    deadline = time.monotonic() + PATIENCE
    while not (result := check()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}")
        time.sleep(0.02)
    return result


def installed(program: str, *other_places: Path) -> Path:
    path = os.pathsep.join([os.environ["PATH"], *map(str, other_places)])
    if found := shutil.which(program, path=path):
        return Path(found)
    raise NotInstalledError(f"{program} is not installed")


class Server:
    """A process with its children. With a `port`, it has started once it listens there."""

    _KILL = signal.SIGKILL

    def __init__(
        self, command: Sequence[object], log: Path, *, port: int = 0, env: Mapping[str, str] | None = None
    ) -> None:
        self.command = list(map(str, command))
        self.log = log
        self.port = port
        self.env = env
        self.folder = ROOT
        self.user: str | None = None
        self.process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_exception: object) -> None:
        self.kill()

    def start(self) -> None:
        self.launch()
        self.wait_until_ready()

    def restart(self) -> None:
        self.kill()
        self.start()

    def launch(self) -> None:
        with self.log.open("a") as log:
            self.process = subprocess.Popen(  # noqa: S603
                self.command, cwd=self.folder, env=self.env, user=self.user, stdout=log, stderr=log, process_group=0
            )

    def wait_until_ready(self) -> None:
        eventually(lambda: not self.is_running() or self.is_ready(), f"{self.log.stem} to start")
        if not self.is_running():
            raise RuntimeError(f"{self.log.stem} has stopped:\n{self.output()[-3000:]}")

    def is_running(self) -> bool:
        return self.process is not None and self.process.poll() is None

    def is_ready(self) -> bool:
        return not self.port or is_listening(self.port)

    def kill(self) -> None:
        self._signal(self._KILL)
        if self.process:
            self.process.wait()

    def freeze(self) -> None:
        self._signal(signal.SIGSTOP)

    def thaw(self) -> None:
        self._signal(signal.SIGCONT)

    def output(self) -> str:
        return self.log.read_text(errors="replace")

    def _signal(self, number: int) -> None:
        if self.process and self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, number)


class Redis(Server):
    def __init__(self, logs: Path) -> None:
        port = free_port()
        command = [installed("redis-server"), "--bind", "127.0.0.1", "--port", port, "--save", ""]
        super().__init__(command, logs / "redis.log", port=port)
        self.url = f"redis://127.0.0.1:{port}/0"


class PostgreSQL(Server):
    _KILL = signal.SIGQUIT  # Its immediate shutdown, after which the next start recovers as from a crash.

    def __init__(self, logs: Path, *, is_durable: bool = True) -> None:
        debian_folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)  # Newest first.
        self._programs = installed("initdb", *debian_folders).resolve().parent
        port = free_port()
        fsync = "on" if is_durable else "off"
        command = [
            self._programs / "postgres",
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-p",
            port,
            "-k",
            "",
            f"--fsync={fsync}",
        ]
        super().__init__(command, logs / "postgresql.log", port=port)
        self.url = f"postgres://buraco@127.0.0.1:{port}/postgres"
        self.user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.

    def __enter__(self) -> Self:
        self.folder = Path(tempfile.mkdtemp(prefix="buraco-postgresql-"))
        if self.user:
            shutil.chown(self.folder, self.user)
        options = ["--username=buraco", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"]
        command = [str(self._programs / "initdb"), *options, "data"]
        subprocess.run(command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL)  # noqa: S603
        return super().__enter__()

    def __exit__(self, *_exception: object) -> None:
        self.kill()
        shutil.rmtree(self.folder)

    def is_ready(self) -> bool:
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True
        return False

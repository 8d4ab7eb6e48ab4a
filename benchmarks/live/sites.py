"""A whole site, in each of the two ways to run one."""

import os
import ssl
import subprocess
import sys
from collections import ChainMap
from contextlib import ExitStack
from pathlib import Path
from typing import Self

from .proxy import Proxy
from .servers import ROOT, PostgreSQL, Redis, Server, free_port

_BURACO = [sys.executable, "-m", "buraco_site"]
_CELERY = [sys.executable, "-m", "celery", "--app", "buraco_site"]
_SETTINGS = ("BURACO_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")


class EmbeddedSite:
    """One process, on SQLite."""

    name = "embedded"

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(_SETTINGS)}
        self.env |= {"BURACO_DATA_DIR": str(folder / "data"), "DJANGO_SETTINGS_MODULE": "buraco_site.settings"}
        self.webs = [self._web("web-1")]
        self.url = f"http://127.0.0.1:{self.webs[0].port}"
        self.trust = ssl.create_default_context()
        self._running = ExitStack()

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self._start(stack)
            self._running = stack.pop_all()
        return self

    def __exit__(self, *_exception: object) -> None:
        self._running.close()

    def run(self, *arguments: object) -> subprocess.CompletedProcess[str]:
        command = [*_BURACO, *map(str, arguments)]
        return subprocess.run(command, cwd=ROOT, env=self.env, capture_output=True, text=True, check=False)  # noqa: S603

    def _start(self, stack: ExitStack) -> None:
        for web in self.webs:
            web.launch()
            stack.callback(web.kill)
        for web in self.webs:
            web.wait_until_ready()

    def _web(self, name: str) -> Server:
        port = free_port()
        return Server([*_BURACO, "serve", "--port", port], self.folder / f"{name}.log", port=port, env=self.env)


class ServicesSite(EmbeddedSite):
    """As in deploy/: nginx with TLS, two web processes, a worker and a beat, on PostgreSQL and Redis."""

    name = "services"

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.webs.append(self._web("web-2"))
        self.postgresql = PostgreSQL(folder)
        self.redis = Redis(folder)
        self.proxy = Proxy(folder, [web.port for web in self.webs])
        self.url = self.proxy.url
        self.trust = self.proxy.trust
        self.env |= {"DATABASE_URL": self.postgresql.url, "REDIS_URL": self.redis.url, "BURACO_URL": self.url}
        self.worker = self._celery("worker", "worker", "--queues", "celery,thinking", "--concurrency", "2")
        self.beat = self._celery("beat", "beat")
        self.second_beat = self._celery("second-beat", "beat")

    def _celery(self, name: str, *arguments: str) -> Server:
        return Server([*_CELERY, *arguments], self.folder / f"{name}.log", env=ChainMap({"PGAPPNAME": name}, self.env))

    def _start(self, stack: ExitStack) -> None:
        for server in (self.postgresql, self.redis, self.proxy, self.worker, self.beat):
            stack.enter_context(server)
        stack.callback(self.second_beat.kill)  # Only a fault starts it.
        super()._start(stack)

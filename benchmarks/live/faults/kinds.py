"""The faults. Each breaks something for about `seconds`, and then mends it as a host's supervisor would."""

import time
from collections.abc import Callable
from random import Random

import psycopg
import redis

from ..servers import PATIENCE, Server
from ..sites import EmbeddedSite, ServicesSite

_IN_A_TURN = "SELECT FROM pg_stat_activity WHERE application_name = 'worker' AND query ~ 'games_(deal|hand|meld|move)'"


def kill_a_web_process(site: ServicesSite, chance: Random, seconds: float) -> None:
    _kill_for(seconds / 4, chance.choice(site.webs))


def kill_every_web_process(site: EmbeddedSite, chance: Random, seconds: float) -> None:
    _kill_for(seconds, *site.webs)


def kill_the_worker_mid_turn(site: ServicesSite, chance: Random, seconds: float) -> None:
    give_up_at = time.monotonic() + PATIENCE
    with psycopg.connect(site.postgresql.url, autocommit=True) as database:
        while not database.execute(_IN_A_TURN).rowcount:
            if time.monotonic() > give_up_at:
                raise TimeoutError("The worker has not played a turn for a minute")
            time.sleep(0.002)
        _kill_for(seconds / 4, site.worker)


def stop_redis(site: ServicesSite, chance: Random, seconds: float) -> None:
    _kill_for(seconds, site.redis)


def freeze_redis(site: ServicesSite, chance: Random, seconds: float) -> None:
    site.redis.freeze()
    time.sleep(seconds)
    site.redis.thaw()


def flush_redis(site: ServicesSite, chance: Random, seconds: float) -> None:
    with redis.Redis.from_url(site.redis.url) as client:
        for _flush in range(10):
            client.flushall()
            time.sleep(seconds / 40)


def restart_postgresql(site: ServicesSite, chance: Random, seconds: float) -> None:
    _kill_for(seconds / 2, site.postgresql)


def run_two_beats(site: ServicesSite, chance: Random, seconds: float) -> None:
    """Start a second beat. It stays, beside the faults that follow, until this fault comes round again."""
    site.second_beat.restart()
    time.sleep(seconds / 4)


def kill_the_embedded_server(site: EmbeddedSite, chance: Random, seconds: float) -> None:
    """Two times in three, it is started again at once."""
    _kill_for(chance.choice((0, 0, seconds)), *site.webs)


def _kill_for(seconds: float, *servers: Server) -> None:
    for server in servers:
        server.kill()
    time.sleep(seconds)
    for server in servers:
        server.launch()
    for server in servers:
        server.wait_until_ready()


Fault = Callable[..., None]

OF_REDIS: list[Fault] = [stop_redis, freeze_redis, flush_redis]
OF_SITE: dict[str, list[Fault]] = {
    "embedded": [kill_the_embedded_server],
    "services": [
        kill_a_web_process,
        kill_every_web_process,
        kill_the_worker_mid_turn,
        *OF_REDIS,
        restart_postgresql,
        run_two_beats,
    ],
}

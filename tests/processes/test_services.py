"""The same code on PostgreSQL and Redis, with a worker in a process of its own."""

import json
import sys

from tests.support.http_player import HttpPlayer
from tests.support.servers import PATIENCE, Site, postgresql_server, redis_server, running

WORKER = [sys.executable, "-m", "celery", "--app", "buraco_site", "worker", "--pool", "solo"]


def test_a_game_is_played_on_postgresql_and_redis(tmp_path):
    with (
        postgresql_server() as database,
        redis_server() as redis,
        Site(tmp_path, env={"DATABASE_URL": database, "REDIS_URL": redis}) as site,
        running(WORKER, env=site.env, cwd=site.cwd),
    ):
        player = HttpPlayer(site.url)
        player.start("closed-dirty", players=4)
        with player.socket() as socket:
            while not player.move(player.my_turn()).startswith("discard"):
                pass
            after_the_computers = player.my_turn().version
            while json.loads(socket.recv(PATIENCE))["version"] < after_the_computers:
                pass
        assert player.play_to_the_end().sheet()
        assert "ERROR" not in site.output()
    assert not (tmp_path / "buraco.sqlite3").exists()

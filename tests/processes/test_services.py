"""The same code on PostgreSQL and Redis, with a worker in a process of its own."""

import json
import os
import subprocess
import sys

from tests.support.http_player import HttpPlayer
from tests.support.servers import PATIENCE, ROOT, Site, postgresql_server, redis_server, running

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


def test_the_games_between_people_and_their_races_pass_on_postgresql():
    with postgresql_server() as database:
        command = [sys.executable, "-m", "pytest", "--quiet", "-p", "no:cacheprovider", "tests/people"]
        environment = os.environ | {"TEST_DATABASE_URL": database}
        result = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout[-5000:]

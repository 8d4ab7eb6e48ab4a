"""Who is here, with real sockets on two web processes."""

import json

from tests.support.http_player import HttpPlayer
from tests.support.members import PASSWORD
from tests.support.reading import Page
from tests.support.servers import PATIENCE, Site, eventually, postgresql_server, redis_server

# What the worker would do once the dead server had been silent for long enough.
AFTER_THE_SILENCE = """
from django.utils import timezone
from accounts.friends import models, selectors, tasks
dead = models.WebProcess.objects.filter(presences__user__username="Bruno")
dead.update(heard_at=timezone.now() - selectors.LONGEST_SILENCE)
tasks.forget_crashed()
"""


def sign_up(site, name):
    player = HttpPlayer(site.url)
    player.post("/accounts/signup/", username=name, password1=PASSWORD, password2=PASSWORD)
    return player


def test_presence_follows_tabs_processes_and_a_crash(tmp_path):
    with postgresql_server() as database, redis_server() as redis:
        env = {"DATABASE_URL": database, "REDIS_URL": redis, "BURACO_SECRET_KEY": "abcdefghij" * 6}
        with Site(tmp_path / "one", env=env) as one, Site(tmp_path / "other", env=env) as other:
            ana, bruno, carla = sign_up(one, "Ana"), sign_up(other, "Bruno"), sign_up(other, "Carla")
            ana.post("/players/Bruno/befriend/")
            bruno.post("/players/Ana/befriend/")

            def here():
                return [name.text for name in Page(ana.client.get("/players/").text).soup.select("#here bdi")]

            with ana.socket() as anas_page:
                eventually(lambda: "Ana" in bruno.client.get("/players/").text, "Ana to arrive")
                with bruno.socket():
                    with bruno.socket(), carla.socket():
                        assert json.loads(anas_page.recv(PATIENCE)) == {"topic": "friends"}
                        eventually(lambda: here() == ["Bruno", "Carla"], "both to arrive")
                    eventually(lambda: here() == ["Bruno"], "Carla to leave, and Bruno to stay in his other tab")
                    other.kill()
                    one.python(AFTER_THE_SILENCE)
                    assert json.loads(anas_page.recv(PATIENCE)) == {"topic": "friends"}
                    assert here() == []

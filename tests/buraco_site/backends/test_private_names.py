"""Each of these fails if a library stops having, or stops calling, a private name that a backend relies on.

Others are held by what they do: the cache's in test_cache.py, the schema's by the backups' tests, Daphne's in
tests/processes/test_serve.py, and the guest's CSRF secret in tests/games/play/test_starting.py.
"""

import asyncio
import sqlite3
import sys
import tomllib
from contextlib import closing
from datetime import timedelta
from importlib.metadata import version

import pytest
from asgiref.sync import async_to_sync
from celery import Celery, signals
from channels.layers import get_channel_layer
from channels.testing import WebsocketCommunicator
from daphne.server import twisted_loop
from django.db import connection
from django.db.utils import ConnectionHandler
from django.utils import timezone
from kombu import Connection
from packaging.requirements import Requirement
from packaging.version import Version
from redis import Redis
from twisted.internet import reactor

from benchmarks.live.servers import Server
from buraco_site.backends import database, static_files
from buraco_site.backends.confusables import prototype_of
from buraco_site.backends.consumer import DirectPageConsumer
from buraco_site.backends.embedded.layer import ThreadSafeChannelLayer
from buraco_site.backends.redis.layer import BestEffortRedisLayer
from buraco_site.backends.redis.worker import work_alone
from tests.support.servers import PATIENCE, ROOT, Site, eventually, redis_server


@pytest.mark.parametrize(
    "library", ["celery", "channels", "channels-redis", "confusable-homoglyphs", "daphne", "django", "kombu"]
)
def test_the_next_minor_version_is_not_allowed(library):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    [allowed] = (each.specifier for each in map(Requirement, project["dependencies"]) if each.name == library)
    installed = Version(version(library))
    assert installed in allowed
    assert f"{installed.major}.{installed.minor + 1}" not in allowed


def test_the_memory_layer_cleans_up_once_in_each_expiry_period(time_machine):
    layer = ThreadSafeChannelLayer(expiry=3600)

    @async_to_sync
    async def is_dropped_for_an_expired_message(channel):
        await layer.group_add("pages", channel)
        await layer.send(channel, {"type": "unread"})
        time_machine.move_to(timezone.now() + timedelta(hours=2))  # The monotonic clock stays where it is.
        await layer.group_send("others", {"type": "news"})
        return channel not in layer.groups["pages"]

    assert is_dropped_for_an_expired_message("first")
    assert not is_dropped_for_an_expired_message("second")


@pytest.fixture
def sqlite(tmp_path, django_db_blocker):
    options = {"ENGINE": "buraco_site.backends.embedded.sqlite", "NAME": tmp_path / "pooled.sqlite3"}
    with django_db_blocker.unblock(), closing(ConnectionHandler({"default": options})["default"]) as wrapper:
        wrapper.ensure_connection()
        yield wrapper


def test_sqlite_uses_an_idle_connection_again(sqlite):
    first = sqlite.connection
    sqlite.close()
    sqlite.ensure_connection()
    assert sqlite.connection is first


def test_sqlite_really_closes_a_connection_that_is_in_a_transaction(sqlite):
    first = sqlite.connection
    first.execute("BEGIN")
    sqlite.close()
    with pytest.raises(sqlite3.ProgrammingError, match="closed"):
        first.execute("SELECT 1")


def test_the_pool_of_postgresql_is_found(db):
    assert database.requests_waiting() == {"postgresql": 0, "sqlite": None}[connection.vendor]


def test_redis_keeps_no_copy_of_a_task_that_was_taken():
    transport = "buraco_site.backends.redis.broker:Transport"
    with redis_server() as url, Connection(url, transport=transport) as worker, Redis.from_url(url) as redis:
        queue = worker.SimpleQueue("tasks")
        queue.put("wake up")
        assert queue.get(timeout=PATIENCE).payload == "wake up"
        assert redis.keys("unacked*") == []


def test_what_a_thread_publishes_reaches_the_groups_of_the_redis_layer():
    @async_to_sync
    async def heard_by_a_page(url):
        layer = BestEffortRedisLayer([url], prefix="site.")
        channel = await layer.new_channel()
        await layer.group_add("pages", channel)
        with Redis.from_url(url) as redis:
            eventually(lambda: len(redis.pubsub_channels()) == 2, "the channel and its group")
        layer.send_to_groups(
            [("pages", {"type": "first"}), ("others", {"type": "theirs"}), ("pages", {"type": "last"})]
        )
        async with asyncio.timeout(PATIENCE):
            return [await layer.receive(channel), await layer.receive(channel)]

    with redis_server() as url:
        assert heard_by_a_page(url) == [{"type": "first"}, {"type": "last"}]


def test_a_worker_does_not_talk_to_other_workers():
    def steps_of_a_worker(url):
        with Celery(broker=url, set_as_current=False, fixups=[]) as app:
            return {type(step).__name__ for step in app.WorkController(pool="threads").consumer.steps}

    with redis_server() as url:
        ours = steps_of_a_worker(url)
        signals.worker_init.disconnect(work_alone)
        try:
            usual = steps_of_a_worker(url)
        finally:
            signals.worker_init.connect(work_alone)
    assert usual - ours == {"Events", "Gossip", "Heart", "Mingle"}


@pytest.mark.django_db(transaction=True)  # On leaving, a page closes any connection that an earlier test left open.
def test_forwarding_to_a_page_makes_no_trip_to_a_thread(monkeypatch):
    trips = []

    async def note_trip():
        trips.append("to tidy connections")

    @async_to_sync
    async def trips_to_connect_and_to_forward():
        page = WebsocketCommunicator(DirectPageConsumer.as_asgi(), "/ws/?watch=lobby")
        await page.connect(PATIENCE)
        to_connect = len(trips)
        await get_channel_layer().group_send("lobby", {"type": "forward", "payload": {"topic": "lobby"}})
        assert await page.receive_json_from(PATIENCE) == {"topic": "lobby"}
        to_forward = len(trips) - to_connect
        await page.disconnect(timeout=PATIENCE)
        return to_connect, to_forward

    monkeypatch.setattr("channels.consumer.aclose_old_connections", note_trip)
    assert trips_to_connect_and_to_forward() == (1, 0)


@pytest.mark.parametrize(
    ("letter", "prototype"),
    [
        ("\N{CYRILLIC SMALL LETTER A}", "a"),
        ("\N{HEBREW LETTER VAV}", "l"),
        ("\N{HEBREW LETTER SAMEKH}", "o"),
        ("a", "a"),
    ],
)
def test_the_table_of_confusables_is_read_in_either_direction_of_writing(letter, prototype):
    assert prototype_of(letter) == prototype


def test_static_files_are_collected_again_when_one_changes(settings, tmp_path):
    (tmp_path / "static").mkdir()
    settings.DATA_DIR = tmp_path
    settings.STATICFILES_DIRS = [tmp_path / "static"]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATIC_ROOT = tmp_path / "collected"
    for text in ("first", "the second"):
        (tmp_path / "static/note.txt").write_text(text)
        static_files.collect_if_changed()
        assert (tmp_path / "collected/note.txt").read_text() == text


def test_the_loop_whose_tasks_are_cancelled_is_the_one_that_daphne_runs():
    assert reactor._asyncioEventloop is twisted_loop


def test_the_reloaded_child_of_runserver_is_not_locked_out_by_its_parent(tmp_path):
    site = Site(tmp_path, command=[sys.executable, "manage.py"])
    assert site.run("migrate").returncode == 0
    parent = Server([*site.command, "runserver", site.port], tmp_path / "runserver.log", port=site.port, env=site.env)
    with parent:
        assert site.get("/robots.txt").is_success

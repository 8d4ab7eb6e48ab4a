from kombu import Connection
from redis import Redis

from tests.support.servers import PATIENCE, redis_server


def test_a_connection_that_closes_does_not_try_to_put_its_task_back():
    """The attempt kills a worker whose Redis has just gone."""
    with redis_server() as url:
        with Connection(url, transport="buraco_site.backends.redis.broker:Transport") as worker:
            (queue := worker.SimpleQueue("tasks")).put("wake up")
            assert queue.get(timeout=PATIENCE).payload == "wake up"
        with Redis.from_url(url) as redis:
            assert redis.llen("tasks") == 0

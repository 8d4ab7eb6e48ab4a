"""The default cache with REDIS_URL, on a Redis that fails."""

import pytest

from benchmarks.live.servers import Redis
from buraco_site.redis.cache import FallibleRedisCache
from buraco_site.redis.watch import watch_of
from tests.support.servers import eventually, service


@pytest.mark.parametrize(("fail", "mend"), [(Redis.kill, Redis.start), (Redis.freeze, Redis.thaw)])
def test_counting_goes_on_in_the_process_and_returns_to_redis(fail, mend):
    with service(Redis) as redis:
        cache = FallibleRedisCache(redis.url, {})
        other_process = FallibleRedisCache(redis.url.replace("/0", ""), {})
        assert (cache.add("moves", 5), other_process.incr("moves")) == (True, 6)

        fail(redis)
        assert cache.incr("moves") == 1
        assert (cache.add("moves", 0), cache.incr("moves"), cache.incr("moves"), cache.get("moves")) == (True, 1, 2, 2)
        assert not watch_of(redis.url).is_answering()

        mend(redis)
        eventually(watch_of(redis.url).is_answering, "Redis to be trusted again")
        cache.set("shared", "again")
        eventually(lambda: other_process.get("shared") == "again", "the other process to share the cache")

"""The default cache: in memory, and on a Redis that fails."""

from datetime import timedelta

import pytest
from django.utils import timezone

from benchmarks.live.servers import Redis
from buraco_site.backends.embedded.cache import PurgingMemoryCache
from buraco_site.backends.redis.cache import FallbackRedisCache
from buraco_site.backends.redis.monitor import monitor_for
from tests.support.servers import eventually, service


@pytest.mark.parametrize(("fail", "mend"), [(Redis.kill, Redis.start), (Redis.freeze, Redis.thaw)])
def test_counting_goes_on_in_the_process_and_returns_to_redis(fail, mend):
    with service(Redis) as redis:
        cache = FallbackRedisCache(redis.url, {})
        other_process = FallbackRedisCache(redis.url.replace("/0", ""), {})
        assert (cache.add("moves", 5), other_process.incr("moves")) == (True, 6)

        fail(redis)
        assert cache.incr("moves") == 1
        assert (cache.add("moves", 0), cache.incr("moves"), cache.incr("moves"), cache.get("moves")) == (True, 1, 2, 2)
        assert not monitor_for(redis.url).is_answering()

        mend(redis)
        eventually(monitor_for(redis.url).is_answering, "Redis to be trusted again")
        cache.set("shared", "again")
        eventually(lambda: other_process.get("shared") == "again", "the other process to share the cache")
    eventually(
        lambda: not any(each._monitor.is_answering() for each in (cache, other_process)), "the watches' last word"
    )


def test_memory_lets_go_of_expired_keys_that_nobody_reads(time_machine):
    cache = PurgingMemoryCache("a test's", {})
    cache.set("kept", 1, None)
    cache.set("spent", 1, 60)
    time_machine.move_to(timezone.now() + timedelta(seconds=61))
    cache.set("new", 1, 60)
    assert sorted(cache._cache) == [":1:kept", ":1:new"]

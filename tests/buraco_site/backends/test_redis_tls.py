"""Every client of Redis, given a rediss:// address."""

import pytest
import redis
from asgiref.sync import async_to_sync
from celery import Celery
from channels_redis.pubsub import RedisPubSubChannelLayer
from django.core.cache.backends.redis import RedisCache

from buraco_site.backends.redis import client
from tests.buraco_site.test_settings import POSTGRESQL, read_settings
from tests.support.servers import service
from tests.support.tls_redis import TlsRedis


@pytest.fixture(scope="module")
def server():
    with service(TlsRedis) as running:
        yield running


def use_the_broker(read):
    app = Celery(set_as_current=False)
    app.config_from_object(read, namespace="CELERY")
    with app.connection_for_write() as connection:
        connection.channel().client.ping()


def use_the_cache(read):
    RedisCache([read["CACHES"]["default"]["LOCATION"]], {"OPTIONS": client.fail_fast_options()}).get("key")


def use_the_layer(read):
    layer = RedisPubSubChannelLayer(**read["CHANNEL_LAYERS"]["default"]["CONFIG"])
    async_to_sync(layer.group_send)("group", {"type": "changed"})


def use_the_monitor(read):
    with client.connect(read["REDIS_URL"]) as connection:
        connection.ping()


@pytest.mark.parametrize("use", [use_the_broker, use_the_cache, use_the_layer, use_the_monitor])
def test_the_certificate_and_its_name_are_checked_unless_the_host_says_not_to(server, use):
    def use_with(url):
        use(read_settings(POSTGRESQL | {"REDIS_URL": url}))

    without_authority = server.url.partition("?")[0]
    use_with(server.url)
    with pytest.raises(redis.ConnectionError, match=r"self.signed certificate"):
        use_with(without_authority)
    with pytest.raises(redis.ConnectionError, match="Hostname mismatch"):
        use_with(server.url.replace("127.0.0.1", "localhost"))
    use_with(f"{without_authority}?ssl_cert_reqs=CERT_NONE")

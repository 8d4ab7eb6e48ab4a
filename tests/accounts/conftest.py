import pytest
from django.core.cache import cache

from tests.support.post import MailServer


@pytest.fixture
def post(settings):
    cache.clear()  # The rate limits are kept there.
    with MailServer() as server:
        server.use_in(settings)
        yield server

import logging
from datetime import UTC, datetime

import pytest
from django.core.cache import cache

from tests.support.members import Member
from tests.support.post import MailServer, PushService, give_address
from tests.support.timekeeping import Timekeeper


@pytest.fixture
def time(db, time_machine, caplog):
    """It is noon on a Monday. Delivery logs what it cannot handle, so a logged error fails the test."""
    cache.clear()  # The rate limits are kept there.
    yield Timekeeper(time_machine, datetime(2027, 3, 1, 12, tzinfo=UTC))
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR] == []


@pytest.fixture
def post(time, settings):
    with MailServer() as server:
        server.use_in(settings)
        yield server


@pytest.fixture
def push_service(time, settings, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with PushService() as service:
        settings.PUSH_SERVICES = [service.url]
        yield service


@pytest.fixture
def ana(time):
    """The only one with a confirmed address."""
    member = Member("Ana")
    member.address = give_address(member)
    return member


@pytest.fixture
def bruno(time):
    return Member("Bruno")


@pytest.fixture
def carla(time):
    return Member("Carla")

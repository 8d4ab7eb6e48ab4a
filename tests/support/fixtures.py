"""Players and a controlled clock, for any test."""

from datetime import UTC, datetime

import pytest
from django.core.cache import cache
from django.test import Client

from accounts.shop import audit as shop_audit
from accounts.wallet import audit as wallet_audit
from buraco_site import escrow_audit
from games.matches import audit as matches_audit
from games.rankings import audit as rankings_audit
from tests.support.client_player import ClientPlayer
from tests.support.members import Member, Moderator
from tests.support.timekeeping import Timekeeper
from tournaments import audit as tournaments_audit


@pytest.fixture
def time(db, time_machine):
    cache.clear()  # It holds the site's controls.
    return Timekeeper(time_machine, datetime(2027, 3, 1, 12, tzinfo=UTC))


@pytest.fixture
def club(time):
    """Four members. Whatever a test has them do, coins, items, rankings and tournaments must add up afterwards."""
    yield [Member(name) for name in ("Ana", "Bruno", "Carla", "Dino")]
    audits = (wallet_audit, escrow_audit, matches_audit, shop_audit, rankings_audit, tournaments_audit)
    assert [fault for audit in audits for fault in audit.faults()] == []


@pytest.fixture
def ana(club):
    return club[0]


@pytest.fixture
def bruno(club):
    return club[1]


@pytest.fixture
def carla(club):
    return club[2]


@pytest.fixture
def dino(club):
    return club[3]


@pytest.fixture
def mira(time):
    return Moderator()


@pytest.fixture
def player(db):
    """A visitor with no account."""
    return ClientPlayer(Client())

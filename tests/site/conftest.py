import pytest
from django.test import Client

from tests.support.client_player import ClientPlayer


@pytest.fixture(autouse=True)
def _database(db):
    """Every test here may use the database."""


@pytest.fixture
def player():
    return ClientPlayer(Client())

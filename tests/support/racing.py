"""Doing things at the same moment, in real transactions."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.core.management import call_command
from django.db import connection

from tests.support.members import Member

ROUNDS = 5


@pytest.fixture(autouse=True)
def real_transactions(transactional_db, caplog):
    """For the modules that import it."""
    yield
    call_command("audit")
    assert [record.message for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


def at_once(*actions):
    barrier = Barrier(len(actions))

    def run(action):
        try:
            connection.ensure_connection()
            barrier.wait()
            return action()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))


def members(count, round_number):
    return [Member(f"Player {round_number}-{number}") for number in range(count)]

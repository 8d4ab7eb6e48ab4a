"""The inbox's mail server and push service. Every member has an address."""

import pytest

from tests.accounts.inbox.conftest import post, push_service  # noqa: F401
from tests.support.post import give_address


@pytest.fixture(autouse=True)
def _addresses(club):
    for member in club:
        member.address = give_address(member)

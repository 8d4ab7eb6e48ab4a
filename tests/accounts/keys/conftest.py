import pytest

from tests.support.members import Member


@pytest.fixture
def nina(time):
    """A member who signed up with only a name."""
    member = Member("Niná")
    member.user.set_unusable_password()
    member.user.save()
    member.client.force_login(member.user)
    return member

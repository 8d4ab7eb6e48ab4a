"""Newcomers who press the invitation's button at the same moment."""

from functools import partial

from django.test import Client

from accounts.models import User
from tests.support.racing import ROUNDS, at_once, members, real_transactions  # noqa: F401


def sit_down(table, name, key):
    """Returns the id of the account that the browser is then signed in to, if any."""
    client = Client()
    client.post(f"{table.get_absolute_url()}sit/", {"name": name, "key": key})
    return client.session.get("_auth_user_id")


def test_both_taps_of_a_double_tap_sign_in_to_one_account():
    for number in range(ROUNDS):
        [host] = members(1, number)
        tap = partial(sit_down, host.open_table(players=4), f"Rosa {number}", f"tap-{number}")
        assert at_once(tap, tap) == [str(User.objects.get(username=f"Rosa {number}").id)] * 2


def test_the_loser_of_the_last_seat_or_of_a_name_gets_no_account():
    for number in range(ROUNDS):
        [host] = members(1, number)
        table = host.open_table()
        at_once(*(partial(sit_down, table, f"{name} {number}", "") for name in ("Rosa", "Teo")))
        at_once(*(partial(sit_down, host.open_table(), f"Lia {number}", "") for _table in range(2)))
    assert User.objects.count() == 3 * ROUNDS
    assert not User.objects.filter(places=None).exists()

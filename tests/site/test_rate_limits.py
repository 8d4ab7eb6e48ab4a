from pathlib import Path

import pytest
from django.test import Client

from common import rate_limits as limits
from tests.support.members import PASSWORD, start_game
from tests.support.reading import Page

pytestmark = pytest.mark.usefixtures("rate_limits")

# For each limit, one request that counts against it. Those for each address come first.
REQUESTS = {
    "SIGN_INS": lambda _ana: Client().post("/admin/login/"),
    "SIGN_UPS": lambda _ana: Client().post("/accounts/signup/"),
    "GUESTS": lambda _ana: Client().post("/play/"),
    "UPLOADS": lambda _ana: Client().post("/replay/"),
    "FAILURES": lambda _ana: Client().post("/accounts/login/", {"login": "nobody", "password": "x"}),
    "STRANGERS_REQUESTS": lambda _ana: Client().get("/robots.txt"),
    "GUESSES": lambda ana: ana.client.post("/settings/delete/", {"password": "x"}),
    "REQUESTS": lambda ana: ana.client.get("/robots.txt"),
    "MOVES": lambda ana: ana.client.post(ana.url, {"action": "draw"}),
    "HINTS": lambda ana: ana.client.post(ana.url, {"tool": "hint"}, follow=True),
    "NEW_GAMES": lambda ana: ana.client.post("/lobby/play-now/"),
    "CHAT": lambda ana: ana.client.post(f"{ana.url}chat/", {"text": "Hi"}),
    "CHALLENGES": lambda ana: ana.client.post("/lobby/challenge/Bruno/"),
    "PRESENTS": lambda ana: ana.client.post("/players/Bruno/give/trinket-cake/"),
    "FRIEND_REQUESTS": lambda ana: ana.client.post("/players/Bruno/befriend/"),
    "REPORTS": lambda ana: ana.client.post("/report/player/0/"),
    "REVIEWS": lambda ana: ana.client.post(f"{ana.url}deals/1/review/"),
    "WHYS": lambda ana: ana.client.post(f"{ana.url}deals/1/why/"),
    "EXPORTS": lambda ana: ana.client.get("/settings/export/"),
}


@pytest.mark.parametrize("name", REQUESTS)
def test_one_too_many_gets_a_429_until_the_window_ends(ana, bruno, time, name):
    start_game(ana, bruno, clock="7d")
    limit = getattr(limits, name)
    time.run_for(days=1)
    who = ana.user.id if list(REQUESTS).index(name) >= list(REQUESTS).index("GUESSES") else "127.0.0.1"
    for _earlier in range(limit.most - 1):
        limit.spend(who)
    assert REQUESTS[name](ana).status_code != 429
    refused = REQUESTS[name](ana)
    assert (refused.status_code, int(refused["Retry-After"])) == (429, limit.seconds)
    assert f"{limit.complaint} Nothing was changed. Try again in" in Page(refused.text).text("main")
    time.run_for(seconds=limit.seconds)
    assert REQUESTS[name](ana).status_code != 429


def test_the_limits_leave_room_for_a_fast_player():
    assert limits.MOVES.most / limits.MOVES.seconds > 20
    assert limits.REQUESTS.most / limits.REQUESTS.seconds > 20 + 50


def test_one_players_limit_is_not_anothers(ana, bruno):
    start_game(ana, bruno)
    answers = [ana.client.post(f"{ana.url}chat/", {"text": line}, headers={"HX-Request": "true"}) for line in range(21)]
    assert answers[-1].text.startswith("You have sent too many messages")
    assert bruno.client.post(f"{ana.url}chat/", {"text": "Calm down"}).status_code == 303


def test_both_doors_share_the_guesses_at_a_name_and_a_right_one_costs_nothing(mira):
    def at_the_admin(password):
        return Client().post("/admin/login/?next=/admin/", {"username": " MIRA", "password": password}).status_code

    assert [at_the_admin(PASSWORD) for _visit in range(12)] == [302] * 12
    for _guess in range(5):
        assert at_the_admin("wrong") == 200
        assert Client().post("/accounts/login/", {"login": "mira", "password": "wrong"}).status_code == 200
    assert at_the_admin(PASSWORD) == 429


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("2001:db8::1", "2001:db8::f:2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
    ],
)
def test_a_household_is_one_address(one, other, is_same):
    assert (limits.network_of(one) == limits.network_of(other)) == is_same


def test_the_manual_gives_every_rate():
    manual = (Path(__file__).parents[2] / "docs/limits.md").read_text()
    periods = {10: "in 10 seconds", 60: "a minute", 300: "in 5 minutes", 600: "in 10 minutes", 3600: "an hour"}
    rates = [each for each in vars(limits).values() if isinstance(each, limits.Limit)]
    assert [rate.name for rate in rates if f"{rate.most:,} {periods[rate.seconds]}" not in manual] == []


def test_hints_share_one_limit_with_and_without_javascript(ana):
    ana.start()
    for _earlier in range(limits.HINTS.most - 1):
        limits.HINTS.spend(ana.user.id)
    assert ana.client.post(ana.url, {"tool": "hint"}, follow=True).status_code == 200
    assert ana.client.post(ana.url, {"tool": "hint"}, headers={"HX-Request": "true"}).status_code == 429

"""The tabs, and the pages that they lead to."""

import pytest

from tests.support.members import Moderator
from tests.support.reading import Page

pytestmark = pytest.mark.django_db

FOR_ANYONE = {
    *("/", "/lobby/", "/play/", "/daily/", "/leaderboard/", "/shop/", "/learn/", "/rules/", "/replay/"),
    *("/settings/language/", "/settings/table/"),
}
FOR_MEMBERS = {"/friends/", "/coins/", "/settings/", "/accounts/logout/"}


def links(client, path, selector):
    return {link["href"].split("?")[0] for link in Page(client.get(path, follow=True).text).soup.select(selector)}


def within_two_taps(client):
    tabs = links(client, "/rules/", ".tab-bar a")
    return tabs.union(*(links(client, tab, "main a") for tab in tabs))


def test_everything_is_within_two_taps(client, player, ana):
    player.start()
    for visitor in (client, player.client):
        assert within_two_taps(visitor) >= FOR_ANYONE | {"/accounts/signup/", "/accounts/login/"}
    for_ana = within_two_taps(ana.client)
    assert for_ana >= FOR_ANYONE | FOR_MEMBERS | {"/players/Ana/"}
    assert "/admin/" in within_two_taps(Moderator().client) - for_ana


def test_a_suspended_player_gets_tabs_that_all_open(ana):
    Moderator().take("suspend", ana, days=7)
    tabs = links(ana.client, "/", ".tab-bar a")
    assert tabs == {"/moderators/", "/rules/", "/settings/language/", "/accounts/logout/"}
    assert [ana.client.get(tab).status_code for tab in tabs] == [200] * 4


@pytest.mark.parametrize(
    ("path", "tab", "current"),
    [("/", "Games", "page"), ("/play/", "New game", "true"), ("/shop/", "Club", "true"), ("/coins/", "Me", "true")],
)
def test_a_page_marks_its_tab(ana, path, tab, current):
    marked = Page(ana.client.get(path).text).soup.select(".tab-bar [aria-current]")
    assert [(link.text.strip(), link["aria-current"]) for link in marked] == [(tab, current)]


def test_the_badge_is_refreshed_with_the_mastheads_count(ana, bruno):
    assert ana.read("/rules/", "#tab-badge") == ""
    bruno.challenge(ana)
    assert [ana.read(path, "#tab-badge") for path in ("/rules/", "/games/turns/")] == ["For you 1"] * 2


def test_a_friend_request_is_counted_on_the_friends_tab_and_a_present_on_games(ana, bruno, carla):
    bruno.to(ana, "befriend")
    carla.to(ana, "befriend")
    bruno.give(ana, "trinket-roses")
    for path in ("/rules/", "/games/turns/"):
        assert (ana.read(path, "#tab-badge"), ana.read(path, "#friends-badge")) == ("For you 1", "For you 2")


def test_a_friend_request_is_still_counted_while_a_challenge_waits(ana, bruno, carla):
    bruno.challenge(ana)
    carla.to(ana, "befriend")
    for path in ("/rules/", "/games/turns/"):
        assert (ana.read(path, "#tab-badge"), ana.read(path, "#friends-badge")) == ("For you 1", "For you 1")


def test_the_friends_tab_stays_lit_and_says_why_it_needs_an_account(client, player):
    player.start()
    for visitor in (client, player.client):
        page = Page(visitor.get("/friends/", follow=True).text)
        assert page.text(".tab-bar [aria-current]") == "Friends"
        assert "You need an account to find your friends" in page.text("main")
    page = Page(client.get("/accounts/login/").text)
    assert (page.text(".tab-bar [aria-current]"), page.text(".note")) == ("Me", "")

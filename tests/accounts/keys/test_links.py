"""Personal links and single-use links."""

import logging
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core import serializers
from django.test import Client
from django.utils import timezone

from accounts.keys.models import Link
from accounts.keys.services import issue_single_use_link
from buraco_site.monitoring.logs import RedactingFormatter
from common.errors import RefusedError
from common.rate_limits import SIGN_INS
from tests.accounts.keys.steps import HTMX, get_link, open_link, who
from tests.support.members import PASSWORD, Member
from tests.support.reading import Page


def test_a_link_names_its_player_and_signs_in_only_by_its_button(nina, client):
    link = get_link(nina)
    assert link.startswith("http://testserver/in/#")
    assert Page(client.post("/in/", {"link": link}, headers=HTMX).text).text("button") == "Continue as Niná"
    assert who(client) == ""
    assert [who(open_link(link)), who(open_link(link))] == ["Niná", "Niná"]
    assert who(open_link(link, Client(enforce_csrf_checks=True))) == ""


def test_the_site_keeps_no_copy_of_a_link(nina):
    link = get_link(nina)
    open_link(link)
    stored = serializers.serialize("json", Link.objects.all()) + str([s.get_decoded() for s in Session.objects.all()])
    assert link.partition("#")[2] not in stored
    nina.client.cookies.pop("new_link")
    assert "cannot be shown again" in nina.read("/settings/link/")


@pytest.mark.parametrize("mark", ["#", "%23"])
def test_the_log_hides_a_link(mark):
    record = logging.makeLogRecord({"msg": f"Not Found: /in/{mark}{'ab12' * 8}"})
    assert RedactingFormatter().format(record) == f"Not Found: /in/{mark}[hidden]"


def test_a_link_works_as_people_paste_it(nina):
    link = get_link(nina)
    pasted = (f" {link}. ", f"Mãe, é este: {link} beijo", link.upper(), link.replace("#", "%23"), link.split("#")[1])
    assert {who(open_link(each)) for each in pasted} == {"Niná"}
    assert "not a whole sign-in link" in open_link(link[:-3]).response.text


def test_a_link_to_a_local_address_says_so(nina, settings):
    get_link(nina)
    assert "only on this computer" not in nina.read("/settings/link/")
    settings.SITE_URL = "http://localhost:8000"
    assert "only on this computer" in nina.read("/settings/link/")


def test_a_second_tap_or_a_reload_keeps_the_link(nina):
    link = get_link(nina)
    assert get_link(nina) == link
    assert link in nina.client.get("/settings/link/").text


def test_the_next_player_at_that_browser_is_not_shown_the_link(nina, ana):
    link = get_link(nina)
    get_link(ana)
    ana.client.cookies["new_link"] = nina.client.cookies["new_link"].value
    assert link not in ana.client.get("/settings/link/").text


def test_replacing_a_link_signs_out_the_others_who_came_by_it(nina):
    old = get_link(nina)
    stranger, second_phone = open_link(old), open_link(old)
    first_phone, nina.client = nina.client, second_phone
    new = get_link(nina, replace="")
    assert "You were signed out" in stranger.get("/").text
    assert [who(each) for each in (stranger, first_phone, second_phone)] == ["", "Niná", "Niná"]
    assert [who(open_link(old)), who(open_link(new))] == ["", "Niná"]


def test_a_link_can_be_turned_off(ana):
    link = get_link(ana)
    assert ana.post("/settings/link/", remove="") == "Your personal link is turned off."
    assert "no longer works" in open_link(link).response.text


def test_changing_the_password_says_that_the_link_still_works(ana):
    get_link(ana)
    passwords = {"oldpassword": PASSWORD} | dict.fromkeys(("password1", "password2"), "another quiet evening")
    assert "link still works" in ana.client.post("/accounts/password/change/", passwords, follow=True).text


def test_staff_are_offered_no_link(mira):
    assert "link" not in mira.read("/keep/")
    assert get_link(mira) is None
    with pytest.raises(RefusedError):
        issue_single_use_link(mira.user, timezone.now())


@pytest.mark.parametrize("role", ["is_staff", "is_superuser"])
def test_joining_the_staff_ends_links_and_their_sessions(ana, role):
    link, card = get_link(ana), issue_single_use_link(ana.user, timezone.now())
    other = open_link(link)
    setattr(ana.user, role, True)
    ana.user.save(update_fields=[role])
    assert [who(open_link(link)), who(open_link(card)), who(other), who(ana.client)] == ["", "", "", "Ana"]


def test_nobody_is_locked_out_by_being_made_a_moderator(nina):
    host = Member("Host", is_staff=True, is_superuser=True)
    get_link(nina)
    response = host.client.post(f"/admin/moderation/action/take/appoint/{nina.user.id}/", {"reason": "Welcome"})
    assert "must first choose a password" in response.text


def test_a_suspended_player_can_keep_their_place_and_reaches_only_the_moderators(nina, mira):
    mira.take("suspend", nina, days=7)
    assert open_link(get_link(nina)).get("/lobby/")["location"] == "/moderators/"


def test_a_deleted_account_has_no_link(nina):
    link = get_link(nina)
    assert [each["kind"] for each in nina.client.get("/settings/export/").json()["sign_in_links"]] == ["personal"]
    nina.client.post("/settings/delete/", {"name": "Niná"})
    assert who(open_link(link)) == ""
    assert not Link.objects.exists()


def test_a_card_works_once_and_leads_to_the_offer(nina):
    card = issue_single_use_link(nina.user, timezone.now())
    phone = open_link(card)
    assert (who(phone), phone.response["location"]) == ("Niná", "/keep/")
    assert who(open_link(card)) == ""
    assert "You are still signed in as Niná" in open_link(card, phone).response.text


def test_a_card_ends_when_it_is_reprinted_or_old(nina, time_machine):
    first, second = (issue_single_use_link(nina.user, timezone.now()) for _ in range(2))
    assert who(open_link(first)) == ""
    time_machine.shift(timedelta(days=91))
    assert who(open_link(second)) == ""


def test_anothers_link_warns_before_it_ends_an_account_with_no_way_back(nina, ana):
    link = get_link(ana)
    assert "no way back in yet" in open_link(link, nina.client).response.text
    assert who(nina.client) == "Niná"
    assert who(open_link(link, nina.client, warned="")) == "Ana"


def test_a_guest_brings_their_game_along(nina, player):
    player.start()
    open_link(get_link(nina), player.client)
    assert nina.client.get(player.url).status_code == 200


def test_trying_and_replacing_links_is_limited(nina, client, rate_limits):
    tries = SIGN_INS.most + 1
    assert [client.post("/in/", {"link": "x"}, headers=HTMX).status_code for _ in range(tries)][-2:] == [422, 429]
    assert [nina.client.post("/settings/link/", {"replace": ""}).status_code for _ in range(31)][-2:] == [303, 429]
